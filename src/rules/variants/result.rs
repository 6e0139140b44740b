use crate::rules::{Mark, Outcome};
use crate::support::named::named_enum;

named_enum! {
    /// Why a game ended.
    pub enum Ending("an ending") {
        /// A line was made. In misère it is the loser's.
        Line = "line",
        /// No cell was left.
        FullBoard = "full-board",
        /// Neither side had room left for a line.
        DeadBoard = "dead-board",
        /// The same position came up for the third time.
        Repetition = "repetition",
        /// The loser gave up.
        Resignation = "resignation",
        /// The loser ran out of time.
        Time = "time",
        /// The loser broke a rule.
        Foul = "foul",
        /// The players agreed on a draw.
        Agreement = "agreement",
        /// A file gives the result, but not its reason.
        Unstated = "unstated",
        /// The loser stayed away, and the winner claimed the game. If both claimed it, it is a draw.
        Abandonment = "abandonment",
    }
}

/// How a game ended, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameResult {
    /// Who won, if anyone did.
    pub outcome: Outcome,
    /// Why the game ended.
    pub ending: Ending,
}

impl GameResult {
    /// A win for `winner`.
    pub const fn win(winner: Mark, ending: Ending) -> Self {
        Self { outcome: Outcome::Win(winner), ending }
    }

    /// A draw.
    pub const fn draw(ending: Ending) -> Self {
        Self { outcome: Outcome::Draw, ending }
    }

    /// The winner, unless it is a draw.
    pub const fn winner(self) -> Option<Mark> {
        match self.outcome {
            Outcome::Win(winner) => Some(winner),
            Outcome::Draw => None,
        }
    }
}
