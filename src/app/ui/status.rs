//! The card that says, in plain words, what is happening.

use std::time::Duration;

use bevy_egui::egui::{Align2, Label, RichText, Sense, Ui, accesskit, vec2};
use egui_phosphor::regular as icon;
use tictactree::{Mark, Outcome, Player, Reason, Value};

use super::model::Model;
use super::widgets::{self, Button, Look};
use super::{names, sketch, style};
use crate::app::action::Action;
use crate::app::ai::Hint;
use crate::app::shortcuts::Shortcut;
use crate::app::words::{Phrase, phrase};

/// A search shows its progress, and can be hurried, once it has taken this long.
const LONG_THOUGHT: Duration = Duration::from_millis(350);

pub fn title(model: &Model) -> Phrase {
    let (session, position) = (&model.session, model.session.game.position());
    let named = |key: &str, mark| phrase(key).nest("player", names::player(session.player(mark)));
    // A game from a file was played by others, whoever holds the seats now.
    let person = session.lone_person().filter(|_| !session.is_exploring());
    match (position.outcome(), session.mover()) {
        (Some(Outcome::Win(winner)), _) if person == Some(winner) => phrase("you-win"),
        (Some(Outcome::Win(winner)), _) if person.is_some() => named("player-wins", winner),
        (outcome @ Some(_), _) => names::outcome(outcome),
        _ if session.computer_to_move().is_some() => named("thinking", position.turn()),
        (_, Some(Player::Human)) if person.is_some() => phrase("your-turn"),
        _ if session.awaits_person() => phrase("mark-to-move").with("mark", position.turn()),
        _ => phrase("paused"),
    }
}

fn detail(model: &Model) -> Phrase {
    match (
        model.ai.search.as_ref().filter(|search| search.age() > LONG_THOUGHT),
        &model.ai.hint_search,
    ) {
        (Some(search), _) => {
            let (depth, nodes) =
                (search.control.depth(), model.words.number(search.control.nodes()));
            if depth > 0 {
                phrase("progress-depth").count("depth", depth)
            } else {
                phrase("progress")
            }
            .with("nodes", nodes)
        }
        (_, Some(_)) => phrase("hint-coming"),
        _ if model.session.game.position().outcome() == Some(Outcome::Draw) => phrase("no-line"),
        _ => names::rule(model.session.game.rules()),
    }
}

pub fn show(ui: &mut Ui, model: &Model) {
    let (palette, position) = (model.palette, model.session.game.position());
    let is_won = matches!(position.outcome(), Some(Outcome::Win(_)));
    let fill = if is_won { palette.accent_wash } else { palette.control };
    widgets::card(ui, fill, |ui| {
        ui.horizontal(|ui| {
            let badge = ui.allocate_exact_size(vec2(38.0, 38.0), Sense::hover()).0;
            ui.painter().rect_filled(badge, style::RADIUS, palette.board);
            match position.outcome() {
                Some(Outcome::Draw) => {
                    _ = ui.painter().text(
                        badge.center(),
                        Align2::CENTER_CENTER,
                        icon::HANDSHAKE,
                        style::icons(23.0),
                        palette.muted,
                    )
                }
                Some(Outcome::Win(mark)) => {
                    sketch::mark(ui.painter(), badge.center(), 36.0, mark, palette.mark(mark))
                }
                None => sketch::mark(
                    ui.painter(),
                    badge.center(),
                    36.0,
                    position.turn(),
                    palette.mark(position.turn()),
                ),
            }
            ui.add_space(3.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                let said = ui.add(
                    Label::new(RichText::new(model.say(title(model))).font(style::strong(16.0)))
                        .truncate(),
                );
                ui.ctx()
                    .accesskit_node_builder(said.id, |node| node.set_live(accesskit::Live::Polite));
                let ink = if position.outcome().is_some() { palette.text } else { palette.muted };
                ui.add(
                    Label::new(RichText::new(model.say(detail(model))).small().color(ink))
                        .truncate(),
                );
            });
        });
    });
}

/// The hint and its reason, on a card.
pub fn hint(ui: &mut Ui, model: &Model, hint: &Hint) {
    let why = match hint.reason {
        Reason::Wins => "hint-wins",
        Reason::Blocks => "hint-blocks",
        Reason::DoubleThreat => "hint-double-threat",
        Reason::StopsDoubleThreat => "hint-stops-double-threat",
        Reason::Threatens => "hint-threatens",
        Reason::Prepares => "hint-prepares",
        _ => "hint-builds",
    };
    ui.label(RichText::new(icon::LIGHTBULB).font(style::icons(18.0)).color(model.palette.accent));
    let mut text = model.say(phrase(why).with("cell", hint.cell));
    let report = &hint.report;
    if report.value != Value::Unknown && hint.reason != Reason::Wins {
        text += &format!(
            " {}",
            model.say(
                phrase("hint-value")
                    .nest("value", names::prospects(report.value, report.plies, report.estimate))
            )
        );
    }
    ui.add(Label::new(text).wrap());
}

/// The button for the computer's turn: hurry it, pause it, or let it go on. Returns whether there is one.
pub fn computer_control(ui: &mut Ui, model: &Model, width: f32) -> bool {
    let (session, is_computers_turn) =
        (&model.session, matches!(model.session.mover(), Some(Player::Computer(_))));
    let is_slow = model.ai.search.as_ref().is_some_and(|search| search.age() > LONG_THOUGHT);
    let (button, action) = if is_computers_turn && session.paused && session.retry.is_none() {
        (
            Button::shortcut(model, icon::PLAY, "resume", Shortcut::Pause).look(Look::Selected),
            Action::TogglePause,
        )
    } else if is_computers_turn && !session.has_person() {
        let each = (width - ui.spacing().item_spacing.x) / 2.0;
        Button::icon(model, icon::PAUSE, Shortcut::Pause)
            .width(each)
            .sends(ui, Action::TogglePause);
        Button::icon(model, icon::FAST_FORWARD, Shortcut::MoveNow)
            .width(each)
            .sends(ui, Action::MoveNow);
        return true;
    } else if is_slow {
        (
            Button::shortcut(model, icon::FAST_FORWARD, "move-now", Shortcut::MoveNow),
            Action::MoveNow,
        )
    } else {
        return false;
    };
    button.width(width).sends(ui, action);
    true
}

/// The name of the control that says who plays a side.
pub fn side(model: &Model, mark: Mark) -> String {
    model.say(phrase("who-plays").with("mark", mark))
}
