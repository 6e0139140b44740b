//! The hint's words, over the board.

use bevy::prelude::InMut;
use bevy_egui::egui::{Id, Label, RichText};
use tictactree::game::Idea;
use tictactree::{Value, Variant};

use super::view::SessionView;
use crate::app::services::phrase::phrase;
use crate::app::session::hint::{Adviser, Hint, HintDepth};
use crate::app::theme::grid::Grid;
use crate::app::theme::icon;
use crate::app::theme::widgets::{Bubbles, Placement};
use crate::app::theme::{names, style};

pub fn show(InMut(bubbles): InMut<Bubbles>, view: SessionView) {
    let (Some(hint), depth) = (&view.hinting.hint, view.hinting.depth) else { return };
    let grid = Grid::of_board(bubbles.room, view.shown.game().rules());
    // Before the area is shown, the bubble's place must not give it away.
    let area =
        hint.advice.area.iter().filter(|_| depth > HintDepth::Idea).map(|&cell| grid.square(cell));
    let keep_clear = match depth {
        HintDepth::Move => Some(grid.square(hint.advice.cell)),
        _ => area.reduce(|all, square| all.union(square)),
    };
    bubbles.show(
        &view,
        Id::new(("hint", hint.advice.cell, depth as u8)),
        Placement { keep_clear, lets_clicks_through: true },
        |ui| {
            ui.label(
                RichText::new(icon::LIGHTBULB).font(style::icons(18.0)).color(view.palette.accent),
            );
            ui.add(Label::new(sentence(&view, hint, depth)).wrap());
        },
    );
}

fn sentence(view: &SessionView, Hint { advice, source }: &Hint, depth: HintDepth) -> String {
    let (own, is_quiet) =
        (advice.describe(depth), matches!(advice.idea(), Idea::Quiet | Idea::FreeMove));
    let sentences = match source {
        _ if depth < HintDepth::Move || advice.idea() == Idea::Win => vec![own],
        Adviser::Engine(name) => {
            let suggestion = phrase("hint-suggested").with("name", name).with("cell", advice.cell);
            let suggestion = suggestion.with("mark", view.shown.game().state().turn());
            [suggestion].into_iter().chain((!is_quiet).then_some(own)).collect()
        }
        Adviser::Master(report) if report.value != Value::Unknown => {
            let value = names::prospects(report.value, report.plies, report.estimate);
            vec![own, phrase("hint-value").nest("value", value)]
        }
        Adviser::Master(_) if is_quiet => vec![phrase("hint-builds").with("cell", advice.cell)],
        Adviser::Master(_) => vec![own],
    };
    view.say(names::sentences(sentences))
}
