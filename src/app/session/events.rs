//! What can be asked of the table, and what it announces.

use bevy::prelude::*;
use tictactree::game::{Markup, NodeId, Player};
use tictactree::rules::{Choice, Ending, GameResult};
use tictactree::{Cell, Computer, Mark, Match, Move, Review, Rules};

use super::game_file::GameFile;
use super::match_settings::MatchSettings;
use super::rated::RatedGame;
use super::setup::FirstMove;
use super::state::{GameId, Revision};

/// A request that makes no sense in the present state is dropped.
#[derive(Message, Clone, Debug)]
pub enum Request {
    /// A person's move.
    Place(Cell),
    /// A person's choice in an opening.
    Choose(Choice),
    /// The stones of this game's fair opening.
    Deal(Vec<Cell>, GameId),
    /// The person gives up or, of two, the one who is to move.
    Resign,
    AgreeDraw(Revision),
    /// Books the clock's time.
    Tick,
    /// The computer's move, and the state of the table that it was computed for.
    Computed(Move, Revision),
    /// The other program that was to move in that state has lost, for the reason in the comment.
    Forfeit(Ending, String, Revision),
    NewGame,
    /// A new game under other rules.
    SetRules(Rules),
    /// The same with other terms. If only Master's time differs, the game goes on.
    SetTerms(Rules, MatchSettings),
    /// A game from elsewhere, read again under another rule.
    Reread(Box<Match>, Revision),
    /// A new game in which the players have each other's marks.
    SwapSides,
    Load(Box<Loaded>),
    /// Plays a set-up against the computer, with the person to move.
    PlayFrom(Box<Match>),
    /// Takes back a move or, in study, the last edit of the tree.
    Undo,
    Redo,
    /// Shows the position after this many moves.
    Seek(usize),
    /// Shows the position this many moves on.
    Step(isize),
    /// Turns into the line of this move.
    GoTo(NodeId),
    /// Returns to the main line.
    Rejoin,
    /// Lets the person look for a better move after this many moves.
    Retry(usize),
    /// Hands the game back to its seats, from the position that is shown.
    PlayOn,
    /// The same, beginning with the person's move for whichever side is to move.
    PlayOnWith(Cell),
    /// Makes the line on the board the main line of an unfinished game of one's own.
    AdoptLine,
    /// Adds a line to the position that had this revision, and steps to its first move.
    Explore(Vec<Cell>, Revision),
    Edit(Edit),
    /// Changes the notes of a place on the cursor's line.
    Annotate(GameId, NodeId, Note),
    /// The grades of the line that ends here.
    KeepReview(GameId, NodeId, Review),
    Pause,
    TogglePause,
    SetPlayer(Mark, Player),
    /// Every computer becomes this one. Of two people, the one with O gives way to it.
    SetOpponent(Computer),
    /// The same, as the match for the person's rating.
    MatchOpponent(Computer),
    /// Starts or stops matching the opponent.
    SetMatching(bool),
    SeatTwoPeople,
    SetName(Mark, String),
    SetFirstMove(FirstMove),
    ResetScore,
    /// The person has had help, so the game is not rated.
    NoteHelp,
    /// This game has been saved, and is to be saved there from now on.
    SavedTo(GameId, GameFile),
}

/// A change to the tree of moves, at the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Promote,
    Delete,
    Undo,
}

#[derive(Clone, Debug)]
pub enum Note {
    Comment(String),
    /// Empty text removes the label.
    Label(Cell, String),
    Sign(Cell, Option<Markup>),
}

#[derive(Clone, Debug)]
pub struct Loaded {
    pub game: Match,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub enum Source {
    Clipboard,
    Editor,
    File(GameFile),
    /// The list of games.
    List(GameFile),
}

/// Triggered after the table has changed.
#[derive(Event, Clone, Debug)]
pub enum GameEvent {
    Moved(Mark),
    TakenBack,
    /// The main line was played to its end. This happens once to a game.
    Ended(GameResult),
    /// Follows `Ended`, if the game counts for the rating.
    Rated(RatedGame),
    Started,
    Loaded,
    /// A game belongs in the list of games as it is now, in this file.
    Listed(GameFile, Box<Match>),
}
