//! A puzzle's difficulty, from what can be measured about it.

use std::ops::RangeInclusive;

use super::levels::move_of;
use super::model::Task;
use super::proof::Prover;
use crate::game::Level;
use crate::rules::{Cell, GameState, Variant};
use crate::search::{Control, Interrupted};

pub(super) const RATINGS: RangeInclusive<u16> = 400..=2600;
const LEVELS: [Level; 4] = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
const TRIES: u64 = 3;

/// The winner's moves in a line of best play, apart from the last.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    /// Blocks of an immediate threat, which take no thought.
    pub forced: usize,
    /// Moves that threaten to win at once.
    pub loud: usize,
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
                (false, true) => effort.loud += 1,
                (false, false) => effort.quiet += 1,
            }
            Ok(effort)
        })
    }
}

/// The share of the weaker levels' tries that are not among `solutions`.
pub(super) fn miss_rate(
    state: &GameState,
    solutions: &[Cell],
    seed: u64,
    control: &Control,
) -> f32 {
    let tries = LEVELS.into_iter().flat_map(|level| (0..TRIES).map(move |turn| (level, turn)));
    let misses = tries.clone().filter(|&(level, turn)| {
        move_of(state, level, seed ^ turn, control).is_none_or(|cell| !solutions.contains(&cell))
    });
    misses.count() as f32 / tries.count() as f32
}

/// For a defence, `effort` is that of the opponent's win after the best wrong move.
pub(super) fn rating(state: &GameState, task: Task, effort: Effort, miss_rate: f32) -> u16 {
    let line = 60 * effort.forced + 170 * effort.loud + 250 * effort.quiet;
    let search = 3 * state.marks().count().min(50) + state.legal_cells().count().min(100) / 2;
    let defence = if matches!(task, Task::Defend { .. }) { 100 } else { 0 };
    let points = 380 + line + search + defence + (600.0 * miss_rate) as usize;
    (points as u16 / 10 * 10).clamp(*RATINGS.start(), *RATINGS.end())
}
