use crate::search::textbook::Options;
use crate::support::named::named_enum;

named_enum! {
    /// A way to find the best move, each building on the one before.
    pub enum Method("a method") {
        /// The paper's minimax.
        Minimax = "minimax",
        /// The paper's alpha-beta.
        AlphaBeta = "alpha-beta",
        /// Alpha-beta that tries the most promising moves first.
        Ordered = "alpha-beta-ordered",
        /// The same with a transposition table.
        Table = "alpha-beta-table",
        /// The solver.
        Solver = "solver",
    }
}

impl Method {
    /// The methods that can be compared under `options`. The solver has no depth limit.
    pub fn all_for(options: Options) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |&it| it != Self::Solver || options.depth.is_none())
    }
}
