//! What the live game and the studied game both hear and announce.

use std::path::PathBuf;

use bevy::prelude::*;
use tictactree::Match;

use super::game_file::GameFile;
use super::state::{GameId, Revision, Session};

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejected {
    /// It was made for a position or a game that has gone since.
    Stale,
    /// The rules or the state of the game do not allow it.
    Impossible,
    /// It would cost something that no undo brings back, so the person is asked first.
    NeedsConsent,
}

/// What a request that was carried out has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changed {
    /// The position, the players or the mode, so searches start again.
    Play,
    /// Notes, names and the like, so searches go on.
    Details,
}

pub type Handled = Result<Changed, Rejected>;

pub fn require(holds: bool, otherwise: Rejected) -> Result<(), Rejected> {
    holds.then_some(()).ok_or(otherwise)
}

#[derive(Clone, Debug)]
pub struct Loaded {
    pub game: Match,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub enum Source {
    /// The clipboard, a puzzle or the live game, where the original still is.
    Copy,
    Editor,
    File(GameFile),
    /// The list of games.
    List(GameFile),
}

/// Saves the game that is on the board.
#[derive(Message, Clone)]
pub enum SaveRequest {
    /// To the game's own file. A game that has none, or that its format cannot hold, asks for one.
    InPlace,
    Choose,
    /// With the game as it was when the dialog opened. Not every dialog holds up the window.
    To(PathBuf, Box<Session>),
}

/// A game has been saved, and is to be saved there from now on.
#[derive(Message, Clone, Debug)]
pub struct Saved {
    pub game: GameId,
    pub file: GameFile,
    /// The last change that the file holds.
    pub change: Option<Revision>,
}

/// A game belongs in the list of games as it is now, in this file.
#[derive(Event, Clone, Debug)]
pub struct Listed(pub GameFile, pub Box<Match>);
