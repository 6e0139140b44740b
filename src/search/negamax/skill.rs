//! Play below Master: a shallow search and a noisy evaluation, whatever the clock says.

use std::cmp::Reverse;

use super::root::{Root, RootMove};
use super::score::Score;
use super::search::Search;
use super::table::TranspositionTable;
use crate::game::Value;
use crate::rules::Searchable;
use crate::search::{Control, Limits, Report};

/// Up to this skill a player sees one ply, and above it this many more for each unit of skill.
const BLIND_SKILL: f64 = 0.1;
const PLIES_PER_SKILL: f64 = 13.5;
/// The largest error that the least skill adds to a move's evaluation.
const LARGEST_NOISE: f64 = 220.0;
/// The nodes that the least and the greatest skill may visit, which cap the depth on a wide board.
const NODES: (f64, f64) = (2_000.0, 500_000.0);

/// The move that a player of `skill`, from 0 to 1, makes in an unfinished game.
pub(crate) fn skilled_move(
    game: &impl Searchable,
    skill: f64,
    seed: u64,
    memory: usize,
    control: &Control,
) -> Report {
    let mut rng = fastrand::Rng::with_seed(seed);
    // The depth varies from move to move. One ply finds one's own win, and two the opponent's.
    let variation = 0.65 + 0.7 * rng.f64();
    let reach = PLIES_PER_SKILL * (skill - BLIND_SKILL).max(0.0);
    let plies = (1.0 + reach * variation + rng.f64()) as usize;
    let nodes = NODES.0 * (NODES.1 / NODES.0).powf(skill);

    let limits = Limits::new().with_memory(memory);
    let mut table = TranspositionTable::new(limits);
    let mut search = Search::new(game, &mut table, limits, control);
    search.allow(limits.with_nodes(nodes as u64));
    let mut root = Root::new(&mut search, Some(rng.u64(..)));
    for it in &mut root.moves {
        it.guess = search.after(it.cell, |search| Score::estimated(-search.game.evaluate()));
    }
    if plies > 1 {
        // The search sees a ply past its depth by itself.
        let _ = search.deepen_all(&mut root, search.last_depth(Some(plies - 1)));
    }

    let noise = LARGEST_NOISE * (1.0 - skill).powi(4);
    let mut noisy = |it: &RootMove| match it.score().plies() {
        Some(_) => it.score(),
        // Two draws make small errors common and large ones rare.
        None => {
            Score::estimated(i32::from(it.score().0) + (noise * (rng.f64() - rng.f64())) as i32)
        }
    };
    let chosen = root.moves.iter().min_by_key(|it| Reverse(noisy(it)));
    let chosen = chosen.expect("the game is unfinished");
    let value = if chosen.proven.value() == Value::Win { Value::Win } else { Value::Unknown };
    Report {
        plies: chosen.proven.plies().filter(|_| value == Value::Win),
        estimate: chosen.score().estimate(value),
        line: if value == Value::Win { search.line(*chosen) } else { vec![chosen.cell] },
        depth: usize::from(root.depth) + 1,
        ..Report::new(Some(chosen.cell), value)
    }
}
