//! Turns a position into a puzzle, if its task can be proven and judged quickly.

use super::id::PuzzleId;
use super::judge::decide;
use super::levels;
use super::model::{Puzzle, Task};
use super::questions::Prover;
use super::rating::{Effort, rate};
use super::request::Kind;
use super::verdict::Verdict;
use crate::game::{Idea, Value};
use crate::rules::{Cell, GameState, Variant};
use crate::search::{Budget, Interrupted, Report};

/// The most nodes that the exact part of one verdict may take.
pub(super) const VERDICT_NODES: u64 = 300_000;
/// The most nodes that are spent on one puzzle.
const PUZZLE_NODES: u64 = 1_500_000;
/// Once a win is this short, its verdicts are too cheap to need measuring.
const SHORT_WIN: usize = 3;
/// Master's nodes for finding out what a defence leads to.
const SAFETY_NODES: u64 = 100_000;
/// A defence is none if the opponent then still wins in this many moves.
const NEAR_LOSS: usize = 12;
/// The nodes for finding out whether a wrong move wins one move later.
const SLOWER_NODES: u64 = 1_000;
const MOST_SOLUTIONS: usize = 2;
/// The most first moves that may be seen to win, the solutions included.
const MOST_WINS: usize = 3;
const FEWEST_CHOICES: usize = 4;
/// With fewer, a defence is a matter of knowing the opening.
const FEWEST_MARKS: usize = 3;

/// Which puzzles are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quality {
    /// Any that is proven.
    Plain,
    /// Few solutions, and a real chance of going wrong.
    Good,
}

/// A position in a game, and the move that led to it.
#[derive(Clone)]
pub(super) struct Candidate {
    pub state: GameState,
    pub last_move: Option<Cell>,
}

impl Candidate {
    pub fn id(&self) -> PuzzleId {
        PuzzleId::of(&self.state)
    }

    /// What follows `cell`, if that is legal.
    pub fn after(&self, cell: Cell) -> Option<Self> {
        let mut state = self.state.clone();
        state.apply(cell.into()).ok()?;
        Some(Self { state, last_move: Some(cell) })
    }
}

/// A puzzle, and the best quality that it has.
pub(super) type Composed = Option<(Puzzle, Quality)>;

pub(super) struct Composer<'a> {
    pub budget: Budget<'a>,
}

impl Composer<'_> {
    /// The answer to `question` about `state`, or `None` if it has none within `nodes`.
    fn ask<Answer>(
        &self,
        state: &GameState,
        nodes: u64,
        question: impl FnOnce(&mut Prover) -> Option<Answer>,
    ) -> Result<Option<Answer>, Interrupted> {
        Ok(Prover::new(state, self.budget).within(nodes, |prover| Ok(question(prover)))?.flatten())
    }

    /// The length of the mover's quickest win, if that is at most `most` and is found in `nodes`.
    pub fn quickest_win(
        &self,
        state: &GameState,
        most: usize,
        nodes: u64,
    ) -> Result<Option<usize>, Interrupted> {
        self.ask(state, nodes, |prover| prover.quickest_win(most).ok()?)
    }

    /// The puzzle at `candidate`, of at least the quality `least`. To win, the quickest win there
    /// must take `moves`. To defend, just one move must stop a win of at most `moves`.
    pub fn compose(
        &self,
        candidate: &Candidate,
        kind: Kind,
        moves: usize,
        least: Quality,
    ) -> Result<Composed, Interrupted> {
        let mut draft = Draft { candidate, budget: self.budget, least, quality: Quality::Good };
        self.ask(&candidate.state, PUZZLE_NODES, |prover| {
            let puzzle = match kind {
                Kind::Win => draft.win(prover, moves),
                Kind::Defend => draft.defence(prover, moves),
            };
            Some((puzzle.ok()?, draft.quality))
        })
    }

    /// The puzzle to stop a win in `moves`, however many moves do. One of them must really stop
    /// it, and not merely put it off.
    pub fn any_defence(
        &self,
        candidate: &Candidate,
        moves: usize,
    ) -> Result<Option<Puzzle>, Interrupted> {
        let mut draft = Draft {
            candidate,
            budget: self.budget,
            least: Quality::Plain,
            quality: Quality::Plain,
        };
        self.ask(&candidate.state, PUZZLE_NODES, |prover| draft.any_defence(prover, moves).ok())
    }
}

/// The position makes no puzzle of the quality that is wanted, or it takes too long to tell.
struct Unfit;

impl From<Interrupted> for Unfit {
    fn from(_: Interrupted) -> Self {
        Self
    }
}

/// The right moves, if there are at most `most`. Every legal move is judged as it will be in play,
/// here and after each right move and its reply, so that no verdict keeps a person waiting.
fn audit(prover: &mut Prover, task: Task, most: usize) -> Result<Vec<Cell>, Unfit> {
    let mut right = Vec::new();
    for cell in prover.legal_moves() {
        prover.forget();
        let verdict = prover.within(VERDICT_NODES, |prover| decide(prover, task, cell))?;
        match verdict.ok_or(Unfit)? {
            Verdict::Wrong { .. } => {}
            _ if right.len() == most => return Err(Unfit),
            Verdict::Solved => right.push((cell, None)),
            Verdict::Right { reply } => right.push((cell, Some(reply))),
        }
    }
    let moves = task.moves() - 1;
    for &(cell, reply) in right.iter().filter(|_| moves > SHORT_WIN) {
        let Some(reply) = reply else { continue };
        let rest = |prover: &mut Prover| audit(prover, Task::Win { moves }, usize::MAX);
        prover.after(cell, |prover| prover.after(reply, rest))?;
    }
    let mut cells: Vec<Cell> = right.into_iter().map(|(cell, _)| cell).collect();
    cells.sort_unstable();
    Ok(cells)
}

