//! Turns a position into a puzzle, if its task can be proven and judged quickly.

use super::id::PuzzleId;
use super::judge::decide;
use super::levels::master_opinion;
use super::model::{Puzzle, Task};
use super::proof::Prover;
use super::rating::{Effort, miss_rate, rating};
use super::verdict::Verdict;
use crate::game::Value;
use crate::rules::{Cell, GameState, Variant};
use crate::search::{Control, Interrupted, Limits};

/// The most nodes that the exact part of one verdict may take.
pub(super) const VERDICT_NODES: u64 = 300_000;
/// The most nodes that are spent on one puzzle.
const PUZZLE_NODES: u64 = 1_500_000;
/// Once a win is this short, its verdicts are too cheap to need measuring.
const SHORT_WIN: usize = 3;
/// Master's nodes for finding out what a defence leads to.
const SAFETY_NODES: u64 = 100_000;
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
    Choice,
}

/// A position in a game, and the move that led to it.
#[derive(Clone)]
pub(super) struct Moment {
    pub state: GameState,
    pub last_move: Option<Cell>,
}

impl Moment {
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
    prover: Prover<'a>,
    control: &'a Control,
    /// The count of `control` at which to stop, so that the levels' nodes are limited too.
    last_node: u64,
}

impl<'a> Composer<'a> {
    /// A composer for the game of `state`. The `limits` hold for all of its work together.
    pub fn new(state: &GameState, limits: Limits, control: &'a Control) -> Self {
        let last_node = limits.nodes.map_or(u64::MAX, |it| it.saturating_add(control.nodes()));
        Self { prover: Prover::new(state, limits, control), control, last_node }
    }

    /// The length of the mover's quickest win, if that is at most `most` and is found in `nodes`.
    pub fn quickest_win(
        &mut self,
        state: &GameState,
        most: usize,
        nodes: u64,
    ) -> Result<Option<usize>, Interrupted> {
        if self.control.nodes() >= self.last_node {
            return Err(Interrupted);
        }
        self.prover.restart(state);
        Ok(self.prover.within(nodes, |prover| prover.quickest_win(most))?.flatten())
    }

    /// The puzzle at a `moment` whose quickest win takes `moves`.
    pub fn win(
        &mut self,
        moment: &Moment,
        moves: usize,
        least: Quality,
    ) -> Result<Composed, Interrupted> {
        let control = self.control;
        self.attempt(moment, |prover| win(prover, moment, moves, Grade::new(least), control))
    }

    /// The puzzle at `moment`, if just one move stops a win of at most `most` moves.
    pub fn defence(
        &mut self,
        moment: &Moment,
        most: usize,
        least: Quality,
    ) -> Result<Composed, Interrupted> {
        let control = self.control;
        self.attempt(moment, |prover| defence(prover, moment, most, Grade::new(least), control))
    }

    fn attempt(
        &mut self,
        moment: &Moment,
        compose: impl FnOnce(&mut Prover) -> Result<(Puzzle, Quality), Unfit>,
    ) -> Result<Composed, Interrupted> {
        self.prover.restart(&moment.state);
        Ok(self.prover.within(PUZZLE_NODES, |prover| Ok(compose(prover).ok()))?.flatten())
    }
}

/// The position makes no puzzle of the quality that is wanted, or it takes too long to tell.
struct Unfit;

impl From<Interrupted> for Unfit {
    fn from(_: Interrupted) -> Self {
        Self
    }
}

/// A puzzle's quality so far.
struct Grade {
    least: Quality,
    reached: Quality,
}

impl Grade {
    fn new(least: Quality) -> Self {
        Self { least, reached: Quality::Choice }
    }

    /// Notes a condition for [`Quality::Choice`].
    fn prefer(&mut self, condition: bool) -> Result<(), Unfit> {
        if !condition {
            self.reached = Quality::Plain;
        }
        if condition || self.least == Quality::Plain { Ok(()) } else { Err(Unfit) }
    }
}

/// The right moves with their verdicts. Each legal move is judged just as it will be in play, and
/// so is each after every right move and its reply, to make sure that none keeps a person waiting.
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
        let rest = |prover: &mut Prover| Ok(audit(prover, Task::Win { moves }, usize::MAX));
        prover.after(cell, |prover| prover.after(reply, rest))??;
    }
    let mut cells: Vec<Cell> = right.into_iter().map(|(cell, _)| cell).collect();
    cells.sort_unstable();
    Ok(cells)
}

fn win(
    prover: &mut Prover,
    moment: &Moment,
    moves: usize,
    mut grade: Grade,
    control: &Control,
) -> Result<(Puzzle, Quality), Unfit> {
    let task = Task::Win { moves };
    grade.prefer(prover.legal_moves().len() >= FEWEST_CHOICES)?;
    grade.prefer(moves == 1 || !prover.is_threatened())?;
    let wins = prover.moves_that(MOST_WINS + 1, |prover, cell| {
        Ok(prover.within(SLOWER_NODES, |prover| prover.wins_by(cell, moves + 1))? == Some(true))
    })?;
    grade.prefer(wins.len() <= MOST_WINS)?;
    let line = prover.winning_line(moves)?;
    let effort = Effort::of(prover, &line)?;
    // A win that is long only because the defender spends its threats is tedious.
    grade.prefer(2 * effort.forced < moves)?;
    let most = if grade.least == Quality::Choice { MOST_SOLUTIONS } else { usize::MAX };
    let solutions = audit(prover, task, most)?;
    grade.prefer(solutions.len() <= MOST_SOLUTIONS.min(moves))?;
    finish(moment, task, solutions, effort, grade, control)
}

fn defence(
    prover: &mut Prover,
    moment: &Moment,
    most: usize,
    mut grade: Grade,
    control: &Control,
) -> Result<(Puzzle, Quality), Unfit> {
    let choices = prover.legal_moves().len();
    grade.prefer(choices >= FEWEST_CHOICES && moment.state.marks().count() >= FEWEST_MARKS)?;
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
    if prover.within(VERDICT_NODES / 10, |prover| prover.wins_by(cell, moves + 1))? == Some(true) {
        return Err(Unfit);
    }
    let next = moment.after(cell).ok_or(Unfit)?.state;
    let value = master_opinion(&next, SAFETY_NODES, control).value;
    let is_safe = next.result().is_some() || matches!(value, Value::Draw | Value::Loss);
    if value == Value::Win {
        return Err(Unfit);
    }
    let is_large = choices > 64;
    grade.prefer(if is_large { value != Value::Loss } else { is_safe })?;
    let effort = prover.after(tempting, |prover| {
        let line = prover.winning_line(moves)?;
        Effort::of(prover, &line)
    })?;
    let task = Task::Defend { moves, safe: is_safe };
    let solutions = audit(prover, task, 1)?;
    finish(moment, task, solutions, effort, grade, control)
}

fn finish(
    moment: &Moment,
    task: Task,
    solutions: Vec<Cell>,
    effort: Effort,
    mut grade: Grade,
    control: &Control,
) -> Result<(Puzzle, Quality), Unfit> {
    let Moment { state: start, last_move } = moment.clone();
    let id = moment.id();
    let miss_rate = miss_rate(&start, &solutions, id.bits(), control);
    // Every level sees a win in one.
    grade.prefer(miss_rate > 0.0 || task == Task::Win { moves: 1 })?;
    let rating = rating(&start, task, effort, miss_rate);
    Ok((Puzzle { id, start, last_move, task, rating, solutions }, grade.reached))
}
