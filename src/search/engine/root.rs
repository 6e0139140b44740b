//! Iterative deepening over the moves of the root, for the best one or the best few (MultiPV).

use super::constants::PLY;
use super::evaluation::{Knowledge, POLICY_SCALE};
use super::pattern::Threat;
use super::proving::Proving;
use super::score::Score;
use super::search::{NodeQuery, NodeType, Worker};
use super::square::{Bitboard, Square};
use super::time_manager::{Iteration, TimeManager};
use super::vcf::shortest_vcf;
use crate::game::Value;
use crate::rules::Cell;
use crate::search::{Budget, Interrupted, Meter, Report};
use crate::support::random;

/// The deepest iteration.
const MAX_DEPTH: usize = 100;
const BEST_LINE_PLIES: usize = 16;
/// With one sensible move, a player searches only this deep, for an estimate.
const ONLY_MOVE_DEPTH: usize = 4;
/// How many iterations beyond a proven result's length look for a better one.
const CONFIRMATION_DEPTH: usize = 4;
/// Nodes between looks at the clock.
pub(super) const CHECK_INTERVAL: u64 = 512;
/// The most nodes, and the share of its limits, that a search spends on continuous fours.
const VCF_NODES: u64 = 400_000;
const VCF_SHARE: f64 = 0.4;
/// That can take a while, so an analysis shows the lines of a few iterations first.
const DEPTH_BEFORE_VCF: usize = 3;

/// Whether `score` is proven, and an iteration of this depth is not worth its time.
fn is_settled(score: Score, depth: usize) -> bool {
    score.is_proven() && (score.plies() <= 3 || depth > score.plies() + CONFIRMATION_DEPTH)
}

/// Calls `search` with a narrow window around `last`, which widens whenever the score falls outside.
fn aspire(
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
        // A decisive score opens its side of the window all the way.
        let margin = if score.is_decisive() { 2 * Score::INFINITE.0 } else { width };
        if score <= alpha {
            alpha = (score - margin).max(-Score::INFINITE);
        } else if score >= beta {
            beta = (score + margin).min(Score::INFINITE);
        } else {
            return Ok(score);
        }
    }
}

/// What a search is for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A move to play. With only one to choose from, it soon stops.
    #[default]
    Move,
    /// The position's score.
    Score,
    /// The scores of this many of the best moves, shown as they come.
    Lines(usize),
}

/// What the caller wants of the root.
#[derive(Clone, Copy, Default)]
pub(crate) struct RootOptions<'a> {
    pub purpose: Purpose,
    /// Varies the choice among equal moves.
    pub seed: u64,
    /// Moves to leave out.
    pub excluded: &'a [Cell],
    /// Whether the threat prover helps. The ratings below Master were placed without it.
    pub proves_threats: bool,
    /// Other weights and constants than the bundled ones.
    pub knowledge: Option<Knowledge<'a>>,
}

impl RootOptions<'_> {
    /// The engine at its full strength.
    pub fn for_purpose(purpose: Purpose) -> Self {
        Self { purpose, proves_threats: true, ..Self::default() }
    }
}

/// One of the best moves.
#[derive(Clone, Copy)]
struct Line {
    best: Square,
    score: Score,
}

pub(super) struct Root<'a> {
    worker: Worker<'a>,
    purpose: Purpose,
    /// Best first. Each but the last is about its own move, which stands at the same place in
    /// `moves`. The last is about the best of all the rest, so if it is lost, they all are.
    lines: Vec<Line>,
    /// The last finished iteration.
    depth: usize,
    moves: Vec<Square>,
    /// The moves far from any mark, which are tried only to prove a loss.
    distant: Vec<Square>,
    /// How far each move's ordering score is below that of the last line's first guess.
    policy_gaps: [i32; Square::COUNT],
    /// The nodes that each move has taken.
    efforts: [u64; Square::COUNT],
}