/// A puzzle in the making, and its quality so far.
struct Draft<'a> {
    candidate: &'a Candidate,
    budget: Budget<'a>,
    least: Quality,
    quality: Quality,
}

impl Draft<'_> {
    /// Notes a condition for [`Quality::Good`].
    fn prefer(&mut self, condition: bool) -> Result<(), Unfit> {
        if !condition {
            self.quality = Quality::Plain;
        }
        if condition || self.least == Quality::Plain { Ok(()) } else { Err(Unfit) }
    }

    fn win(&mut self, prover: &mut Prover, moves: usize) -> Result<Puzzle, Unfit> {
        let task = Task::Win { moves };
        self.prefer(prover.legal_moves().len() >= FEWEST_CHOICES)?;
        self.prefer(moves == 1 || !prover.is_threatened())?;
        let wins = prover.moves_that(MOST_WINS + 1, |prover, cell| {
            Ok(prover.within(SLOWER_NODES, |prover| prover.wins_by(cell, moves + 1))? == Some(true))
        })?;
        self.prefer(wins.len() <= MOST_WINS)?;
        let line = prover.winning_line(moves)?;
        let effort = Effort::of(prover, &line)?;
        // A win that is long only because the defender spends its threats is tedious.
        self.prefer(2 * effort.forced < moves)?;
        let most = if self.least == Quality::Good { MOST_SOLUTIONS } else { usize::MAX };
        let solutions = audit(prover, task, most)?;
        self.prefer(solutions.len() <= MOST_SOLUTIONS.min(moves))?;
        self.finish(task, solutions, effort)
    }

    fn defence(&mut self, prover: &mut Prover, most: usize) -> Result<Puzzle, Unfit> {
        let choices = prover.legal_moves().len();
        self.prefer(
            choices >= FEWEST_CHOICES && self.candidate.state.marks().count() >= FEWEST_MARKS,
        )?;
        let mut moves = 0;
        let mut holding = prover.moves_that(2, |_, _| Ok(true))?;
        let mut last_to_fail = Vec::new();
        while holding.len() > 1 && moves < most.min(prover.horizon()) {
            moves += 1;
            last_to_fail = holding;
            holding = prover.moves_that(2, |prover, cell| prover.holds_by(cell, moves))?;
        }
        let [cell] = holding[..] else { return Err(Unfit) };
        let tempting = last_to_fail.into_iter().find(|&other| other != cell).ok_or(Unfit)?;
        // With a win at hand, the task would not be to defend.
        let wins = prover.within(VERDICT_NODES / 10, |prover| prover.wins_by(cell, moves + 1))?;
        if wins == Some(true) {
            return Err(Unfit);
        }
        let next = self.candidate.after(cell).ok_or(Unfit)?.state;
        let Report { value, plies, .. } = levels::proof(&next, SAFETY_NODES, self.budget)?;
        let is_safe = next.result().is_some() || matches!(value, Value::Draw | Value::Loss);
        // A threat is worth stopping even in a game that perfect play would lose much later.
        if value == Value::Win && plies.is_none_or(|plies| plies < 2 * NEAR_LOSS) {
            return Err(Unfit);
        }
        let is_large = choices > 64;
        self.prefer(if is_large {
            matches!(value, Value::Draw | Value::Unknown)
        } else {
            is_safe
        })?;
        let effort = prover.after(tempting, |prover| {
            let line = prover.winning_line(moves)?;
            Effort::of(prover, &line)
        })?;
        let task = Task::Defend { moves, safe: is_safe };
        let solutions = audit(prover, task, 1)?;
        self.finish(task, solutions, effort)
    }

    fn any_defence(&mut self, prover: &mut Prover, moves: usize) -> Result<Puzzle, Unfit> {
        let (task, state) = (Task::Defend { moves, safe: false }, &self.candidate.state);
        let solutions = audit(prover, task, prover.legal_moves().len() - 1)?;
        let defends = |prover: &mut Prover, cell| {
            let is_counter =
                matches!(state.attack(cell), Some(Idea::Four | Idea::Threat)) && moves > 1;
            let holds = !is_counter && solutions.contains(&cell);
            Ok(holds
                && prover.within(VERDICT_NODES / 10, |it| it.holds_by(cell, moves + 1))?
                    != Some(false))
        };
        prover.moves_that(1, defends)?.pop().ok_or(Unfit)?;
        self.finish(task, solutions, Effort { threats: moves - 1, ..Effort::default() })
    }

    fn finish(
        &mut self,
        task: Task,
        solutions: Vec<Cell>,
        effort: Effort,
    ) -> Result<Puzzle, Unfit> {
        let Candidate { state: start, last_move } = self.candidate.clone();
        let id = self.candidate.id();
        let (rating, is_missed) = rate(&start, task, &solutions, effort, self.budget)?;
        // Every level sees a win in one.
        self.prefer(is_missed || task == Task::Win { moves: 1 })?;
        Ok(Puzzle { id, start, last_move, task, rating, solutions })
    }
}
