//! The caller's limits, which bound all the searches of one call together.

use std::time::Instant;

use crate::game::{Computer, Level, Value};
use crate::rules::{Cell, GameState};
use crate::search::{Control, Interrupted, Limits, Report};

/// Master's nodes for a move.
const MOVE_NODES: u64 = 1_500;

/// A `Searcher` keeps a tally of its own for each question, so this counts all nodes under `control`.
#[derive(Clone, Copy)]
pub(super) struct CallBudget<'a> {
    limits: Limits,
    pub control: &'a Control,
    started: Instant,
    first_node: u64,
}

impl<'a> CallBudget<'a> {
    pub fn new(limits: Limits, control: &'a Control) -> Self {
        Self { limits, control, started: Instant::now(), first_node: control.nodes() }
    }

    /// What is left, unless that is nothing.
    pub fn left(self) -> Result<Limits, Interrupted> {
        let left = self.limits.less(self.started.elapsed(), self.control.nodes() - self.first_node);
        if left.is_spent() || self.control.is_stopped() { Err(Interrupted) } else { Ok(left) }
    }

    /// The move that `level` plays; `None` once the game is over.
    pub fn move_of(
        self,
        state: &GameState,
        level: Level,
        seed: u64,
    ) -> Result<Option<Cell>, Interrupted> {
        Ok(self.ask(state, level, seed, MOVE_NODES)?.best)
    }

    /// What Master can prove in `nodes`.
    pub fn value(self, state: &GameState, nodes: u64) -> Result<Value, Interrupted> {
        Ok(self.ask(state, Level::Master, 0, nodes)?.value)
    }

    /// A search that the budget cuts short gives no answer, so a seed repeats all that is found.
    fn ask(
        self,
        state: &GameState,
        level: Level,
        seed: u64,
        nodes: u64,
    ) -> Result<Report, Interrupted> {
        let left = self.left()?.at_most(nodes);
        let limits = Limits { time: left.time, nodes: left.nodes, ..Limits::new() };
        let report = state.choose(
            Computer::Level(level),
            Some(seed),
            limits.with_memory(1 << 20),
            self.control,
        );
        let is_cut =
            level == Level::Master && left.nodes < Some(nodes) && report.value == Value::Unknown;
        if is_cut { Err(Interrupted) } else { self.left().map(|_| report) }
    }
}
