//! Iterative deepening over the moves of the root.

use super::constants::{Constants, PLY};
use super::evaluation::POLICY_SCALE;
use super::pace::{Iteration, Pace};
use super::pattern::Threat;
use super::score::Score;
use super::search::{NodeQuery, NodeType, Searcher};
use super::square::{Bitboard, Square};
use super::vcf::VcfSearch;
use crate::game::Value;
use crate::rules::Cell;
use crate::search::{Interrupted, Limits, Meter, Report};

/// The deepest iteration.
pub(super) const MAX_DEPTH: usize = 100;
const BEST_LINE_PLIES: usize = 16;
/// With one sensible move, a player searches only this deep, for an estimate.
const ONLY_MOVE_DEPTH: usize = 4;
/// How many iterations beyond a proven result's length look for a better one.
const CONFIRMATION_DEPTH: usize = 4;

/// Whether `score` is proven, and an iteration of this depth is not worth its time.
pub(super) fn is_settled(score: Score, depth: usize) -> bool {
    score.is_proven() && (score.plies() <= 3 || depth > score.plies() + CONFIRMATION_DEPTH)
}

/// Calls `search` with a narrow window around `last`, which widens whenever the score falls outside.
pub(super) fn aspire(
    mut width: i32,
    last: Score,
    depth: usize,
    mut search: impl FnMut(Score, Score) -> Result<Score, Interrupted>,
) -> Result<Score, Interrupted> {
    let (mut alpha, mut beta) = (-Score::INFINITE, Score::INFINITE);
    if depth >= 4 && !last.is_decisive() {
        (alpha, beta) = (last - width, last + width);
    }
    loop {
        let score = search(alpha, beta)?;
        width = 2 * width.max(1);
        if score <= alpha {
            alpha = if score.is_decisive() {
                -Score::INFINITE
            } else {
                (score - width).max(-Score::INFINITE)
            };
        } else if score >= beta {
            beta = if score.is_decisive() {
                Score::INFINITE
            } else {
                (score + width).min(Score::INFINITE)
            };
        } else {
            return Ok(score);
        }
    }
}

/// Late move reduction at the root, except while a win or loss is at stake.
pub(super) fn reduction(
    constants: &Constants,
    rank: usize,
    policy_gap: i32,
    depth: usize,
    alpha: Score,
) -> i32 {
    let lateness = ((rank / 2 + 1).ilog2() * depth.ilog2()) as i32;
    let reduction = lateness * constants.root_reduction / 4
        + policy_gap * constants.root_policy_reduction / POLICY_SCALE;
    if alpha.is_decisive() { 0 } else { reduction }
}

/// What the caller wants of the root.
#[derive(Clone, Copy, Default)]
pub(crate) struct RootOptions<'a> {
    /// Varies the choice among equal moves.
    pub seed: u64,
    /// Moves to leave out, in order to find the next best.
    pub excluded: &'a [Cell],
    /// Whether to search on when there is only one move, for the sake of its score.
    pub analyse: bool,
}

/// The best that one thread has found.
#[derive(Clone, Copy)]
pub(super) struct RootResult {
    pub best: Square,
    pub score: Score,
    pub depth: usize,
}

impl RootResult {
    /// A quicker proven win is better, and otherwise a deeper search unless that loses a proof.
    pub fn is_better_than(&self, other: &Self) -> bool {
        match [self, other].map(|it| it.score.value()) {
            [Value::Win, _] => self.score > other.score,
            [_, Value::Unknown] => self.depth > other.depth,
            _ => false,
        }
    }
}

pub(super) struct Root<'a> {
    pub searcher: Searcher<'a>,
    pub result: RootResult,
    /// Best first.
    moves: Vec<Square>,
    /// The moves far from any mark, which are tried only to prove a loss.
    distant: Vec<Square>,
    /// How far each move's ordering score is below the best.
    policy_gaps: [i32; Square::COUNT],
    /// The nodes that each move has taken.
    efforts: [u64; Square::COUNT],
}

