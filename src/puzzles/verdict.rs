use crate::rules::Cell;

/// What a move does for a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Verdict {
    /// It completes the task.
    Solved,
    /// It wins in time, and the puzzle goes on.
    Right {
        /// The defence that resists longest.
        reply: Cell,
    },
    /// It fails the task.
    #[non_exhaustive]
    Wrong {
        /// The opponent's answer. After [`Miss::Loses`], best play follows up to the winning row.
        /// It is empty only if the move has ended the game.
        refutation: Vec<Cell>,
        /// The most that is proven about the move.
        miss: Miss,
    },
}

/// How a wrong move fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Miss {
    /// The opponent now wins.
    Loses {
        /// The length of the opponent's quickest win.
        moves: usize,
    },
    /// It still wins, but too late.
    Slower {
        /// The length of the quickest win that begins with the move, which is counted.
        moves: usize,
    },
    /// No win can be forced any more, however long.
    WinGone,
    /// It does not win in the moves that are left. Nothing more is proven.
    NotInTime,
    /// The opponent now wins. In how many moves was not asked.
    Lost,
    /// No win was found after it. Nothing is proven.
    Unproven,
    /// It does something other than a lesson asks for.
    OtherAim,
}
