//! Iterative deepening over the moves of the root.

use super::fours::FourSearch;
use super::pattern::Threat;
use super::score::Score;
use super::search::{Query, Role, Searcher};
use super::spot::{Spot, SpotSet};
use super::tunables::{ASPIRATION, PLY};
use crate::board::Cell;
use crate::search::{Control, Interrupted, Limits, Meter, Value};

/// The deepest iteration.
const MAX_DEPTH: usize = 100;
/// With one sensible move, a player searches only this deep, for an estimate.
const ONLY_MOVE_DEPTH: usize = 4;
/// How many iterations beyond a proven result's length look for a better one.
const CONFIRMATION: usize = 4;

/// What the caller wants of the root.
#[derive(Clone, Copy, Default)]
pub(crate) struct Request<'a> {
    /// Varies the choice among equal moves.
    pub seed: u64,
    /// Moves to leave out, in order to find the next best.
    pub excluded: &'a [Cell],
    /// Whether to search on when there is only one move, for the sake of its score.
    pub analyse: bool,
}

/// The best that one thread has found.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub best: Spot,
    pub score: Score,
    pub depth: usize,
}

pub(super) struct Root<'a> {
    pub searcher: Searcher<'a>,
    pub finding: Finding,
    /// Best first.
    moves: Vec<Spot>,
    /// The moves far from any mark, which are tried only to prove a loss.
    distant: Vec<Spot>,
}

impl<'a> Root<'a> {
    /// `None` if no move is left to choose.
    pub fn new(mut searcher: Searcher<'a>, centre: Cell, request: Request) -> Option<Self> {
        let board = &searcher.board;
        let (mover, other) = (board.turn(), board.turn().opponent());
        let allowed = |spots: SpotSet| -> SpotSet {
            spots.iter().filter(|spot| !request.excluded.contains(&spot.cell())).collect()
        };
        // A fork forces a defence only if the opponent has time to play it. If we have a winning
        // move that is excluded, the opponent must block that first, whatever else we play.
        let must_defend = board.is_threatened() && board.tally(mover).wins() == 0;
        let if_defending = |spots| if must_defend { spots } else { SpotSet::EMPTY };
        // The first of these that is not empty holds the best move. A loss is called proven once
        // all of its moves lose, so every allowed move outside it must lose by force.
        let forcing = [
            board.spots_making(Threat::Win, mover).collect(),
            board.spots_making(Threat::Win, other).collect(),
            if_defending(board.defences()),
            if_defending(board.spots_making(Threat::Fork, other).collect()),
        ];
        let forced = forcing.into_iter().map(allowed).find(|spots| !spots.is_empty());
        let middle = board.free().iter().filter(|spot| spot.cell().distance(centre) <= 1).collect();
        let quiet = [board.near(), middle, board.free()];
        let spots = forced.or(quiet.into_iter().map(allowed).find(|spots| !spots.is_empty()))?;
        let distant =
            allowed(board.free()).iter().filter(|&spot| forced.is_none() && !spots.contains(spot));

        let mut ranked = Vec::new();
        searcher.ordering.rank(board, spots, &mut ranked);
        fastrand::Rng::with_seed(request.seed).shuffle(&mut ranked);
        ranked.sort_by_key(|ranked| -ranked.appeal());
        let moves: Vec<Spot> = ranked.iter().map(|ranked| ranked.spot()).collect();
        let distant = distant.collect();
        let wins = board.threat(moves[0], mover) == Threat::Win;
        let score = if wins { Score::win_at(1) } else { searcher.evaluate() };
        let finding = Finding { best: moves[0], score, depth: usize::from(wins) };
        Some(Self { searcher, finding, moves, distant })
    }

    /// Looks for a win by continuous fours, which can lie far beyond the main search's depth.
    pub fn search_fours(&mut self, mut meter: Meter) -> u64 {
        let board = &mut self.searcher.board;
        if board.tally(board.turn()).wins() == 0 && board.tally(board.turn().opponent()).wins() < 2
        {
            let mut fours = FourSearch::default();
            if fours.run(board, &mut meter).is_err() {
                board.rewind();
            }
            if let Some((best, score)) = fours.found.filter(|(best, _)| self.moves.contains(best)) {
                self.promote(best);
                self.finding = Finding { best, score, depth: 1 };
            }
        }
        meter.nodes()
    }

