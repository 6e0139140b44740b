//! The hint and its reason, over the board.

use bevy::prelude::InMut;
use bevy_egui::egui::{Id, Label, RichText};
use tictactree::search::Reason;
use tictactree::{Value, Variant};

use super::view::SessionView;
use crate::app::services::phrase::phrase;
use crate::app::session::hint::{Adviser, Hint};
use crate::app::theme::grid::Grid;
use crate::app::theme::icon;
use crate::app::theme::widgets::{Bubbles, Placement};
use crate::app::theme::{names, style};

pub fn show(InMut(bubbles): InMut<Bubbles>, view: SessionView) {
    let Some(hint) = &view.hinting.hint else { return };
    let square = Grid::of_board(bubbles.room, view.shown.game().rules()).square(hint.cell);
    let placement = Placement { keep_clear: Some(square), lets_clicks_through: true };
    bubbles.show(&view, Id::new(("hint", hint.cell)), placement, |ui| {
        ui.label(
            RichText::new(icon::LIGHTBULB).font(style::icons(18.0)).color(view.palette.accent),
        );
        ui.add(Label::new(sentence(&view, hint)).wrap());
    });
}

fn sentence(view: &SessionView, Hint { cell, reason, source }: &Hint) -> String {
    let is_proven = matches!(source, Adviser::Master(report) if report.value != Value::Unknown);
    let why = match reason {
        Reason::Wins => "hint-wins",
        Reason::Blocks => "hint-blocks",
        Reason::DoubleThreat => "hint-double-threat",
        Reason::StopsDoubleThreat => "hint-stops-double-threat",
        Reason::Threatens => "hint-threatens",
        Reason::Prepares => "hint-prepares",
        Reason::WinsBoard => "hint-wins-board",
        Reason::SavesBoard => "hint-saves-board",
        Reason::Corners => "hint-corners",
        Reason::StaysSafe => "hint-stays-safe",
        Reason::ForcesFoul => "hint-forces-foul",
        Reason::Loses => "hint-loses",
        _ if is_proven => "hint-proven",
        _ => "hint-builds",
    };
    // The other sentences speak of chances, or of all moves, which only our own search knows.
    let is_on_the_board = !matches!(why, "hint-builds" | "hint-stays-safe" | "hint-loses");
    let why = view.say(phrase(why).with("cell", cell));
    let report = match source {
        Adviser::Master(report) => report,
        Adviser::Engine(name) => {
            let mark = view.shown.game().state().turn();
            let advice = phrase("hint-suggested").with("name", name).with("cell", cell);
            let advice = view.say(advice.with("mark", mark));
            return if is_on_the_board { format!("{advice} {why}") } else { advice };
        }
    };
    if !is_proven || *reason == Reason::Wins {
        return why;
    }
    let value = names::prospects(report.value, report.plies, report.estimate);
    format!("{why} {}", view.say(phrase("hint-value").nest("value", value)))
}
