use crate::named::named_enum;

named_enum! {
    /// Which game is played on a board.
    pub enum Rule("a rule") {
        /// k or more in a row wins.
        Freestyle = "freestyle",
        /// Only exactly k in a row wins.
        Standard = "standard",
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
    /// Whether this is plain k in a row, which a [`Position`](crate::Position) can hold.
    pub const fn is_in_a_row(self) -> bool {
        matches!(self, Self::Freestyle | Self::Standard)
    }

    /// Whether the game is played on its usual board only.
    pub const fn has_fixed_board(self) -> bool {
        matches!(self, Self::Vanishing | Self::Ultimate)
    }
}