    /// Deepens until a limit is reached or the result is settled.
    pub fn deepen(&mut self, limits: Limits, request: Request, control: Option<&Control>) {
        let only_move = self.moves.len() == 1 && self.distant.is_empty() && !request.analyse;
        let last = if only_move { ONLY_MOVE_DEPTH } else { MAX_DEPTH };
        for depth in 1..=limits.depth.map_or(last, |limit| limit.clamp(1, last)) {
            let score = self.finding.score;
            let settled = score.plies() <= 3 || depth > score.plies() + CONFIRMATION;
            if score.is_proven() && settled {
                break;
            }
            if score.is_decisive() && !self.searcher.thorough {
                self.searcher.thorough = true;
                self.moves.append(&mut self.distant);
            }
            if self.iterate(depth).is_err() {
                self.searcher.board.rewind();
                break;
            }
            self.finding.depth = depth;
            control.inspect(|control| control.set_depth(depth));
        }
    }

    /// Searches to `depth`, in a narrow window that widens whenever the score falls outside.
    fn iterate(&mut self, depth: usize) -> Result<(), Interrupted> {
        let last = self.finding.score;
        let mut width = ASPIRATION.get();
        let (mut alpha, mut beta) = (-Score::INFINITE, Score::INFINITE);
        if last.is_proven() && last.is_win() {
            // A proof stands; only a quicker win can replace it.
            return self.search_moves(last, beta, depth).map(drop);
        }
        if depth >= 4 && !last.is_decisive() {
            (alpha, beta) = (last - width, last + width);
        }
        loop {
            let score = self.search_moves(alpha, beta, depth)?;
            width *= 2;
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
                let score =
                    if self.distant.is_empty() { score } else { score.with_moves_untried() };
                // A shallower look at a lost position may miss the proof, but does not undo it.
                if score.is_proven() || !self.finding.score.is_proven() {
                    self.finding.score = score;
                }
                return Ok(());
            }
        }
    }

    fn search_moves(
        &mut self,
        mut alpha: Score,
        beta: Score,
        depth: usize,
    ) -> Result<Score, Interrupted> {
        let mut best_score = -Score::INFINITE;
        for rank in 0..self.moves.len() {
            let spot = self.moves[rank];
            let query =
                Query { alpha, beta, depth: (depth as i32 - 1) * PLY, role: Role::Principal };
            let late = if alpha.is_decisive() { 0 } else { (rank / 2 + 1).ilog2() * depth.ilog2() };
            let score = self.searcher.try_move(spot, query, rank == 0, late as i32 * PLY / 3)?;
            best_score = best_score.max(score);
            if score > alpha {
                self.promote(spot);
                // A proven win belongs to its move, and gives way only to another proof.
                if score.value() == Value::Win || self.finding.score.value() != Value::Win {
                    self.finding.best = spot;
                }
                // That one move loses says nothing yet about the position.
                if !score.is_loss() && (score.is_proven() || !self.finding.score.is_proven()) {
                    self.finding.score = score;
                }
                if score >= beta {
                    break;
                }
                alpha = score;
            }
        }
        Ok(best_score)
    }

    fn promote(&mut self, spot: Spot) {
        if let Some(rank) = self.moves.iter().position(|&other| other == spot) {
            self.moves[..=rank].rotate_right(1);
        }
    }

    /// The best move and what follows it, as far as the table and forced moves tell.
    pub fn line(&mut self, length: usize) -> Vec<Cell> {
        let Searcher { board, table, .. } = &mut self.searcher;
        let (mut line, mut next) = (Vec::new(), Some(self.finding.best));
        while let Some(spot) =
            next.filter(|&spot| board.free().contains(spot) && line.len() < length)
        {
            line.push(spot.cell());
            if board.threat(spot, board.turn()) == Threat::Win {
                break;
            }
            board.play(spot);
            let own = |threat| board.spots_making(threat, board.turn()).next();
            let stored = || table.get(board.key(), board.ply()).map(|entry| entry.best);
            next = own(Threat::Win).or(board.forced_block()).or(own(Threat::Fork)).or_else(stored);
        }
        board.rewind();
        line
    }
}
