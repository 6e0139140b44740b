//! Times the methods on one position.

use super::method::Method;
use super::row::Row;
use crate::game::Value;
use crate::rules::GameState;
use crate::search::solver::Goal;
use crate::search::textbook::{self, Algorithm, MoveOrder, Options};
use crate::search::{Control, Limits};

const BRIEF_SECONDS: f64 = 0.005;
const BRIEF_RUNS: usize = 9;

impl Method {
    /// One run of a few microseconds would measure only the caches, so it is the median of several.
    fn time(self, state: &GameState, options: Options, limits: Limits, control: &Control) -> Row {
        let mut runs = vec![self.run(state, options, limits, control)];
        while runs[0].finished && runs[0].seconds < BRIEF_SECONDS && runs.len() < BRIEF_RUNS {
            runs.push(self.run(state, options, limits, control));
        }
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(runs.len() / 2)
    }

    fn run(self, state: &GameState, options: Options, limits: Limits, control: &Control) -> Row {
        let plain = options.with_table(false);
        let ordered = plain.with_order(MoveOrder::BestFirst);
        let (algorithm, options) = match self {
            Self::Minimax => (Algorithm::Minimax, plain),
            Self::AlphaBeta => (Algorithm::AlphaBeta, plain),
            Self::Ordered => (Algorithm::AlphaBeta, ordered),
            Self::Table => (Algorithm::AlphaBeta, ordered.with_table(true)),
            Self::Solver => {
                let found = crate::analysis::solve(state, Goal::VALUE, limits, control);
                let row = Row::new(self, state, found.nodes, found.elapsed);
                let finished = found.value != Value::Unknown;
                return Row { value: found.value, best: found.best, finished, ..row };
            }
        };
        let answer = textbook::run(algorithm, state, options, limits, control);
        Row {
            value: answer.value,
            score: answer.score.and_then(textbook::Score::points),
            best: answer.best,
            finished: answer.score.is_some(),
            ..Row::new(self, state, answer.nodes, answer.elapsed)
        }
    }
}

/// Runs every method on `state`, each within `limits`, and gives `report` each row in turn.
///
/// `control.done()` counts the rows. If `control` stops it, the run under way is not reported.
pub fn compare(
    state: &GameState,
    options: Options,
    limits: Limits,
    control: &Control,
    report: &mut dyn FnMut(Row),
) {
    let methods: Vec<Method> = Method::all_for(options).collect();
    compare_some(&methods, state, options, limits, control, report);
}

pub(super) fn compare_some(
    methods: &[Method],
    state: &GameState,
    options: Options,
    limits: Limits,
    control: &Control,
    report: &mut dyn FnMut(Row),
) {
    let mut minimax_seconds = None;
    for (done, &method) in (1..).zip(methods) {
        let row = method.time(state, options, limits, control);
        if control.is_stopped() {
            return;
        }
        let seconds = Some(row.seconds).filter(|&seconds| row.finished && seconds > 0.0);
        if method == Method::Minimax {
            minimax_seconds = seconds;
        }
        let speedup = minimax_seconds.zip(seconds).map(|(minimax, own)| minimax / own);
        report(Row { speedup, ..row });
        control.set_done(done);
    }
}
