//! What can be asked of the studied game, and what it announces.

use bevy::prelude::*;
use tictactree::game::{Details, Markup, NodeId};
use tictactree::rules::Outcome;
use tictactree::{Cell, Mark, Match, Move, Review, Rules};

use super::state::{Edit, Studied};
use crate::app::session::events::{Loaded, Rejected, Source};
use crate::app::session::state::{GameId, Revision};

#[derive(Message, Clone, Debug)]
pub enum StudyRequest {
    /// A move for whichever side is to move.
    Place(Cell),
    /// The same, ending a second try.
    KeepAttempt(Cell),
    Load(Box<Loaded>),
    /// Brings back a game that another had replaced.
    BringBack(Box<Studied>),
    /// Gives a board that has nothing on it other rules.
    LayOut(Rules),
    /// A game from elsewhere, read again under another rule.
    Reread(Box<Match>, Revision),
    /// Takes back the last edit of the tree or, without one, goes back a move.
    Undo,
    /// Makes the edit again that was just undone here or, without one, goes on a move.
    Redo,
    /// Shows the position after this many moves.
    Seek(usize),
    /// Shows the position this many moves on.
    Step(isize),
    /// Turns into the line of this move.
    GoTo(NodeId),
    /// Returns to the main line.
    Rejoin,
    /// Writes the game to the list if it is nowhere else, so that a backup has it.
    List,
    /// Lets the person look for a better move after this many moves.
    Retry(usize),
    /// Adds a line to the position that had this revision, and steps to its first move.
    Explore(Vec<Cell>, Revision),
    /// Plays these moves from the start, as a variation where they are new.
    Follow(Vec<Move>),
    Edit(Edit),
    Describe(GameId, Details),
    /// Says how the main line ended, where the board does not.
    Declare(GameId, Option<Outcome>),
    /// Changes the notes of a place on the cursor's line.
    Annotate(GameId, NodeId, Note),
    /// The grades of the line that ends here.
    KeepReview(GameId, NodeId, Review),
}

impl StudyRequest {
    pub fn load(game: Match, source: Source) -> Self {
        Self::Load(Box::new(Loaded { game, source }))
    }
}

#[derive(Clone, Debug)]
pub enum Note {
    Comment(String),
    /// Empty text removes the label.
    Label(Cell, String),
    Sign(Cell, Option<Markup>),
}

/// Triggered after a request has been handled.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyEvent {
    Moved(Mark),
    Loaded,
    Rejected(Rejected),
}
