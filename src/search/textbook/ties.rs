use super::score::Window;
use crate::support::named::named_enum;

named_enum! {
    /// What alpha-beta does when α = β. Courses differ.
    pub enum Ties("a rule for ties") {
        /// Cuts when α ≥ β, as the paper does.
        Cut = "cut",
        /// Cuts only when α > β.
        Search = "search",
    }
}

impl Ties {
    /// Whether a node that holds `window` skips its remaining moves.
    #[inline]
    pub fn cuts(self, window: Window) -> bool {
        window.alpha >= window.beta && (self == Self::Cut || window.alpha > window.beta)
    }

    /// What stands between α and β at a cut.
    pub const fn sign(self) -> char {
        match self {
            Self::Cut => '≥',
            Self::Search => '>',
        }
    }
}
