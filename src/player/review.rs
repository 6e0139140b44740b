//! Grades the moves of a game, and finds the one that decided it.

use std::time::{Duration, Instant};

use super::budget::{engine_for, is_solvable, solver_share};
use crate::board::{Cell, Game, Mark, Outcome, Position};
use crate::engine::{Engine, RootOptions};
use crate::general;
use crate::named::named_enum;
use crate::search::{Control, Estimate, Limits, Report, Value};
use crate::solver::{Goal, Prover};
use crate::variants::{GameState, Variant, with_game};

/// Unless the limits say otherwise, a position gets [`Review::NODES`], or this on a slow machine.
const DEFAULT_TIME: Duration = Duration::from_millis(240);
const SOLVER_SHARE: f64 = 0.6;

named_enum! {
    /// How good a move was. A worse grade compares as greater.
    pub enum Grade("a grade") {
        /// Part of a tournament's given opening, and so not graded.
        Given = "given",
        /// The search found nothing better.
        Best = "best",
        /// It cost less than a tenth of a point.
        Good = "good",
        /// It cost less than a fifth.
        Inaccuracy = "inaccuracy",
        /// It cost less than a third.
        Mistake = "mistake",
        /// It cost more, as any move does that gives away a proven win or draw.
        Blunder = "blunder",
    }
}

/// One graded move. Values and estimates are for the side that played it.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move.
    #[serde(rename = "move")]
    pub cell: Cell,
    /// Who played it.
    #[serde(rename = "player")]
    pub mark: Mark,
    /// How good it was.
    pub grade: Grade,
    /// A better move, for an inaccuracy or worse.
    pub better: Option<Cell>,
    /// What was proven before the move.
    pub value_before: Value,
    /// What was proven after it.
    pub value_after: Value,
    /// The expected share of the point before the move.
    pub estimate_before: Estimate,
    /// The same after it.
    pub estimate_after: Estimate,
}

impl ReviewedMove {
    fn new(cell: Cell, mark: Mark, before: &Report, after: &Report) -> Self {
        let mut reviewed = Self {
            cell,
            mark,
            grade: Grade::Best,
            better: None,
            value_before: before.value,
            value_after: after.value.flipped(),
            estimate_before: before.estimate,
            estimate_after: after.estimate.flipped(),
        };
        let keeps_proof = before.value != Value::Unknown && before.value == reviewed.value_after;
        reviewed.grade = match reviewed.cost() {
            // When all moves lose, none is a mistake and none deserves praise.
            _ if before.value == Value::Loss => Grade::Good,
            _ if keeps_proof || before.best == Some(cell) => Grade::Best,
            ..0.1 => Grade::Good,
            ..0.2 => Grade::Inaccuracy,
            ..0.33 => Grade::Mistake,
            _ => Grade::Blunder,
        };
        reviewed.better = before.best.filter(|_| reviewed.grade >= Grade::Inaccuracy);
        reviewed
    }

    /// The share of the point that the move gave away.
    fn cost(&self) -> f32 {
        self.estimate_before.share() - self.estimate_after.share()
    }
}

/// A graded game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Every move, in order.
    pub moves: Vec<ReviewedMove>,
    /// The index of the move that decided the game, if one did.
    pub decisive: Option<usize>,
    loser: Option<Mark>,
}

impl Review {
    /// The usual effort for each position. Counting nodes makes a second review agree with the first.
    pub const NODES: u64 = 400_000;

    /// Takes the blame off the first `count` moves, which the players did not choose.
    #[must_use]
    pub fn with_given_moves(mut self, count: usize) -> Self {
        for reviewed in self.moves.iter_mut().take(count) {
            (reviewed.grade, reviewed.better) = (Grade::Given, None);
        }
        Self { decisive: decisive(&self.moves, self.loser), ..self }
    }
}

