//! Which of a node's moves are searched, and how deep.

use super::constants::PLY;
use super::evaluation::POLICY_SCALE;
use super::ordering::{doubt, log, pick_best};
use super::pattern::Threat;
use super::score::Score;
use super::search::{NodeQuery, NodeType, Worker};
use super::square::{Bitboard, Square};
use crate::search::Interrupted;

/// How selective one node is.
struct Selectivity {
    /// Moves are skipped from this far below the best ordering score, or past this count.
    max_gap: i32,
    max_count: i32,
    /// What each move but the first is reduced by, at least.
    reduction: i32,
}

impl Worker<'_> {
    /// Tries `tt_move` first with this `extension`. Without an extension it excludes `tt_move`, which
    /// is what the test for a singular move needs. The node is guessed to be `deficit` points below alpha.
    pub fn search_moves(
        &mut self,
        query: NodeQuery,
        tt_move: Square,
        extension: Option<i32>,
        deficit: i32,
    ) -> Result<(Score, Square), Interrupted> {
        let NodeQuery { mut alpha, beta, depth, node_type } = query;
        let threatened = self.board.is_threatened();
        // Move generation: only the defences under a threat, else the cells near a mark.
        let squares =
            if threatened { self.board.defences() } else { self.board.allowed(self.board.near()) };
        let mut all_generated = threatened || self.board.near() == self.board.free();
        let start = self.moves.len();
        let mut highest = self.score_moves(squares);
        let doubt = doubt(&self.moves[start..], highest) - self.constants.usual_doubt;
        let doubt_cost = self.constants.doubt_cost * doubt / POLICY_SCALE;
        let mut pending = None;
        if squares.contains(tt_move) {
            let place = self.moves[start..].iter().position(|it| it.square() == tt_move);
            self.moves.swap_remove(start + place.unwrap_or_default());
            highest = self.moves[start..].iter().max().map_or(highest, |it| it.score());
            pending = extension.map(|extension| (tt_move, 0, extension));
        }

        // The score's floor: no move loses in fewer than four plies, and under a threat the moves
        // that were not generated lose in exactly four.
        let (mut best_score, mut best) = (Score::loss_at(self.board.ply() + 4), Square::NONE);
        let mut failed = [Square::NONE; 16];
        let mut tried = 0;
        let Selectivity { max_gap, max_count, reduction } =
            self.selectivity(query, threatened, deficit);
        while best_score < beta {
            // The TT move, then the rest by score, then the distant cells if there is no near one
            // or a loss is being verified.
            let next = pending.take().or_else(|| {
                pick_best(&mut self.moves, start).map(|it| (it.square(), highest - it.score(), 0))
            });
            let Some((square, policy_gap, extension)) = next else {
                if all_generated || !(squares.is_empty() || self.verifying && best_score.is_loss())
                {
                    break;
                }
                highest = highest.max(self.score_moves(self.distant_moves()));
                all_generated = true;
                continue;
            };
            // Policy pruning and late move pruning.
            if !best_score.is_loss() && (policy_gap > max_gap || tried as i32 >= max_count) {
                break;
            }

            // Late move reduction (LMR).
            let reduction = reduction
                + self.constants.lmr_scale * log(depth / PLY + 1) * log(tried as i32 + 1) / 1024
                + self.constants.lmr_policy * policy_gap.min(max_gap) / POLICY_SCALE;
            let cost = (self.cost(square, threatened) + doubt_cost).max(2);
            let child = NodeQuery { alpha, beta, depth: depth - cost + extension, node_type };
            let score = self.try_move(square, child, tried == 0, reduction)?;

            if score > best_score {
                (best_score, best) = (score, square);
                alpha = alpha.max(score);
            }
            // History, killer and counter-move heuristics.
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

    /// Appends `squares` to the untried moves, and returns the highest score among them.
    #[inline]
    fn score_moves(&mut self, squares: Bitboard) -> i32 {
        let Self { ordering, board, evaluator, constants, moves, .. } = self;
        ordering.score(board, evaluator, constants, squares, moves)
    }

    fn distant_moves(&self) -> Bitboard {
        let near = self.board.near();
        self.board.allowed(self.board.free().iter().filter(|&it| !near.contains(it)).collect())
    }

    #[inline]
    fn selectivity(&self, query: NodeQuery, threatened: bool, deficit: i32) -> Selectivity {
        let (constants, NodeQuery { depth, node_type, .. }) = (&self.constants, query);
        Selectivity {
            max_gap: constants.policy_pruning_base
                + constants.policy_pruning_per_ply * depth / PLY
                + i32::from(threatened) * constants.policy_pruning_under_threat
                + i32::from(node_type == NodeType::Pv) * constants.policy_pruning_pv
                - constants.policy_pruning_deficit * deficit / 64,
            max_count: (constants.lmp_base + constants.lmp_per_ply * depth / PLY) / 4,
            reduction: i32::from(threatened) * constants.lmr_under_threat
                + match node_type {
                    NodeType::Pv => -constants.lmr_pv_bonus,
                    NodeType::Cut => constants.lmr_cut_node,
                    NodeType::All => 0,
                },
        }
    }

    /// Fractional depth: forcing moves and defences have their own costs.
    #[inline]
    fn cost(&self, square: Square, threatened: bool) -> i32 {
        let constants = &self.constants;
        match self.board.threat(square, self.board.turn()) {
            made if made >= Threat::Four => {
                constants.four_cost + i32::from(threatened) * constants.delay_cost
            }
            _ if threatened => constants.defence_cost,
            Threat::None => PLY,
            _ => constants.three_cost,
        }
    }
}
