//! The digits set the difficulty.

use bevy::prelude::*;
use tictactree::Level;

use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stroke::Stroke;
use crate::app::table::Request;

pub fn plugin(app: &mut App) {
    for (rank, &level) in Level::ALL.iter().enumerate() {
        app.bind(level_shortcut(rank), Request::SetLevel(level));
    }
}

pub fn level_shortcut(rank: usize) -> Shortcut {
    Shortcut::new(Stroke::plain(char::from(b'1' + rank as u8)), "keys-level")
}
