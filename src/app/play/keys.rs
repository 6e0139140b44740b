//! The digits set the difficulty.

use bevy::prelude::*;
use tictactree::{Computer, Level};

use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stroke::Stroke;
use crate::app::table::Request;
use crate::app::table::keys::is_at_hand;

pub fn plugin(app: &mut App) {
    for (rank, &level) in Level::ALL.iter().enumerate() {
        app.bind_if(is_at_hand, level_shortcut(rank), Request::SetOpponent(Computer::Level(level)));
    }
}

pub fn level_shortcut(rank: usize) -> Shortcut {
    Shortcut::new(Stroke::plain(char::from(b'1' + rank as u8)), "keys-level")
}
