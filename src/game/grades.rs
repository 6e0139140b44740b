//! A review that stays with its match.

use std::sync::Arc;

use super::{Match, NodeId};
use super::{Review, ReviewedMove};

impl Match {
    /// The grade that is kept for the move that leads to `node`.
    pub fn grade(&self, node: NodeId) -> Option<&ReviewedMove> {
        self.tree.node(node).grade.as_deref()
    }

    /// The moves on the way to `end` that one review grades: those after the last pass or choice.
    pub fn gradable_moves(&self, end: NodeId) -> Vec<NodeId> {
        let mut path = self.tree.path(end);
        let places =
            |node: &NodeId| self.turn(*node).is_some_and(|turn| turn.played.cell().is_some());
        path.split_off(path.iter().rposition(|node| !places(node)).map_or(0, |last| last + 1))
    }

    /// Keeps the review of the [gradable moves](Self::gradable_moves) up to `end`, also in SGF.
    /// A review of other moves is ignored, and that of a variation leaves the main line's grades alone.
    pub fn keep_review(&mut self, end: NodeId, review: &Review) {
        let nodes = self.gradable_moves(end);
        let cells = nodes.iter().map(|&node| self.turn(node).and_then(|turn| turn.played.cell()));
        if !cells.eq(review.moves.iter().map(|reviewed| Some(reviewed.cell))) {
            return;
        }
        let main_line = if end == self.main_end() { Vec::new() } else { self.main_line() };
        for (node, reviewed) in nodes.into_iter().zip(&review.moves) {
            if self.grade(node).is_none() || !main_line.contains(&node) {
                Arc::make_mut(&mut self.tree).node_mut(node).grade =
                    Some(Arc::new(reviewed.clone()));
            }
        }
    }

    /// The review of the [gradable moves](Self::gradable_moves) up to `end`, if all have their grades.
    pub fn kept_review(&self, end: NodeId) -> Option<Review> {
        let moves: Option<Vec<_>> =
            self.gradable_moves(end).into_iter().map(|node| self.grade(node).cloned()).collect();
        Some(Review::of(moves.filter(|moves| !moves.is_empty())?, self.state_at(end).outcome()))
    }
}
