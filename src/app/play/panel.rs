//! The Play tab: status, difficulty, players and board.

use bevy::prelude::InMut;
use bevy_egui::egui::{Align2, Rect, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icon;
use tictactree::{Computer, Level, Mark, Origin, Player, Rules};

use super::boards::BoardRequest;
use super::keys::level_shortcut;
use crate::app::services::phrase::phrase;
use crate::app::services::screen::{Screen, Show};
use crate::app::table::widgets::{TableView, controls, move_list, status};
use crate::app::table::{Request, keys};
use crate::app::theme::style::{self, CONTROL_HEIGHT};
use crate::app::theme::widgets::{self, Button, Look};
use crate::app::theme::{names, sketch};

/// Beyond this depth, a limit makes no difference that anyone would wait for.
const DEEPEST: usize = 9;

pub fn body(InMut(ui): InMut<Ui>, view: TableView) {
    let view = &view;
    status::show(ui, view);
    controls::side_line_buttons(ui, view);
    widgets::heading(ui, view, "difficulty");
    difficulty(ui, view);
    widgets::heading(ui, view, "players");
    Mark::BOTH.into_iter().for_each(|mark| seat(ui, view, mark));
    widgets::heading(ui, view, "board");
    board(ui, view);
    if !view.table.game().line().is_empty() && move_list::has_room(ui) {
        widgets::heading(ui, view, "moves");
        move_list::show(ui, view, |_| None);
    }
}

fn difficulty(ui: &mut Ui, view: &TableView) {
    let mut computers = view.table.players().into_iter().filter(|&player| player != Player::Human);
    let opponent = computers.next().filter(|&first| computers.all(|other| other == first));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let size = vec2(widgets::share(ui, Level::ALL.len()), 44.0);
        for (rank, &level) in Level::ALL.iter().enumerate() {
            let player = Player::Computer(Computer::Level(level));
            let name = view.say(names::player(player));
            let look = if opponent == Some(player) { Look::Selected } else { Look::Plain };
            let (response, ink) = widgets::surface(ui, view, size, look, &name);
            let centre = response.rect.center();
            for bar in 0..Level::ALL.len() {
                let left = centre.x - 11.5 + 5.0 * bar as f32;
                let rect = Rect::from_min_max(
                    pos2(left, centre.y - 4.0 - 2.4 * bar as f32),
                    pos2(left + 3.0, centre.y + 1.0),
                );
                ui.painter().rect_filled(
                    rect,
                    1,
                    if bar <= rank { ink } else { ink.gamma_multiply(0.2) },
                );
            }
            widgets::fitted_text(
                ui,
                Rect::from_center_size(centre + vec2(0.0, 12.0), size - vec2(3.0, 0.0)),
                &name,
                11.0,
                ink,
            );
            if response
                .on_hover_text(
                    view.tip_with_keys(format!("sees-{level}"), level_shortcut(rank).stroke),
                )
                .clicked()
            {
                view.send(Request::SetLevel(level));
            }
        }
    });
    let sight = match opponent {
        Some(player) => format!("sees-{}", player.name()),
        None if view.table.has_person() => "two-people".into(),
        None => "two-computers".into(),
    };
    widgets::note(ui, view, sight);
}

