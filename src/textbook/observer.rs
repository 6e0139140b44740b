use super::choice::Choice;
use super::score::{Score, Window};
use crate::board::Cell;

/// Watches a search. It is told everything and decides nothing.
pub(super) trait Observer {
    /// The search is about to try `cell`.
    fn trying(&mut self, _cell: Cell) {}
    /// The search has arrived at a node.
    fn entered(&mut self, _window: Window) {}
    /// The node has weighed the score of the move just tried.
    fn weighed(&mut self, _best: Score, _window: Window) {}
    /// Alpha has reached beta, so these moves will not be tried.
    fn cut(&mut self, _skipped: &[Cell]) {}
    /// The node returns its choice.
    fn left(&mut self, _choice: Choice) {}
}

/// Records nothing, and compiles to nothing.
pub(super) struct Unobserved;

impl Observer for Unobserved {}
