use super::score::{Bound, Choice, Score, Window};

/// Receives each step of a search, and cannot change its course.
pub(super) trait Observer<Move> {
    /// The search is about to try a move.
    fn trying(&mut self, _played: Move) {}
    /// The search has arrived at a node.
    fn entered(&mut self, _window: Window) {}
    /// The node has backed up the score of the move just tried.
    fn backed_up(&mut self, _best: Score, _window: Window) {}
    /// A chance node has added the share of the outcome just tried.
    fn added(&mut self, _sum: Score) {}
    /// Alpha has reached beta, so these moves will not be tried.
    fn cut(&mut self, _skipped: &[Move]) {}
    /// The node puts what it has found in the table, under this key.
    fn stored(&mut self, _key: u64) {}
    /// What the table holds under this key settles the node.
    fn recalled(&mut self, _key: u64, _bound: Bound) {}
    /// The node returns its choice.
    fn left(&mut self, _choice: Choice<Move>) {}
}

/// Records nothing, and compiles to nothing.
pub(super) struct NoObserver;

impl<Move> Observer<Move> for NoObserver {}
