//! The computer in an opening: it proposes even positions, and takes the side that it likes better.

use fastrand::Rng;

use super::balance::{look, most_even};
use super::searcher::Searcher;
use crate::game::{OpeningStep, OpeningTask};
use crate::rules::{Cell, Choice, GameState, Mark, Move, Position};
use crate::search::engine::{Engine, RootOptions};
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
const HOPELESS: f32 = 0.1;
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
            (OpeningTask::Place(_), Some(1)) => self.last_stone()?.into(),
            (OpeningTask::Place(_), Some(_)) => self.random_stone()?.into(),
            (OpeningTask::Place(_), None) => {
                self.best_allowed(self.position, step, DECISION)?.0.into()
            }
            (OpeningTask::Choose(choices), _) => Move::Choose(self.choice(choices)),
            (OpeningTask::Announce(most), _) => Move::Announce(self.most_even_size(most)),
            (OpeningTask::Offer, _) => Move::Offer(self.best_allowed(self.position, step, LOOK)?.0),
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
        let options = RootOptions { seed: self.rng.u64(..), excluded, ..RootOptions::default() };
        look(&mut self.engine, position, options, self.budget.stage(nodes))
    }

    fn share_after(&mut self, cell: Cell, nodes: u64) -> f32 {
        self.search(&self.position.after(cell), &[], nodes).1
    }

    fn best_allowed(
        &mut self,
        position: &Position,
        step: &OpeningStep,
        nodes: u64,
    ) -> Option<(Cell, f32)> {
        let is_refused =
            |&cell: &Cell| matches!(step.move_at(cell), None | Some(Move::Withdraw(_)));
        let refused: Vec<Cell> = position.free_cells().filter(is_refused).collect();
        let (best, share) = self.search(position, &refused, nodes);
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

    /// The stone before the other seat picks a colour: one after which neither is better.
    fn last_stone(&mut self) -> Option<Cell> {
        // Where its own announcement follows, more offers make up for a position that favours X.
        let sets_size = |it: OpeningStep| {
            it.actor() == Mark::O && matches!(it.task(), OpeningTask::Announce(_))
        };
        let candidates = self.candidates();
        if self.step.clone().after((*candidates.first()?).into()).is_some_and(sets_size)
            && let (Some(best), 0.5..) = self.search(self.position, &[], DECISION)
        {
            return Some(best);
        }
        let share = |&cell: &Cell, nodes| Some(self.share_after(cell, nodes));
        most_even(candidates, &ROUNDS, TOLERANCE, share).first().map(|&(cell, _)| cell)
    }

    /// X's share if it has to offer one fifth move, two, and so on, after O's best fourth.
    fn shares_by_size(&mut self, most: usize) -> Vec<f32> {
        let is_missing = self.position.turn() == Mark::O;
        let fourth = is_missing.then(|| self.search(self.position, &[], DECISION).0).flatten();
        let position = fourth.map_or_else(|| self.position.clone(), |it| self.position.after(it));
        let (mut step, mut worst) = (Some(self.step.offering(fourth)), 1.0_f32);
        let shares = std::iter::from_fn(|| {
            let (cell, share) = self.best_allowed(&position, step.as_ref()?, LOOK)?;
            (step, worst) = (step.take()?.after(Move::Offer(cell)), worst.min(share));
            Some(worst)
        });
        // Once X is lost, more offers change nothing.
        let mut is_open = true;
        shares.take(most).take_while(|&it| std::mem::replace(&mut is_open, it > HOPELESS)).collect()
    }

    fn most_even_size(&mut self, most: u8) -> u8 {
        let imbalances = self.shares_by_size(most.into()).into_iter().map(|it| (it - 0.5).abs());
        imbalances.zip(1..).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(1, |(_, size)| size)
    }

    /// X's share if it has to offer `size` moves.
    fn share_with_offers(&mut self, size: usize) -> f32 {
        self.shares_by_size(size).pop().unwrap_or(0.0)
    }

    fn choice(&mut self, choices: &[Choice]) -> Choice {
        if choices.contains(&Choice::OfferTen) {
            // Short of ten good offers, it is better to have the last swap than to face it.
            let are_good = self.share_with_offers(OpeningStep::OFFERS) > 0.5 + TOLERANCE;
            return if are_good { Choice::OfferTen } else { Choice::Swap };
        }
        let share = match self.step.offers_wanted() {
            Some(size) => self.share_with_offers(size),
            None => self.search(self.position, &[], DECISION).1,
        };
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

    fn weakest_offer(&mut self) -> Option<Cell> {
        let shares = self.step.offers().iter().map(|&cell| (self.share_after(cell, LOOK), cell));
        shares.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    }
}
