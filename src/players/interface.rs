use thiserror::Error;

use super::forfeit::Forfeit;
use crate::game::Match;
use crate::rules::{Mark, Move};
use crate::search::{Control, Limits, Report};

/// A player that lives for a game, so it can remember things from move to move. It can also fail.
///
/// [`Computer::opponent`](crate::Computer::opponent) makes the built-in ones, and an
/// [`ExternalEngine`](crate::players::ExternalEngine) is another program.
///
/// ```
/// use tictactree::players::{Decision, Opponent, OpponentError};
/// use tictactree::{Control, Limits, Match, Rules, Variant};
///
/// struct FirstFreeCell;
///
/// impl Opponent for FirstFreeCell {
///     fn choose(&mut self, game: &Match, _: Limits, _: &Control) -> Result<Decision, OpponentError> {
///         let cell = game.state().legal_cells().next().ok_or(OpponentError::GameOver)?;
///         Ok(Decision::new(cell.into()))
///     }
/// }
///
/// let mut game = Match::new(Rules::CLASSIC);
/// let decision = FirstFreeCell.choose(&game, Limits::new(), &Control::new())?;
/// game.play(decision.played)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Opponent: Send {
    /// Chooses a move for the seat that is to act at the cursor of `game`. While
    /// [`Match::opening_step`] asks for something, the move must do that.
    ///
    /// Between two calls the game may have changed in any way: moves taken back, another line,
    /// even another board. When `control` stops it, it should answer at once with its best so far.
    ///
    /// # Errors
    /// There is no move to make, or the opponent cannot go on.
    fn choose(
        &mut self,
        game: &Match,
        limits: Limits,
        control: &Control,
    ) -> Result<Decision, OpponentError>;

    /// Whether, holding `mark`, it takes a draw in the position at the cursor. By default it does not.
    fn accepts_draw(&mut self, game: &Match, mark: Mark, control: &Control) -> bool {
        let _ = (game, mark, control);
        false
    }
}

/// An opponent's answer.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Decision {
    /// The move to make.
    pub played: Move,
    /// What the search behind it found, if the opponent tells.
    pub report: Option<Report>,
}

impl Decision {
    /// A move with no report.
    pub const fn new(played: Move) -> Self {
        Self { played, report: None }
    }
}

/// Why an [`Opponent`] gave no move.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum OpponentError {
    /// The board at the cursor has decided the game.
    #[error("the game is over, so there is no move to choose")]
    GameOver,
    /// The opponent does not play this kind of game.
    #[error("this opponent does not play this game")]
    UnsupportedGame,
    /// The opponent broke down, for the reason given.
    #[error("{0}")]
    Failed(String),
    /// Another program could not be started, for the reason given.
    #[error("it cannot be started: {0}")]
    CannotStart(String),
    /// Another program declined the board or the rule, in these words.
    #[error("it refused the game with \"{0}\"")]
    Refused(String),
    /// Another program has lost the game by its own fault.
    #[error("it {0}")]
    Forfeit(#[from] Forfeit),
    /// It was stopped before it had any move.
    #[error("it was stopped before it had a move")]
    Stopped,
}

impl OpponentError {
    /// A failure with its reason, in words that can be shown to the user.
    pub fn failed(reason: impl Into<String>) -> Self {
        Self::Failed(reason.into())
    }
}
