//! Principal variation search, as one thread runs it.
//!
//! Pruning can miss a win, but never reports a false one. Moves are skipped only after one has been
//! found that does not lose, and a node that leaves out distant moves returns a likely loss in place
//! of a proven one.

use super::board::Board;
use super::constants::{Constants, PLY};
use super::evaluation::{Evaluator, Knowledge, POLICY_SCALE};
use super::ordering::{MoveOrdering, ScoredMove, doubt, log, pick_best};
use super::pattern::Threat;
use super::score::Score;
use super::square::{Bitboard, Square};
use super::table::{Bound, Entry, TranspositionTable};
use super::vcf::quick_vcf;
use crate::board::Position;
use crate::hash::mix;
use crate::search::{Interrupted, Meter};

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

pub(super) struct Searcher<'a> {
    pub board: Board,
    pub meter: Meter<'a>,
    pub ordering: &'a mut MoveOrdering,
    pub table: &'a TranspositionTable,
    /// Whether a losing node also tries the moves far from any mark, to make its loss a proof.
    pub verifying: bool,
    pub evaluator: Evaluator<'a>,
    pub constants: Constants,
    /// Varies estimates by a few points, so that equal moves vary from game to game.
    seed: u64,
    /// The untried moves of every open node, the deepest node's last.
    moves: Vec<ScoredMove>,
    /// By ply, for the open nodes. It is infinite where a move was forced.
    static_evals: [Score; Square::COUNT],
}

impl<'a> Searcher<'a> {
    pub fn new(
        position: &Position,
        Knowledge { weights, constants }: Knowledge<'a>,
        table: &'a TranspositionTable,
        ordering: &'a mut MoveOrdering,
        meter: Meter<'a>,
        seed: u64,
    ) -> Self {
        let board = Board::new(position);
        let evaluator = Evaluator::new(weights, position, &board);
        Self {
            board,
            meter,
            ordering,
            table,
            verifying: false,
            evaluator,
            constants: *constants,
            seed,
            moves: Vec::new(),
            static_evals: [Score::INFINITE; _],
        }
    }

