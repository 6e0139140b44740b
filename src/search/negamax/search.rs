//! The search itself: alpha-beta with a table, move ordering and late-move reductions.

use std::cmp::Reverse;

use smallvec::SmallVec;
use web_time::Instant;

use super::retrograde::Tablebase;
use super::score::Score;
use super::table::{Depth, TO_THE_END, TranspositionTable};
use crate::rules::{Cell, Forced, Rules, Searchable};
use crate::search::{Budget, Control, Interrupted, Limits, Meter, accelerated};

/// Nodes between looks at the clock.
const CHECK_INTERVAL: u64 = 128;
/// The moves that are searched in full before any is reduced, and the least depth for that.
const UNREDUCED_MOVES: usize = 3;
const REDUCIBLE_DEPTH: Depth = 3;

/// For each side and cell, how often a move there has refuted the one before.
type History = [[[i16; Rules::MAX_SIDE]; Rules::MAX_SIDE]; 2];

pub(super) struct Search<'a, Game> {
    pub game: Game,
    pub table: &'a mut TranspositionTable,
    /// Every score, for a game whose positions recur.
    pub tablebase: Option<Tablebase>,
    /// Whether Gravity's table of openings may be read.
    pub has_openings: bool,
    pub meter: Meter<'a>,
    pub control: &'a Control,
    /// For all of its stages together.
    pub limits: Limits,
    /// For the stage that is under way, and those before it.
    allowed: Limits,
    start: Instant,
    history: History,
    /// The nodes counted by earlier meters.
    spent: u64,
}

impl<'a, Game: Searchable> Search<'a, Game> {
    pub fn new(
        game: &Game,
        table: &'a mut TranspositionTable,
        limits: Limits,
        control: &'a Control,
    ) -> Self {
        Self {
            game: game.clone(),
            table,
            limits,
            allowed: limits,
            tablebase: None,
            has_openings: true,
            meter: Meter::new(limits, control, CHECK_INTERVAL),
            control,
            start: Instant::now(),
            history: Default::default(),
            spent: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.spent + self.meter.nodes()
    }

    /// Lets the search go on until it has spent `limits` in all.
    pub fn allow(&mut self, limits: Limits) {
        (self.spent, self.allowed) = (self.nodes(), limits);
        let left = limits.less(self.start.elapsed(), self.spent);
        self.meter = Meter::new(left, self.control, CHECK_INTERVAL);
    }

    /// Lets a search with a meter of its own spend what is left of this stage.
    pub fn delegate<Found>(
        &mut self,
        search: impl FnOnce(&Game, &mut TranspositionTable, Budget) -> Found,
    ) -> Found {
        self.allow(self.allowed);
        let budget = Budget::new(self.allowed.less(self.start.elapsed(), self.spent), self.control);
        let found = search(&self.game, self.table, budget);
        self.spent += budget.nodes();
        self.allow(self.allowed);
        found
    }

    /// Looks at the position after `cell`.
    #[inline(always)]
    pub fn after<Seen>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> Seen) -> Seen {
        let undo = self.game.put(cell);
        let seen = look(self);
        self.game.take_back(undo);
        seen
    }

