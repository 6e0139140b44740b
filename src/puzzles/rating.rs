//! A puzzle's difficulty, from what can be measured about it.

use std::ops::RangeInclusive;

use super::id::PuzzleId;
use super::levels;
use super::model::Task;
use super::questions::Prover;
use crate::game::Level;
use crate::rules::{Cell, GameState, Variant};
use crate::search::{Budget, Interrupted};

pub(super) const RATINGS: RangeInclusive<u16> = 400..=2600;
const LEVELS: [Level; 4] = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
const TRIES: u64 = 3;

/// The winner's moves in a line of best play, apart from the last.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    /// Blocks of an immediate threat, which take no thought.
    pub forced: usize,
    /// Moves that threaten to win at once.
    pub threats: usize,
    pub quiet: usize,
}

impl Effort {
    /// Counts along `line`, which begins with the winner's move and ends with the winning one.
    pub fn of(prover: &mut Prover, line: &[Cell]) -> Result<Self, Interrupted> {
        let &[cell, reply, ref rest @ ..] = line else { return Ok(Self::default()) };
        let is_forced = prover.is_threatened();
        prover.after(cell, |prover| {
            let mut effort = prover.after(reply, |prover| Self::of(prover, rest))?;
            match (is_forced, prover.is_threatened()) {
                (true, _) => effort.forced += 1,
                (false, true) => effort.threats += 1,
                (false, false) => effort.quiet += 1,
            }
            Ok(effort)
        })
    }
}

/// The rating, and whether a weaker level misses the `solutions`. For a defence, `effort` is that of
/// the opponent's win after the best wrong move.
pub(super) fn rate(
    state: &GameState,
    task: Task,
    solutions: &[Cell],
    effort: Effort,
    budget: Budget,
) -> Result<(u16, bool), Interrupted> {
    let (seed, mut misses) = (PuzzleId::of(state).bits(), 0);
    for level in LEVELS {
        for attempt in 0..TRIES {
            let played = levels::move_of(state, level, seed ^ attempt, budget)?;
            misses += usize::from(played.is_none_or(|cell| !solutions.contains(&cell)));
        }
    }
    let line = 60 * effort.forced + 170 * effort.threats + 250 * effort.quiet;
    let search = 3 * state.marks().count().min(50) + state.legal_cells().count().min(100) / 2;
    let defence = if matches!(task, Task::Defend { .. }) { 100 } else { 0 };
    let points = 380 + line + search + defence + 50 * misses;
    Ok(((points as u16 / 10 * 10).clamp(*RATINGS.start(), *RATINGS.end()), misses > 0))
}
