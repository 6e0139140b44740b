//! Grades the moves of a game, and finds the one that decided it.

use std::time::{Duration, Instant};

use super::budget::{engine_for, engine_nodes, is_solvable, solver_share};

use super::winning_line::Proof;
use crate::game::{Flaw, Grade, Review, ReviewedMove, Value};
use crate::rules::{Cell, Game, GameState, Mark, Position, Rules, Variant, with_game};
use crate::search::engine::{Engine, RootOptions};
use crate::search::solver::{Goal, Prover};
use crate::search::{Control, Limits, Report, negamax};

/// Unless the limits say otherwise, a position gets [`Review::nodes`], or this on a slow machine.
const DEFAULT_TIME: Duration = Duration::from_millis(240);
const SOLVER_SHARE: f64 = 0.6;
/// How much is shown of a refutation that is no forced win.
const OPEN_REFUTATION_PLIES: usize = 5;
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
            flaw: None,
            refutation: Vec::new(),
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
}

impl Review {
    /// [`nodes`](Self::nodes) on a board for which the engine has no network.
    pub const NODES: u64 = 400_000;

    /// The usual effort for each position. Counting nodes makes a second review agree with the first.
    pub fn nodes(rules: Rules) -> u64 {
        engine_nodes(rules, Self::NODES)
    }
}

/// Grades every move of `game`, undone ones too, spending `limits` on each position.
///
/// `control.done()` counts the positions done. Returns `None` if `control` stops it.
pub fn review(game: &Game, limits: Limits, control: &Control) -> Option<Review> {
    GameState::from(game.start().clone()).review(game.moves(), limits, control)
}

impl GameState {
    /// Grades `moves`, played from here, as [`review`] does. Returns `None` if `control` stops it,
    /// or if a move is illegal.
    pub fn review(&self, moves: &[Cell], limits: Limits, control: &Control) -> Option<Review> {
        let mut end = self.clone();
        let mut states = Vec::new();
        for &cell in moves {
            states.push(end.clone());
            end.apply(cell.into()).ok()?;
        }
        let limits = if limits.is_unbounded() {
            limits.with_nodes(Review::nodes(self.rules())).with_time(DEFAULT_TIME)
        } else {
            limits
        };
        let mut reviewer = Reviewer { engine: None, limits, control: control.subtask() };
        let mut after = reviewer.judge(&end);
        let mut graded = Vec::new();
        // Backwards, so that each position gains from what is known of the later ones.
        for (state, &cell) in states.iter().zip(moves).rev() {
            control.set_done(graded.len() + 1);
            let before = knowing_played(reviewer.judge(state), cell, &after);
            let mut reviewed = ReviewedMove::new(cell, state.turn(), &before, &after);
            reviewer.explain(&mut reviewed, state, after);
            graded.push(reviewed);
            after = before;
        }
        graded.reverse();
        (!control.is_stopped()).then(|| Review::of(graded, end.outcome()))
    }
}

/// A position is worth at least as much as the move that was played in it.
fn knowing_played(before: Report, cell: Cell, after: &Report) -> Report {
    let played = after.estimate.flipped();
    if before.value != Value::Unknown || (before.best != Some(cell) && played <= before.estimate) {
        return before;
    }
    let proven = if after.value == Value::Loss { Value::Win } else { Value::Unknown };
    Report {
        estimate: if proven == Value::Unknown { played.short_of_proof() } else { played },
        line: [cell].into_iter().chain(after.line.iter().copied()).collect(),
        ..Report::new(Some(cell), proven)
    }
}

struct Reviewer {
    engine: Option<Engine>,
    limits: Limits,
    control: Control,
}

impl Reviewer {
    fn judge(&mut self, state: &GameState) -> Report {
        let Self { engine, limits, control } = self;
        match state.outcome() {
            Some(outcome) => Report::new(None, Value::for_mark(state.turn(), outcome)),
            None => with_game!(&state.0,
                position => judge(position, engine.get_or_insert_with(|| engine_for(*limits)), *limits, control),
                game => negamax::judge(game, *limits, control)),
        }
    }

    /// Gives a flawed move its refutation and its point. `after` judges the position that it leads to.
    fn explain(&mut self, reviewed: &mut ReviewedMove, state: &GameState, after: Report) {
        let Some(better) = reviewed.better else { return };
        let next = state.after(reviewed.cell);
        // The solver's move keeps the win, but may be in no hurry.
        let first = after.best.filter(|_| !next.position().is_some_and(is_solvable));
        let proof = Proof::of(next.turn(), after.value, first, after.plies)
            .filter(|_| after.value == Value::Win);
        let line = proof.and_then(|proof| next.line_of(proof, self.engine.as_mut(), &self.control));
        reviewed.refutation =
            line.unwrap_or_else(|| after.line.into_iter().take(OPEN_REFUTATION_PLIES).collect());
        let values = [reviewed.value_before, reviewed.value_after];
        reviewed.flaw = Some(Flaw::of(
            state,
            reviewed.cell,
            better,
            reviewed.refutation.first().copied(),
            values,
        ));
    }
}

fn judge(position: &Position, engine: &mut Engine, limits: Limits, control: &Control) -> Report {
    let start = Instant::now();
    if is_solvable(position) {
        let mut prover =
            Prover::new(position, solver_share(position.rules(), limits, SOLVER_SHARE), control);
        let solution = prover.solve(position, Goal::VALUE);
        if solution.value != Value::Unknown {
            return Report::new(solution.best, solution.value);
        }
    }
    let options = RootOptions { analyse: true, ..RootOptions::default() };
    engine.search_for(options, position, limits.less(start.elapsed(), 0), control)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Estimate;
    use crate::rules::Outcome;

    /// The deciding move among X's, each with its share before and after, in a game that O has won.
    fn deciding(shares: &[(f32, f32)]) -> Option<usize> {
        let report = |share| Report {
            estimate: Estimate::new(share),
            ..Report::new(Some(Cell::at(0, 0)), Value::Unknown)
        };
        let graded = |&(before, after): &(f32, f32)| {
            ReviewedMove::new(Cell::at(1, 1), Mark::X, &report(before), &report(1.0 - after))
        };
        Review::of(shares.iter().map(graded).collect(), Some(Outcome::Win(Mark::O))).decisive
    }

    #[test]
    fn the_game_is_lost_where_the_chances_go_for_good() {
        assert_eq!(deciding(&[(0.99, 0.23), (0.23, 0.01)]), Some(0));
        assert_eq!(deciding(&[(0.99, 0.1), (0.5, 0.2), (0.2, 0.01)]), Some(1));
        assert_eq!(deciding(&[(0.99, 0.5), (0.5, 0.01)]), Some(1));
        assert_eq!(deciding(&[(0.9, 0.4), (0.4, 0.33), (0.1, 0.05)]), Some(0));
        assert_eq!(deciding(&[(0.2, 0.19), (0.3, 0.01)]), Some(1));
        assert_eq!(deciding(&[(0.1, 0.05)]), None);
    }
}
