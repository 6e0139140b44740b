//! The studied match, and the way back from each edit of its tree.

use bevy::prelude::*;
use tictactree::game::{NodeId, Origin, Outline};
use tictactree::{Cell, GameState, Match, Rules, Variant};

use crate::app::session::game_file::GameFile;
use crate::app::session::mode::Mode;
use crate::app::session::state::Session;

/// Only its request handler changes this.
#[derive(Resource, Clone, Debug, Deref, DerefMut)]
pub struct Studied {
    #[deref]
    session: Session,
    /// The latest last.
    pub(super) edits: Vec<BeforeEdit>,
    /// The edits that were undone, each with the cursor that it was made at.
    pub(super) undone: Vec<(Edit, NodeId)>,
    /// Nobody has asked for this board.
    is_default: bool,
}

/// What the book's page lists for the shown position. To play one of these is only to browse.
#[derive(Resource, Default)]
pub struct BookMoves(pub Vec<Cell>);

/// A change to the tree of moves, at the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Promote,
    Delete,
    Undo,
}

#[derive(Clone, Debug)]
pub(super) struct BeforeEdit {
    pub edit: Edit,
    pub outline: Outline,
    pub origin: Origin,
    pub list_entry: Option<GameFile>,
}

impl Studied {
    pub fn of(mut session: Session) -> Self {
        session.mode = Mode::Studying;
        Self { session, edits: Vec::new(), undone: Vec::new(), is_default: false }
    }

    pub fn blank(rules: Rules) -> Self {
        let mut game = Match::new(rules);
        game.set_origin(Origin::SetUp);
        Self { is_default: true, ..Self::of(Session::new(game, Mode::Studying)) }
    }

    pub fn is_placeholder(&self) -> bool {
        self.is_default && self.is_blank()
    }

    /// Whether nothing has been opened or entered.
    pub fn is_blank(&self) -> bool {
        let game = self.game();
        game.origin() == Origin::SetUp
            && game.children(NodeId::START).is_empty()
            && game.notes(NodeId::START).is_none()
            && game.start().marks().next().is_none()
            && self.edits.is_empty()
            && self.file().is_none()
    }

    /// Whether this is `other`, with or without variations and notes of its own.
    pub fn has_main_line_of(&self, other: &Match) -> bool {
        let moves = |game: &Match| game.turns_to(game.main_end()).collect::<Vec<_>>();
        let own = self.game();
        (own.start(), own.result(), moves(own)) == (other.start(), other.result(), moves(other))
    }

    /// Whether `state` lies on the line that is shown, or on the main line.
    pub fn passes_through(&self, state: &GameState) -> bool {
        let lines = [self.game.line(), &self.game.main_line()].concat();
        let mut nodes = lines.into_iter().chain([NodeId::START]);
        self.game.rules() == state.rules() && nodes.any(|node| self.game.state_at(node) == *state)
    }

    pub fn allows(&self, edit: Edit) -> bool {
        match edit {
            Edit::Promote => self.game.leaves_main_line_at().is_some(),
            Edit::Delete => self.game.ply() > 0,
            Edit::Undo => !self.edits.is_empty(),
        }
    }

    pub(super) fn before_edit(&self, edit: Edit) -> BeforeEdit {
        BeforeEdit {
            edit,
            outline: self.game.outline(),
            origin: self.game.origin(),
            list_entry: self.list_entry.clone(),
        }
    }
}
