//! The positions that the prover has met, with their proof numbers.

use std::ops::{Index, IndexMut, Range};

use rustc_hash::FxHashMap;

use crate::search::engine::square::Square;

/// Guesses at the work that it takes to prove that the side to move reaches its aim, and that it
/// does not. The attacker's aim is to win, and the defender's is to stop that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Numbers {
    pub proof: f32,
    pub disproof: f32,
}

impl Numbers {
    pub const PROVEN: Self = Self { proof: 0.0, disproof: f32::INFINITY };
    pub const DISPROVEN: Self = Self { proof: f32::INFINITY, disproof: 0.0 };

    pub fn is_settled(self) -> bool {
        self.proof == 0.0 || self.disproof == 0.0
    }

    pub fn are_below(self, thresholds: Self) -> bool {
        self.proof < thresholds.proof && self.disproof < thresholds.disproof
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct NodeId(u32);
pub(super) const UNVISITED: NodeId = NodeId(u32::MAX);

/// A move, and what was known of it at the last visit.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub square: Square,
    /// For the side that makes the move.
    pub numbers: Numbers,
    pub weight: f32,
    pub child: NodeId,
}

impl Edge {
    /// A move that needs no guess, since it is searched before anything else.
    pub fn forced(square: Square) -> Self {
        let numbers = Numbers { proof: 1e-9, disproof: 1e-9 };
        Self { square, numbers, weight: 1.0, child: UNVISITED }
    }

    /// The move's numbers, from those of the position that it leads to.
    pub fn numbers_from(&self, child: Numbers) -> Numbers {
        // Many weights in a row could round an open number to zero or infinity, which mean a proof.
        let weighed = (child.disproof * self.weight).clamp(1e-15, 1e15);
        let proof = if child.is_settled() { child.disproof } else { weighed };
        Numbers { proof, disproof: child.proof }
    }
}

#[derive(Clone)]
pub(super) struct Node {
    pub numbers: Numbers,
    pub edges: Range<u32>,
    /// Once the attacker wins: within how many plies.
    pub plies: u16,
    /// The attacker's winning move, or the defender's longest answer if it has one.
    pub best: Square,
}

impl Node {
    pub fn leaf(numbers: Numbers) -> Self {
        Self { numbers, edges: 0..0, plies: 0, best: Square::NONE }
    }

    pub fn won(best: Square, plies: usize) -> Self {
        Self { best, plies: plies as u16, ..Self::leaf(Numbers::PROVEN) }
    }
}

#[derive(Default)]
pub(super) struct Graph {
    ids: FxHashMap<u64, NodeId>,
    nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

impl Graph {
    pub fn find(&self, key: u64) -> Option<NodeId> {
        self.ids.get(&key).copied()
    }

    /// Adds the node of a position, or replaces it.
    pub fn insert(&mut self, key: u64, node: Node) -> NodeId {
        let id = *self.ids.entry(key).or_insert(NodeId(self.nodes.len() as u32));
        match self.nodes.get_mut(id.0 as usize) {
            Some(old) => *old = node,
            None => self.nodes.push(node),
        }
        id
    }

    pub fn edges(&self, id: NodeId) -> &[Edge] {
        let Range { start, end } = self[id].edges;
        &self.edges[start as usize..end as usize]
    }

    /// The map counts three times, since it is copied when it doubles.
    pub fn bytes(&self) -> usize {
        let map = 3 * self.ids.capacity() * size_of::<(u64, NodeId)>();
        size_of_val(&self.edges[..]) + size_of_val(&self.nodes[..]) + map
    }
}

impl Index<NodeId> for Graph {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

impl IndexMut<NodeId> for Graph {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