impl<'a> Root<'a> {
    /// `None` if no move is left to choose.
    pub fn new(mut worker: Worker<'a>, centre: Cell, options: RootOptions) -> Option<Self> {
        let wanted = if let Purpose::Lines(count) = options.purpose { count.max(1) } else { 1 };
        let Worker { board, ordering, evaluator, constants, .. } = &mut worker;
        let (mover, other) = (board.turn(), board.turn().opponent());
        let is_wanted = |square: &Square| !options.excluded.contains(&square.cell());
        let allowed =
            |squares| Bitboard::from_iter(board.allowed(squares).iter().filter(is_wanted));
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
        let forced = forced.filter(|_| wanted == 1);
        let middle =
            board.free().iter().filter(|square| square.cell().distance(centre) <= 1).collect();
        let quiet = [board.near(), middle].map(allowed);
        let quiet = quiet.into_iter().find(|squares| squares.iter().count() >= wanted);
        let squares = forced.or(quiet).unwrap_or_else(|| allowed(board.free()));
        let is_distant = |&square: &Square| forced.is_none() && !squares.contains(square);
        let distant = allowed(board.free()).iter().filter(is_distant).collect();

        let mut scored = Vec::new();
        ordering.score(board, evaluator, constants, squares, &mut scored);
        random::shuffle(&mut fastrand::Rng::with_seed(options.seed), &mut scored);
        let wins = |square| board.threat(square, mover) == Threat::Win;
        scored.sort_by_key(|scored| (!wins(scored.square()), -scored.score()));
        let moves: Vec<Square> = scored.iter().map(|scored| scored.square()).collect();
        let last_guess = scored[..wanted.min(moves.len())].last()?.score();
        let mut policy_gaps = [0; Square::COUNT];
        for each in &scored {
            policy_gaps[each.square().index()] = (last_guess - each.score()).max(0);
        }

        let winning = moves.iter().take_while(|&&square| wins(square)).count();
        let line = |(rank, &best)| Line {
            best,
            score: if rank < winning { Score::win_at(1) } else { worker.evaluate() },
        };
        let lines: Vec<Line> = moves.iter().take(wanted).enumerate().map(line).collect();
        let (purpose, depth) = (options.purpose, usize::from(winning >= lines.len()));
        Some(Self { worker, purpose, lines, depth, moves, distant, policy_gaps, efforts: [0; _] })
    }

    /// Deepens until a limit is reached or every line is settled. Only the main thread is observed.
    pub fn iterative_deepening(
        &mut self,
        budget: Budget,
        mut time_manager: Option<TimeManager>,
        mut proving: Option<Proving>,
        mut observer: Option<&mut dyn FnMut(&mut Self)>,
    ) {
        let (last, vcf_depth) = match self.purpose {
            Purpose::Move if self.moves.len() == 1 && self.distant.is_empty() => {
                (ONLY_MOVE_DEPTH, 0)
            }
            Purpose::Move | Purpose::Score => (MAX_DEPTH, 0),
            Purpose::Lines(_) => {
                (self.worker.board.free().iter().count().min(MAX_DEPTH), DEPTH_BEFORE_VCF)
            }
        };
        let mut nodes_before = 0;
        for depth in 1..=budget.limits.depth.map_or(last, |limit| limit.clamp(1, last)) {
            let known = self.lines[0].score;
            if depth == vcf_depth + 1 && observer.is_some() {
                self.search_vcf(budget);
            }
            if let Some(proving) = &mut proving {
                let nodes = self.worker.meter.nodes();
                self.prove_threats(
                    proving,
                    nodes - std::mem::replace(&mut nodes_before, nodes),
                    budget,
                );
            }
            // The search for a quicker win may take all the rest, so this one is told of at once.
            if self.lines[0].score > known {
                observer.iter_mut().for_each(|observer| observer(self));
            }
            if self.lines.iter().all(|line| is_settled(line.score, depth)) {
                break;
            }
            if self.purpose == Purpose::Move
                && self.lines[0].score.is_proven()
                && let Some(time) = budget.limits.before_line().time
            {
                self.worker.meter.stop_by(budget.start + time);
            }
            if self.iterate(depth).is_err() {
                self.worker.board.rewind();
                break;
            }
            self.depth = depth;
            observer.iter_mut().for_each(|observer| observer(self));
            let Line { best, score } = self.lines[0];
            let share = self.efforts[best.index()] as f32 / self.worker.meter.nodes().max(1) as f32;
            let iteration = Iteration { best, score, contest: 1.0 - share };
            if time_manager.as_mut().is_some_and(|manager| !manager.goes_on_after(iteration)) {
                break;
            }
        }
    }

