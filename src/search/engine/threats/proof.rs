//! What is made of a proof: a line to show, a shorter proof, and entries for the engine's table.

use rustc_hash::FxHashSet;

use super::search::{CHECK_INTERVAL, ThreatProver};
use crate::rules::Cell;
use crate::search::engine::constants::PLY;
use crate::search::engine::pattern::Threat;
use crate::search::engine::score::Score;
use crate::search::engine::square::Square;
use crate::search::engine::table::{Bound, Entry, TranspositionTable};
use crate::search::{Budget, Interrupted, Meter};

/// The engine sees a win of this many plies by itself.
const OBVIOUS_PLIES: u16 = 3;

impl ThreatProver {
    /// The attacker's move at the root, once that is proven.
    pub fn winning_move(&self) -> Option<Cell> {
        let id =
            self.graph.find(self.board.key()).filter(|&id| self.is_attack() && self.is_won(id))?;
        Some(self.graph[id].best.cell())
    }

    /// Proof numbers pay no heed to length. So this looks for ever shorter proofs than the root's,
    /// until it fails or `budget` is spent.
    pub fn shorten(&mut self, budget: Budget) {
        let (mut plies, memory) = (self.prove(None, budget).unwrap_or(0), self.memory);
        while plies > 2 {
            let longer = (std::mem::take(&mut self.graph), self.last_ply);
            (self.last_ply, self.memory) = (plies - 2, memory.saturating_sub(longer.0.bytes()));
            plies = self.prove(None, budget).unwrap_or_else(|| {
                (self.graph, self.last_ply) = longer;
                0
            });
        }
        self.memory = memory;
    }

    /// The proven win played to its end, against the defence that the proof takes longest over.
    pub fn line(&mut self, budget: Budget) -> Option<Vec<Cell>> {
        let line = self.play_out(&mut Meter::sharing(budget, CHECK_INTERVAL));
        self.board.rewind();
        line.ok()
    }

    fn play_out(&mut self, meter: &mut Meter) -> Result<Vec<Cell>, Interrupted> {
        let mut line = Vec::new();
        loop {
            let id = self.settle(meter)?;
            let best = Some(self.graph[id].best).filter(|&best| best != Square::NONE);
            // Black has lost if it has no move left.
            let Some(square) = best.or_else(|| self.hopeless_move()) else { return Ok(line) };
            line.push(square.cell());
            if self.board.threat(square, self.board.turn()) == Threat::Win {
                return Ok(line);
            }
            self.board.play(square);
        }
    }

    /// With no defence left, a player still blocks the worst threat.
    fn hopeless_move(&self) -> Option<Square> {
        let moves = self.board.allowed(self.board.free()).iter();
        moves.max_by_key(|&square| self.board.threat(square, self.attacker))
    }

    /// Hands the proof of the position after the `first` move, or of the root, to the engine.
    pub(in crate::search::engine) fn store(
        &mut self,
        first: Option<Cell>,
        table: &TranspositionTable,
    ) {
        first.inspect(|&cell| self.board.play(Square::of(cell)));
        self.store_below(table, &mut FxHashSet::default());
        self.board.rewind();
    }

    fn store_below(&mut self, table: &TranspositionTable, stored: &mut FxHashSet<u64>) {
        let (key, ply) = (self.board.key(), self.board.ply());
        let Some(id) = self.graph.find(key).filter(|&id| self.is_won(id)) else { return };
        let (plies, best) = (self.graph[id].plies, self.graph[id].best);
        if plies <= OBVIOUS_PLIES || !stored.insert(key) {
            return;
        }
        let end = ply + usize::from(plies);
        let (score, moves) = match self.is_attack() {
            true => (Score::win_at(end), vec![best]),
            false => {
                (Score::loss_at(end), self.graph.edges(id).iter().map(|it| it.square).collect())
            }
        };
        for square in moves {
            self.board.play(square);
            self.store_below(table, stored);
            self.board.undo();
        }
        // Long wins count as deep entries, which a full table keeps longest.
        let (depth, static_eval) = (i32::from(plies) * PLY, self.evaluator.evaluate(&self.board));
        table.store(key, ply, Entry { score, bound: Bound::Proof, depth, best, static_eval });
    }
}
