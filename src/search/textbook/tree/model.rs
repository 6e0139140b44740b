use std::collections::HashSet;

use super::node::{Node, NodeId, NodeKind, NodeState, Step, StepKind};
use super::obstacle::Obstacle;
use super::playout::Sampling;
use super::role::Role;
use crate::game::Algorithm;
use crate::rules::{Cell, GameState, Mark, Variant};
use crate::search::textbook::abstract_tree::Vertex;
use crate::search::textbook::edge::Edge;
use crate::search::textbook::options::Options;
use crate::search::textbook::problem::Problem;
use crate::search::textbook::run::Answer;
use crate::search::textbook::score::{Score, Window};

/// A textbook search, recorded as it ran, from a position or an abstract tree.
///
/// Methods that take a [`NodeId`] panic if it comes from a larger tree.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Tree {
    pub(super) root: Problem,
    pub(super) algorithm: Algorithm,
    pub(super) options: Options,
    pub(super) answer: Answer,
    /// In the order of the search, so a node's descendants follow it without a gap.
    pub(super) nodes: Vec<Node>,
    pub(super) steps: Vec<Step>,
    pub(super) truncated: bool,
    pub(super) is_complete: bool,
    pub(super) obstacle: Option<Obstacle>,
    pub(super) sampling: Sampling,
    /// The role that the nodes of each level share, if they do.
    pub(super) levels: Vec<Option<Role>>,
}

impl Tree {
    /// What was searched.
    pub fn root(&self) -> &Problem {
        &self.root
    }

    /// The algorithm that searched it.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// How it searched.
    pub fn options(&self) -> Options {
        self.options
    }

    /// The search's result, which is the same as without recording.
    pub fn answer(&self) -> Answer {
        self.answer
    }

    /// Whether the recording ran out of room before the search ended.
    pub fn is_truncated(&self) -> bool {
        self.truncated
    }

