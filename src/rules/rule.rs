use super::mark::Mark;
use crate::support::named::named_enum;

named_enum! {
    /// Which game is played on a board.
    pub enum Rule("a rule") {
        /// k or more in a row wins.
        Freestyle = "freestyle",
        /// Only exactly k in a row wins.
        Standard = "standard",
        /// Five in a row, where X must make exactly five and has [forbidden moves](crate::rules::Foul).
        Renju = "renju",
        /// k in a row wins unless the opponent's marks touch both its ends. A longer line always wins.
        Caro = "caro",
        /// As Caro, but a longer line does not win.
        CaroExact = "caro-exact",
        /// Whoever completes a line loses.
        Misere = "misere",
        /// Only the lowest free cell of a column can be played.
        Gravity = "gravity",
        /// Each side keeps its three latest marks, on 3×3.
        Vanishing = "vanishing",
        /// Nine small boards in one. Each move names the board of the reply.
        Ultimate = "ultimate",
    }
}

impl Rule {
    /// Whether this is k in a row, from tic-tac-toe to Renju and Caro.
    pub const fn is_in_a_row(self) -> bool {
        matches!(self, Self::Freestyle | Self::Standard) || self.is_refereed()
    }

    /// Whether more than the lengths of lines decides the game: Renju and Caro.
    #[inline]
    pub(crate) const fn is_refereed(self) -> bool {
        matches!(self, Self::Renju | Self::Caro | Self::CaroExact)
    }

    /// Whether the opponent's marks at both ends spoil a line.
    #[inline]
    pub(crate) const fn is_caro(self) -> bool {
        matches!(self, Self::Caro | Self::CaroExact)
    }

    /// Whether `mark` has forbidden moves.
    #[inline]
    pub(crate) const fn restricts(self, mark: Mark) -> bool {
        matches!((self, mark), (Self::Renju, Mark::X))
    }

    /// Whether a line of more than k wins for `mark`.
    #[inline]
    pub(crate) const fn overline_wins(self, mark: Mark) -> bool {
        !matches!(self, Self::Standard | Self::CaroExact) && !self.restricts(mark)
    }

    /// Whether the game is played on its usual board only.
    pub const fn has_fixed_board(self) -> bool {
        matches!(self, Self::Vanishing | Self::Ultimate)
    }

    /// What the Gomocup protocol calls it: a sum of 1 for exactly five, 4 for Renju and 8 for Caro.
    pub const fn protocol_number(self) -> Option<u8> {
        match self {
            Self::Freestyle => Some(0),
            Self::Standard => Some(1),
            Self::Renju => Some(4),
            Self::Caro => Some(8),
            Self::CaroExact => Some(9),
            _ => None,
        }
    }
}
