use thiserror::Error;

use super::{GameResult, Move};
use crate::rules::{Cell, Mark, MoveError, Rule, Rules};

/// Why a [`Move`] cannot be made.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum IllegalMove {
    #[error(transparent)]
    Placement(#[from] MoveError),
    #[error("{0} comes after the end of the game")]
    GameOver(Move),
    #[error("the {0} rule allows no pass")]
    Pass(Rule),
    #[error("the opening rule does not allow {0} now")]
    Opening(Move),
    /// `number` counts from 1.
    #[error("move {number}: {cause}")]
    InList { number: usize, cause: Box<IllegalMove> },
}

/// A position under some rule of play: all that a [`Match`](crate::Match) asks of a game.
///
/// Nothing here assumes that turns alternate, that marks stay, or that any free cell may be played.
pub trait Variant: Clone + Eq {
    /// The board, and the rule in force on it.
    fn rules(&self) -> Rules;

    /// The mark to move.
    fn turn(&self) -> Mark;

    /// Every mark on the board.
    fn marks(&self) -> impl Iterator<Item = (Cell, Mark)>;

    /// The cells in which the side to move may place a mark.
    fn legal_cells(&self) -> impl Iterator<Item = Cell>;

    /// Makes a move. As in recorded games, play may go on on a dead board, and a move that Renju
    /// forbids is made and loses.
    ///
    /// # Errors
    /// The rule does not allow it. The position is then unchanged.
    fn apply(&mut self, played: Move) -> Result<(), IllegalMove>;

    /// The result, if the board alone decides it.
    fn result(&self) -> Option<GameResult>;

    /// The two ends of each line that decided the game.
    fn winning_lines(&self) -> Vec<(Cell, Cell)>;
}
