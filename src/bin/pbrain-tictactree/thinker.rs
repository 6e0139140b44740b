//! The limits that the manager has set, and the search under them.

use std::time::{Duration, Instant};

use tictactree::analysis::Analysis;
use tictactree::{Cell, Control, GameState, Level, Limits, Searcher};

use crate::clock::{self, Clock};
use crate::commentary::Commentary;

/// The largest table that a manager can ask for is 2 to this power, in KiB.
pub const MAX_KIBIBYTES_LOG: u32 = 20;
const USUAL_TABLE_BYTES: usize = 256 << 20;
/// What the program needs besides its tables.
const OTHER_MEMORY: usize = 14 << 20;

/// A request for a move: when it arrived, and the handle that a later command can stop it with.
pub struct Request {
    pub arrived: Instant,
    pub control: Control,
}

#[derive(Default)]
pub struct Thinker {
    pub clock: Clock,
    pub searcher: Searcher,
    /// The manager's limits for the whole program, and for its table.
    memory: Option<usize>,
    table: Option<usize>,
    threads: usize,
    depth: Option<usize>,
    nodes: Option<u64>,
}

impl Thinker {
    pub fn note(&mut self, key: &str, value: i64) {
        let count = value.max(0) as u64;
        let limited = value > 0;
        let time = Duration::from_millis(count);
        match key {
            "timeout_turn" => self.clock.turn = Some(time),
            "timeout_match" => self.clock.set_match(limited.then_some(time)),
            "time_left" => self.clock.set_left(time),
            "time_increment" => self.clock.increment = time,
            "max_memory" => self.memory = limited.then_some(count as usize),
            "hash_size" => {
                self.table = limited.then_some((count.min(1 << MAX_KIBIBYTES_LOG) << 10) as usize)
            }
            "thread_num" => self.threads = count as usize,
            "max_depth" => self.depth = limited.then_some(count as usize),
            "max_node" => self.nodes = limited.then_some(count),
            _ => {}
        }
    }

    /// The limits for one of the `searches` that are still to be made for `request`. A single one
    /// may save time or take more.
    pub fn limits(&self, free_cells: usize, searches: u32, request: &Request) -> Limits {
        let (soft, hard) = self.clock.move_time(free_cells);
        let left = |time| clock::less_reserve(time).saturating_sub(request.arrived.elapsed());
        let limits = match soft {
            Some(soft) if searches == 1 => {
                Limits::new().with_time(left(hard)).with_usual_time(left(soft))
            }
            _ => Limits::new().with_time(left(soft.map_or(hard, |it| it.min(hard))) / searches),
        };
        let allowed = |memory: usize| memory.saturating_sub(OTHER_MEMORY).max(memory / 16);
        let memory =
            self.table.unwrap_or(USUAL_TABLE_BYTES).min(self.memory.map_or(usize::MAX, allowed));
        let limits = limits.with_threads(self.threads).with_memory(memory);
        let limits = self.depth.map_or(limits, |depth| limits.with_depth(depth));
        self.nodes.map_or(limits, |nodes| limits.with_nodes(nodes))
    }

    /// With a commentary, it tells of the best `lines` moves as it goes. `None` if the game is over.
    pub fn choose(
        &mut self,
        state: &GameState,
        lines: usize,
        commentary: Option<Commentary>,
        request: &Request,
    ) -> Option<Cell> {
        let mut told = None;
        let mut tell = |analysis: &Analysis| {
            told = analysis.lines.first().map(|it| (it.cell, it.value));
            commentary.iter().for_each(|it| it.tell(analysis));
        };
        self.searcher.with_control(&request.control);
        if lines > 1 {
            let limits = self.limits(state.free_count(), 1, request);
            let analysis = self.searcher.analyse(state, lines, limits, &mut tell);
            if let Some(best) = analysis.lines.first() {
                return Some(best.cell);
            }
        }
        let limits = self.limits(state.free_count(), 1, request);
        let report =
            self.searcher.best_move_with_progress(state, Level::Master.into(), limits, &mut tell);
        let best = report.best?;
        // A short win is seen before any iteration, and a last one may be cut off.
        if let Some(commentary) = commentary.filter(|_| told != Some((best, report.value))) {
            commentary.tell(&report.into());
        }
        Some(best)
    }
}