    /// The score of playing `cell` and searching `depth` plies more.
    ///
    /// Above `alpha` it is a lower bound, and below `beta` an upper bound. A lower bound that is a
    /// win is proven, as is an upper bound that is a loss, and any bound of depth `TO_THE_END`.
    #[inline(always)]
    pub fn score_of(
        &mut self,
        cell: Cell,
        depth: Depth,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Interrupted> {
        let undo = self.game.put(cell);
        let score = self.negamax(depth, beta.for_child(), alpha.for_child());
        self.game.take_back(undo);
        Ok(score?.for_parent())
    }

    fn negamax(&mut self, depth: Depth, alpha: Score, beta: Score) -> Result<Score, Interrupted> {
        accelerated(
            #[inline(always)]
            || self.node(depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn node(&mut self, depth: Depth, alpha: Score, beta: Score) -> Result<Score, Interrupted> {
        self.meter.count_node()?;
        let key = self.game.key();
        if depth > 0 {
            self.table.prefetch(key);
        }
        if let Some(score) = self.static_result(key, depth, alpha, beta) {
            return Ok(score);
        }
        let mut entry = self.table.get(key);
        if let Some(score) = entry.settles(depth, alpha, beta) {
            return Ok(score);
        }

        let nodes_before = self.meter.nodes();
        let moves = self.ordered(depth, entry.best);
        // A forced move costs no depth, except where it could be forced for ever.
        let is_free = depth == TO_THE_END || (moves.len() == 1 && !Game::RECURS);
        let deeper = if is_free { depth } else { depth - 1 };
        let mut best = (Score::LOWEST, None);
        for (rank, &(_, cell)) in moves.iter().enumerate() {
            let floor = alpha.max(best.0);
            let is_late = rank >= UNREDUCED_MOVES && (REDUCIBLE_DEPTH..TO_THE_END).contains(&depth);
            // Principal variation search: a cheap test first, of whether the move is any better.
            let mut score = Score::HIGHEST;
            if is_late || (rank > 0 && floor.next() < beta) {
                score = self.score_of(cell, deeper - Depth::from(is_late), floor, floor.next())?;
            }
            if score > floor {
                score = self.score_of(cell, deeper, floor, beta)?;
            }
            if score > best.0 {
                best = (score, Some(cell));
            }
            if score >= beta {
                self.reward(&moves[..=rank], depth);
                break;
            }
        }

        if best.0 > alpha {
            entry.raise(best.0, depth, best.1);
        }
        if best.0 < beta {
            entry.cap(best.0, depth);
        }
        self.table.set(key, entry, self.meter.nodes() - nodes_before);
        Ok(best.0)
    }

    /// The score, or a bound outside the window, if no move needs to be tried to know it.
    #[inline(always)]
    fn static_result(&self, key: u64, depth: Depth, alpha: Score, beta: Score) -> Option<Score> {
        let game = &self.game;
        let mover = game.turn();
        if let Some(outcome) = game.outcome() {
            return Some(Score::of_outcome(outcome, mover));
        }
        if let Some(tablebase) = self.tablebase.as_ref().filter(|_| Game::RECURS) {
            return Some(tablebase.score(key));
        }
        Some(match game.forced() {
            Some(Forced::Win) => Score::win_in(1),
            Some(Forced::Loss { plies }) => Score::loss_in(plies),
            // Mate distance pruning.
            None if alpha >= Score::win_in(2) => Score::win_in(2),
            None if beta <= Score::loss_in(2) => Score::loss_in(2),
            None if depth == 0 => Score::estimated(game.evaluate()),
            None if depth < TO_THE_END => return None,
            None if alpha >= Score::DRAW && !game.could_win(mover) => Score::DRAW,
            None if beta <= Score::DRAW && !game.could_win(mover.opponent()) => Score::DRAW,
            None => return None,
        })
    }

    /// The candidate moves: the table's first, then by the game's own guess and by history.
    #[inline(always)]
    fn ordered(&self, depth: Depth, tt_move: Option<Cell>) -> SmallVec<[(i32, Cell); 32]> {
        let history = &self.history[self.game.turn().index()];
        let mut moves = SmallVec::<[(i32, Cell); 32]>::new();
        for cell in self.game.candidates() {
            let learned = if depth < TO_THE_END { history[cell.row()][cell.column()] } else { 0 };
            let rank = self.game.priority(cell) + i32::from(learned) / 32;
            moves.push((if Some(cell) == tt_move { i32::MAX } else { rank }, cell));
        }
        moves.sort_by_key(|&(rank, _)| Reverse(rank));
        moves
    }

    /// Credits the last of `tried` with a cut-off, and debits the others.
    #[inline(always)]
    fn reward(&mut self, tried: &[(i32, Cell)], depth: Depth) {
        const LIMIT: i32 = 4096;
        if depth == TO_THE_END {
            return;
        }
        let size = (16 * i32::from(depth).pow(2)).min(LIMIT / 4);
        for (rank, &(_, cell)) in (1..).zip(tried) {
            let count = &mut self.history[self.game.turn().index()][cell.row()][cell.column()];
            let change = if rank == tried.len() { size } else { -size };
            *count += (change - i32::from(*count) * size / LIMIT) as i16;
        }
    }
}
