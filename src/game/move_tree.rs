//! The moves of a match, in a flat tree that no depth can overflow the stack with.

use std::sync::Arc;

use smallvec::SmallVec;

use super::notes::Notes;
use super::unread::Unread;
use super::{Player, ReviewedMove};
use crate::rules::Mark;
use crate::rules::Move;

/// A place in a [`Match`](crate::Match): its start, or the position after one of its moves.
///
/// It stays valid in the match that gave it, and in that match's clones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The position before the first move.
    pub const START: Self = Self(0);
}

/// A move as it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// What was played.
    pub played: Move,
    /// The mark that was to move.
    pub mark: Mark,
    /// Who made the move here; `None` for a move from elsewhere.
    pub player: Option<Player>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    /// The node before, and the move that leads here; `None` at the start.
    pub arrival: Option<(NodeId, Turn)>,
    /// The first continues the line, and the others begin variations.
    pub children: SmallVec<[NodeId; 2]>,
    /// Shared, so that copying a large tree copies no text.
    pub notes: Option<Arc<Notes>>,
    pub grade: Option<Arc<ReviewedMove>>,
    pub unread: Option<Arc<Unread>>,
}

#[derive(Clone, Debug)]
pub(crate) struct MoveTree(Vec<Node>);

impl MoveTree {
    pub fn new() -> Self {
        Self(vec![Node::default()])
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.0[id.0 as usize]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.0[id.0 as usize]
    }

    pub fn turn(&self, id: NodeId) -> Option<Turn> {
        self.node(id).arrival.map(|(_, turn)| turn)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).arrival.map(|(parent, _)| parent)
    }

    /// Adds a move, which must be legal, as the last of those that follow `parent`.
    pub fn add(&mut self, parent: NodeId, turn: Turn) -> NodeId {
        let id = NodeId(self.0.len() as u32);
        self.0.push(Node { arrival: Some((parent, turn)), ..Node::default() });
        self.node_mut(parent).children.push(id);
        id
    }

    pub fn child(&self, parent: NodeId, played: Move) -> Option<NodeId> {
        let is_it = |child: &NodeId| self.turn(*child).is_some_and(|turn| turn.played == played);
        self.node(parent).children.iter().copied().find(is_it)
    }

    /// The nodes of the moves that lead to `id`, in the order of play.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let ancestors = std::iter::successors(Some(id), |&node| self.parent(node));
        let mut path: Vec<NodeId> = ancestors.filter(|&node| node != NodeId::START).collect();
        path.reverse();
        path
    }

    /// Whether `id` can still be reached, and has not been deleted.
    pub fn is_attached(&self, id: NodeId) -> bool {
        (id.0 as usize) < self.0.len()
            && self.path(id).into_iter().all(|node| {
                self.parent(node).is_some_and(|parent| self.node(parent).children.contains(&node))
            })
    }

    /// Puts each move on the way to `id` first among its siblings.
    pub fn promote(&mut self, id: NodeId) {
        self.path(id).into_iter().for_each(|node| self.put_first(node));
    }

    /// Puts `id` first among its siblings.
    pub fn put_first(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        let siblings = &mut self.node_mut(parent).children;
        if let Some(rank) = siblings.iter().position(|&sibling| sibling == id) {
            siblings[..=rank].rotate_right(1);
        }
    }

    /// Cuts `id` and all that follows it off the tree.
    pub fn detach(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            self.node_mut(parent).children.retain(|child| *child != id);
        }
    }
}
