//! The Play tab: status, difficulty, players and board.

use bevy_egui::egui::{Align2, Rect, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icon;
use tictactree::{Computer, Level, Mark, Player, Rules};

use super::model::Model;
use super::style::{self, CONTROL_HEIGHT};
use super::widgets::{self, Button, Look};
use super::{moves, names, sketch, status};
use crate::app::action::Action;
use crate::app::screen::Dialog;
use crate::app::shortcuts::Shortcut;
use crate::app::words::phrase;

/// Beyond this depth, a limit makes no difference that anyone would wait for.
const DEEPEST: usize = 9;

pub fn show(ui: &mut Ui, model: &Model) {
    status::show(ui, model);
    widgets::heading(ui, model, "difficulty");
    difficulty(ui, model);
    widgets::heading(ui, model, "players");
    Mark::BOTH.into_iter().for_each(|mark| seat(ui, model, mark));
    widgets::heading(ui, model, "board");
    board(ui, model);
    if !model.session.game.moves().is_empty() && moves::has_room(ui) {
        widgets::heading(ui, model, "moves");
        moves::show(ui, model, None);
    }
}

fn difficulty(ui: &mut Ui, model: &Model) {
    let mut computers = model.session.players.into_iter().filter(|&player| player != Player::Human);
    let opponent = computers.next().filter(|&first| computers.all(|other| other == first));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let size = vec2(widgets::share(ui, Level::ALL.len()), 44.0);
        for (rank, &level) in Level::ALL.iter().enumerate() {
            let player = Player::Computer(Computer::Level(level));
            let (name, look) = (
                model.say(names::player(player)),
                if opponent == Some(player) { Look::Selected } else { Look::Plain },
            );
            let (response, ink) = widgets::surface(ui, model, size, look, &name);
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
                .on_hover_text(format!("{}  ({})", model.say(format!("sees-{level}")), rank + 1))
                .clicked()
            {
                model.send(Action::SetLevel(level));
            }
        }
    });
    let sight = match opponent {
        Some(player) => format!("sees-{}", player.name()),
        None if model.session.has_person() => "two-people".into(),
        None => "two-computers".into(),
    };
    widgets::note(ui, model, sight);
}

fn seat(ui: &mut Ui, model: &Model, mark: Mark) {
    let (current, score) = (model.session.player(mark), model.session.score());
    widgets::row(ui, |ui| {
        let badge = ui.allocate_exact_size(vec2(24.0, CONTROL_HEIGHT), Sense::hover()).0;
        sketch::mark(ui.painter(), badge.center(), 26.0, mark, model.palette.mark(mark));
        let choices = Player::all().map(|player| (player.name(), model.say(names::player(player))));
        let picked = ui.allocate_ui(vec2(ui.available_width() - 42.0, CONTROL_HEIGHT), |ui| {
            widgets::menu(
                ui,
                &status::side(model, mark),
                model.say(names::player(current)),
                &current.name(),
                choices,
            )
        });
        if let Some(player) =
            picked.inner.filter(|&name| name != current.name()).and_then(|name| name.parse().ok())
        {
            model.send(Action::SetPlayer(mark, player));
        }
        let wins = if mark == Mark::X { score.wins } else { score.losses };
        let tally = ui.allocate_exact_size(vec2(36.0, CONTROL_HEIGHT), Sense::hover()).1;
        ui.painter().rect_stroke(
            tally.rect,
            style::RADIUS,
            (1.0, model.palette.grid),
            StrokeKind::Inside,
        );
        ui.painter().text(
            tally.rect.center(),
            Align2::CENTER_CENTER,
            wins,
            style::strong(14.0),
            model.palette.text,
        );
        let said = model.say(
            phrase("score-tip")
                .with("mark", mark)
                .count("wins", wins as usize)
                .count("draws", score.draws as usize),
        );
        tally.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &said));
        tally.on_hover_text(said);
    });
    if let Player::Computer(Computer::Textbook(algorithm, depth)) = current {
        let picked = ui.push_id(mark, |ui| widgets::depth_stepper(ui, model, depth, DEEPEST)).inner;
        if let Some(depth) = picked {
            model.send(Action::SetPlayer(
                mark,
                Player::Computer(Computer::Textbook(algorithm, depth)),
            ));
        }
    }
    if mark == Mark::O && score.draws > 0 {
        widgets::note(ui, model, phrase("score-draws").count("draws", score.draws as usize));
    }
}

fn board(ui: &mut Ui, model: &Model) {
    let rules = model.session.game.rules();
    let presets =
        Rules::PRESETS.iter().map(|&preset| (Some(preset), model.say(names::board(preset))));
    let choices = presets.chain([(None, model.say("custom-board"))]);
    let current = Some(rules).filter(|rules| Rules::PRESETS.contains(rules));
    match widgets::row(ui, |ui| {
        widgets::menu(
            ui,
            &model.say("board-tip"),
            model.say(names::board(rules)),
            &current,
            choices,
        )
    }) {
        Some(Some(preset)) if preset != rules => model.send(Action::AskForRules(preset)),
        Some(None) => model.send(Action::Ask(Some(Dialog::CustomBoard(rules)))),
        _ => {}
    }
}

pub fn footer(ui: &mut Ui, model: &Model) {
    let (session, is_over) = (&model.session, model.session.mover().is_none());
    widgets::row(ui, |ui| {
        let quarter = widgets::share(ui, 4);
        Button::icon(model, icon::ARROW_U_UP_LEFT, Shortcut::Undo)
            .width(quarter)
            .enabled(session.undo_target().is_some())
            .sends(ui, Action::Undo);
        Button::icon(model, icon::ARROW_U_UP_RIGHT, Shortcut::Redo)
            .width(quarter)
            .enabled(session.redo_target().is_some())
            .sends(ui, Action::Redo);
        let half = ui.available_width();
        if is_over {
            Button::shortcut(model, icon::MAGNIFYING_GLASS, "review", Shortcut::Review)
                .width(half)
                .sends(ui, Action::Review);
        } else if !status::computer_control(ui, model, half) {
            Button::shortcut(model, icon::LIGHTBULB, "hint", Shortcut::Hint)
                .width(half)
                .enabled(session.awaits_person())
                .sends(ui, Action::Hint);
        }
    });
    widgets::row(ui, |ui| {
        Button::shortcut(model, icon::ARROWS_LEFT_RIGHT, "swap", Shortcut::SwapSides)
            .width(widgets::share(ui, 2))
            .sends(ui, Action::SwapSides);
        let (symbol, key) =
            if is_over { (icon::ARROWS_CLOCKWISE, "rematch") } else { (icon::PLUS, "new-game") };
        Button::shortcut(model, symbol, key, Shortcut::NewGame)
            .look(Look::Primary)
            .width(ui.available_width())
            .sends(ui, Action::NewGame);
    });
}
