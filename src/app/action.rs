//! Everything that the mouse, the keyboard, the overlay and the computer can ask for.

use std::path::PathBuf;

use bevy::prelude::*;
use tictactree::{Cell, Level, Mark, Player, Rules};

use super::files::Export;
use super::lab::{ExperimentAction, TreeAction};
use super::screen::{Dialog, Tab};
use super::session::{Revision, Source};
use super::settings::Settings;

#[derive(Message, Clone, Debug)]
pub enum Action {
    /// A person's move.
    Place(Cell),
    /// The computer's move, and the state of the game that it was computed for.
    Computed(Cell, Revision),
    NewGame,
    /// A new game under other rules. With a game in progress, this only asks.
    AskForRules(Rules),
    SetRules(Rules),
    Undo,
    Redo,
    /// Shows the position after this many moves.
    Seek(usize),
    /// Shows the position this many moves on.
    Step(isize),
    TogglePause,
    SetPlayer(Mark, Player),
    SetLevel(Level),
    SwapSides,
    /// Lets the person look for a better move than the one with this index.
    Retry(usize),
    /// Plays the move that was tried, and goes on with the game from there.
    KeepAttempt,
    Load(Source),
    /// Turns into the line of the game's file that goes on with this move.
    Branch(Cell),
    /// Returns to the main line of the game's file, where it was left.
    Rejoin,

    Hint,
    MoveNow,
    Review,

    Open(PathBuf),
    Save(Export, PathBuf),
    CopyMoves,
    CopyPosition,
    /// Copies the timing table or the sweep's medians.
    CopyTable(Export),
    ReadClipboard,
    Paste(String),

    Show(Tab),
    Ask(Option<Dialog>),
    /// Moves the keyboard's cursor by columns and rows.
    MoveCursor(isize, isize),
    Configure(Settings),
    Dismiss(usize),
    Tree(TreeAction),
    Experiment(ExperimentAction),
}
