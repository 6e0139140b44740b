//! Principal variation search, as one thread runs it.
//!
//! Pruning can miss a win, but never reports a false one. Moves are skipped only after one has been
//! found that does not lose, and a node that leaves out distant moves returns a likely loss in place
//! of a proven one.

use super::board::Board;
use super::constants::{Constants, PLY};
use super::correction::{Corrections, Likenesses};
use super::evaluation::{Evaluator, Knowledge};
use super::ordering::{MoveOrdering, ScoredMove};
use super::score::Score;
use super::square::{Bitboard, Square};
use super::table::{Bound, Entry, TranspositionTable};
use super::vcf::quick_vcf;
use crate::rules::Position;
use crate::search::{Interrupted, Meter};
use crate::support::hash::mix;

/// Beyond this ply nodes are leaves, which bounds the stack.
const MAX_PLY: usize = 120;
/// A node's distance from its window counts for no more than this.
const MAX_DEFICIT: i32 = 400;

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeType {
    /// Return an exact score: it is on the principal variation.
    Pv,
    /// Fail high: some move reaches beta.
    Cut,
    /// Fail low: no move beats alpha.
    All,
}

impl NodeType {
    fn first_child(self) -> Self {
        match self {
            Self::Pv => Self::Pv,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// The window and depth with which a node is searched. Depth is in sixteenths of a ply.
#[derive(Clone, Copy)]
pub(super) struct NodeQuery {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    pub node_type: NodeType,
}

impl NodeQuery {
    /// A search that only tells whether the score is above `alpha`.
    fn null_window(alpha: Score, depth: i32, node_type: NodeType) -> Self {
        Self { alpha, beta: alpha + 1, depth, node_type }
    }
}

/// What one thread has learned from its searches. It lasts from move to move.
#[derive(Clone)]
pub(super) struct Histories {
    ordering: MoveOrdering,
    corrections: Corrections,
}

impl Histories {
    pub fn new() -> Self {
        Self { ordering: MoveOrdering::new(), corrections: Corrections::new() }
    }

    pub fn new_search(&mut self) {
        self.ordering.new_search();
        self.corrections.new_search();
    }
}

pub(super) struct Worker<'a> {
    pub board: Board,
    pub meter: Meter<'a>,
    pub ordering: &'a mut MoveOrdering,
    corrections: &'a mut Corrections,
    pub table: &'a TranspositionTable,
    /// Whether a losing node also tries the moves far from any mark, to make its loss a proof.
    pub verifying: bool,
    pub evaluator: Evaluator<'a>,
    pub constants: Constants,
    /// Varies estimates by a few points, so that equal moves vary from game to game.
    seed: u64,
    /// The untried moves of every open node, the deepest node's last.
    pub moves: Vec<ScoredMove>,
}

impl<'a> Worker<'a> {
    pub fn new(
        position: &Position,
        Knowledge { weights, constants }: Knowledge<'a>,
        table: &'a TranspositionTable,
        Histories { ordering, corrections }: &'a mut Histories,
        meter: Meter<'a>,
        seed: u64,
    ) -> Self {
        let board = Board::new(position);
        let evaluator = Evaluator::new(weights, position, &board);
        Self {
            board,
            meter,
            ordering,
            corrections,
            table,
            verifying: false,
            evaluator,
            constants: *constants,
            seed,
            moves: Vec::new(),
        }
    }

    #[inline]
    pub fn evaluate(&mut self) -> Score {
        self.evaluator.evaluate(&self.board) + (mix(self.board.key() ^ self.seed) % 4) as i32
    }

    /// Searches one move. Unless it is the `first`, it begins with a reduced null-window search.
    #[inline]
    pub fn try_move(
        &mut self,
        square: Square,
        query: NodeQuery,
        first: bool,
        reduction: i32,
    ) -> Result<Score, Interrupted> {
        let NodeQuery { alpha, beta, depth, node_type } = query;
        self.meter.count_node()?;
        self.table.prefetch(self.board.key_after(square));
        self.board.play(square);
        let mut score = beta;
        if !first {
            // Null-window search, at the depth that late move reduction leaves.
            let reduced = (depth - reduction.max(0)).max(depth.min(1));
            score = -self.search(NodeQuery::null_window(-alpha - 1, reduced, NodeType::Cut))?;
            // Re-search at full depth if the reduced search fails high.
            if score > alpha && reduced < depth && !score.is_proven() {
                let node_type =
                    if node_type == NodeType::Cut { NodeType::All } else { NodeType::Cut };
                score = -self.search(NodeQuery::null_window(-alpha - 1, depth, node_type))?;
            }
        }
        // Full-window search: the first move, or one that beats alpha at a PV node.
        if first || (node_type == NodeType::Pv && score > alpha) {
            let node_type = node_type.first_child();
            score = -self.search(NodeQuery { alpha: -beta, beta: -alpha, depth, node_type })?;
        }
        self.board.undo();
        Ok(score)
    }

    /// Fail-soft negamax: a score outside the window is a bound on the true one.
    fn search(&mut self, query: NodeQuery) -> Result<Score, Interrupted> {
        // Terminal node, or a result that the threats on the board prove.
        if let Some(score) = self.board.static_result() {
            return Ok(score);
        }
        let NodeQuery { alpha, beta, mut depth, node_type } = query;
        let ply = self.board.ply();
        // Mate distance pruning: a win in one was found above, so the soonest is in three plies.
        if alpha >= Score::win_at(ply + 3) {
            return Ok(alpha);
        }
        // Forced-reply extension: blocking a four costs no depth.
        if let Some(block) = self.board.forced_block() {
            return match self.board.rule.is_caro() {
                true => self.search_blocks(query),
                false => self.try_move(block, query, true, 0),
            };
        }
        let is_leaf = depth <= 0 || ply >= MAX_PLY;

        // Transposition table probe. While verifying, likely results must be searched again.
        let tt_entry = self.table.probe(self.board.key(), ply).filter(|entry| {
            !(self.verifying && entry.score.is_decisive() && !entry.score.is_proven())
        });
        if let Some(entry) = tt_entry.filter(|entry| entry.cuts_off(alpha, beta)) {
            let holds_at_any_depth = match entry.bound {
                Bound::Proof => true,
                Bound::Lower => entry.score.is_win(),
                Bound::Upper => entry.score.is_loss(),
                Bound::Exact => {
                    entry.score.is_decisive() && !alpha.is_decisive() && !beta.is_decisive()
                }
            };
            let slack = if entry.depth > 0 { self.constants.table_slack } else { 0 };
            if holds_at_any_depth
                || ((node_type != NodeType::Pv || is_leaf) && entry.depth + slack >= depth)
            {
                return Ok(entry.score);
            }
        }

        let static_eval = tt_entry.map_or_else(|| self.evaluate(), |entry| entry.static_eval);
        let likenesses = Likenesses::of(&self.board);
        let corrected = self.corrections.apply(likenesses, static_eval);
        if is_leaf {
            let score = self.quiescence(corrected, beta)?;
            if tt_entry.is_none() {
                let bound = if corrected >= beta { Bound::Lower } else { Bound::Exact };
                let entry = Entry { score, bound, depth: 0, best: Square::NONE, static_eval };
                self.table.store(self.board.key(), ply, entry);
            }
            return Ok(score);
        }
        // A shallower search is a better guess than none, where its bound says so.
        let guess = tt_entry
            .filter(|entry| !entry.score.is_decisive() && entry.cuts_off(corrected, corrected))
            .map_or(corrected, |entry| entry.score);
        if node_type != NodeType::Pv && !alpha.is_decisive() {
            let constants = &self.constants;
            // Razoring: far below alpha, only a VCF can help.
            if guess + constants.razor_base + constants.razor_per_ply * depth / PLY <= alpha {
                return self.quiescence(guess, beta);
            }
            // Reverse futility pruning: far above beta, assume a cut-off.
            let margin = constants.futility_base
                + constants.futility_per_ply * depth / PLY
                + i32::from(self.board.is_threatened()) * constants.futility_under_threat;
            if guess - margin.max(0) >= beta {
                let caution = constants.futility_caution.clamp(0, 16);
                return Ok(guess - (guess.0 - beta.0) * caution / 16);
            }
        }

        let mut tt_move = tt_entry.map_or(Square::NONE, |entry| entry.best);
        if tt_move == Square::NONE {
            // VCF probe, for a node that the table has no move for.
            if let Some(win) = self.vcf()?.filter(|&win| win >= beta) {
                return Ok(win);
            }
            // Internal iterative reduction.
            if depth >= 4 * PLY && node_type != NodeType::All {
                depth -= self.constants.iir_reduction;
            }
        }
        let deficit = (alpha.0 - guess.0).clamp(-MAX_DEFICIT, MAX_DEFICIT);
        let deficit = if alpha.is_decisive() { 0 } else { deficit };
        let mut extension = 0;
        if let Some(entry) = tt_entry.filter(|&entry| self.may_be_singular(entry, query.depth)) {
            let bar = entry.score - self.constants.singular_per_ply * query.depth / PLY;
            let shallow = NodeQuery::null_window(bar, query.depth / 2, NodeType::All);
            let (others, _) = self.search_moves(shallow, tt_move, None, deficit)?;
            if others <= bar {
                // Singular extension: the table's move is much better than all others.
                extension = self.constants.singular_extension;
            } else if bar >= beta && node_type != NodeType::Pv && !beta.is_decisive() {
                // Multi-cut: two moves reach beta.
                return Ok(bar);
            }
        }
        let (score, best) =
            self.search_moves(NodeQuery { depth, ..query }, tt_move, Some(extension), deficit)?;
        // A bound shows an error only if the evaluation lies beyond it.
        if (score < beta || score > corrected) && (score > alpha || score < corrected) {
            self.corrections.learn(likenesses, &self.constants, score.0 - corrected.0, depth);
        }
        // A proof gives way only to a quicker one.
        if tt_entry.is_some_and(|it| it.bound == Bound::Proof && score.0.abs() <= it.score.0.abs())
        {
            return Ok(score);
        }
        // Transposition table store. A fail low has no best move, so the old one is kept.
        let bound = if score >= beta {
            Bound::Lower
        } else if score <= alpha {
            Bound::Upper
        } else {
            Bound::Exact
        };
        if bound != Bound::Upper {
            tt_move = best;
        }
        let entry = Entry { score, bound, depth: query.depth, best: tt_move, static_eval };
        self.table.store(self.board.key(), ply, entry);
        Ok(score)
    }

    /// In Caro a four can also be stopped beyond its open end.
    #[inline(never)]
    fn search_blocks(&mut self, query: NodeQuery) -> Result<Score, Interrupted> {
        let mut best_score = -Score::INFINITE;
        for (tried, block) in self.board.blocks().iter().enumerate() {
            let query = NodeQuery { alpha: query.alpha.max(best_score), ..query };
            best_score = best_score.max(self.try_move(block, query, tried == 0, 0)?);
            if best_score >= query.beta {
                break;
            }
        }
        Ok(best_score)
    }

    fn may_be_singular(&self, entry: Entry, depth: i32) -> bool {
        depth >= self.constants.singular_depth
            && entry.bound != Bound::Upper
            && entry.best != Square::NONE
            && entry.depth >= depth - 3 * PLY
            && !entry.score.is_decisive()
            && !self.board.is_threatened()
    }

    /// Stands pat on the static evaluation, unless a VCF does better.
    fn quiescence(&mut self, static_eval: Score, beta: Score) -> Result<Score, Interrupted> {
        if static_eval >= beta || static_eval.0 < -self.constants.leaf_vcf_floor {
            return Ok(static_eval);
        }
        Ok(self.vcf()?.unwrap_or(static_eval))
    }

    /// A victory by continuous fours (VCF) for the side to move, if a quick search finds one.
    #[inline]
    fn vcf(&mut self) -> Result<Option<Score>, Interrupted> {
        quick_vcf(&mut self.board, &mut self.meter, Bitboard::ALL, self.constants.leaf_vcf_depth)
    }
}