impl<'a> Root<'a> {
    /// `None` if no move is left to choose.
    pub fn new(mut searcher: Searcher<'a>, centre: Cell, options: RootOptions) -> Option<Self> {
        let board = &searcher.board;
        let (mover, other) = (board.turn(), board.turn().opponent());
        let allowed = |squares: Bitboard| -> Bitboard {
            board
                .allowed(squares)
                .iter()
                .filter(|square| !options.excluded.contains(&square.cell()))
                .collect()
        };
        // A fork forces a defence only if the opponent has time to play it. If we have a winning
        // move that is excluded, the opponent must block that first, whatever else we play.
        let must_defend = board.is_threatened() && board.threat_counts(mover).wins() == 0;
        let if_defending = |squares| if must_defend { squares } else { Bitboard::EMPTY };
        // The first of these that is not empty holds the best move. A loss is called proven once
        // all of its moves lose, so every allowed move outside it must lose by force.
        let forcing = [
            board.squares_making(Threat::Win, mover).collect(),
            if board.forced_block().is_some() { board.blocks() } else { Bitboard::EMPTY },
            board.squares_making(Threat::Win, other).collect(),
            if_defending(board.defences()),
            if_defending(board.squares_making(Threat::Fork, other).collect()),
        ];
        let forced = forcing.into_iter().map(allowed).find(|squares| !squares.is_empty());
        let middle =
            board.free().iter().filter(|square| square.cell().distance(centre) <= 1).collect();
        let quiet = [board.near(), middle, board.free()];
        let squares =
            forced.or(quiet.into_iter().map(allowed).find(|squares| !squares.is_empty()))?;
        let distant = allowed(board.free())
            .iter()
            .filter(|&square| forced.is_none() && !squares.contains(square));

        let mut scored = Vec::new();
        searcher.ordering.score(
            board,
            &mut searcher.evaluator,
            &searcher.constants,
            squares,
            &mut scored,
        );
        fastrand::Rng::with_seed(options.seed).shuffle(&mut scored);
        scored.sort_by_key(|scored| -scored.score());
        let moves: Vec<Square> = scored.iter().map(|scored| scored.square()).collect();
        let mut policy_gaps = [0; Square::COUNT];
        for each in &scored {
            policy_gaps[each.square().index()] = scored[0].score() - each.score();
        }
        let distant = distant.collect();
        let wins = board.threat(moves[0], mover) == Threat::Win;
        let score = if wins { Score::win_at(1) } else { searcher.evaluate() };
        let result = RootResult { best: moves[0], score, depth: usize::from(wins) };
        Some(Self { searcher, result, moves, distant, policy_gaps, efforts: [0; _] })
    }

    /// Looks for a victory by continuous fours (VCF), which can lie far beyond the main search's depth.
    pub fn search_vcf(&mut self, mut meter: Meter) -> u64 {
        let found = VcfSearch::at_root(&mut self.searcher.board, &mut meter);
        if let Some((best, score)) = found.filter(|(best, _)| self.moves.contains(best)) {
            self.promote(best);
            self.result = RootResult { best, score, depth: 1 };
        }
        meter.nodes()
    }

    /// Deepens until a limit is reached or the result is settled.
    pub fn iterative_deepening(
        &mut self,
        limits: Limits,
        options: RootOptions,
        mut pace: Option<Pace>,
        mut on_iteration: impl FnMut(&mut Self),
    ) {
        let only_move = self.moves.len() == 1 && self.distant.is_empty() && !options.analyse;
        let last = if only_move { ONLY_MOVE_DEPTH } else { MAX_DEPTH };
        for depth in 1..=limits.depth.map_or(last, |limit| limit.clamp(1, last)) {
            let score = self.result.score;
            if is_settled(score, depth) {
                break;
            }
            // Verification search: add the distant moves, to turn a likely result into a proof.
            if score.is_decisive() && !self.searcher.verifying {
                self.searcher.verifying = true;
                self.moves.append(&mut self.distant);
            }
            if self.aspiration_search(depth).is_err() {
                self.searcher.board.rewind();
                break;
            }
            self.result.depth = depth;
            on_iteration(self);
            let RootResult { best, score, .. } = self.result;
            let share =
                self.efforts[best.index()] as f32 / self.searcher.meter.nodes().max(1) as f32;
            let iteration = Iteration { best, score, contest: 1.0 - share };
            if pace.as_mut().is_some_and(|pace| !pace.goes_on_after(iteration)) {
                break;
            }
        }
    }