/// Grades every move of `game`, undone ones too, spending `limits` on each position.
///
/// `control.done()` counts the positions done. Returns `None` if `control` stops it.
pub fn review(game: &Game, limits: Limits, control: &Control) -> Option<Review> {
    let limits = or_usual(limits);
    let mut engine = engine_for(limits);
    let start = game.start().clone().into();
    grade(start, game.moves(), control, |state, control| {
        judge(state.position().expect("a game is k in a row"), &mut engine, limits, control)
    })
}

impl GameState {
    /// Grades `moves`, played from here, as [`review`] does. Returns `None` if `control` stops it,
    /// or if a move is illegal.
    pub fn review(&self, moves: &[Cell], limits: Limits, control: &Control) -> Option<Review> {
        let limits = or_usual(limits);
        let mut engine = None;
        grade(self.clone(), moves, control, |state, control| match state.outcome() {
            Some(outcome) => Report::new(None, Value::for_mark(state.turn(), outcome)),
            None => with_game!(&state.0,
                position => judge(position, engine.get_or_insert_with(|| engine_for(limits)), limits, control),
                game => general::judge(game, limits, control)),
        })
    }
}

fn or_usual(limits: Limits) -> Limits {
    match limits.is_unbounded() {
        true => limits.with_nodes(Review::NODES).with_time(DEFAULT_TIME),
        false => limits,
    }
}

fn grade(
    mut end: GameState,
    cells: &[Cell],
    control: &Control,
    mut judge: impl FnMut(&GameState, &Control) -> Report,
) -> Option<Review> {
    let mut states = Vec::new();
    for &cell in cells {
        states.push(end.clone());
        end.apply(cell.into()).ok()?;
    }
    let inner = control.subtask();
    let mut after = judge(&end, &inner);
    let ending = after.value;
    let mut moves = Vec::new();
    // Backwards, so that each position gains from what is known of the later ones.
    for (position, &cell) in states.iter().zip(cells).rev() {
        control.set_done(moves.len() + 1);
        let mut before = judge(position, &inner);
        let played = after.estimate.flipped();
        if before.value == Value::Unknown && (before.best == Some(cell) || played > before.estimate)
        {
            let proven = if after.value == Value::Loss { Value::Win } else { Value::Unknown };
            let floor = if proven == Value::Unknown { played.short_of_proof() } else { played };
            before = Report { estimate: floor, ..Report::new(Some(cell), proven) };
        }
        moves.push(ReviewedMove::new(cell, position.turn(), &before, &after));
        after = before;
    }
    moves.reverse();
    let loser = match (end.outcome(), ending) {
        (Some(Outcome::Win(winner)), _) => Some(winner.opponent()),
        (_, Value::Loss) => Some(end.turn()),
        (_, Value::Win) => Some(end.turn().opponent()),
        _ => None,
    };
    let decisive = decisive(&moves, loser);
    (!control.is_stopped()).then_some(Review { moves, decisive, loser })
}

fn judge(position: &Position, engine: &mut Engine, limits: Limits, control: &Control) -> Report {
    let start = Instant::now();
    if is_solvable(position) {
        let mut prover = Prover::new(position, solver_share(limits, SOLVER_SHARE), control);
        let solution = prover.solve(position, Goal::VALUE);
        if solution.value != Value::Unknown {
            return Report::new(solution.best, solution.value);
        }
    }
    let options = RootOptions { analyse: true, ..RootOptions::default() };
    engine.search_for(options, position, limits.less(start.elapsed(), 0), control)
}

/// The loser's last mistake, or else its costliest slip; without a loser, the last blunder.
fn decisive(moves: &[ReviewedMove], loser: Option<Mark>) -> Option<usize> {
    let Some(loser) = loser else {
        return moves.iter().rposition(|reviewed| reviewed.grade == Grade::Blunder);
    };
    let slips = || {
        (0..moves.len())
            .filter(|&index| moves[index].mark == loser && moves[index].better.is_some())
    };
    let last_mistake = slips().rfind(|&index| moves[index].grade >= Grade::Mistake);
    last_mistake.or_else(|| slips().max_by(|&a, &b| moves[a].cost().total_cmp(&moves[b].cost())))
}
