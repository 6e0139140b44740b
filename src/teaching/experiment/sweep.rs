use std::ops::RangeInclusive;

use super::measuring::compare_some;
use super::method::Method;
use super::row::Row;
use crate::rules::{Cell, GameState, Outcome, Rule, Rules, Variant};
use crate::search::textbook::Options;
use crate::search::{Control, Limits};
use crate::support::random;

/// No textbook search finishes with more free cells than this.
const MAX_FREE: usize = 25;
const ATTEMPTS: usize = 200;

/// A comparison over every number of free cells, on several random positions for each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sweep {
    /// The boards; by default the paper's three.
    pub boards: Vec<Rules>,
    /// The positions for each number of free cells.
    pub samples: usize,
    /// The same seed gives the same positions.
    pub seed: u64,
}

impl Default for Sweep {
    fn default() -> Self {
        let boards = (3..=5).filter_map(|side| Rules::new(side, side, side).ok()).collect();
        Self { boards, samples: 5, seed: 1 }
    }
}

impl Sweep {
    /// The number of positions, which `control.done()` counts up to during [`run`](Self::run).
    pub fn steps(&self) -> usize {
        self.boards.iter().map(|&board| free_counts(board).count() * self.samples).sum()
    }

    /// Runs the sweep, each run within `limits`, and gives `report` each row in turn.
    ///
    /// A method that finishes no run at one count is not tried with more free cells on that board.
    /// Returns how many positions were left out: on a large board with a short line, random play
    /// seldom leaves few free cells and no win in one.
    pub fn run(
        &self,
        options: Options,
        limits: Limits,
        control: &Control,
        report: &mut dyn FnMut(Row),
    ) -> usize {
        let mut steps = 0;
        let mut missing = 0;
        let inner = control.subtask();
        for &board in &self.boards {
            let mut rng = fastrand::Rng::with_seed(self.seed);
            let mut methods: Vec<Method> = Method::all_for(options).collect();
            for free in free_counts(board) {
                let mut runs = Vec::new();
                for _ in 0..self.samples {
                    if control.is_stopped() {
                        return missing;
                    }
                    let mut note = |row: Row| {
                        runs.push((row.algorithm, row.finished));
                        report(row);
                    };
                    match (0..ATTEMPTS).find_map(|_| undecided(board, free, &mut rng)) {
                        Some(it) => compare_some(&methods, &it, options, limits, &inner, &mut note),
                        None => missing += 1,
                    }
                    steps += 1;
                    control.set_done(steps);
                }
                methods.retain(|&method| runs.is_empty() || runs.contains(&(method, true)));
            }
        }
        missing
    }
}

fn free_counts(rules: Rules) -> RangeInclusive<usize> {
    let fewest = if rules.rule() == Rule::Vanishing { 3 } else { 1 };
    fewest..=rules.area().min(MAX_FREE)
}

/// A random position with `free` empty cells in which the side to move has no win in one.
fn undecided(rules: Rules, free: usize, rng: &mut fastrand::Rng) -> Option<GameState> {
    let mut state = GameState::new(rules);
    let mut cells: Vec<Cell> = rules.cells().collect();
    random::shuffle(rng, &mut cells);
    while state.free_count() > free {
        let quiet = |(index, &cell): (usize, &Cell)| {
            let mut next = state.clone();
            next.apply(cell.into()).ok()?;
            (next.outcome().is_none() && next.free_count() >= free).then_some((index, next))
        };
        let (index, next) = cells.iter().enumerate().find_map(quiet)?;
        cells.swap_remove(index);
        state = next;
    }
    let wins = |cell| state.after(cell).outcome() == Some(Outcome::Win(state.turn()));
    let is_decided = state.legal_cells().any(wins);
    (!is_decided).then_some(state)
}
