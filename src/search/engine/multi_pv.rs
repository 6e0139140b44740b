//! MultiPV: one search that gives each of the best few moves its own score and line.

use super::board::Board;
use super::constants::PLY;
use super::evaluation::Evaluator;
use super::network::weights::Weights;
use super::pattern::Threat;
use super::root::{MAX_DEPTH, aspire, is_settled, reduction};
use super::score::Score;
use super::search::{NodeQuery, NodeType, Searcher};
use super::square::{Bitboard, Square};
use super::vcf::VcfSearch;
use crate::game::Value;
use crate::rules::{Cell, Position};
use crate::search::{Interrupted, Meter, Report};

/// The search for continuous fours can take a while, so a few iterations give lines before it.
const DEPTH_BEFORE_VCF: usize = 3;

#[derive(Clone, Copy)]
struct Candidate {
    square: Square,
    /// A proof holds for good. Any other score is only that of the move's last turn as a leader.
    score: Score,
}

/// The moves of a position, best first.
#[derive(Clone)]
pub(crate) struct Ranking {
    candidates: Vec<Candidate>,
    /// The moves far from any mark, which join in only if all others lose.
    distant: Vec<Candidate>,
    /// How many leaders get an exact score.
    wanted: usize,
    depth: usize,
    last_depth: usize,
    is_verifying: bool,
}

impl Ranking {
    pub fn new(position: &Position, wanted: usize, last_depth: Option<usize>) -> Self {
        let board = Board::new(position);
        let centre = position.rules().centre();
        let is_central = |square: &Square| square.cell().distance(centre) <= 1;
        let near = match board.near() {
            near if near.is_empty() => board.free().iter().filter(is_central).collect(),
            near => near,
        };
        let far: Bitboard = board.free().iter().filter(|&square| !near.contains(square)).collect();
        let mut evaluator = Evaluator::new(Weights::of(position.rules()), position, &board);
        let [candidates, distant] = [near, far].map(|squares| {
            let mut scored = Vec::new();
            evaluator
                .rate(&board, board.allowed(squares), |square, score| scored.push((square, score)));
            scored.sort_by_key(|&(_, score)| -score);
            let candidate = |square| {
                let wins = board.threat(square, board.turn()) == Threat::Win;
                Candidate { square, score: if wins { Score::win_at(1) } else { Score::DRAW } }
            };
            scored.iter().map(|&(square, _)| candidate(square)).collect()
        });
        let deepest = position.free_count().min(MAX_DEPTH);
        let last_depth = last_depth.map_or(deepest, |depth| depth.clamp(1, deepest));
        Self { candidates, distant, wanted, depth: 0, last_depth, is_verifying: false }
    }

    /// The plies of the last finished iteration.
    pub fn depth(&self) -> usize {
        self.depth
    }

    fn leaders(&self) -> impl Iterator<Item = Candidate> {
        self.candidates.iter().copied().take(self.wanted)
    }

    /// Whether a further iteration would change nothing.
    pub fn is_settled(&self) -> bool {
        let is_proven = self.leaders().all(|it| is_settled(it.score, self.depth + 1));
        self.depth >= self.last_depth
            || (self.depth > 0 && is_proven && !self.needs_distant_moves())
    }

    /// Whether every move that is left is proven to lose.
    pub fn is_lost(&self) -> bool {
        self.distant.is_empty() && self.candidates.iter().all(|it| it.score.value() == Value::Loss)
    }

    fn needs_distant_moves(&self) -> bool {
        let is_short =
            self.candidates.len() < self.wanted || self.leaders().all(|it| it.score.is_loss());
        is_short && !self.distant.is_empty()
    }

    /// Leaves out a move whose value is known by other means.
    pub fn remove(&mut self, cell: Cell) {
        for moves in [&mut self.candidates, &mut self.distant] {
            moves.retain(|it| it.square.cell() != cell);
        }
    }

