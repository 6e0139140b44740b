//! The position editor. It borrows the board, and leaves the match alone until the position is used.

mod draft;
mod on_board;
mod panel;
mod state;
mod stored;

use bevy::prelude::*;
pub use panel::{body, footer};
pub use state::{EDIT, EditorRequest};
#[cfg(test)]
pub use {
    draft::{Change, Tool},
    state::{Editor, Purpose},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, stored::plugin, on_board::plugin));
}
