//! The digits set the difficulty.

use bevy::prelude::*;
use tictactree::{Computer, Level};

use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stroke::Stroke;
use crate::app::session::Request;

pub fn plugin(app: &mut App) {
    let shows_table = |world: &World| Screen::of(world).shows_table();
    for (rank, &level) in Level::ALL.iter().enumerate() {
        app.bind_if(
            shows_table,
            level_shortcut(rank),
            Request::SetOpponent(Computer::Level(level)),
        );
    }
}

pub fn level_shortcut(rank: usize) -> Shortcut {
    Shortcut::new(Stroke::plain(char::from(b'1' + rank as u8)), "keys-level")
}