    /// The best so far, without the nodes and the time.
    pub fn report(&mut self) -> Report {
        let RootResult { best, score, depth } = self.result;
        Report {
            plies: score.is_proven().then(|| score.plies()),
            estimate: score.estimate(),
            line: self.searcher.principal_variation(best),
            depth,
            ..Report::new(Some(best.cell()), score.value())
        }
    }

    fn aspiration_search(&mut self, depth: usize) -> Result<(), Interrupted> {
        let last = self.result.score;
        if last.is_proven() && last.is_win() {
            // With alpha at the proven win, only a quicker win can replace it.
            return self.search_moves(last, Score::INFINITE, depth).map(drop);
        }
        let width = self.searcher.constants.aspiration_delta;
        let score =
            aspire(width, last, depth, |alpha, beta| self.search_moves(alpha, beta, depth))?;
        let score = if self.distant.is_empty() { score } else { score.with_moves_untried() };
        // This iteration may have missed a proof that an earlier one found. Keep the proof.
        if score.is_proven() || !self.result.score.is_proven() {
            self.result.score = score;
        }
        Ok(())
    }

    fn search_moves(
        &mut self,
        mut alpha: Score,
        beta: Score,
        depth: usize,
    ) -> Result<Score, Interrupted> {
        let mut best_score = -Score::INFINITE;
        for rank in 0..self.moves.len() {
            let square = self.moves[rank];
            let query =
                NodeQuery { alpha, beta, depth: (depth as i32 - 1) * PLY, node_type: NodeType::Pv };
            let policy_gap = self.policy_gaps[square.index()];
            let reduction = reduction(&self.searcher.constants, rank, policy_gap, depth, alpha);
            let before = self.searcher.meter.nodes();
            let score = self.searcher.try_move(square, query, rank == 0, reduction)?;
            self.efforts[square.index()] += self.searcher.meter.nodes() - before;
            best_score = best_score.max(score);
            if score > alpha {
                self.promote(square);
                // Replace a move that is proven to win only with another such move.
                if score.value() == Value::Win || self.result.score.value() != Value::Win {
                    self.result.best = square;
                }
                // A loss is recorded only when the iteration ends, since a later move may avoid it.
                if !score.is_loss() && (score.is_proven() || !self.result.score.is_proven()) {
                    self.result.score = score;
                }
                if score >= beta {
                    break;
                }
                alpha = score;
            }
        }
        Ok(best_score)
    }

    fn promote(&mut self, square: Square) {
        if let Some(rank) = self.moves.iter().position(|&other| other == square) {
            self.moves[..=rank].rotate_right(1);
        }
    }
}

impl Searcher<'_> {
    /// `first` and what follows it, as far as the table and forced moves tell.
    pub fn principal_variation(&mut self, first: Square) -> Vec<Cell> {
        let Self { board, table, .. } = self;
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(square) = next.filter(|_| line.len() < BEST_LINE_PLIES) {
            line.push(square.cell());
            if board.threat(square, board.turn()) == Threat::Win {
                break;
            }
            board.play(square);
            let own = |threat| {
                board.squares_making(threat, board.turn()).find(|&it| !board.is_forbidden(it))
            };
            let block = board.forced_block().map(|win| board.blocks().iter().next().unwrap_or(win));
            let stored = || table.probe(board.key(), board.ply()).map(|entry| entry.best);
            next = own(Threat::Win).or(block).or(own(Threat::Fork)).or_else(stored);
            next =
                next.filter(|&square| board.free().contains(square) && !board.is_forbidden(square));
        }
        board.rewind();
        line
    }
}