    /// The steps of the search, in order. There is at least one.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Every recorded node, pruned moves included, parents before their children.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// The node with this id.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    /// A node's moves in the order of the search, the pruned ones last.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let end = self.node(id).end;
        let within = move |child: NodeId| (child < end).then_some(child);
        std::iter::successors(within(NodeId(id.0 + 1)), move |&child| within(self.node(child).end))
    }

    /// A node, its parent, and so on up to the root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.node(id).parent())
    }

    /// The number of recorded nodes below this one.
    pub fn descendants(&self, id: NodeId) -> usize {
        self.node(id).end.index() - id.index() - 1
    }

    /// The nodes below this one, those on levels that were not recorded included.
    pub fn hidden(&self, id: NodeId) -> u64 {
        let own = &self.nodes[id.index()..self.node(id).end.index()];
        self.descendants(id) as u64 + own.iter().map(|node| node.unrecorded).sum::<u64>()
    }

    /// Whether a node's score is a guess at the depth limit.
    pub fn is_guess(&self, id: NodeId) -> bool {
        self.options.depth == Some(self.node(id).depth())
            && self.state_at(id).is_some_and(|state| state.outcome().is_none())
    }

    /// The moves from the root to a node; none in an abstract tree.
    pub fn line_to(&self, id: NodeId) -> Vec<Cell> {
        let mut moves: Vec<_> = self.ancestry(id).filter_map(|id| self.node(id).cell()).collect();
        moves.reverse();
        moves
    }

    /// The position at a node, unless the tree is abstract.
    pub fn state_at(&self, id: NodeId) -> Option<GameState> {
        let mut state = self.root.state()?.clone();
        for cell in self.line_to(id) {
            state.apply(cell.into()).expect("the search played it");
        }
        Some(state)
    }

    /// The node of the abstract tree that was searched, if one was.
    pub fn vertex(&self, id: NodeId) -> Option<Vertex> {
        match self.node(id).edge() {
            Some(Edge::Vertex(vertex)) => Some(vertex),
            Some(Edge::Cell(_)) => None,
            None => self.root.abstract_tree().map(|_| Vertex::ROOT),
        }
    }

    /// The move that a node has chosen.
    pub fn best_child(&self, id: NodeId) -> Option<NodeId> {
        let best = self.node(id).best?;
        self.children(id).find(|&child| self.node(child).edge() == Some(best))
    }

    /// The move that the root has chosen, whether or not its children are recorded.
    pub fn best_move(&self) -> Option<Edge> {
        self.node(NodeId::ROOT).best
    }

    /// Whether a node's parent took its score as the best so far.
    pub fn was_best(&self, id: NodeId) -> bool {
        let backup = self.node(id).backup;
        backup.is_some_and(|it| self.steps[it.step as usize].kind == StepKind::Improve)
    }

    /// Whether the branches that were cut are there down to their leaves, as in an abstract tree.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The score of a leaf. In a complete tree, one that was pruned has it too.
    pub fn leaf_score(&self, id: NodeId) -> Option<Score> {
        if let Some((tree, vertex)) = self.root.abstract_tree().zip(self.vertex(id)) {
            return tree.leaf(vertex);
        }
        let node = self.node(id);
        let is_leaf = match node.kind() {
            NodeKind::Leaf => true,
            NodeKind::Pruned => self.descendants(id) == 0,
            NodeKind::Branch | NodeKind::Repeat => false,
        };
        node.result.filter(|_| is_leaf).map(|(score, _)| score)
    }

    /// Whether a cut-off skipped this very move, and not one above it.
    pub fn is_cut(&self, id: NodeId) -> bool {
        let is_pruned = |id| self.node(id).kind() == NodeKind::Pruned;
        is_pruned(id) && !self.node(id).parent().is_some_and(is_pruned)
    }

    /// The leaves of an abstract tree that were never looked at, counted from 0 at its left.
    pub fn pruned_leaves(&self) -> Vec<usize> {
        let pruned = self.ids().filter(|&id| self.node(id).kind() == NodeKind::Pruned);
        let pruned: HashSet<Vertex> = pruned.filter_map(|id| self.vertex(id)).collect();
        let leaves = self.root.abstract_tree().into_iter().flat_map(|tree| tree.leaves());
        leaves.enumerate().filter(|(_, leaf)| pruned.contains(leaf)).map(|(at, _)| at).collect()
    }

    /// Each node's number when they are counted level by level from 1, by its index.
    pub fn numbers(&self) -> Vec<usize> {
        let mut ids: Vec<NodeId> = self.ids().collect();
        ids.sort_by_key(|&id| self.node(id).depth());
        let mut numbers = vec![0; ids.len()];
        (1..).zip(ids).for_each(|(number, id)| numbers[id.index()] = number);
        numbers
    }

    /// The side to move at a node: X on MAX levels and O on MIN levels.
    pub fn turn(&self, id: NodeId) -> Mark {
        if let Some((tree, vertex)) = self.root.abstract_tree().zip(self.vertex(id)) {
            return tree.turn(vertex);
        }
        let first = self.root.turn();
        if self.node(id).depth().is_multiple_of(2) { first } else { first.opponent() }
    }

    /// The root, the move that it chose, the reply that that node chose, and so on.
    pub fn chosen_line(&self) -> Vec<NodeId> {
        std::iter::successors(Some(NodeId::ROOT), |&id| self.best_child(id)).collect()
    }

    /// What the search knew of a node once it had taken the step with this index.
    pub fn state(&self, id: NodeId, step: usize) -> NodeState {
        let (node, step) = (self.node(id), step.min(self.steps.len() - 1));
        if step < node.first_step() {
            return NodeState::Ahead;
        }
        if self.algorithm == Algorithm::Mcts {
            return NodeState::Sampled(self.tally(id, step));
        }
        if node.kind() == NodeKind::Pruned {
            return NodeState::Pruned;
        }
        let backed_up = self.children(id).filter_map(|child| self.node(child).backup);
        let latest = backed_up.take_while(|backup| backup.step as usize <= step).last();
        let window = latest.map_or(node.window(), |backup| backup.window);
        match node.result() {
            Some((score, bound)) if step >= node.last_step as usize => {
                NodeState::Done { score, bound, window }
            }
            _ => NodeState::Open { best: latest.map(|backup| backup.best), window },
        }
    }

    /// The most levels below the root, at least one, that hold no more than `nodes` nodes.
    pub fn levels_within(&self, nodes: usize) -> usize {
        let mut widths = Vec::new();
        for node in &self.nodes {
            widths.resize(widths.len().max(node.depth() + 1), 0);
            widths[node.depth()] += 1;
        }
        let totals = widths.iter().scan(0, |total, width| {
            *total += width;
            Some(*total)
        });
        totals.take_while(|&total| total <= nodes).count().max(2) - 1
    }

    /// Alpha and beta as a node held them at a step, or the pair that pruned it.
    pub fn window_at(&self, id: NodeId, step: usize) -> Window {
        match self.state(id, step) {
            NodeState::Open { window, .. } | NodeState::Done { window, .. } => window,
            _ => self.node(id).window(),
        }
    }
}
