//! Who has which mark, who begins, and the score.

use bevy_egui::egui::{Align2, Id, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;
use tictactree::game::Player;
use tictactree::{Computer, Mark};

use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::settings::is_gomoku;
use crate::app::session::engines::Engines;
use crate::app::session::widgets::SessionView;
use crate::app::session::{FirstMove, Request, keys};
use crate::app::theme::style::{self, CONTROL_HEIGHT};
use crate::app::theme::widgets::{self, Button, Field, Look};
use crate::app::theme::{names, sketch};

/// Beyond this depth, a limit makes no difference that anyone would wait for.
const DEEPEST: usize = 9;
const LONGEST_NAME: usize = 20;

/// A row for each mark: what `middle` shows of its player, and their wins.
pub fn rows(ui: &mut Ui, view: &SessionView, middle: impl Fn(&mut Ui, &SessionView, Mark)) {
    for mark in Mark::BOTH {
        widgets::row(ui, |ui| {
            let badge = ui.allocate_exact_size(vec2(24.0, CONTROL_HEIGHT), Sense::hover()).0;
            sketch::piece(ui.painter(), &view.palette, badge.center(), 26.0, mark);
            ui.allocate_ui(vec2(ui.available_width() - 42.0, CONTROL_HEIGHT), |ui| {
                middle(ui, view, mark)
            });
            wins(ui, view, mark);
        });
        if let Player::Computer(Computer::Textbook(algorithm, depth)) =
            view.table.game().player(mark)
            && let Some(depth) =
                ui.push_id(mark, |ui| widgets::depth_stepper(ui, view, depth, DEEPEST)).inner
        {
            view.send(Request::SetPlayer(
                mark,
                Player::Computer(Computer::Textbook(algorithm, depth)),
            ));
        }
    }
}

pub fn name_field(ui: &mut Ui, view: &SessionView, mark: Mark) {
    let key = if view.table.lone_person().is_some() { "your-name" } else { "name-of" };
    let label = view.say(phrase(key).with("mark", mark));
    let field = Field::new(view, Id::new(("name", mark)), label, view.table.typed_name(mark));
    if let Some(name) = field.longest(LONGEST_NAME).line(ui) {
        view.send(Request::SetName(mark, name));
    }
}

pub fn player_menu(ui: &mut Ui, view: &SessionView, engines: &Engines, mark: Mark) {
    let current = view.table.game().player(mark);
    // An algorithm is listed without its depth.
    let listed = Player::all().find(|it| it.name() == current.name()).unwrap_or(current);
    let players = Player::all().chain(engines.all().map(|(name, _)| Player::External(name)));
    let choices = players.map(|player| (player, view.say(names::player(player))));
    let tip = view.say(phrase("who-plays").with("mark", mark));
    let picked = widgets::menu(ui, &tip, view.say(names::player(current)), &listed, choices);
    if let Some(player) = picked.filter(|&player| player != listed) {
        view.send(Request::SetPlayer(mark, player));
    }
}

fn wins(ui: &mut Ui, view: &SessionView, mark: Mark) {
    let score = view.table.score();
    let wins = if mark == Mark::X { score.wins } else { score.losses };
    let (rect, response) = ui.allocate_exact_size(vec2(36.0, CONTROL_HEIGHT), Sense::hover());
    ui.painter().rect_stroke(rect, style::RADIUS, (1.0, view.palette.grid), StrokeKind::Inside);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        wins,
        style::strong(14.0),
        view.palette.text,
    );
    let tip = phrase("score-tip").with("mark", mark).count("wins", wins as usize);
    let said = view.say(tip.count("draws", score.draws as usize));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &said));
    response.on_hover_text(said);
}

/// The mark and the first move, each by itself.
pub fn sides(ui: &mut Ui, view: &SessionView) {
    let table = &view.table;
    // There Black always begins, so the only question is who has it.
    let is_gomoku = is_gomoku(table.setup().rules);
    let name = |first_move| {
        view.say(match (first_move, table.lone_person()) {
            (FirstMove::InTurn, _) if is_gomoku => phrase("colours-alternate"),
            _ if is_gomoku => phrase("colours-stay"),
            (FirstMove::InTurn, _) => phrase("first-in-turn"),
            (FirstMove::Always(mark), Some(person)) => {
                phrase(if mark == person { "first-you" } else { "first-computer" })
            }
            (FirstMove::Always(mark), None) => {
                phrase("first-named").with("name", table.name(mark).unwrap_or(&mark.to_string()))
            }
        })
    };
    widgets::row(ui, |ui| {
        match table.lone_person() {
            Some(person) => {
                Mark::BOTH.into_iter().for_each(|mark| mark_button(ui, view, mark, mark == person))
            }
            None => Button::icon(view, icon::ARROWS_DOWN_UP, keys::SWAP_SIDES)
                .width(40.0)
                .sends(ui, Request::SwapSides),
        }
        let current = table.setup().first_move();
        let first = table.lone_person().unwrap_or(Mark::X);
        let choices =
            [FirstMove::Always(first), FirstMove::Always(first.opponent()), FirstMove::InTurn];
        let choices = choices
            .into_iter()
            .filter(|&it| !is_gomoku || it != FirstMove::Always(Mark::O))
            .map(|choice| (choice, name(choice)));
        if let Some(picked) =
            widgets::menu(ui, &view.say("first-move"), name(current), &current, choices)
        {
            view.send(Request::SetFirstMove(picked));
        }
    });
}

fn mark_button(ui: &mut Ui, view: &SessionView, mark: Mark, is_own: bool) {
    let name = phrase("play-as").with("mark", mark);
    let look = if is_own { Look::Selected } else { Look::Plain };
    let (response, _) =
        widgets::surface(ui, view, vec2(40.0, CONTROL_HEIGHT), look, &view.say(name.clone()));
    sketch::piece(ui.painter(), &view.palette, response.rect.center(), 24.0, mark);
    if response.on_hover_text(view.tip_with_keys(name, keys::SWAP_SIDES.stroke)).clicked()
        && !is_own
    {
        view.send(Request::SwapSides);
    }
}

/// The score in words, and the way to reset it. Nothing shows before the first result.
pub fn score(ui: &mut Ui, view: &SessionView, has_rows: bool) {
    let score = view.table.score();
    if score.games() == 0 {
        return;
    }
    let (own, other) = match view.table.lone_person() {
        Some(Mark::O) => (score.losses, score.wins),
        _ => (score.wins, score.losses),
    };
    let words: Phrase = match has_rows {
        true => phrase("score-draws"),
        false => phrase("score-line").count("wins", own as usize).count("losses", other as usize),
    };
    widgets::row(ui, |ui| {
        ui.allocate_ui(vec2(ui.available_width() - 36.0, CONTROL_HEIGHT), |ui| {
            ui.set_min_width(ui.available_width());
            widgets::note(ui, view, words.count("draws", score.draws as usize));
        });
        Button::plain(view, icon::ARROW_COUNTER_CLOCKWISE, String::new(), view.say("reset-score"))
            .look(Look::Quiet)
            .width(30.0)
            .sends(ui, Request::ResetScore);
    });
}
