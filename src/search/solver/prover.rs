//! Puts questions to the search, within limits, on several threads, with a table that grows.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use web_time::Instant;

use super::lines::{Line, drop_all_subsumed};
use super::maker_maker::State;
use super::numbering::Numbering;
use super::pairing::Pairer;
use super::pruning::{Pruning, Rule};
use super::refereed::Node;
use super::saver::{Saver, Store};
use super::snapshot::Snapshot;
use super::table::ProofTable;
use super::worker::{UNLIMITED, Worker};
use crate::rules::{Cell, Mark, Position};
use crate::search::{Control, Interrupted, Limits, Meter};

/// The table starts small, since most proofs are over before a large one could be paged in.
const FIRST_TABLE: usize = 1 << 17;
const GROWTH: usize = 8;

/// Threads join in only once a question has proved to be this hard.
const SOLO_NODES: u64 = 20_000;
/// The search of a large board holds kilobytes for each of hundreds of plies.
pub(super) const LARGE_STACK: usize = 64 << 20;

/// The nodes after which a table grows. A large one waits longer, as all threads stop meanwhile.
fn nodes_before_growth(table_bytes: usize) -> u64 {
    table_bytes as u64 / if table_bytes < 8 << 20 { 32 } else { 6 }
}

/// Can `attacker` force a win, in at most `moves` moves of its own if that is given?
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub position: &'a Position,
    pub attacker: Mark,
    pub moves: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Answer {
    pub attacker_wins: bool,
    /// If the side to move reaches its goal, a move with which it does. `None` then means any move.
    pub best: Option<Cell>,
}

/// Answers questions about one position and those that follow from it.
pub(crate) struct Prover<'a> {
    pub(super) numbering: Numbering,
    table: ProofTable,
    pub(super) pruning: Pruning,
    pub(super) solo_nodes: u64,
    limits: Limits,
    control: &'a Control,
    start: Instant,
    nodes: u64,
    saver: Option<Saver<'a>>,
}

impl<'a> Prover<'a> {
    pub fn new(root: &Position, limits: Limits, control: &'a Control) -> Self {
        Self {
            start: Instant::now(),
            numbering: Numbering::new(root),
            table: ProofTable::within(FIRST_TABLE.min(limits.memory)),
            pruning: Pruning::ALL,
            solo_nodes: SOLO_NODES,
            limits,
            control,
            nodes: 0,
            saver: None,
        }
    }

    /// Begins with the results in `snapshot`, and hands newer ones to `store` now and then.
    pub fn resume(&mut self, snapshot: &Snapshot, store: Store<'a>) {
        // With much room, few of them displace each other.
        let roomy = 32 * size_of_val(&snapshot.0[..]);
        let bytes =
            if roomy < self.limits.memory / (2 * GROWTH) { roomy } else { self.limits.memory };
        self.table = ProofTable::within(bytes.max(self.table.bytes()));
        snapshot.0.iter().for_each(|&entry| self.table.store(entry));
        self.saver = Some(Saver::new(store));
    }

