//! Games of the engine against itself.

use std::io::{self, Write};
use std::path::Path;

use super::load;
use crate::board::{Cell, Mark, Outcome, Position, Rules};
use crate::engine::opening::random_opening;
use crate::engine::tunables::SHIFTS;
use crate::engine::weights::Weights;
use crate::engine::{Engine, Lookahead, RootOptions, balanced_opening, shallow_search};
use crate::search::{Control, Limits, Report, Value};
use crate::{Game, Standing};

/// Games longer than this count as drawn.
const MAX_MARKS: usize = 150;
/// A search meets mostly positions after second-rate moves, so the games must show some too.
const EXPLORATION_RATE: f32 = 0.15;
const EXPLORATION_LOOKAHEAD: Lookahead = Lookahead { plies: 4, noise: 1.0 };

/// One version of the engine.
pub(super) struct Contestant<'a> {
    pub weights: &'a Weights,
    /// What it adds to the search's constants; missing ones are 0.
    pub shifts: &'a [i32],
    pub nodes: u64,
}

impl Contestant<'_> {
    fn think(&self, engine: &mut Engine, position: &Position, seed: u64) -> Report {
        SHIFTS.with(|cells| {
            for (index, cell) in cells.iter().enumerate() {
                cell.set(self.shifts.get(index).copied().unwrap_or(0));
            }
        });
        let options = RootOptions { seed, ..RootOptions::default() };
        let limits = Limits::new();
        engine.search_with(
            self.weights,
            options,
            position,
            limits.with_nodes(self.nodes),
            &Control::new(),
        )
    }
}

/// Plays from `position` until a result is proven, and lets `choose` pick each move from the report.
fn play_out(
    sides: [&Contestant; 2],
    mut position: Position,
    seed: u64,
    mut choose: impl FnMut(&Position, Cell, &Report) -> Cell,
) -> Outcome {
    let mut engines = sides.map(|side| Engine::new((32 * side.nodes as usize).max(1 << 18)));
    while position.mark_count() < MAX_MARKS {
        let mover = position.turn();
        let report = sides[mover.index()].think(&mut engines[mover.index()], &position, seed);
        let Some(best) = report.best else { break };
        let cell = choose(&position, best, &report);
        match report.value {
            Value::Win => return Outcome::Win(mover),
            Value::Loss => return Outcome::Win(mover.opponent()),
            _ => position.put(cell),
        }
    }
    position.outcome().unwrap_or(Outcome::Draw)
}

/// Plays one balanced opening twice, with colours swapped, and adds the first side's results.
pub(super) fn play_pair(
    first: &Contestant,
    second: &Contestant,
    seed: u64,
    standing: &mut Standing,
) {
    let opening = Game::from_moves(Rules::GOMOKU, &balanced_opening(Rules::GOMOKU, seed));
    let Ok(opening) = opening else { return };
    for (sides, mark) in [([first, second], Mark::X), ([second, first], Mark::O)] {
        standing.add(play_out(sides, opening.position().clone(), seed, |_, best, _| best), mark);
    }
}

/// Plays two weights files against each other, with `nodes` a move for each.
///
/// # Errors
/// A file cannot be read, or is not a weights file.
pub fn duel(files: [&Path; 2], nodes: [u64; 2], pairs: u64, seed: u64) -> io::Result<Standing> {
    let weights = [load(files[0])?, load(files[1])?];
    let [first, second] =
        [0, 1].map(|side| Contestant { weights: &weights[side], shifts: &[], nodes: nodes[side] });
    let mut standing = Standing::default();
    (seed..seed + pairs).for_each(|seed| play_pair(&first, &second, seed, &mut standing));
    Ok(standing)
}

/// Writes a line for each game: X's points, the opening's cells, then `played:best:estimate` triples.
///
/// # Errors
/// The weights cannot be read, or the games cannot be written.
pub fn self_play(
    weights: &Path,
    games: u64,
    nodes: u64,
    seed: u64,
    out: &mut dyn Write,
) -> io::Result<()> {
    let side = Contestant { weights: &load(weights)?, shifts: &[], nodes };
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut judge = Engine::new(1 << 18);
    let quick = Contestant { nodes: 500, ..side };
    let mut played = 0;
    while played < games {
        let (position, opening) = random_opening(Rules::GOMOKU, &mut rng);
        // Lopsided openings teach little, but some are needed to show what winning looks like.
        let imbalance = (quick.think(&mut judge, &position, 0).estimate.share() - 0.5).abs();
        if imbalance > 0.25 && rng.u32(..8) > 0 {
            continue;
        }
        let mut words: Vec<String> = opening.iter().map(Cell::to_string).collect();
        let game_seed = rng.u64(..);
        let choose = |position: &Position, best: Cell, report: &Report| {
            let explores = report.value == Value::Unknown && rng.f32() < EXPLORATION_RATE;
            let explored = explores
                .then(|| shallow_search(position, EXPLORATION_LOOKAHEAD, &mut rng).best)
                .flatten();
            let cell = explored.unwrap_or(best);
            words.push(format!("{cell}:{best}:{:.3}", report.estimate.share()));
            cell
        };
        let points = match play_out([&side, &side], position, game_seed, choose) {
            Outcome::Win(Mark::X) => 1.0,
            Outcome::Win(Mark::O) => 0.0,
            Outcome::Draw => 0.5,
        };
        out.write_all(format!("{points} {}\n", words.join(" ")).as_bytes())?;
        played += 1;
    }
    Ok(())
}
