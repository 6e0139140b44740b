//! Where a stone may not go: Renju's forbidden points and an opening's squares, and the reason why.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Label, RichText};
use tictactree::game::{OpeningStep, OpeningTask, Zone};
use tictactree::{Cell, Mark, Variant};

use super::cells::CellClicked;
use super::figure::Shape;
use super::layer::{Layer, PaintLayers};
use super::pointing::Pointing;
use super::view::BoardView;
use crate::app::services::notices::Notice;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::theme::context::UiContext;
use crate::app::theme::grid::Grid;
use crate::app::theme::icon;
use crate::app::theme::widgets::{Bubbles, Placement};
use crate::app::theme::{names, style};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, mark.in_set(PaintLayers)).add_observer(explain_refusal);
}

#[derive(Component, Default)]
struct Restriction;

fn mark(view: Res<BoardView>, mut layer: Layer<Restriction>) {
    let forbidden = view
        .state
        .forbidden_cells()
        .filter(|_| !view.hides_fouls)
        .map(|(cell, _)| (cell, Shape::Forbidden));
    let zone = match view.step.as_ref().map(OpeningStep::task) {
        Some(OpeningTask::Place(Zone::Within(side))) => Some(Shape::Zone(side as u8)),
        Some(OpeningTask::Place(Zone::Outside(side))) => Some(Shape::ClosedZone(side as u8)),
        _ => None,
    };
    let zone = zone.map(|shape| (view.state.rules().centre(), shape));
    let offers =
        view.step.iter().flat_map(OpeningStep::offers).map(|&cell| (cell, Shape::Ghost(Mark::X)));
    layer.show(forbidden.chain(zone).chain(offers));
}

/// Why X may not play in `cell`, if that is so.
pub(super) fn foul(view: &BoardView, cell: Cell) -> Option<Phrase> {
    let open =
        Some(&view.state).filter(|position| position.outcome().is_none() && !view.hides_fouls);
    Some(names::forbidden(cell, open?.foul_at(cell)?))
}

/// `None` for a click that is allowed, or whose fault needs no words.
fn refusal(view: &BoardView, cell: Cell) -> Option<Phrase> {
    if !view.awaits_click || view.state.mark_at(cell).is_some() || view.target(cell).is_some() {
        return None;
    }
    Some(phrase(match view.step.as_ref().map(OpeningStep::task) {
        Some(OpeningTask::Place(Zone::Outside(_))) => "refused-inside",
        Some(OpeningTask::Place(_)) => "refused-outside",
        Some(OpeningTask::Offer) => "refused-offer",
        Some(OpeningTask::Pick) => "refused-pick",
        Some(_) => "refused-choose",
        None if view.state.ultimate().is_some() => "wrong-board",
        None => return None,
    }))
}

fn explain_refusal(
    click: On<CellClicked>,
    view: Res<BoardView>,
    mut notices: MessageWriter<Notice>,
) {
    notices.write_batch(refusal(&view, click.cell).map(Notice::News));
}

/// The reason shows for as long as a forbidden point is pointed at.
pub fn show_foul(
    InMut(bubbles): InMut<Bubbles>,
    cx: UiContext,
    view: Res<BoardView>,
    pointing: Res<Pointing>,
) {
    let mut pointed = [pointing.hovered, pointing.cursor].into_iter().flatten();
    let Some((cell, reason)) = pointed.find_map(|cell| Some((cell, foul(&view, cell)?))) else {
        return;
    };
    let square = Grid::of_board(bubbles.room, view.state.rules()).square(cell);
    let placement = Placement { keep_clear: Some(square), lets_clicks_through: true };
    bubbles.show(&cx, Id::new(("foul", cell)), placement, |ui| {
        ui.label(RichText::new(icon::PROHIBIT).font(style::icons(18.0)).color(cx.palette.danger));
        ui.add(Label::new(cx.say(reason)).wrap());
    });
}
