//! Grades the moves of a game, and finds the one that decided it.

use std::time::Duration;

use super::kept_engine::fresh_engine;
use super::mirror::Mirrors;
use super::schedule::{Searches, is_solvable};
use super::searcher::Searcher;
use super::winning_line::{KnownResult, LineFinder};
use crate::game::{Flaw, Grade, Review, ReviewedMove, Value};
use crate::rules::{Cell, GameState, Mark, Rules, Variant, with_game};
use crate::search::engine::{Engine, Purpose, RootOptions};
use crate::search::solver::{Goal, Prover};
use crate::search::{Budget, Limits, Report, negamax};

/// Unless the limits say otherwise, a position gets [`Review::nodes`], or at most this long. It is
/// ample, so that a slow or busy machine gives the same grades.
const DEFAULT_TIME: Duration = Duration::from_millis(1200);
/// How much is shown of a refutation that is no forced win.
const OPEN_REFUTATION_PLIES: usize = 5;

/// On a large board, a position's limits are spent in up to three looks. Each takes this share, and
/// only if a move to or from the position seems to change the chances by this much.
const LOOKS: [(f64, f32); 3] = [(0.15, 0.0), (0.3, 0.05), (0.55, 0.1)];
/// The engine's table has room for the searches of this many positions.
const REMEMBERED_POSITIONS: usize = 8;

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

impl Searcher {
    /// Grades `moves`, played from `start`. `limits` are for each position, and all positions'
    /// together cover the refutations too. `None` if it is stopped, or if a move is illegal.
    ///
    /// [`Control::done`](crate::Control::done) counts the positions done.
    pub fn review(&mut self, start: &GameState, moves: &[Cell], limits: Limits) -> Option<Review> {
        let mut states = vec![start.clone()];
        for &cell in moves {
            let mut next = states.last()?.clone();
            next.apply(cell.into()).ok()?;
            states.push(next);
        }
        self.within(limits.sanitised().share(states.len() as f64), |_, whole| {
            let mut reviewer = Reviewer::new(start.rules(), limits, whole, states.len());
            let mut reports = reviewer.judge_game(&states, moves);
            let (mut after, mut graded) = (reports.pop()?, Vec::new());
            for (state, &cell) in states.iter().zip(moves).rev() {
                let before = knowing_played(state, reports.pop()?, cell, &after);
                let mut reviewed = ReviewedMove::new(cell, state.turn(), &before, &after);
                reviewer.explain(&mut reviewed, state, after);
                graded.push(reviewed);
                after = before;
            }
            graded.reverse();
            Some(Review::of(graded, states.last()?.outcome()))
                .filter(|_| !whole.control.is_stopped())
        })
    }

    /// Grades `cell` in place of the move that is `reviewed` in `state`, by that review's values.
    /// The reviewed move and the better one keep theirs, and so do their mirror images.
    /// `None` if it is stopped, or if the move is illegal.
    pub fn review_alternative(
        &mut self,
        state: &GameState,
        reviewed: &ReviewedMove,
        cell: Cell,
        limits: Limits,
    ) -> Option<ReviewedMove> {
        let (mut next, mirrors) = (state.clone(), Mirrors::of(state));
        next.apply(cell.into()).ok()?;
        if mirrors.are_alike(reviewed.cell, cell) {
            let refutation = mirrors.carried(&reviewed.refutation, reviewed.cell, cell);
            return Some(ReviewedMove { cell, refutation, ..*reviewed });
        }
        let best = reviewed.better.unwrap_or(reviewed.cell);
        let (value, estimate) = (reviewed.value_before, reviewed.estimate_before);
        if mirrors.are_alike(best, cell) {
            let before = Report { estimate, ..Report::new(Some(cell), value) };
            let after =
                Report { estimate: estimate.flipped(), ..Report::new(None, value.flipped()) };
            return Some(ReviewedMove::new(cell, state.turn(), &before, &after));
        }
        // The second share is for the refutation.
        self.within(limits.sanitised().share(2.0), |_, whole| {
            let mut reviewer = Reviewer::new(state.rules(), limits, whole, 1);
            let before = Report { estimate, ..Report::new(Some(best), value) };
            let after = reviewer.judge(&next, 1.0);
            let mut graded = ReviewedMove::new(cell, state.turn(), &before, &after);
            reviewer.explain(&mut graded, state, after);
            Some(graded).filter(|_| !whole.control.is_stopped())
        })
    }
}

/// A position is worth at least as much as the move that was played in it.
fn knowing_played(state: &GameState, mut before: Report, cell: Cell, after: &Report) -> Report {
    if let Some(best) = before.best.filter(|&best| best != cell) {
        let mirrors = Mirrors::of(state);
        if mirrors.are_alike(best, cell) {
            (before.best, before.line) = (Some(cell), mirrors.carried(&before.line, best, cell));
        }
    }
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

struct Reviewer<'a> {
    engine: Engine,
    /// The limits for one position.
    each: Limits,
    whole: Budget<'a>,
}

