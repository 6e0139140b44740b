//! Analysis that goes on until it is stopped, and remembers what it has learned.

use std::collections::VecDeque;
use std::fmt;
use std::time::{Duration, Instant};

use super::assessment::{Assessment, best_first};
use super::budget::engine_for;
use super::deliberation::Deliberation;
use crate::game::Value;
use crate::rules::{GameState, Rules, Variant, with_game};
use crate::search::engine::Engine;
use crate::search::{Control, Limits, negamax};

/// How many positions' results are kept, beside what the table holds.
const REMEMBERED: usize = 512;
/// The general search starts anew in each round, with this many nodes at first and then twice as many.
const FIRST_ROUND: u64 = 10_000;

/// The best lines of a position, as far as they are known.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best first. A win's or a loss's line runs to the end of the game.
    pub lines: Vec<Assessment>,
    /// How many plies ahead the search has looked.
    pub depth: usize,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Analysis {
    /// What is proven about the best move. A move that is still open may be better than a draw.
    pub fn value(&self) -> Value {
        self.lines.first().map_or(Value::Unknown, |best| best.value)
    }

    /// The greater is the better informed.
    fn knowledge(&self) -> (usize, bool, usize, usize) {
        let proofs = self.lines.iter().filter(|line| line.value != Value::Unknown).count();
        (self.lines.len(), self.value() != Value::Unknown, proofs, self.depth)
    }
}

/// Analyses one position after another, with one table. Its memory does not grow with time.
///
/// ```
/// use tictactree::analysis::Analyst;
/// use tictactree::{Control, GameState, Limits, Rules, Value};
///
/// let state = GameState::parse("xo./.../...", Rules::CLASSIC)?;
/// let analysis = Analyst::default().analyse(&state, 4, Limits::new(), &Control::new(), |_| {});
/// let values: Vec<Value> = analysis.lines.iter().map(|line| line.value).collect();
/// assert_eq!(values, [Value::Win, Value::Win, Value::Win, Value::Draw]);
/// # Ok::<(), tictactree::rules::PositionError>(())
/// ```
#[derive(Default)]
pub struct Analyst {
    engine: Option<(Rules, Engine)>,
    /// The latest first.
    earlier: VecDeque<(GameState, Analysis)>,
}

impl fmt::Debug for Analyst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analyst").finish_non_exhaustive()
    }
}

impl Analyst {
    /// Looks for the best `lines` moves until a limit is reached, `control` stops it, or all of them
    /// are proven. `on_progress` gets each result on the way.
    ///
    /// The table takes its size from the first `limits` under each game's rules. Only k in a row
    /// uses more than one thread.
    pub fn analyse(
        &mut self,
        state: &GameState,
        lines: usize,
        limits: Limits,
        control: &Control,
        mut on_progress: impl FnMut(&Analysis),
    ) -> Analysis {
        if state.outcome().is_some() {
            return Analysis::default();
        }
        let wanted = lines.max(1);
        let (start, first_node) = (Instant::now(), control.nodes());
        let stamped = |analysis| Analysis {
            nodes: control.nodes() - first_node,
            elapsed: start.elapsed(),
            ..analysis
        };
        let known = self.earlier.iter().position(|(earlier, _)| earlier == state);
        let mut best = known
            .and_then(|index| self.earlier.remove(index))
            .map(|(_, it)| it)
            .unwrap_or_default();
        best.lines.truncate(wanted);
        if !best.lines.is_empty() {
            on_progress(&stamped(best.clone()));
        }
        let to_beat = best.knowledge();
        let mut publish = |lines, depth| {
            let found = stamped(Analysis { lines, depth, ..Analysis::default() });
            if found.knowledge() >= to_beat {
                best = found;
                on_progress(&best);
            }
        };
        match state.position() {
            Some(position) => {
                self.engine.take_if(|(rules, _)| *rules != state.rules());
                // The solver may need the other half.
                let limits = limits.with_memory(limits.memory / 2);
                let (_, engine) =
                    self.engine.get_or_insert_with(|| (state.rules(), engine_for(limits)));
                Deliberation::new(engine, position, wanted, limits, control).run(&mut publish);
            }
            None => analyse_in_rounds(state, wanted, limits, control, &mut publish),
        }
        self.earlier.truncate(REMEMBERED - 1);
        self.earlier.push_front((state.clone(), best.clone()));
        stamped(best)
    }
}

fn analyse_in_rounds(
    state: &GameState,
    wanted: usize,
    limits: Limits,
    control: &Control,
    publish: &mut dyn FnMut(Vec<Assessment>, usize),
) {
    let (start, first_node) = (Instant::now(), control.nodes());
    let mut best = Analysis::default();
    for nodes in std::iter::successors(Some(FIRST_ROUND), |nodes| nodes.checked_mul(2)) {
        // The first round is never cut short by the clock, so that there is always an answer.
        let left = if best.lines.is_empty() {
            Limits { time: None, ..limits }
        } else {
            limits.less(start.elapsed(), control.nodes() - first_node)
        };
        let round = control.subtask();
        let reports = with_game!(&state.0, _ => return, game => negamax::analyse(game, left.at_most(nodes), &round));
        let mut lines = best_first(reports.into_iter().filter_map(Assessment::of).collect());
        let is_solved = lines.len() == state.legal_cells().count()
            && lines.iter().all(|it| it.value == Value::Draw || it.plies.is_some());
        lines.truncate(wanted);
        let mut found = Analysis { lines, depth: round.depth(), ..Analysis::default() };
        let is_deep_enough = limits.depth.is_some_and(|depth| found.depth >= depth);
        if found.knowledge() >= best.knowledge() || is_solved {
            for line in &mut found.lines {
                line.finish_line(state, |proof| state.line_of(proof, None, control));
            }
            publish(found.lines.clone(), found.depth);
            best = found;
        }
        if is_solved
            || is_deep_enough
            || limits.is_spent(start.elapsed(), control.nodes() - first_node)
            || control.is_stopped()
        {
            break;
        }
    }
}
