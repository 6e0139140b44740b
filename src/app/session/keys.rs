//! The shortcuts that go straight to the table.

use bevy::prelude::*;

use super::events::Request;
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stroke::Stroke;
use crate::app::theme::widgets::steps;

pub const NEW_GAME: Shortcut = Shortcut::new(Stroke::plain('N'), "do-new-game");
pub const UNDO: Shortcut = Shortcut::new(Stroke::command('Z'), "do-undo").repeating();
pub const REDO: Shortcut = Shortcut::new(Stroke::command('Y'), "do-redo").repeating();
pub const PAUSE: Shortcut = Shortcut::new(Stroke::plain('P'), "do-pause");
pub const SWAP_SIDES: Shortcut = Shortcut::new(Stroke::plain('S'), "do-swap");

pub fn plugin(app: &mut App) {
    for (shortcut, request) in [
        (NEW_GAME, Request::NewGame),
        (UNDO, Request::Undo),
        (REDO, Request::Redo),
        (Shortcut::unlisted(UNDO.stroke.shifted()).repeating(), Request::Redo),
        (PAUSE, Request::TogglePause),
        (SWAP_SIDES, Request::SwapSides),
    ] {
        app.bind_if(is_at_hand, shortcut, request);
    }
    for step in steps::ALL {
        app.bind_if(|world| Screen::of(world).shows_table(), step.shortcut, Request::Step(step.by));
    }
}

/// While the board shows something else, no key changes the match behind it.
pub fn is_at_hand(world: &World) -> bool {
    !Screen::of(world).borrows_board()
}
