//! Puts one question to the prover, on as many threads as pay.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread::Builder;

use super::board::{Board, Margin};
use super::proof::{Busy, MAX_WIDTH, Prover};
use super::shape::{AnyShape, Shape, Usual, Word};
use crate::rules::{Cell, Rule, Rules, Searchable};
use crate::search::negamax::score::Score;
use crate::search::negamax::table::TranspositionTable;
use crate::search::{Budget, Interrupted, Meter};

/// Nodes between looks at the clock.
const CHECK_INTERVAL: u64 = 128;
/// Most questions are answered sooner than threads start.
const SOLO_NODES: u64 = 4096;

fn shape_of<Set: Word>(rules: Rules) -> Option<AnyShape<Set>> {
    AnyShape::new(rules.width(), rules.height(), rules.k())
}

pub fn can_prove(rules: Rules) -> bool {
    rules.rule() == Rule::Gravity && rules.width() <= MAX_WIDTH && shape_of::<u128>(rules).is_some()
}

/// A bound on the score of an unfinished game: a lower one if that is `target` or more, with a move
/// that reaches it, and otherwise an upper one.
pub fn test(
    game: &impl Searchable,
    target: Score,
    table: &mut TranspositionTable,
    budget: Budget,
) -> Result<(Score, Option<Cell>), Interrupted> {
    let (rules, free) = (game.rules(), game.free_count() as Margin);
    let size = target.plies().map_or(0, |plies| free + 1 - plies as Margin);
    let target = if target > Score::DRAW { size.max(1) } else { -size.max(0) };
    let (margin, cell) = match (shape_of::<u64>(rules), shape_of::<u128>(rules)) {
        _ if rules == Rules::GRAVITY => test_on(Usual, game, target, table, budget),
        (Some(shape), _) => test_on(shape, game, target, table, budget),
        (_, shape) => test_on(shape.expect("the caller asked"), game, target, table, budget),
    }?;
    // The mover wins on an odd ply and loses on an even one, which may narrow the bound by one.
    let is_possible = margin == 0 || ((free - margin) % 2 == 0) == (margin > 0);
    let margin = margin
        + if is_possible {
            0
        } else if margin >= target {
            1
        } else {
            -1
        };
    let plies = (free + 1 - margin.abs()) as usize;
    let score = match margin {
        1.. => Score::win_in(plies),
        0 => Score::DRAW,
        _ => Score::loss_in(plies),
    };
    Ok((score, cell))
}

fn test_on<S: Shape>(
    shape: S,
    game: &impl Searchable,
    target: Margin,
    table: &mut TranspositionTable,
    budget: Budget,
) -> Result<(Margin, Option<Cell>), Interrupted> {
    let (margin, played) = decide(shape, &Board::of(shape, game), target, table, budget)?;
    Ok((margin, game.moves().find(|cell| shape.cell(cell.column(), cell.row()) == played)))
}

/// The search starts again whenever the table has to grow, and finds its work there.
pub(super) fn decide<S: Shape>(
    shape: S,
    board: &Board<S::Set>,
    target: Margin,
    table: &mut TranspositionTable,
    budget: Budget,
) -> Result<(Margin, S::Set), Interrupted> {
    let mut threads = 1;
    loop {
        if budget.is_spent() {
            return Err(Interrupted);
        }
        let is_trial = threads < budget.limits.threads;
        let room = table.make_room().saturating_mul(2);
        let stage = budget.stage(room.min(if is_trial { SOLO_NODES } else { u64::MAX }));
        let found = race(shape, board, target, table, stage, threads);
        // Many nodes are found in the table, or are worth little there.
        table.fill(stage.nodes().div_ceil(2));
        if let Some(found) = found {
            return Ok(found);
        }
        threads = budget.limits.threads;
    }
}

/// All threads search the same question, and the first answer stops the others.
fn race<S: Shape>(
    shape: S,
    board: &Board<S::Set>,
    target: Margin,
    table: &TranspositionTable,
    budget: Budget,
    threads: usize,
) -> Option<(Margin, S::Set)> {
    let done = AtomicBool::new(false);
    let busy: Option<Box<Busy>> = (threads > 1).then(|| Box::new([const { AtomicU64::new(0) }; _]));
    let search = || {
        let meter = Meter::sharing(budget, CHECK_INTERVAL).until(&done);
        let found = Prover { shape, table, busy: busy.as_deref(), meter }.test(board, target);
        done.store(true, Relaxed);
        found.ok()
    };
    if threads == 1 {
        return search();
    }
    std::thread::scope(|scope| {
        let helpers: Vec<_> =
            (1..threads).flat_map(|_| Builder::new().spawn_scoped(scope, search)).collect();
        let own = search();
        helpers.into_iter().fold(own, |found, helper| found.or(helper.join().ok().flatten()))
    })
}
