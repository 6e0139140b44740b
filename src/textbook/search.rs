//! The bookkeeping that both algorithms share, kept out of their way.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::choice::Choice;
use super::heuristic::Heuristic;
use super::observer::Observer;
use super::options::{MoveOrder, Options, Scoring};
use super::score::{Score, Window};
use crate::board::{Cell, Outcome, Position};
use crate::search::{Control, Interrupted, Limits, Meter};

/// Nodes between looks at the clock. Ordering a large board's moves makes a node slow.
const CHECK_INTERVAL: u64 = 256;

pub(super) struct Search<'a, Watcher> {
    pub observer: Watcher,
    pub meter: Meter<'a>,
    /// Whether any score came from the heuristic, in which case a draw is not proven.
    pub used_heuristic: bool,
    options: Options,
    heuristic: Heuristic,
}

impl<'a, Watcher: Observer> Search<'a, Watcher> {
    pub fn new(
        position: &Position,
        options: Options,
        limits: Limits,
        control: &'a Control,
        observer: Watcher,
    ) -> Self {
        let meter = Meter::new(limits, control, CHECK_INTERVAL);
        let heuristic = Heuristic::new(position.rules());
        Self { observer, meter, used_heuristic: false, options, heuristic }
    }

    #[inline]
    pub fn enter(&mut self, window: Window) -> Result<(), Interrupted> {
        self.observer.entered(window);
        self.meter.count_node()
    }

    #[inline]
    pub fn leave(&mut self, choice: Choice) -> Choice {
        self.observer.left(choice);
        choice
    }

    #[inline]
    pub fn play(&mut self, position: &mut Position, cell: Cell) {
        self.observer.trying(cell);
        position.put(cell);
    }

    /// The score of a finished game or of a position at the depth limit; otherwise `None`.
    #[inline]
    pub fn leaf_score(&mut self, position: &Position, depth: usize) -> Option<Score> {
        match position.outcome() {
            Some(Outcome::Draw) => Some(Score::DRAW),
            Some(Outcome::Win(winner)) => Some(match self.options.scoring {
                Scoring::Paper => Score::win(winner, 1),
                Scoring::Distance => Score::win(winner, 1 + position.free_count()),
            }),
            None if depth == 0 => {
                self.used_heuristic = true;
                Some(self.heuristic.score(position))
            }
            None => None,
        }
    }

    /// The free cells in the order that the options ask for.
    #[inline]
    pub fn moves(&mut self, position: &Position) -> SmallVec<[Cell; 32]> {
        let mut moves = SmallVec::new();
        for cell in position.free_cells() {
            moves.push(cell);
        }
        // Only the root's moves are shuffled: they are listed first, and `take` clears the seed.
        if let Some(seed) = self.options.shuffle.take() {
            fastrand::Rng::with_seed(seed).shuffle(&mut moves);
        }
        let priority = |cell: &Cell| self.heuristic.priority(position, *cell);
        match self.options.order {
            MoveOrder::Rows => {}
            MoveOrder::BestFirst => moves.sort_by_cached_key(|cell| Reverse(priority(cell))),
            MoveOrder::WorstFirst => moves.sort_by_cached_key(priority),
        }
        moves
    }
}
