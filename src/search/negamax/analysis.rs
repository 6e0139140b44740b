//! What every move is worth.

use super::gravity;
use super::root::{Root, RootMove};
use super::score::Bounds;
use super::search::Search;
use super::table::TranspositionTable;
use crate::game::Value;
use crate::rules::{Cell, Rules, Searchable};
use crate::search::solver::{Goal, MoveValue, Solution};
use crate::search::{Control, Interrupted, Limits, Report};

const PROOF_SHARE: f64 = 0.6;
/// The nodes that each move gets in the first round, and how they grow from round to round.
const FIRST_MOVE_BUDGET: u64 = 1 << 18;
const MOVE_BUDGET_GROWTH: u64 = 4;
/// Far from the end, a search with a horizon goes first: it finds short wins much sooner.
const HORIZON_SHARE: f64 = 0.4;
const HORIZON_NODES: u64 = 5_000_000;

impl<Game: Searchable> Search<'_, Game> {
    /// Proves each move in rounds of equal budgets, so that a hard one does not hold up the others.
    fn prove_all(
        &mut self,
        root: &mut Root,
        distance: bool,
        limits: Limits,
    ) -> Result<(), Interrupted> {
        let is_open = |it: &RootMove| it.proven.open_question(distance).is_some();
        let mut budget = FIRST_MOVE_BUDGET;
        while root.moves.iter().any(is_open) {
            for it in root.moves.iter_mut().filter(|it| is_open(it)) {
                self.allow(limits.at_most(self.nodes().saturating_add(budget)));
                if self.prove_move(it, distance).is_err() {
                    self.allow(limits);
                    self.meter.check()?;
                }
            }
            budget = budget.saturating_mul(MOVE_BUDGET_GROWTH);
        }
        Ok(())
    }

    fn fill_in(&mut self, root: &mut Root, goal: Goal, limits: Limits) -> Result<(), Interrupted> {
        self.allow(limits);
        self.prove(root, false)?;
        let limits = goal.after_value(limits, root.value());
        self.allow(limits);
        self.prove(root, goal.distance)?;
        if goal.all_moves {
            self.prove_all(root, false, limits)?;
            self.prove_all(root, goal.distance, limits)?;
        }
        Ok(())
    }
}

/// A report on each move of an unfinished game, or on the proven ones if no search finishes.
/// The first few have their `lines`. `limits` are those of one round, and `whole` those of all.
pub(crate) fn analyse(
    game: &impl Searchable,
    table: &mut TranspositionTable,
    lines: usize,
    [limits, whole]: [Limits; 2],
    control: &Control,
) -> Vec<Report> {
    let mut search = Search::new(game, table, limits, control);
    let mut root = Root::new(&mut search, None);
    search.has_openings = gravity::affords_openings(whole);
    let limits = limits.before_line();
    // At each limit, `root` holds what has been found so far.
    if search.is_stored() {
        search.presearch(&mut root, limits);
        search.look_up_openings(&mut root);
    }
    if search.is_provable() {
        let _ = search.prove_all(&mut root, false, limits.share(PROOF_SHARE));
    }
    search.allow(limits);
    let _ = search.deepen_all(&mut root, search.last_depth(limits.depth));
    if limits.depth.is_none() && search.prove_all(&mut root, false, limits).is_ok() {
        let _ = search.prove_all(&mut root, true, limits);
    }
    root.sort();
    let report = |(rank, it): (usize, RootMove)| Report {
        plies: it.proven.plies(),
        estimate: it.score().estimate(it.proven.value()),
        line: if rank < lines { search.line(it) } else { vec![it.cell] },
        depth: root.depth.into(),
        ..Report::new(Some(it.cell), it.proven.value())
    };
    let is_rated = |it: &RootMove| root.depth > 0 || it.proven.value() != Value::Unknown;
    root.moves.iter().copied().filter(is_rated).enumerate().map(report).collect()
}

/// Proves as much of `goal` as `limits` allow, in an unfinished game.
pub(crate) fn solve(
    game: &impl Searchable,
    table: &mut TranspositionTable,
    goal: Goal,
    limits: Limits,
    control: &Control,
) -> Solution {
    let mut search = Search::new(game, table, limits, control);
    let mut root = Root::new(&mut search, None);
    // On the usual board Gravity's own prover is quicker than any look ahead.
    let is_quick = gravity::can_prove(game.rules()) && game.free_count() <= Rules::GRAVITY.area();
    if !(is_quick && search.is_provable()) {
        search.presearch(&mut root, limits);
    }
    if !is_quick && !search.is_provable() {
        search.allow(limits.share(HORIZON_SHARE).at_most(HORIZON_NODES));
        let _ = search.deepen(&mut root, search.last_depth(None));
    }
    let _ = search.fill_in(&mut root, goal, limits);

    let distance = |proven: Bounds| proven.plies().filter(|_| goal.distance && proven.is_exact());
    let move_value = |cell: Cell| {
        let proven = root.moves.iter().find(|it| it.cell == cell)?.proven;
        Some(MoveValue { cell, value: proven.value(), plies: distance(proven) })
    };
    Solution {
        value: root.value(),
        best: (root.value() != Value::Unknown).then(|| root.best().cell),
        plies: distance(root.proven()),
        moves: game.moves().filter(|_| goal.all_moves).filter_map(move_value).collect(),
        ..Solution::default()
    }
}
