//! Which edits of the tree are possible, and what undoing one needs.

use tictactree::game::{Origin, Outline};

use super::events::Edit;
use super::game_file::GameFile;
use super::state::Table;

#[derive(Clone)]
pub(super) struct BeforeEdit {
    pub outline: Outline,
    pub origin: Origin,
    pub list_entry: Option<GameFile>,
}

impl Table {
    pub fn allows(&self, edit: Edit) -> bool {
        match edit {
            Edit::Promote => self.game.leaves_main_line_at().is_some(),
            Edit::Delete
                if self.game.leaves_main_line_at().is_some_and(|ply| ply < self.game.ply()) =>
            {
                true
            }
            Edit::Delete => self.game.ply() > self.dealt_moves(),
            Edit::Undo => !self.edits.is_empty(),
        }
    }

    pub(super) fn before_edit(&self) -> BeforeEdit {
        BeforeEdit {
            outline: self.game.outline(),
            origin: self.game.origin(),
            list_entry: self.list_entry.clone(),
        }
    }
}
