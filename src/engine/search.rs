//! Principal variation search, as one thread runs it.
//!
//! Pruning may hide a win but never invents one: moves are skipped only once another has been
//! found that does not lose, and a node that leaves out distant moves says so in its score.

use super::board::Board;
use super::evaluation::Evaluator;
use super::fours::quick_win;
use super::ordering::{Ordering, Ranked, take_best};
use super::pattern::Threat;
use super::score::Score;
use super::spot::{Spot, SpotSet};
use super::table::{Entry, Limit, Table};
use super::tunables::*;
use super::weights::{APPEAL_SCALE, Weights};
use crate::board::Position;
use crate::hash::mix;
use crate::search::{Interrupted, Meter};

/// Beyond this ply nodes are leaves, which bounds the stack.
const MAX_PLY: usize = 120;
const SINGULAR_DEPTH: i32 = 6 * PLY;

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Return an exact score.
    Principal,
    /// Reach beta.
    Cut,
    /// Fail with every move.
    All,
}

impl Role {
    fn of_first_child(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// The question put to a node.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    pub role: Role,
}

impl Query {
    /// Whether the score is above `alpha`.
    fn probe(alpha: Score, depth: i32, role: Role) -> Self {
        Self { alpha, beta: alpha + 1, depth, role }
    }
}

pub(super) struct Searcher<'a> {
    pub board: Board,
    pub meter: Meter<'a>,
    pub ordering: Ordering<'a>,
    pub table: &'a Table,
    /// Whether a losing node also tries the moves far from any mark, to make its loss a proof.
    pub thorough: bool,
    evaluator: Evaluator<'a>,
    /// Varies estimates by a few points, so that equal moves vary from game to game.
    seed: u64,
    /// The untried moves of every open node, the deepest node's last.
    moves: Vec<Ranked>,
}

/// The natural logarithm in sixteenths, with integers only so that every machine agrees.
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    let sixteenths = 16 * whole as i32 + (number.max(1) << 4 >> whole) - 16;
    sixteenths * 45 / 64
}

impl<'a> Searcher<'a> {
    pub fn new(
        position: &Position,
        weights: &'a Weights,
        table: &'a Table,
        meter: Meter<'a>,
        seed: u64,
    ) -> Self {
        let board = Board::new(position);
        let evaluator = Evaluator::new(weights, position, &board);
        let (ordering, moves) = (Ordering::new(weights), Vec::new());
        Self { board, meter, ordering, table, thorough: false, evaluator, seed, moves }
    }

    #[inline]
    pub fn evaluate(&mut self) -> Score {
        self.evaluator.evaluate(&self.board) + (mix(self.board.key() ^ self.seed) % 4) as i32
    }

    /// Searches one move: in full if it is the `first`, else with a probe, `reduction` shallower.
    #[inline]
    pub fn try_move(
        &mut self,
        spot: Spot,
        query: Query,
        first: bool,
        reduction: i32,
    ) -> Result<Score, Interrupted> {
        let Query { alpha, beta, depth, role } = query;
        self.meter.count_node()?;
        if depth > 0 {
            self.table.prefetch(self.board.key_after(spot));
        }
        self.board.play(spot);
        let mut score = beta;
        if !first {
            let reduced = (depth - reduction.max(0)).max(depth.min(1));
            score = -self.search(Query::probe(-alpha - 1, reduced, Role::Cut))?;
            if score > alpha && reduced < depth && !score.is_proven() {
                let role = if role == Role::Cut { Role::All } else { Role::Cut };
                score = -self.search(Query::probe(-alpha - 1, depth, role))?;
            }
        }
        if first || (role == Role::Principal && score > alpha) {
            let role = role.of_first_child();
            score = -self.search(Query { alpha: -beta, beta: -alpha, depth, role })?;
        }
        self.board.undo();
        Ok(score)
    }

    fn search(&mut self, query: Query) -> Result<Score, Interrupted> {
        if let Some(score) = self.board.verdict() {
            return Ok(score);
        }
        let Query { alpha, beta, mut depth, role } = query;
        let ply = self.board.ply();
        // Anything quicker would have been a verdict.
        if alpha >= Score::win_at(ply + 3) {
            return Ok(alpha);
        }
        if let Some(block) = self.board.forced_block() {
            return self.try_move(block, query, true, 0);
        }
        if depth <= 0 || ply >= MAX_PLY {
            return self.leaf(beta);
        }

        let known = self.table.get(self.board.key(), ply).filter(|entry| {
            !(self.thorough && entry.score.is_decisive() && !entry.score.is_proven())
        });
        if let Some(entry) = known.filter(|entry| entry.settles(alpha, beta)) {
            let certain = match entry.limit {
                Limit::AtLeast => entry.score.is_win(),
                Limit::AtMost => entry.score.is_loss(),
                Limit::Exact => {
                    entry.score.is_decisive() && !alpha.is_decisive() && !beta.is_decisive()
                }
            };
            if certain || (role != Role::Principal && entry.depth >= depth) {
                return Ok(entry.score);
            }
        }

        if role != Role::Principal && !alpha.is_decisive() {
            let estimate = self.evaluate();
            let margin = |base: Tunable, per_ply: Tunable| base.get() + per_ply.get() * depth / PLY;
            if estimate + margin(RAZOR_BASE, RAZOR_PER_PLY) <= alpha {
                return Ok(self.win_by_fours()?.unwrap_or(estimate));
            }
            if estimate - margin(FUTILITY_BASE, FUTILITY_PER_PLY) >= beta
                && !self.board.is_threatened()
            {
                return Ok(estimate);
            }
        }

        let mut hint = known.map_or(Spot::NONE, |entry| entry.best);
        if hint == Spot::NONE {
            if let Some(win) = self.win_by_fours()?.filter(|&win| win >= beta) {
                return Ok(win);
            }
            if depth >= 4 * PLY && role != Role::All {
                depth -= UNKNOWN_REDUCTION.get();
            }
        }
        let extension = match known {
            Some(entry) if self.is_singular(entry, query)? => SINGULAR_EXTENSION.get(),
            _ => 0,
        };
        let (score, best) = self.search_moves(Query { depth, ..query }, hint, Some(extension))?;
        let limit = if score >= beta {
            Limit::AtLeast
        } else if score <= alpha {
            Limit::AtMost
        } else {
            Limit::Exact
        };
        if limit != Limit::AtMost {
            hint = best;
        }
        self.table.put(
            self.board.key(),
            ply,
            Entry { score, limit, depth: query.depth, best: hint },
        );
        Ok(score)
    }