fn seat(ui: &mut Ui, view: &TableView, mark: Mark) {
    let current = view.table.game().player(mark);
    let score = view.table.score();
    widgets::row(ui, |ui| {
        let badge = ui.allocate_exact_size(vec2(24.0, CONTROL_HEIGHT), Sense::hover()).0;
        sketch::mark(ui.painter(), badge.center(), 26.0, mark, view.palette.mark(mark));
        let choices = Player::all().map(|player| (player.name(), view.say(names::player(player))));
        let picked = ui.allocate_ui(vec2(ui.available_width() - 42.0, CONTROL_HEIGHT), |ui| {
            widgets::menu(
                ui,
                &view.say(phrase("who-plays").with("mark", mark)),
                view.say(names::player(current)),
                &current.name(),
                choices,
            )
        });
        if let Some(player) =
            picked.inner.filter(|&name| name != current.name()).and_then(|name| name.parse().ok())
        {
            view.send(Request::SetPlayer(mark, player));
        }
        let wins = if mark == Mark::X { score.wins } else { score.losses };
        let tally = ui.allocate_exact_size(vec2(36.0, CONTROL_HEIGHT), Sense::hover()).1;
        ui.painter().rect_stroke(
            tally.rect,
            style::RADIUS,
            (1.0, view.palette.grid),
            StrokeKind::Inside,
        );
        ui.painter().text(
            tally.rect.center(),
            Align2::CENTER_CENTER,
            wins,
            style::strong(14.0),
            view.palette.text,
        );
        let said = view.say(
            phrase("score-tip")
                .with("mark", mark)
                .count("wins", wins as usize)
                .count("draws", score.draws as usize),
        );
        tally.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &said));
        tally.on_hover_text(said);
    });
    if let Player::Computer(Computer::Textbook(algorithm, depth)) = current {
        let picked = ui.push_id(mark, |ui| widgets::depth_stepper(ui, view, depth, DEEPEST)).inner;
        if let Some(depth) = picked {
            view.send(Request::SetPlayer(
                mark,
                Player::Computer(Computer::Textbook(algorithm, depth)),
            ));
        }
    }
    if mark == Mark::O && score.draws > 0 {
        widgets::note(ui, view, phrase("score-draws").count("draws", score.draws as usize));
    }
}

fn board(ui: &mut Ui, view: &TableView) {
    let rules = view.table.game().rules();
    let presets =
        Rules::PRESETS.iter().map(|&preset| (Some(preset), view.say(names::board(preset))));
    let choices = presets.chain([(None, view.say("custom-board"))]);
    let current = Some(rules).filter(|rules| Rules::PRESETS.contains(rules));
    match widgets::row(ui, |ui| {
        widgets::menu(ui, &view.say("board-tip"), view.say(names::board(rules)), &current, choices)
    }) {
        Some(Some(preset)) if [rules, view.table.setup().rules] != [preset; 2] => {
            view.send(BoardRequest::Change(preset))
        }
        Some(None) => view.send(BoardRequest::Customise(rules)),
        _ => {}
    }
}

pub fn footer(InMut(ui): InMut<Ui>, view: TableView) {
    let table = &view.table;
    let is_over = table.mover().is_none();
    widgets::row(ui, |ui| {
        let quarter = widgets::share(ui, 4);
        Button::icon(&view, icon::ARROW_U_UP_LEFT, keys::UNDO)
            .width(quarter)
            .enabled(table.undo_target(table.mode()).is_some())
            .sends(ui, Request::Undo);
        Button::icon(&view, icon::ARROW_U_UP_RIGHT, keys::REDO)
            .width(quarter)
            .enabled(table.redo_target(table.mode()).is_some())
            .sends(ui, Request::Redo);
        let half = ui.available_width();
        if is_over {
            Button::new(&view, icon::MAGNIFYING_GLASS, "review")
                .width(half)
                .sends(ui, Show(Screen::Study));
        } else {
            controls::turn_button(ui, &view, half);
        }
    });
    widgets::row(ui, |ui| {
        Button::shortcut(&view, icon::ARROWS_LEFT_RIGHT, "swap", keys::SWAP_SIDES)
            .width(widgets::share(ui, 2))
            .sends(ui, Request::SwapSides);
        let is_rematch = is_over && table.game().origin() == Origin::Played;
        let (symbol, key) =
            if is_rematch { (icon::ARROWS_CLOCKWISE, "rematch") } else { (icon::PLUS, "new-game") };
        Button::shortcut(&view, symbol, key, keys::NEW_GAME)
            .look(Look::Primary)
            .width(ui.available_width())
            .sends(ui, Request::NewGame);
    });
}
