//! Which moves a position has for the prover.

use super::fours::Vcf;
use super::graph::{Edge, Node, Numbers};
use super::prior::PRIORS;
use super::search::ThreatProver;
use crate::search::Meter;
use crate::search::engine::evaluation::POLICY_SCALE;
use crate::search::engine::pattern::Threat;
use crate::search::engine::score::Score;
use crate::search::engine::shape::Shape;
use crate::search::engine::square::{Bitboard, Square};

impl ThreatProver {
    /// The node of a position that is met for the first time.
    pub(super) fn expand(&mut self, meter: &mut Meter) -> Node {
        let (ply, is_attack) = (self.board.ply(), self.is_attack());
        let failed = Node::leaf(if is_attack { Numbers::DISPROVEN } else { Numbers::PROVEN });
        match self.board.static_result() {
            Some(score) if !score.is_decisive() || score.is_win() != is_attack => return failed,
            Some(score) if score.plies() > self.last_ply => return failed,
            Some(score) if is_attack => {
                return Node::won(self.quickest_threat(), score.plies() - ply);
            }
            Some(score) => return self.node_since(self.graph.edges.len(), score.plies() - ply),
            None if ply + 3 + usize::from(!is_attack) > self.last_ply => return failed,
            None => {}
        }
        if self.board.forced_block().is_some() {
            let start = self.graph.edges.len();
            self.graph.edges.extend(self.board.blocks().iter().map(Edge::forced));
            return self.node_since(start, 2);
        }
        let mut vcf = Vcf::new(self.side().fours, self.last_ply);
        let has_vcf = vcf.search(&mut self.board).is_some();
        meter.count_nodes(vcf.tries.into());
        if has_vcf && is_attack {
            // Each position on the way gets a node, so that the proof can be followed.
            let mut nodes = vcf.steps.iter().map(|it| (it.key, Node::won(it.four, it.plies)));
            let (_, first) = nodes.next_back().expect("a win has a first move");
            nodes.for_each(|(key, node)| _ = self.graph.insert(key, node));
            return first;
        }
        if has_vcf {
            failed
        } else if self.board.is_threatened() {
            self.with_moves(self.board.defences(), 4)
        } else if is_attack {
            self.with_moves(self.board.allowed(self.board.near()), 0)
        } else if let Some((vcf, plies)) = self.threat(meter) {
            self.with_moves(self.board.allowed(vcf.zone & self.board.free()), plies)
        } else {
            // Every move needs an answer here, so they are listed only if the search comes back.
            Node::leaf(PRIORS.quiet(self.value()))
        }
    }

    /// The node of a position in which the defender faces no threat.
    pub(super) fn widen(&mut self) -> Node {
        self.with_moves(self.board.allowed(self.board.free()), 0)
    }

    /// Null move: the attacker's VCF if the defender could pass, and its plies with that pass.
    pub(super) fn threat(&mut self, meter: &mut Meter) -> Option<(Vcf, usize)> {
        let mut vcf = Vcf::new(PRIORS.threat_fours, self.last_ply - 1);
        self.board.pass();
        let end = vcf.search(&mut self.board);
        self.board.pass();
        meter.count_nodes(vcf.tries.into());
        Some((vcf, end? + 1 - self.board.ply()))
    }

    /// The move behind a static result that is a win.
    fn quickest_threat(&self) -> Square {
        let (board, counts) = (&self.board, self.board.threat_counts(self.attacker));
        let has_four = counts.wins() + counts.forks() + counts.four_threes() > 0;
        let squares = if has_four { board.fours(self.attacker) } else { board.free() };
        let threat = |&square: &Square| board.threat(square, self.attacker);
        let wins = |square: &Square| has_four || threat(square) == Threat::DoubleThree;
        board.allowed(squares).iter().filter(wins).max_by_key(threat).expect("it wins by a threat")
    }

    /// The mover's log-odds of winning.
    fn value(&mut self) -> f32 {
        let value = self.evaluator.evaluate(&self.board).0 as f32 / Score::SCALE;
        value.clamp(-PRIORS.max_value, PRIORS.max_value)
    }

    /// The defender's moves that are left out lose within `plies`.
    fn with_moves(&mut self, moves: Bitboard, plies: usize) -> Node {
        let start = self.graph.edges.len();
        if moves.is_empty() {
            return self.node_since(start, plies);
        }
        let (value, side, mover) = (self.value(), self.side(), self.board.turn());
        let quiet_gap = match self.is_attack() && self.prunes {
            true => PRIORS.quiet_gap + PRIORS.root_gap / (1 + self.board.ply()) as f32,
            false => f32::INFINITY,
        };
        let mut highest = i32::MIN;
        self.rated.clear();
        self.evaluator.rate(&self.board, moves, |square, policy| {
            highest = highest.max(policy);
            self.rated.push((square, policy));
        });
        for &(square, policy) in &self.rated {
            let gap = (highest - policy) as f32 / POLICY_SCALE as f32;
            let pattern = self.board.pattern(square, mover);
            let below = [Shape::WideThree, Shape::ClosedThree, Shape::WidestTwo];
            let kind = below.into_iter().filter(|&shape| pattern.is_all_within(shape)).count();
            if kind < below.len() || gap <= quiet_gap {
                self.graph.edges.push(side.edge(square, kind, gap, value));
            }
        }
        self.node_since(start, plies)
    }

    /// The node of the edges from `start` on. Without any, its mover has failed.
    fn node_since(&self, start: usize, plies: usize) -> Node {
        let edges = start as u32..self.graph.edges.len() as u32;
        Node { edges, plies: plies as u16, ..Node::leaf(Numbers::DISPROVEN) }
    }
}
