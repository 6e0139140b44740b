//! The computer in an opening: it proposes even positions, and takes the side that it likes better.

use fastrand::Rng;

use super::searcher::Searcher;
use crate::game::{OpeningStep, OpeningTask};
use crate::rules::{Cell, Choice, GameState, Mark, Move, Position};
use crate::search::engine::{Engine, Purpose, RootOptions};
use crate::search::{Budget, Limits};
use crate::support::hash::mix;
use crate::support::random;

/// The nodes for a look at a candidate, and for a decision.
const LOOK: u64 = 40_000;
const DECISION: u64 = 200_000;
/// How many stones enter each round of the search for an even one, and the nodes that each gets.
const ROUNDS: [(usize, u64); 3] = [(225, 500), (20, 6_000), (6, LOOK)];
/// A share this close to one half is even.
const TOLERANCE: f32 = 0.04;
const TABLE_BYTES: usize = 4 << 20;

struct Judge<'a> {
    step: &'a OpeningStep,
    position: &'a Position,
    engine: Engine,
    rng: Rng,
    budget: Budget<'a>,
}

impl Searcher {
    /// A move in `state` that `step` allows. Every level plays the opening alike.
    pub fn opening_move(
        &mut self,
        state: &GameState,
        step: &OpeningStep,
        limits: Limits,
    ) -> Option<Move> {
        let position = state.position()?;
        let rng = Rng::with_seed(mix(self.seed.unwrap_or(0)) ^ position.digest());
        let engine = Engine::new(TABLE_BYTES.min(limits.memory));
        self.within(Limits::new().within(limits), |_, budget| {
            Judge { step, position, engine, rng, budget }.choose()
        })
    }
}

impl Judge<'_> {
    fn choose(mut self) -> Option<Move> {
        let step = self.step;
        Some(match (step.task(), step.stones_before_choice()) {
            (OpeningTask::Place(_), Some(1)) => self.balancing_stone()?.into(),
            (OpeningTask::Place(_), Some(_)) => self.random_stone()?.into(),
            (OpeningTask::Place(_), None) => self.best_allowed(step, DECISION)?.0.into(),
            (OpeningTask::Choose(choices), _) => Move::Choose(self.choice(choices)),
            (OpeningTask::Offer, _) => Move::Offer(self.best_allowed(step, LOOK)?.0),
            (OpeningTask::Pick, _) => self.weakest_offer()?.into(),
        })
    }

    /// The best move but for `excluded`, and X's share of the point.
    fn search(
        &mut self,
        position: &Position,
        excluded: &[Cell],
        nodes: u64,
    ) -> (Option<Cell>, f32) {
        let options = RootOptions {
            purpose: Purpose::Score,
            seed: self.rng.u64(..),
            excluded,
            ..RootOptions::default()
        };
        let report = self.engine.best(position, options, self.budget.stage(nodes));
        let for_x =
            if position.turn() == Mark::X { report.estimate } else { report.estimate.flipped() };
        (report.best, for_x.share())
    }

    fn share_after(&mut self, cell: Cell, nodes: u64) -> f32 {
        self.search(&self.position.after(cell), &[], nodes).1
    }

    fn best_allowed(&mut self, step: &OpeningStep, nodes: u64) -> Option<(Cell, f32)> {
        let refused: Vec<Cell> =
            self.position.free_cells().filter(|&cell| step.move_at(cell).is_none()).collect();
        let (best, share) = self.search(self.position, &refused, nodes);
        Some((best?, share))
    }

    /// The allowed cells in random order.
    fn candidates(&mut self) -> Vec<Cell> {
        let mut cells: Vec<Cell> =
            self.position.free_cells().filter(|&cell| self.step.allows(cell.into())).collect();
        random::shuffle(&mut self.rng, &mut cells);
        cells
    }

    /// A stone near the others, or a first one that is not at the very edge.
    fn random_stone(&mut self) -> Option<Cell> {
        let rules = self.position.rules();
        let cells = self.candidates();
        let suits = |cell: &Cell| match self.position.mark_count() {
            0 => cell.distance(rules.centre()) + 2 <= rules.width().min(rules.height()) / 2,
            _ => self.position.marks().any(|(stone, _)| stone.distance(*cell) <= 2),
        };
        cells.iter().copied().find(suits).or(cells.first().copied())
    }

    /// A stone after which neither colour is better, or the nearest to that.
    fn balancing_stone(&mut self) -> Option<Cell> {
        let mut stones =
            Vec::from_iter(self.candidates().into_iter().map(|cell| (TOLERANCE, cell)));
        for (count, nodes) in ROUNDS {
            stones.truncate(count);
            // Estimates swing in a sharp position, so a stone counts as its most lopsided one.
            for (imbalance, cell) in &mut stones {
                *imbalance = imbalance.max((self.share_after(*cell, nodes) - 0.5).abs());
            }
            // Even stones tie, and keep their random order.
            stones.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        stones.first().map(|&(_, cell)| cell)
    }

    fn choice(&mut self, choices: &[Choice]) -> Choice {
        if choices.contains(&Choice::OfferTen) {
            // Short of ten good offers, it is better to have the last swap than to face it.
            return if self.has_ten_good_offers() { Choice::OfferTen } else { Choice::Swap };
        }
        let share = self.search(self.position, &[], DECISION).1;
        let better = if share > 0.5 { Mark::X } else { Mark::O };
        match better == self.step.actor() {
            // An even position may have been prepared at home.
            _ if choices.contains(&Choice::AddTwo) && (share - 0.5).abs() <= TOLERANCE => {
                Choice::AddTwo
            }
            true => Choice::Keep,
            false => Choice::Swap,
        }
    }

    fn has_ten_good_offers(&mut self) -> bool {
        let first = self.step.clone().after(Move::Choose(Choice::OfferTen));
        let offer = |step: OpeningStep, _| {
            let (cell, _) =
                self.best_allowed(&step, LOOK).filter(|&(_, share)| share > 0.5 + TOLERANCE)?;
            step.after(Move::Offer(cell))
        };
        first.and_then(|first| (0..OpeningStep::OFFERS).try_fold(first, offer)).is_some()
    }

    fn weakest_offer(&mut self) -> Option<Cell> {
        let shares = self.step.offers().iter().map(|&cell| (self.share_after(cell, LOOK), cell));
        shares.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    }
}
