//! The button that confirms a tap on a small cell, within a thumb's reach.

use std::time::Duration;

use bevy::prelude::{InMut, Local, Res};
use bevy_egui::egui::Id;
use tictactree::{Cell, Variant};
use web_time::Instant;

use super::pointing::{CursorRequest, Pointing};
use super::view::BoardView;
use crate::app::services::phrase::phrase;
use crate::app::services::redraw::Redraw;
use crate::app::theme::context::UiContext;
use crate::app::theme::grid::Grid;
use crate::app::theme::icon;
use crate::app::theme::widgets::{Bubbles, Button, Look, Placement};

/// The button stays for so long, or the second half of a double tap would press what is under it.
const LINGER: Duration = Duration::from_millis(400);

pub fn confirm_aim(
    InMut(bubbles): InMut<Bubbles>,
    cx: UiContext,
    view: Res<BoardView>,
    pointing: Res<Pointing>,
    redraw: Res<Redraw>,
    mut pressed: Local<Option<(Cell, Instant)>>,
) {
    let lingering = pressed.filter(|(_, time)| time.elapsed() < LINGER).map(|(cell, _)| cell);
    let Some(cell) = lingering.or(pointing.aimed) else { return };
    let square = Grid::of_board(bubbles.room, view.state.rules()).square(cell);
    let placement = Placement { keep_clear: Some(square), lets_clicks_through: false };
    bubbles.show(&cx, Id::new("aim"), placement, |ui| {
        let label = cx.say(phrase("place-aimed").with("cell", cell));
        let button = Button::plain(&cx, icon::CHECK, label, cx.say("place-aimed-tip"));
        if button.look(Look::Primary).width(240.0).enabled(lingering.is_none()).pressed(ui) {
            cx.send(CursorRequest::PressAt(cell));
            *pressed = Some((cell, Instant::now()));
        }
    });
    lingering.inspect(|_| redraw.show_progress());
}
