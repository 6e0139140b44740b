use std::fmt;

/// One of the two sides, and the mark that it draws. X moves first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// The first player; black in gomoku.
    X,
    /// The second player; white in gomoku.
    O,
}

impl Mark {
    /// Both sides, in the order of play.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The other side.
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// 0 for X and 1 for O, to index a pair.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won: it made a line or, in misère, the other side did.
    Win(Mark),
    /// Nobody won, as when the board fills up without a line.
    Draw,
}