    /// Appends `squares` to the untried moves, and returns the highest score among them.
    #[inline]
    fn score_moves(&mut self, squares: Bitboard) -> i32 {
        let Self { ordering, board, evaluator, constants, moves, .. } = self;
        ordering.score(board, evaluator, constants, squares, moves)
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
            self.static_evals[ply] = Score::INFINITE;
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
                Bound::Lower => entry.score.is_win(),
                Bound::Upper => entry.score.is_loss(),
                Bound::Exact => {
                    entry.score.is_decisive() && !alpha.is_decisive() && !beta.is_decisive()
                }
            };
            if holds_at_any_depth
                || ((node_type != NodeType::Pv || is_leaf) && entry.depth >= depth)
            {
                return Ok(entry.score);
            }
        }

        let static_eval = tt_entry.map_or_else(|| self.evaluate(), |entry| entry.static_eval);
        if is_leaf {
            let score = self.quiescence(static_eval, beta)?;
            if tt_entry.is_none() {
                let bound = if static_eval >= beta { Bound::Lower } else { Bound::Exact };
                let entry = Entry { score, bound, depth: 0, best: Square::NONE, static_eval };
                self.table.store(self.board.key(), ply, entry);
            }
            return Ok(score);
        }
        self.static_evals[ply] = static_eval;
        // A shallower search is a better guess than none, where its bound says so.
        let guess = tt_entry
            .filter(|entry| !entry.score.is_decisive() && entry.cuts_off(static_eval, static_eval))
            .map_or(static_eval, |entry| entry.score);
        if node_type != NodeType::Pv && !alpha.is_decisive() {
            let constants = &self.constants;
            // Razoring: far below alpha, only a VCF can help.
            if guess + constants.razor_base + constants.razor_per_ply * depth / PLY <= alpha {
                return self.quiescence(guess, beta);
            }
            // Reverse futility pruning: far above beta, assume a cut-off.
            let is_improving = ply > 2 && static_eval > self.static_evals[ply - 2];
            let margin = constants.futility_base + constants.futility_per_ply * depth / PLY
                - i32::from(is_improving) * constants.futility_improving
                + i32::from(self.board.is_threatened()) * constants.futility_under_threat;
            if guess - margin.max(0) >= beta {
                return Ok(
                    guess - (guess.0 - beta.0) * constants.futility_caution.clamp(0, 16) / 16
                );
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
            Entry { score, bound, depth: query.depth, best: tt_move, static_eval },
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

    fn may_be_singular(&self, entry: Entry, depth: i32) -> bool {
        depth >= self.constants.singular_depth
            && entry.bound != Bound::Upper
            && entry.best != Square::NONE
            && entry.depth >= depth - 3 * PLY
            && !entry.score.is_decisive()
            && !self.board.is_threatened()
    }

    /// The move loop. It tries `tt_move` first with this `extension`. Without an extension it
    /// excludes `tt_move`, which is what the test for a singular move needs. The node is
    /// guessed to be `deficit` points below alpha.
    fn search_moves(
        &mut self,
        query: NodeQuery,
        tt_move: Square,
        extension: Option<i32>,
        deficit: i32,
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
        let mut doubt_cost = 0;
        if self.constants.doubt_cost != 0 {
            let mut all = squares;
            all.toggle_if(tt_move, has_tt_move);
            let top = self.score_moves(all);
            doubt_cost = self.constants.doubt_cost
                * (doubt(&self.moves[start..], top) - self.constants.usual_doubt)
                / POLICY_SCALE;
            if let Some(at) = self.moves[start..].iter().position(|it| it.square() == tt_move) {
                self.moves.swap_remove(start + at);
            }
            highest = Some(self.moves[start..].iter().map(|it| it.score()).max().unwrap_or(0));
        }
        let mut failed = [Square::NONE; 16];
        let mut tried = 0;
        let constants = &self.constants;
        let max_gap = constants.policy_pruning_base
            + constants.policy_pruning_per_ply * depth / PLY
            + i32::from(threatened) * constants.policy_pruning_under_threat
            + i32::from(node_type == NodeType::Pv) * constants.policy_pruning_pv
            - constants.policy_pruning_deficit * deficit / 64;
        let max_count = (constants.lmp_base + constants.lmp_per_ply * depth / PLY) / 4;
        let node_reduction = constants.lmr_deficit * deficit / 256
            + i32::from(threatened) * constants.lmr_under_threat
            + match node_type {
                NodeType::Pv => -constants.lmr_pv_bonus,
                NodeType::Cut => constants.lmr_cut_node,
                NodeType::All => 0,
            };
        while best_score < beta {
            // Staged move picking: the TT move, then the rest by score, then the distant cells if
            // there is no near one or a loss is being verified.
            let (square, policy_gap, extension) = match pending.take() {
                Some(first) => first,
                None => {
                    let highest = *highest.get_or_insert_with(|| self.score_moves(squares));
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
                            self.score_moves(far);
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
            let constants = &self.constants;
            let cost = doubt_cost
                + match (self.board.threat(square, mover), threatened) {
                    (made, false) if made >= Threat::Four => constants.four_cost,
                    (made, true) if made >= Threat::Four => {
                        constants.four_cost + constants.delay_cost
                    }
                    (_, true) => constants.defence_cost,
                    (Threat::None, false) => PLY,
                    (_, false) => constants.three_cost,
                };
            // Late move reduction (LMR).
            let reduction = node_reduction
                + constants.lmr_scale * log(depth / PLY + 1) * log(tried as i32 + 1) / 1024
                + constants.lmr_policy * policy_gap.min(max_gap) / POLICY_SCALE;
            let child =
                NodeQuery { alpha, beta, depth: depth - cost.max(2) + extension, node_type };
            let score = self.try_move(square, child, tried == 0, reduction)?;

            if score > best_score {
                (best_score, best) = (score, square);
                alpha = alpha.max(score);
            }
            // History and killer heuristics.
            if score >= beta {
                let failed = &failed[..tried.min(failed.len())];
                self.ordering.update_history(&self.board, &self.constants, square, failed, depth);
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
