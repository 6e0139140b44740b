use crate::named::named_enum;

named_enum! {
    /// One of the paper's two algorithms.
    pub enum Algorithm("an algorithm") {
        /// Visits every node.
        Minimax = "minimax",
        /// Skips the branches that cannot change the result.
        AlphaBeta = "alpha-beta",
    }
}

named_enum! {
    /// What a won game is worth.
    pub enum Scoring("a scoring") {
        /// +1 if X wins and −1 if O does.
        Paper = "paper",
        /// One more point for each cell left free, so a sooner win and a later loss are better.
        Distance = "distance",
    }
}

named_enum! {
    /// The order in which moves are tried.
    pub enum MoveOrder("a move order") {
        /// Row by row from the top left.
        Rows = "rows",
        /// Wins, then blocks, then the cells that lie on the fullest open lines.
        BestFirst = "best-first",
        /// The reverse of best first.
        WorstFirst = "worst-first",
    }
}

/// How a textbook search runs. The default is the paper's: ±1 scores, row by row, to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Options {
    /// What a won game is worth.
    pub scoring: Scoring,
    /// The order in which moves are tried.
    pub order: MoveOrder,
    /// The plies after which a heuristic score stands in for the search; at least 1.
    pub depth: Option<usize>,
    /// Shuffles the first moves, which varies the choice among equal ones.
    pub(crate) shuffle: Option<u64>,
}

impl Options {
    /// The default options.
    pub const fn new() -> Self {
        Self { scoring: Scoring::Paper, order: MoveOrder::Rows, depth: None, shuffle: None }
    }

    /// The same options with another scoring.
    pub const fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// The same options with another move order.
    pub const fn with_order(self, order: MoveOrder) -> Self {
        Self { order, ..self }
    }

    /// The same options with another depth limit.
    pub const fn with_depth(self, depth: Option<usize>) -> Self {
        Self { depth, ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
