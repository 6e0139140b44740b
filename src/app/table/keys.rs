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
    app.bind(NEW_GAME, Request::NewGame)
        .bind(UNDO, Request::Undo)
        .bind(REDO, Request::Redo)
        .bind(Shortcut::unlisted(UNDO.stroke.shifted()).repeating(), Request::Redo)
        .bind(PAUSE, Request::TogglePause)
        .bind(SWAP_SIDES, Request::SwapSides);
    for step in steps::ALL {
        app.bind_if(|world| Screen::of(world).shows_board(), step.shortcut, Request::Step(step.by));
    }
}