impl<'a> Reviewer<'a> {
    fn new(rules: Rules, limits: Limits, whole: Budget<'a>, positions: usize) -> Self {
        let each = match limits.is_unbounded() {
            true => limits.with_nodes(Review::nodes(rules)).with_time(DEFAULT_TIME),
            false => limits.sanitised(),
        };
        let engine = fresh_engine(
            each.share(positions.min(REMEMBERED_POSITIONS) as f64).with_memory(each.memory / 2),
        );
        Self { engine, each, whole }
    }

    /// A report on each of the `states` that `moves` lead through. It goes backwards, so that each
    /// gains from what is known of the later ones.
    fn judge_game(&mut self, states: &[GameState], moves: &[Cell]) -> Vec<Report> {
        // Each position's report, and how many looks it has had.
        let mut seen: Vec<(Report, usize)> = Vec::new();
        for (ply, state) in states.iter().enumerate().rev() {
            self.whole.control.set_done(seen.len());
            let is_large = state.position().is_some_and(|position| !is_solvable(position));
            let (share, count) = if is_large { (LOOKS[0].0, 1) } else { (1.0, LOOKS.len()) };
            seen.push((self.judge(state, share), count));
            let [.., after, before] = &mut seen[..] else { continue };
            for (look, (share, doubtful)) in LOOKS.into_iter().enumerate().skip(1) {
                let cost = before.0.estimate.share() - after.0.estimate.flipped().share();
                if before.0.best == Some(moves[ply]) || cost.abs() < doubtful {
                    break;
                }
                for (state, (report, count)) in
                    [(&states[ply + 1], &mut *after), (state, &mut *before)]
                {
                    if *count == look && report.value == Value::Unknown {
                        (*report, *count) = (self.judge(state, share), look + 1);
                    }
                }
            }
        }
        seen.into_iter().rev().map(|(report, _)| report).collect()
    }

    /// Spends this `share` of a position's limits.
    fn judge(&mut self, state: &GameState, share: f64) -> Report {
        let limits = self.each.share(share).within(self.whole.left());
        if let Some(outcome) = state.outcome() {
            return Report::new(None, Value::for_mark(state.turn(), outcome));
        }
        let budget = Budget::new(limits, self.whole.control);
        let position = with_game!(&state.0, position => position, game => {
            return negamax::judge(game, &mut negamax::Table::new(limits), limits, budget.control);
        });
        let mut searches = Searches::new(position, &mut self.engine, budget);
        let prove = |prover: &mut Prover| {
            Some(prover.solve(position, Goal::VALUE)).filter(|it| it.value != Value::Unknown)
        };
        match searches.solver_first(position, budget, prove) {
            Ok(solution) => Report::new(solution.best, solution.value),
            Err(rest) => {
                let options = RootOptions::for_purpose(Purpose::Score);
                searches.engine.best(position, options, rest)
            }
        }
    }

    /// It may use half of what the positions and the later refutations have left.
    fn winning_line(&mut self, state: &GameState, known: KnownResult) -> Option<Vec<Cell>> {
        let limits = self.whole.left().share(0.5);
        let budget = Budget::new(limits, self.whole.control);
        match state.position() {
            Some(position) => {
                Searches::new(position, &mut self.engine, budget).line(state, known, budget)
            }
            None => {
                // An opening's win in Gravity is known at once, but its line would take minutes.
                let is_gravity = state.rules() == Rules::GRAVITY;
                let limits = if is_gravity { limits.within(self.each.share(0.5)) } else { limits };
                negamax::Table::new(limits).line(state, known, budget.with_limits(limits))
            }
        }
    }

    /// Gives a flawed move its refutation and its point. `after` judges the position that it leads to.
    fn explain(&mut self, reviewed: &mut ReviewedMove, state: &GameState, after: Report) {
        let Some(better) = reviewed.better else { return };
        let next = state.after(reviewed.cell);
        // The solver's move keeps the win, but may be in no hurry.
        let first = after.best.filter(|_| !next.position().is_some_and(is_solvable));
        let known = KnownResult::new(next.turn(), after.value, first, after.plies, 0);
        let line =
            known.filter(|_| after.value == Value::Win).and_then(|it| self.winning_line(&next, it));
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
        assert_eq!(deciding(&[(0.9, 0.5), (0.5, 0.42), (0.42, 0.34), (0.34, 0.26)]), None);
        assert_eq!(deciding(&[(0.12, 0.0)]), None);
    }
}
