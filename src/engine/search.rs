//! Principal variation search, as one thread runs it.
//!
//! Pruning can miss a win, but never reports a false one. Moves are skipped only after one has been
//! found that does not lose, and a node that leaves out distant moves returns a likely loss in place
//! of a proven one.

use super::board::Board;
use super::evaluation::{Evaluator, POLICY_SCALE};
use super::network::weights::Weights;
use super::ordering::{MoveOrdering, ScoredMove, pick_best};
use super::pattern::Threat;
use super::score::Score;
use super::square::{Bitboard, Square};
use super::table::{Bound, Entry, TranspositionTable};
use super::tunables::*;
use super::vcf::quick_vcf;
use crate::board::Position;
use crate::hash::mix;
use crate::search::{Interrupted, Meter};

/// Beyond this ply nodes are leaves, which bounds the stack.
const MAX_PLY: usize = 120;
const SINGULAR_DEPTH: i32 = 6 * PLY;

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

pub(super) struct Searcher<'a> {
    pub board: Board,
    pub meter: Meter<'a>,
    pub ordering: MoveOrdering,
    pub table: &'a TranspositionTable,
    /// Whether a losing node also tries the moves far from any mark, to make its loss a proof.
    pub verifying: bool,
    pub evaluator: Evaluator<'a>,
    /// Varies estimates by a few points, so that equal moves vary from game to game.
    seed: u64,
    /// The untried moves of every open node, the deepest node's last.
    moves: Vec<ScoredMove>,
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
        weights: Option<Weights<'a>>,
        table: &'a TranspositionTable,
        meter: Meter<'a>,
        seed: u64,
    ) -> Self {
        let board = Board::new(position);
        let evaluator = Evaluator::new(weights, position, &board);
        let ordering = MoveOrdering::new();
        let moves = Vec::new();
        Self { board, meter, ordering, table, verifying: false, evaluator, seed, moves }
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
        if depth > 0 {
            self.table.prefetch(self.board.key_after(square));
        }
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
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiescence(beta);
        }

        // Transposition table probe. While verifying, likely results must be searched again.
        let tt_entry = self.table.probe(self.board.key(), ply).filter(|entry| {
            !(self.verifying && entry.score.is_decisive() && !entry.score.is_proven())
        });
        if let Some(entry) = tt_entry.filter(|entry| entry.cuts_off(alpha, beta)) {
            let holds_at_any_depth = match entry.bound {
                Bound::Lower => entry.score.is_win(),
                Bound::Upper => entry.score.is_loss(),
                Bound::Exact => {
                    entry.score.is_decisive() && !alpha.is_decisive() && !beta.is_decisive()
                }
            };
            if holds_at_any_depth || (node_type != NodeType::Pv && entry.depth >= depth) {
                return Ok(entry.score);
            }
        }

        if node_type != NodeType::Pv && !alpha.is_decisive() {
            let static_eval = self.evaluate();
            let margin = |base: Tunable, per_ply: Tunable| base.get() + per_ply.get() * depth / PLY;
            // Razoring: far below alpha, only a VCF can help.
            if static_eval + margin(RAZOR_BASE, RAZOR_PER_PLY) <= alpha {
                return Ok(self.vcf()?.unwrap_or(static_eval));
            }
            // Reverse futility pruning: far above beta and under no threat, assume a cut-off.
            if static_eval - margin(FUTILITY_BASE, FUTILITY_PER_PLY) >= beta
                && !self.board.is_threatened()
            {
                return Ok(static_eval);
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
                depth -= IIR_REDUCTION.get();
            }
        }
        // Singular extension.
        let extension = match tt_entry {
            Some(entry) if self.is_singular(entry, query)? => SINGULAR_EXTENSION.get(),
            _ => 0,
        };
        let (score, best) =
            self.search_moves(NodeQuery { depth, ..query }, tt_move, Some(extension))?;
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
        self.table.store(
            self.board.key(),
            ply,
            Entry { score, bound, depth: query.depth, best: tt_move },
        );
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

    /// Whether the table's move is much better than all others, and so worth a deeper look.
    fn is_singular(&mut self, entry: Entry, query: NodeQuery) -> Result<bool, Interrupted> {
        if query.depth < SINGULAR_DEPTH
            || entry.bound == Bound::Upper
            || entry.depth < query.depth - 3 * PLY
            || entry.score.is_decisive()
            || self.board.is_threatened()
        {
            return Ok(false);
        }
        let singular_beta = entry.score - SINGULAR_PER_PLY.get() * query.depth / PLY;
        let (others, _) = self.search_moves(
            NodeQuery::null_window(singular_beta, query.depth / 2, NodeType::All),
            entry.best,
            None,
        )?;
        Ok(others <= singular_beta)
    }

    /// The move loop. It tries `tt_move` first with this `extension`. Without an extension it
    /// excludes `tt_move`, which is what the test for a singular move needs.
    fn search_moves(
        &mut self,
        query: NodeQuery,
        tt_move: Square,
        extension: Option<i32>,
    ) -> Result<(Score, Square), Interrupted> {
        let NodeQuery { mut alpha, beta, depth, node_type } = query;
        let mover = self.board.turn();
        let threatened = self.board.is_threatened();
        // Move generation: only the defences under a threat, else the cells near a mark.
        let mut squares = if threatened { self.board.defences() } else { self.board.near() };
        let mut all_generated = threatened || squares == self.board.free();
        if !threatened {
            squares = self.board.allowed(squares);
        }
        let has_tt_move = squares.contains(tt_move);
        squares.toggle_if(tt_move, has_tt_move);

        // The score's floor: no move loses in fewer than four plies, and under a threat the moves
        // that were not generated lose in exactly four.
        let (mut best_score, mut best) = (Score::loss_at(self.board.ply() + 4), Square::NONE);
        let mut pending =
            extension.filter(|_| has_tt_move).map(|extension| (tt_move, 0, extension));
        let start = self.moves.len();
        let mut highest = None;
        let mut failed = [Square::NONE; 16];
        let mut tried = 0;
        let max_gap = POLICY_PRUNING_BASE.get() + POLICY_PRUNING_PER_PLY.get() * depth / PLY;
        let max_count = LMP_BASE.get() + LMP_PER_FOUR_PLIES.get() * depth / (4 * PLY);
        while best_score < beta {
            // Staged move picking: the TT move, then the rest by score, then the distant cells if
            // there is no near one or a loss is being verified.
            let (square, policy_gap, extension) = match pending.take() {
                Some(first) => first,
                None => {
                    let highest = *highest.get_or_insert_with(|| {
                        self.ordering.score(
                            &self.board,
                            &mut self.evaluator,
                            squares,
                            &mut self.moves,
                        )
                    });
                    match pick_best(&mut self.moves, start) {
                        Some(scored) => (scored.square(), highest - scored.score(), 0),
                        None if !all_generated
                            && (squares.is_empty() && !has_tt_move
                                || self.verifying && best_score.is_loss()) =>
                        {
                            let near = self.board.near();
                            let far =
                                self.board.free().iter().filter(|&square| !near.contains(square));
                            let far = self.board.allowed(far.collect());
                            self.ordering.score(
                                &self.board,
                                &mut self.evaluator,
                                far,
                                &mut self.moves,
                            );
                            all_generated = true;
                            continue;
                        }
                        None => break,
                    }
                }
            };
            // Policy pruning and late move pruning.
            if !best_score.is_loss() && (policy_gap > max_gap || tried as i32 >= max_count) {
                break;
            }

            // Fractional depth: forcing moves and defences have their own costs.
            let makes_four = self.board.threat(square, mover) >= Threat::Four;
            let cost = match (makes_four, threatened) {
                (false, false) => PLY,
                (false, true) => DEFENCE_COST.get(),
                (true, false) => FOUR_COST.get(),
                (true, true) => FOUR_COST.get() + DELAY_COST.get(),
            };
            // Late move reduction (LMR).
            let reduction = LMR_SCALE.get() * log(depth / PLY + 1) * log(tried as i32 + 1) / 256
                + LMR_POLICY.get() * policy_gap.min(max_gap) / POLICY_SCALE
                + match node_type {
                    NodeType::Pv => -LMR_PV_BONUS.get(),
                    NodeType::Cut => LMR_CUT_NODE.get(),
                    NodeType::All => 0,
                };
            let child =
                NodeQuery { alpha, beta, depth: depth - cost.max(2) + extension, node_type };
            let score = self.try_move(square, child, tried == 0, reduction)?;

            if score > best_score {
                (best_score, best) = (score, square);
                alpha = alpha.max(score);
            }
            // History and killer heuristics.
            if score >= beta && !threatened {
                let failed = &failed[..tried.min(failed.len())];
                self.ordering.update_history(&self.board, square, failed, depth);
            }
            failed[tried.min(failed.len() - 1)] = square;
            tried += 1;
        }
        self.moves.truncate(start);
        // With distant moves left untried, a loss is only likely.
        if !all_generated && best_score < beta {
            best_score = best_score.with_moves_untried();
        }
        Ok((best_score, best))
    }

    /// Stands pat on the static evaluation, unless a VCF does better.
    fn quiescence(&mut self, beta: Score) -> Result<Score, Interrupted> {
        let static_eval = self.evaluate();
        if static_eval >= beta {
            return Ok(static_eval);
        }
        Ok(self.vcf()?.unwrap_or(static_eval))
    }

    /// A victory by continuous fours (VCF) for the side to move, if a quick search finds one.
    #[inline]
    fn vcf(&mut self) -> Result<Option<Score>, Interrupted> {
        quick_vcf(&mut self.board, &mut self.meter, Bitboard::ALL, LEAF_VCF_DEPTH.get())
    }
}