    /// Looks for a victory by continuous fours (VCF), which can lie far beyond the main search's depth.
    fn search_vcf(&mut self, budget: Budget) {
        let share = budget.left().at_soft_limit().share(VCF_SHARE).at_most(VCF_NODES);
        let mut meter = Meter::new(share, budget.control, CHECK_INTERVAL);
        if let Some((best, score)) = shortest_vcf(&mut self.worker.board, &mut meter) {
            self.note_win(best, score);
        }
    }

    /// Looks for any win by threats, and for the likelier result of each open line. The last
    /// iteration took `nodes`.
    fn prove_threats(&mut self, proving: &mut Proving, nodes: u64, budget: Budget) {
        let mover = self.worker.board.turn();
        let mut tries = vec![(mover, None, self.lines[0].score, nodes)];
        for (slot, &Line { best, score }) in self.lines.iter().enumerate() {
            let attacker = if score > Score::DRAW { mover } else { mover.opponent() };
            if slot > 0 || attacker != mover {
                tries.push((attacker, Some(best.cell()), score, nodes / self.lines.len() as u64));
            }
        }
        for (attacker, first, score, nodes) in tries.into_iter().filter(|it| !it.2.is_proven()) {
            if let Some((best, score)) = proving.try_for(attacker, first, score, nodes, budget) {
                self.note_win(Square::of(best), score);
            }
        }
    }

    fn note_win(&mut self, best: Square, score: Score) {
        if !self.moves.contains(&best) {
            return;
        }
        let slot = self.lines.iter().position(|it| it.best == best).unwrap_or(self.lines.len() - 1);
        if score > self.lines[slot].score {
            self.lines[slot] = Line { best, score };
            self.promote(best, slot);
            self.sort_lines();
            self.depth = self.depth.max(1);
        }
    }

    /// Takes over another thread's move if it is a quicker proven win, or else if it comes from a
    /// deeper search and loses no proof.
    pub fn adopt_if_better(&mut self, other: &Self) {
        let ([ours], [theirs]) = (&mut self.lines[..], &other.lines[..]) else { return };
        let is_better = match [theirs.score.value(), ours.score.value()] {
            [Value::Win, _] => theirs.score > ours.score,
            [_, Value::Unknown] => other.depth > self.depth,
            _ => false,
        };
        if is_better {
            (*ours, self.depth) = (*theirs, other.depth);
        }
    }

    /// A report on each line, without the nodes and the time.
    pub fn reports(&mut self) -> Vec<Report> {
        self.worker.meter.publish();
        let report = |&Line { best, score }| Report {
            plies: score.is_proven().then(|| score.plies()),
            estimate: score.estimate(),
            line: self.worker.principal_variation(best),
            depth: self.depth,
            ..Report::new(Some(best.cell()), score.value())
        };
        self.lines.iter().map(report).collect()
    }

    fn iterate(&mut self, depth: usize) -> Result<(), Interrupted> {
        // Verification search: add the distant moves, to turn a likely result into a proof.
        let last = self.lines.len() - 1;
        let is_likely = |line: &Line| line.score.is_decisive() && !line.score.is_proven();
        self.worker.verifying |= self.lines.iter().any(is_likely);
        if self.lines[last].score.is_decisive() {
            self.worker.verifying = true;
            self.moves.append(&mut self.distant);
        }
        (0..=last).try_for_each(|slot| self.aspiration_search(slot, depth))?;
        // A line that drops to the last place has yet to be compared with the other moves.
        while self.sort_lines() {
            self.aspiration_search(last, depth)?;
        }
        Ok(())
    }

