//! Depth-first proof-number search (df-pn), over a graph that keeps every position.

use super::graph::{Edge, Graph, NodeId, Numbers, UNVISITED};
use super::prior::{PRIORS, Side};
use crate::rules::{Cell, Mark, Position};
use crate::search::engine::board::Board;
use crate::search::engine::evaluation::{Evaluator, Knowledge};
use crate::search::engine::square::Square;
use crate::search::{Budget, Interrupted, Meter};

/// Nodes between looks at the clock.
pub(super) const CHECK_INTERVAL: u64 = 128;

/// Looks for one side's win by threats (VCT). A win holds against every defence, and a failure
/// proves nothing. A later call goes on where the last one stopped.
pub(crate) struct ThreatProver {
    pub(super) root: Position,
    pub(super) board: Board,
    pub(super) evaluator: Evaluator<'static>,
    pub(super) graph: Graph,
    pub(super) attacker: Mark,
    /// A win must end by this ply.
    pub(super) last_ply: usize,
    /// Whether the attacker's unlikely quiet moves are left out.
    pub(super) prunes: bool,
    pub(super) memory: usize,
    pub(super) rated: Vec<(Square, i32)>,
}

impl ThreatProver {
    /// A prover for the unfinished `position`. It gives up once it holds `memory` bytes.
    pub fn new(position: &Position, attacker: Mark, memory: usize) -> Self {
        let board = Board::new(position);
        Self {
            root: position.clone(),
            evaluator: Evaluator::new(Knowledge::of(position.rules()).weights, position, &board),
            board,
            graph: Graph::default(),
            attacker,
            last_ply: position.free_count(),
            prunes: true,
            memory: memory.min(u32::MAX as usize),
            rated: Vec::new(),
        }
    }

    /// The same with every attacking move near the stones. It is slower, but has no blind spots there.
    pub fn unpruned(position: &Position, attacker: Mark, memory: usize) -> Self {
        Self { prunes: false, ..Self::new(position, attacker, memory) }
    }

    /// The plies from the root within which the attacker wins after the `first` move, or after any.
    /// `first` must be legal, and must not end the game.
    pub fn prove(&mut self, first: Option<Cell>, budget: Budget) -> Option<usize> {
        if budget.is_spent() {
            return None;
        }
        first.inspect(|&cell| self.board.play(Square::of(cell)));
        let (ply, meter) = (self.board.ply(), &mut Meter::sharing(budget, CHECK_INTERVAL));
        let proof = self.settle(meter).ok();
        self.board.rewind();
        Some(ply + usize::from(self.graph[proof?].plies))
    }

    /// The node of the position on the board, once the attacker is proven to win there.
    /// After an error the board must be rewound.
    pub(super) fn settle(&mut self, meter: &mut Meter) -> Result<NodeId, Interrupted> {
        let id = self.visit(meter)?;
        while !self.graph[id].numbers.is_settled() {
            self.search(id, Numbers { proof: f32::INFINITY, disproof: f32::INFINITY }, meter)?;
        }
        if self.is_won(id) { Ok(id) } else { Err(Interrupted) }
    }

    /// Whether the attacker is proven to win the position on the board, whose node this is.
    pub(super) fn is_won(&self, id: NodeId) -> bool {
        let numbers = self.graph[id].numbers;
        (if self.is_attack() { numbers.proof } else { numbers.disproof }) == 0.0
    }

    pub(super) fn is_attack(&self) -> bool {
        self.board.turn() == self.attacker
    }

    pub(super) fn side(&self) -> &'static Side {
        if self.is_attack() { &PRIORS.attack } else { &PRIORS.defence }
    }

    /// The node of the position on the board.
    fn visit(&mut self, meter: &mut Meter) -> Result<NodeId, Interrupted> {
        if let Some(id) = self.graph.find(self.board.key()) {
            return Ok(id);
        }
        if self.graph.bytes() > self.memory {
            return Err(Interrupted);
        }
        let node = self.expand(meter);
        let id = self.graph.insert(self.board.key(), node);
        if !self.graph[id].edges.is_empty() {
            self.update(id);
        }
        Ok(id)
    }

    /// Works on an open node until it is settled, or one of its numbers reaches its threshold.
    fn search(
        &mut self,
        id: NodeId,
        thresholds: Numbers,
        meter: &mut Meter,
    ) -> Result<(), Interrupted> {
        if self.graph[id].edges.is_empty() {
            self.graph[id] = self.widen();
            self.update(id);
            return Ok(());
        }
        let (mut best, mut second) = self.update(id);
        while !self.graph[id].numbers.is_settled() {
            let edge = self.graph.edges[best];
            meter.count_node()?;
            self.board.play(edge.square);
            let child = if edge.child == UNVISITED { self.visit(meter)? } else { edge.child };
            let others = self.graph[id].numbers.disproof - edge.numbers.disproof;
            let allowed = Numbers {
                proof: thresholds.proof.min(second * PRIORS.patience),
                disproof: thresholds.disproof - others,
            };
            // A move whose numbers are as they were is searched in any case, so work is always done.
            let known = edge.numbers_from(self.graph[child].numbers);
            if !known.is_settled() && (known == edge.numbers || known.are_below(allowed)) {
                let (proof, disproof) = (allowed.disproof, allowed.proof / edge.weight);
                self.search(child, Numbers { proof, disproof }, meter)?;
            }
            self.board.undo();
            let numbers = edge.numbers_from(self.graph[child].numbers);
            self.graph.edges[best] = Edge { child, numbers, ..edge };
            (best, second) = self.update(id);
            if !self.graph[id].numbers.are_below(thresholds) {
                break;
            }
        }
        Ok(())
    }

    /// Works out the node's numbers. Returns its most promising edge, and the next one's proof number.
    fn update(&mut self, id: NodeId) -> (usize, f32) {
        let (mut best, mut least, mut second) = (0, f32::INFINITY, f32::INFINITY);
        let (mut sum, mut most) = (0.0, 0f32);
        let edges = self.graph.edges(id);
        for (index, &Edge { numbers, .. }) in edges.iter().enumerate() {
            (sum, most) = (sum + numbers.disproof, most.max(numbers.disproof));
            second = second.min(least.max(numbers.proof));
            if numbers.proof < least {
                (best, least) = (index, numbers.proof);
            }
        }
        let length = |edge: &Edge| (self.graph[edge.child].plies + 1, edge.square);
        let line = match self.is_attack() {
            true => (least == 0.0).then(|| length(&edges[best])),
            false => (sum == 0.0).then(|| edges.iter().map(length).max()).flatten(),
        };
        let share = self.side().sum_share;
        let node = &mut self.graph[id];
        node.numbers = Numbers { proof: least, disproof: sum * share + most * (1.0 - share) };
        if let Some((plies, square)) = line {
            (node.plies, node.best) = (node.plies.max(plies), square);
        }
        (node.edges.start as usize + best, second)
    }
}