    /// Hands the results to the store now, if there is one.
    pub fn save(&mut self) {
        if let Some(saver) = &mut self.saver {
            saver.save(&self.table);
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Lets the search go on for the time and the nodes of `limits`, from now.
    pub fn allow(&mut self, limits: Limits) {
        self.start = Instant::now();
        self.limits.time = limits.time;
        self.limits.nodes = limits.nodes.map(|nodes| nodes.saturating_add(self.nodes));
    }

    /// What is left of the limits.
    pub(super) fn remaining(&self) -> Limits {
        self.limits.less(self.start.elapsed(), self.nodes)
    }

    /// Answers a question about a position in which the game is not over.
    pub fn ask(&mut self, query: Query) -> Result<Answer, Interrupted> {
        self.ask_within(query, u64::MAX)?.ok_or(Interrupted)
    }

    /// As `ask`, but gives up with `None` after about `budget` nodes. The table keeps the progress.
    pub(super) fn ask_within(
        &mut self,
        query: Query,
        budget: u64,
    ) -> Result<Option<Answer>, Interrupted> {
        let (first, last) = (self.nodes, self.nodes.saturating_add(budget));
        while self.nodes < last {
            let until_growth = self.grow_table()?;
            let mut remaining = self.remaining();
            Meter::new(remaining, self.control, 1).check()?;
            if let Some(saver) = &mut self.saver {
                let until_save = saver.save_if_due(&self.table);
                remaining.time =
                    Some(self.remaining().time.map_or(until_save, |it| it.min(until_save)));
            }
            let solo = remaining.threads == 1 || self.nodes - first < self.solo_nodes;
            let threads = if solo { 1 } else { remaining.threads };
            let each = remaining.nodes.map_or(u64::MAX, |nodes| nodes.div_ceil(threads as u64));
            let mut nodes = each.min(last - self.nodes).min(until_growth);
            if solo && remaining.threads > 1 {
                nodes = nodes.min(self.solo_nodes);
            }
            let limits = remaining.with_nodes(nodes).with_threads(threads);
            let answer = match self.numbering.len() {
                ..=64 => self.run::<1>(query, limits),
                65..=128 => self.run::<2>(query, limits),
                _ => self.run::<8>(query, limits),
            };
            if answer.is_some() {
                return Ok(answer);
            }
        }
        Ok(None)
    }

    /// Grows the table if it is due, and returns the nodes until it next is.
    fn grow_table(&mut self) -> Result<u64, Interrupted> {
        // The old table and the new must fit side by side.
        let largest = self.limits.memory / (GROWTH + 1) * GROWTH;
        let bytes = self.table.bytes();
        if 2 * bytes > largest {
            return Ok(u64::MAX);
        }
        if self.nodes >= nodes_before_growth(bytes) {
            let mut next = largest;
            while next / GROWTH >= 2 * bytes {
                next /= GROWTH;
            }
            let meter = Meter::new(self.remaining(), self.control, 1);
            self.table.grow(next.min(self.limits.memory - bytes), meter)?;
            if self.table.bytes() < 2 * bytes {
                self.limits.memory = self.table.bytes();
            }
        }
        Ok(nodes_before_growth(self.table.bytes()).saturating_sub(self.nodes).max(1))
    }

    fn play_pruning(&self, position: &Position) -> Pruning {
        if position.rules().is_exact() { self.pruning.for_exact_play() } else { self.pruning }
    }

    fn worker<const WORDS: usize>(&self, position: &Position, limits: Limits) -> Worker<'_, WORDS> {
        Worker {
            // A node of a large board takes a hundred times as long as one of a small board.
            meter: Meter::new(limits, self.control, (512 / (WORDS * WORDS)) as u64),
            numbering: &self.numbering,
            table: &self.table,
            pruning: self.pruning,
            play_pruning: self.play_pruning(position),
            ply: self.numbering.len() - position.free_count(),
            pairer: Pairer::new(),
            cell_list_pool: Vec::new(),
            line_list_pool: Vec::new(),
            shared_path: None,
        }
    }

    /// Lends one worker for `position`, within what is left of the limits.
    pub(super) fn with_worker<Output, const WORDS: usize>(
        &mut self,
        position: &Position,
        work: impl FnOnce(&mut Worker<WORDS>) -> Output,
    ) -> Output {
        let mut worker = self.worker(position, self.remaining().with_threads(1));
        let output = work(&mut worker);
        let nodes = worker.meter.nodes();
        drop(worker);
        self.nodes += nodes;
        output
    }

    fn run<const WORDS: usize>(&mut self, query: Query, limits: Limits) -> Option<Answer> {
        let Query { position, attacker, moves } = query;
        let play_pruning = self.play_pruning(position);
        let attacker_moves = position.turn() == attacker;
        let moves_left = moves.map_or(UNLIMITED, |moves| moves.min(position.free_count()) as u16);
        let [own, other] = [position.turn(), position.turn().opponent()].map(|mark| {
            let reach = moves_left.saturating_sub(u16::from(attacker_moves && mark != attacker));
            let mut lines: Vec<Line<WORDS>> = self.numbering.lines(position, mark);
            lines.retain(|line| line.cells.len() <= u32::from(reach));
            if play_pruning.uses(Rule::Subsumption) {
                drop_all_subsumed(&mut lines, |line| line.cells);
            }
            lines
        });
        let free = self.numbering.holding(position, None);
        let state = State { own: &own, other: &other, free, attacker_moves, moves_left };
        let refereed = position.rules().rule().is_refereed();
        let refereed = refereed.then(|| Node::new(&self.numbering, position, attacker, moves_left));

        let done = AtomicBool::new(false);
        let work = || {
            let mut worker = self.worker::<WORDS>(position, limits);
            worker.meter = worker.meter.until(&done);
            let first_ply = worker.ply;
            // If another thread settles a node that is open here, restart from the root. The table
            // answers what is already proven, so little is repeated.
            let proof = loop {
                worker.ply = first_ply;
                worker.shared_path = (limits.threads > 1).then(Vec::new);
                let proof = match &refereed {
                    Some(node) => worker.refereed(node),
                    None => worker.maker_maker(state),
                };
                match proof {
                    Err(Interrupted) if worker.meter.check().is_ok() => {}
                    proof => break proof.ok(),
                }
            };
            done.store(true, Relaxed);
            (proof, worker.meter.nodes())
        };
        let results = std::thread::scope(|scope| {
            let spawn = |_| {
                std::thread::Builder::new().stack_size(LARGE_STACK).spawn_scoped(scope, work).ok()
            };
            let threads: Vec<_> =
                (usize::from(WORDS == 1)..limits.threads).filter_map(spawn).collect();
            let mut results = Vec::from_iter((WORDS == 1 || threads.is_empty()).then(work));
            results.extend(threads.into_iter().map(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }));
            results
        });
        self.nodes += results.iter().map(|(_, nodes)| nodes).sum::<u64>();
        let proof = results.into_iter().find_map(|(proof, _)| proof)?;
        let best = proof.best.map(|best| self.numbering.cell(best));
        Some(Answer { attacker_wins: proof.attacker_wins, best })
    }
}