    /// Whether the table's move is much better than all others, and so worth a deeper look.
    fn is_singular(&mut self, entry: Entry, query: Query) -> Result<bool, Interrupted> {
        if query.depth < SINGULAR_DEPTH
            || entry.limit == Limit::AtMost
            || entry.depth < query.depth - 3 * PLY
            || entry.score.is_decisive()
            || self.board.is_threatened()
        {
            return Ok(false);
        }
        let bar = entry.score - SINGULAR_PER_PLY.get() * query.depth / PLY;
        let (others, _) =
            self.search_moves(Query::probe(bar, query.depth / 2, Role::All), entry.best, None)?;
        Ok(others <= bar)
    }

    /// Tries `hint` first with this `extension`, or leaves it out if there is none; then the rest.
    fn search_moves(
        &mut self,
        query: Query,
        hint: Spot,
        extension: Option<i32>,
    ) -> Result<(Score, Spot), Interrupted> {
        let Query { mut alpha, beta, depth, role } = query;
        let (mover, threatened) = (self.board.turn(), self.board.is_threatened());
        let mut spots = if threatened { self.board.defences() } else { self.board.near() };
        let mut complete = threatened || spots == self.board.free();
        let hinted = spots.contains(hint);
        spots.toggle_if(hint, hinted);

        // No move loses sooner, and under a threat those that are not listed lose just then.
        let (mut best_score, mut best) = (Score::loss_at(self.board.ply() + 4), Spot::NONE);
        let mut pending = extension.filter(|_| hinted).map(|extension| (hint, 0, extension));
        let (start, mut highest) = (self.moves.len(), None);
        let (mut failed, mut tried) = ([Spot::NONE; 16], 0);
        let max_gap = GAP_BASE.get() + GAP_PER_PLY.get() * depth / PLY;
        let max_count = COUNT_BASE.get() + COUNT_PER_FOUR_PLIES.get() * depth / (4 * PLY);
        while best_score < beta {
            let (spot, gap, extension) = match pending.take() {
                Some(first) => first,
                None => {
                    let highest = *highest.get_or_insert_with(|| {
                        self.ordering.rank(&self.board, spots, &mut self.moves)
                    });
                    match take_best(&mut self.moves, start) {
                        Some(ranked) => (ranked.spot(), highest - ranked.appeal(), 0),
                        None if !complete
                            && (spots.is_empty() && !hinted
                                || self.thorough && best_score.is_loss()) =>
                        {
                            let near = self.board.near();
                            let far = self.board.free().iter().filter(|&spot| !near.contains(spot));
                            self.ordering.rank(&self.board, far.collect(), &mut self.moves);
                            complete = true;
                            continue;
                        }
                        None => break,
                    }
                }
            };
            if !best_score.is_loss() && (gap > max_gap || tried as i32 >= max_count) {
                break;
            }

            let makes_four = self.board.threat(spot, mover) >= Threat::Four;
            let cost = match (makes_four, threatened) {
                (false, false) => PLY,
                (false, true) => DEFENCE_COST.get(),
                (true, false) => FOUR_COST.get(),
                (true, true) => FOUR_COST.get() + DELAY_COST.get(),
            };
            let reduction = LATE_REDUCTION.get() * log(depth / PLY + 1) * log(tried as i32 + 1)
                / 256
                + GAP_REDUCTION.get() * gap.min(max_gap) / APPEAL_SCALE
                + match role {
                    Role::Principal => -PRINCIPAL_RELIEF.get(),
                    Role::Cut => CUT_REDUCTION.get(),
                    Role::All => 0,
                };
            let child = Query { alpha, beta, depth: depth - cost.max(2) + extension, role };
            let score = self.try_move(spot, child, tried == 0, reduction)?;

            if score > best_score {
                (best_score, best) = (score, spot);
                alpha = alpha.max(score);
            }
            if score >= beta && !threatened {
                self.ordering.reward(&self.board, spot, &failed[..tried.min(failed.len())], depth);
            }
            failed[tried.min(failed.len() - 1)] = spot;
            tried += 1;
        }
        self.moves.truncate(start);
        Ok((
            if complete || best_score >= beta {
                best_score
            } else {
                best_score.with_moves_untried()
            },
            best,
        ))
    }

    fn leaf(&mut self, beta: Score) -> Result<Score, Interrupted> {
        let estimate = self.evaluate();
        if estimate >= beta {
            return Ok(estimate);
        }
        Ok(self.win_by_fours()?.unwrap_or(estimate))
    }

    #[inline]
    fn win_by_fours(&mut self) -> Result<Option<Score>, Interrupted> {
        quick_win(&mut self.board, &mut self.meter, SpotSet::ALL, LEAF_FOURS.get())
    }
}