    pub(super) fn awaits_vcf(&self) -> bool {
        self.depth == DEPTH_BEFORE_VCF
    }

    pub(super) fn search_vcf(&mut self, searcher: &mut Searcher, mut meter: Meter) {
        let Some((square, score)) = VcfSearch::at_root(&mut searcher.board, &mut meter) else {
            return;
        };
        if let Some(rank) =
            self.candidates.iter().position(|it| it.square == square && it.score < score)
        {
            self.candidates[rank].score = score;
            self.candidates[..=rank].rotate_right(1);
        }
    }

    /// One iteration. If it is interrupted, the ranking stays as it was.
    pub(super) fn deepen(&mut self, searcher: &mut Searcher) -> Result<(), Interrupted> {
        let is_unsure = self.leaders().any(|it| it.score.is_decisive() && !it.score.is_proven());
        self.is_verifying |= is_unsure;
        searcher.verifying = self.is_verifying;
        self.candidates = self.ranked(searcher)?;
        // A best move that loses says that the position is lost, which takes every move.
        if self.needs_distant_moves() {
            self.candidates.append(&mut self.distant);
            self.candidates = self.ranked(searcher)?;
        }
        self.depth += 1;
        Ok(())
    }

    /// Once there are enough leaders, a move is only asked whether it beats the last of them.
    fn ranked(&self, searcher: &mut Searcher) -> Result<Vec<Candidate>, Interrupted> {
        let depth = self.depth + 1;
        let mut leaders: Vec<Candidate> = Vec::new();
        let mut others = Vec::new();
        for (rank, &candidate) in self.candidates.iter().enumerate() {
            let Candidate { square, score: last } = candidate;
            let mut known = last;
            let score = match leaders.get(self.wanted - 1).map(|last_leader| last_leader.score) {
                Some(alpha) if last.is_proven() && last <= alpha => None,
                Some(alpha) if !last.is_proven() => {
                    let query = query(alpha, Score::INFINITE, depth);
                    let reduction =
                        reduction(&searcher.constants, rank + 1 - self.wanted, 0, depth, alpha);
                    let score = searcher.try_move(square, query, false, reduction)?;
                    // Up to alpha the score is an upper bound, which proves a loss but no win.
                    known = if score.value() == Value::Loss { score } else { last };
                    Some(score).filter(|&it| it > alpha)
                }
                _ => Some(exact_score(searcher, candidate, depth)?),
            };
            match score {
                Some(score) => leaders.insert(
                    leaders.partition_point(|it| it.score >= score),
                    Candidate { square, score },
                ),
                None => others.push(Candidate { square, score: known }),
            }
        }
        leaders.append(&mut others);
        Ok(leaders)
    }

    /// A report on each leader.
    pub(super) fn lines(&self, searcher: &mut Searcher) -> Vec<Report> {
        let report = |Candidate { square, score }| Report {
            plies: score.is_proven().then(|| score.plies()),
            estimate: score.estimate(),
            line: searcher.principal_variation(square),
            depth: self.depth,
            ..Report::new(Some(square.cell()), score.value())
        };
        self.leaders().map(report).collect()
    }
}

fn query(alpha: Score, beta: Score, depth: usize) -> NodeQuery {
    NodeQuery { alpha, beta, depth: (depth as i32 - 1) * PLY, node_type: NodeType::Pv }
}

/// Only a shorter proof replaces a proof.
fn exact_score(
    searcher: &mut Searcher,
    Candidate { square, score: last }: Candidate,
    depth: usize,
) -> Result<Score, Interrupted> {
    let width = searcher.constants.aspiration_delta;
    let mut search = |alpha, beta| searcher.try_move(square, query(alpha, beta, depth), true, 0);
    Ok(match last.value() {
        _ if is_settled(last, depth) => last,
        Value::Win => search(last, Score::INFINITE)?.max(last),
        Value::Loss => search(-Score::INFINITE, last)?.min(last),
        _ => aspire(width, last, depth, search)?,
    })
}
