//! A review that stays with its match.

use std::sync::Arc;

use super::model::Match;
use super::move_tree::NodeId;
use super::review::{Review, ReviewedMove};
use crate::rules::{Cell, Move};

impl Match {
    /// The grade that is kept for the move that leads to `node`.
    pub fn grade(&self, node: NodeId) -> Option<&ReviewedMove> {
        self.tree.node(node).grade.as_deref()
    }

    /// The moves on the way to `end` that one review grades: the last run of placements, which a
    /// pass or a choice breaks.
    pub fn gradable_moves(&self, end: NodeId) -> Vec<NodeId> {
        let mut path = self.tree.path(end);
        let places =
            |node: &NodeId| self.turn(*node).is_some_and(|turn| turn.played.cell().is_some());
        path.truncate(path.iter().rposition(places).map_or(0, |last| last + 1));
        path.split_off(path.iter().rposition(|node| !places(node)).map_or(0, |last| last + 1))
    }

    /// How many of the [gradable moves](Self::gradable_moves) up to `end` nobody is graded for.
    pub fn ungraded_among(&self, end: NodeId) -> usize {
        let Some(&first) = self.gradable_moves(end).first() else { return 0 };
        let mut game = self.clone();
        game.go_to(end);
        game.ungraded_moves().saturating_sub(self.tree.path(first).len() - 1)
    }

    /// The offers among which the move that leads to `node` was picked; none for any other move.
    pub fn offers_before(&self, node: NodeId) -> Vec<Cell> {
        let earlier = std::iter::successors(self.tree.parent(node), |&it| self.tree.parent(it));
        let (mut offers, mut withdrawn) = (Vec::new(), Vec::new());
        for turn in earlier.map_while(|node| self.turn(node)) {
            match turn.played {
                Move::Withdraw(cell) => withdrawn.push(cell),
                Move::Offer(cell) => offers.extend((!withdrawn.contains(&cell)).then_some(cell)),
                _ => break,
            }
        }
        offers
    }

    pub(super) fn cells_of(&self, nodes: &[NodeId]) -> impl Iterator<Item = Cell> {
        nodes.iter().filter_map(|&node| self.turn(node)?.played.cell())
    }

    /// Keeps the review of the [gradable moves](Self::gradable_moves) up to `end`, also in SGF.
    /// A review of other moves is ignored, and that of a variation leaves the main line's grades alone.
    pub fn keep_review(&mut self, end: NodeId, review: &Review) {
        let nodes = self.gradable_moves(end);
        if !self.cells_of(&nodes).eq(review.moves.iter().map(|reviewed| reviewed.cell)) {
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
