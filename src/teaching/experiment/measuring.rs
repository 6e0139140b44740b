//! Times the methods on one position.

use std::sync::LazyLock;

use web_time::Instant;

use super::method::Method;
use super::row::Row;
use crate::game::Value;
use crate::rules::GameState;
use crate::search::solver::Goal;
use crate::search::textbook::{self, Algorithm, MoveOrder, Options};
use crate::search::{Control, Limits};

const BRIEF_SECONDS: f64 = 0.005;
/// A run of so few nodes is brief too, unless a browser has first had to compile it.
const BRIEF_NODES: u64 = 10_000;
const BRIEF_RUNS: usize = 9;
/// A time is good to a tenth once it has so many of the clock's steps.
const ENOUGH_TICKS: f64 = 10.0;

/// The clock's step in seconds. A browser makes it up to a millisecond.
static TICK: LazyLock<f64> = LazyLock::new(|| {
    let step = |_| {
        let start = Instant::now();
        std::iter::repeat_with(|| start.elapsed()).find(|it| !it.is_zero())
    };
    (0..3).filter_map(step).min().unwrap_or_default().as_secs_f64()
});

/// One run of a few microseconds would measure only the caches, so it is the median of several.
/// Where that is too short for a clock with steps of `tick`, it is the mean of many.
fn timed(mut run: impl FnMut() -> Row, tick: f64) -> Row {
    let mut runs = vec![run()];
    let is_brief = runs[0].seconds < BRIEF_SECONDS || runs[0].nodes < BRIEF_NODES;
    while runs[runs.len() - 1].finished && is_brief && runs.len() < BRIEF_RUNS {
        runs.push(run());
    }
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let median = runs.swap_remove(runs.len() / 2);
    let (mut total, mut count) = (median.seconds, 1.0);
    while median.finished && total < ENOUGH_TICKS * tick {
        (total, count) = (total + run().seconds, count + 1.0);
    }
    Row { seconds: total / count, ..median }
}

impl Method {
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
        let row = timed(|| method.run(state, options, limits, control), *TICK);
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::rules::Rules;

    #[test]
    fn a_coarse_clock_and_a_slow_first_run_do_not_show() {
        let (state, mut micros) = (GameState::new(Rules::CLASSIC), 0);
        let run = || {
            let before = micros / 100 * 100;
            micros += if micros == 0 { 90_000 } else { 7 };
            let time = Duration::from_micros(micros / 100 * 100 - before);
            Row { finished: true, ..Row::new(Method::Solver, &state, 191, time) }
        };
        assert!((6e-6..8e-6).contains(&timed(run, 1e-4).seconds));
    }
}
