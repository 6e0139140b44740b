//! Picks the position whose search matters most, by drop-out expansion: a line
//! costs its length, and what each of its moves gives away against the best.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::model::Book;
use super::stones::Key;
use crate::game::Estimate;
use crate::rules::{Cell, GameState, Variant};

const FIRST_LINES: usize = 3;
const MOST_LINES: usize = 20;
/// A move that takes an even game to 46% costs as much as one more ply.
const PLIES_PER_LOGIT: f32 = 6.0;
/// The walk starts afresh after each search, or after a few in a book that takes long to walk.
const WALKED_PER_CHORE: usize = 200;

/// A search that a book asks for. Its result goes to [`Book::record`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chore {
    /// The position.
    pub state: GameState,
    /// How many distinct moves are wanted.
    pub lines: usize,
}

/// Hands out the searches that deepen a book below one position.
#[derive(Clone, Debug)]
pub struct Deepening {
    start: GameState,
    /// The next is last.
    waiting: Vec<Chore>,
    /// A search that finds nothing must not come again.
    given: FxHashSet<(Key, usize)>,
}

/// What `estimate` gives away against `best`, in plies.
fn regret(best: Estimate, estimate: Estimate) -> f32 {
    let logit =
        |it: Estimate| (it.short_of_proof().share() / it.short_of_proof().flipped().share()).ln();
    PLIES_PER_LOGIT * (logit(best) - logit(estimate)).max(0.0)
}

impl Deepening {
    /// The usual time for each search.
    pub const TIME: Duration = Duration::from_secs(3);

    /// For the lines that go on from `start`.
    pub fn new(start: GameState) -> Self {
        Self { start, waiting: Vec::new(), given: FxHashSet::default() }
    }

    /// `None` once the start is proven, or nothing is left to search.
    pub fn next(&mut self, book: &Book) -> Option<Chore> {
        if self.waiting.is_empty() {
            self.walk(book);
            self.waiting.reverse();
        }
        self.waiting.pop()
    }

    fn walk(&mut self, book: &Book) {
        // Each place is its parent's index and a move. With no move, it is a wider search there.
        let mut places: Vec<(usize, Option<Cell>)> = vec![(0, None)];
        let mut states = vec![self.start.clone()];
        // Costs are never negative, so their bits are in their order.
        let mut cheapest = BinaryHeap::from([(Reverse(0), Reverse(0))]);
        let mut seen = FxHashSet::default();
        while let Some((Reverse(cost), Reverse(place))) = cheapest.pop()
            && self.waiting.len() <= seen.len() / WALKED_PER_CHORE
        {
            let (parent, cell) = places[place];
            let state = cell.map_or_else(|| states[parent].clone(), |it| states[parent].after(it));
            let Some(stones) = book.stones(&state) else { return };
            let (verdict, is_wider) = (book.worth(&state, stones), place > 0 && cell.is_none());
            if verdict.is_some_and(|it| it.is_proven()) || !(is_wider || seen.insert(stones.key()))
            {
                continue;
            }
            let searched = book.finding(stones).and_then(|it| it.searched);
            let (Some(verdict), Some(searched), false) = (verdict, searched, is_wider) else {
                let lines = searched
                    .map_or(FIRST_LINES, |it| (2 * it.lines).clamp(FIRST_LINES, MOST_LINES));
                if self.given.insert((stones.key(), lines)) {
                    self.waiting.push(Chore { state, lines });
                }
                continue;
            };
            let mut offer = |cell, plies: f32, estimate| {
                let cost = f32::from_bits(cost) + plies + regret(verdict.estimate, estimate);
                cheapest.push((Reverse(cost.to_bits()), Reverse(places.len())));
                places.push((states.len(), cell));
            };
            for branch in book.entry(&state).branches.iter().filter(|it| it.played.cell().is_some())
            {
                match branch.verdict {
                    Some(rated) => offer(branch.played.cell(), 1.0, rated.estimate),
                    None => offer(branch.played.cell(), 2.0, searched.rest),
                }
            }
            if searched.lines < MOST_LINES.min(state.legal_cells().count()) {
                offer(None, 3.0, searched.rest);
            }
            states.push(state);
        }
    }
}