    /// Returns whether another line is now the last.
    fn sort_lines(&mut self) -> bool {
        let last = self.lines.len() - 1;
        let was_last = self.lines[last].best;
        self.lines.sort_by_key(|line| -line.score);
        (0..=last).for_each(|slot| self.promote(self.lines[slot].best, slot));
        let has_changed = self.lines[last].best != was_last;
        if has_changed {
            self.lines[last].score = self.lines[last].score.with_moves_untried();
        }
        has_changed
    }

    fn aspiration_search(&mut self, slot: usize, depth: usize) -> Result<(), Interrupted> {
        let last = self.lines[slot].score;
        if is_settled(last, depth) {
            return Ok(());
        }
        if last.value() == Value::Win {
            // With alpha at the proven win, only a quicker win can replace it.
            return self.search_moves(slot, last, Score::INFINITE, depth).map(drop);
        }
        let width = self.worker.constants.aspiration_delta;
        let score =
            aspire(width, last, depth, |alpha, beta| self.search_moves(slot, alpha, beta, depth))?;
        let is_complete = self.distant.is_empty() || slot + 1 < self.lines.len();
        let score = if is_complete { score } else { score.with_moves_untried() };
        // This iteration may have missed a proof that an earlier one found. Keep the proof.
        if score.is_proven() || !self.lines[slot].score.is_proven() {
            self.lines[slot].score = score;
        }
        Ok(())
    }

    /// Searches the moves that the line in `slot` is about.
    fn search_moves(
        &mut self,
        slot: usize,
        mut alpha: Score,
        beta: Score,
        depth: usize,
    ) -> Result<Score, Interrupted> {
        let count = if slot + 1 < self.lines.len() { 1 } else { self.moves.len() - slot };
        let mut best_score = -Score::INFINITE;
        for rank in 0..count {
            let square = self.moves[slot + rank];
            let query =
                NodeQuery { alpha, beta, depth: (depth as i32 - 1) * PLY, node_type: NodeType::Pv };
            // Late move reduction, except while a win or loss is at stake.
            let constants = &self.worker.constants;
            let lateness = ((rank / 2 + 1).ilog2() * depth.ilog2()) as i32;
            let reduction = lateness * constants.root_reduction / 4
                + self.policy_gaps[square.index()] * constants.root_policy_reduction / POLICY_SCALE;
            let reduction = if alpha.is_decisive() { 0 } else { reduction };
            let before = self.worker.meter.nodes();
            let score = self.worker.try_move(square, query, rank == 0, reduction)?;
            self.efforts[square.index()] += self.worker.meter.nodes() - before;
            best_score = best_score.max(score);
            if score > alpha {
                self.promote(square, slot);
                let line = &mut self.lines[slot];
                // Replace a move that is proven to win only with another such move.
                if score.value() == Value::Win || line.score.value() != Value::Win {
                    line.best = square;
                }
                // A loss is recorded only when the iteration ends, since a later move may avoid it.
                if !score.is_loss() && (score.is_proven() || !line.score.is_proven()) {
                    line.score = score;
                }
                if score >= beta {
                    break;
                }
                alpha = score;
            }
        }
        Ok(best_score)
    }

    /// Moves `square` forward to place `slot`.
    fn promote(&mut self, square: Square, slot: usize) {
        if let Some(rank) = self.moves[slot..].iter().position(|&other| other == square) {
            self.moves[slot..=slot + rank].rotate_right(1);
        }
    }
}

impl Worker<'_> {
    /// `first` and what follows it, as far as the table and forced moves tell.
    fn principal_variation(&mut self, first: Square) -> Vec<Cell> {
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
