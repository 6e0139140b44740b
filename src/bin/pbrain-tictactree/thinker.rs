//! The limits that the manager has set, and the search under them.

use std::time::{Duration, Instant};

use tictactree::rules::Position;
use tictactree::{Cell, Computer, Control, Level, Limits, Report, Rules};

use crate::clock::{self, Clock};
use crate::commentary::Commentary;
use crate::table::KeptEngine;

/// A request for a move: when it arrived, and the handle that a later command can stop it with.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub arrived: Instant,
    pub control: &'a Control,
}

#[derive(Default)]
pub struct Thinker {
    pub clock: Clock,
    pub engine: KeptEngine,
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
            "timeout_turn" => self.clock.set_turn(time),
            "timeout_match" => self.clock.set_match(limited.then_some(time)),
            "time_left" => self.clock.set_left(time),
            "time_increment" => self.clock.set_increment(time),
            "max_memory" => self.engine.set_memory(limited.then_some(count as usize)),
            "hash_size" => {
                self.engine.set_table(limited.then_some((count as usize).saturating_mul(1024)))
            }
            "thread_num" => self.threads = count as usize,
            "max_depth" => self.depth = limited.then_some(count as usize),
            "max_node" => self.nodes = limited.then_some(count),
            _ => {}
        }
    }

    /// The limits for one of the `searches` that are still to be made for `request`.
    pub fn limits(&self, free_cells: usize, searches: u32, request: Request) -> Limits {
        let time = clock::less_reserve(self.clock.budget(free_cells))
            .saturating_sub(request.arrived.elapsed());
        let limits = Limits::new().with_time(time / searches).with_threads(self.threads);
        let limits = self.depth.map_or(limits, |depth| limits.with_depth(depth));
        self.nodes.map_or(limits, |nodes| limits.with_nodes(nodes))
    }

    /// The limits for a move that one search decides, which may save time or take more.
    fn paced_limits(&self, free_cells: usize, request: Request) -> Limits {
        let limits = self.limits(free_cells, 1, request);
        let Some(share) = self.clock.share(free_cells) else { return limits };
        let [usual, longest] = [share, self.clock.longest_budget(free_cells)]
            .map(|budget| clock::less_reserve(budget).saturating_sub(request.arrived.elapsed()));
        limits.with_time(longest).with_usual_time(usual)
    }

    /// With a commentary, it tells of the best `lines` moves as it goes. `None` if the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        lines: usize,
        commentary: Option<Commentary>,
        request: Request,
    ) -> Option<Cell> {
        let Request { arrived, control } = request;
        let budget = self.clock.budget(position.free_count());
        self.engine.for_move(budget);
        let limits = self.paced_limits(position.free_count(), request);
        let report = match commentary {
            Some(commentary) => {
                let (first_node, mut told) = (control.nodes(), None);
                let tell = |reports: &[Report]| {
                    commentary.tell(reports, control.nodes() - first_node, arrived.elapsed())
                };
                let engine = self.engine.for_move(budget);
                let report =
                    engine.search_observed(position, lines, limits, control, &mut |reports| {
                        told = reports.first().map(|it| (it.best, it.value));
                        tell(reports);
                    });
                // A short win is seen before any iteration, and a last one may be cut off.
                if told != Some((report.best, report.value)) {
                    tell(std::slice::from_ref(&report));
                }
                report
            }
            // Master proves small boards outright.
            None if position.rules().k() != Rules::GOMOKU.k() => {
                let limits = limits.with_memory(self.engine.bytes_for(budget));
                return Computer::Level(Level::Master).choose(position, None, limits, control).best;
            }
            None => self.engine.for_move(budget).search(position, limits, control),
        };
        self.engine.note_search(report.elapsed);
        report.best
    }
}
