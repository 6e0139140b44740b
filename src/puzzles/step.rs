//! One thing to do on a board: a puzzle, a step of a lesson, or a problem from a file.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::id::PuzzleId;
use super::judge;
use super::model::{Puzzle, Task};
use super::verdict::{Miss, Verdict};
use crate::analysis::solve;
use crate::game::{Idea, Level, Value};
use crate::rules::{Cell, GameState, Mark, Variant};
use crate::search::{Control, Goal, Limits};

/// How long the solver may look at a move where the length of the win is open.
const PROOF_TIME: Duration = Duration::from_secs(4);
const REPLY_NODES: u64 = 100_000;

/// What counts as a right answer. Every answer that does it is accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Aim {
    /// Any legal move.
    Any,
    /// A puzzle's task.
    Task(Task),
    /// To win, in however many moves.
    Win,
    /// One move that is worth at least this with best play.
    Keep(Value),
    /// One move with this idea.
    Make(Idea),
    /// One move after which the opponent has none with this idea.
    Deny(Idea),
    /// In ultimate, one move that sends the opponent to this small board.
    Send(Cell),
    /// To point at a forbidden point.
    FindFoul,
    /// To point at a stone of this side, which wins.
    Take(Mark),
}

/// A position and an aim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The position, with the solver to move.
    pub start: GameState,
    /// The move that led to it.
    pub last_move: Option<Cell>,
    /// What is asked.
    pub aim: Aim,
}

impl Aim {
    /// Whether an answer only points at a cell, and is no move.
    pub const fn is_pointing(self) -> bool {
        matches!(self, Self::FindFoul | Self::Take(_))
    }
}

impl Puzzle {
    /// Its position and its task.
    pub fn step(&self) -> Step {
        Step { start: self.start.clone(), last_move: self.last_move, aim: Aim::Task(self.task) }
    }
}

fn wrong(miss: Miss, refutation: Option<Cell>) -> Verdict {
    Verdict::Wrong { refutation: refutation.into_iter().collect(), miss }
}

impl Step {
    /// The same for every step whose position is this one under symmetry.
    pub fn id(&self) -> PuzzleId {
        PuzzleId::of(&self.start)
    }

    /// The position after `played`, if that is legal.
    pub fn state_after(&self, played: &[Cell]) -> Option<GameState> {
        let mut state = self.start.clone();
        played.iter().try_for_each(|&cell| state.apply(cell.into())).ok().map(|()| state)
    }

    /// The cells that can be an answer in `state`.
    pub fn choices(&self, state: &GameState) -> Vec<Cell> {
        match self.aim {
            Aim::FindFoul => state.free_cells().collect(),
            Aim::Take(_) => state.marks().map(|(cell, _)| cell).collect(),
            _ => state.legal_cells().collect(),
        }
    }

    /// As [`Puzzle::judge`].
    pub fn judge(&self, played: &[Cell], answer: Cell, control: &Control) -> Option<Verdict> {
        let state = self.state_after(played).filter(|it| self.choices(it).contains(&answer))?;
        let (is_right, refutation) = match self.aim {
            Aim::Task(task) => return judge::verdict(&state, task.after(played)?, answer, control),
            Aim::Win | Aim::Keep(_) => return self.judge_by_value(&state.after(answer), control),
            Aim::Any => (true, None),
            Aim::Make(idea) => (state.shows(answer, idea), None),
            Aim::Deny(idea) => {
                let next = state.after(answer);
                let reply = next.legal_cells().find(|&cell| next.shows(cell, idea));
                (reply.is_none(), reply)
            }
            Aim::Send(board) => {
                let next = state.after(answer);
                (next.ultimate().is_some_and(|it| it.playable_boards().eq([board])), None)
            }
            Aim::FindFoul => (state.foul_at(answer).is_some(), None),
            Aim::Take(mark) => (state.mark_at(answer) == Some(mark), None),
        };
        Some(if is_right { Verdict::Solved } else { wrong(Miss::OtherAim, refutation) })
    }

    fn limits(&self) -> Limits {
        if self.aim == Aim::Win { Limits::new().with_time(PROOF_TIME) } else { Limits::new() }
    }

    /// `next` is the position after the answer.
    fn judge_by_value(&self, next: &GameState, control: &Control) -> Option<Verdict> {
        let theirs = solve(next, Goal::VALUE, self.limits(), control);
        let resistance = || {
            let limits = Limits::new().with_nodes(REPLY_NODES);
            next.choose(Level::Master.into(), Some(0), limits, control).best
        };
        let verdict = match theirs.value {
            Value::Loss if self.aim == Aim::Win && next.outcome().is_none() => {
                Verdict::Right { reply: resistance()? }
            }
            Value::Loss => Verdict::Solved,
            Value::Draw if self.aim == Aim::Keep(Value::Draw) => Verdict::Solved,
            Value::Draw => wrong(Miss::WinGone, theirs.best),
            Value::Win => wrong(Miss::Lost, theirs.best),
            Value::Unknown => wrong(Miss::Unproven, resistance()),
        };
        (!control.is_stopped()).then_some(verdict)
    }

    /// A right answer after `played`, and for a win in so many moves the best play that follows.
    /// `None` if none is proven, or if `control` stops it.
    pub fn solution(&self, played: &[Cell], control: &Control) -> Option<Vec<Cell>> {
        let state = self.state_after(played)?;
        let first = match self.aim {
            Aim::Task(task) => return judge::solution(&state, task.after(played)?, control),
            Aim::Win | Aim::Keep(_) => {
                // With the distance, so that hints come to an end.
                let goal = Goal::VALUE.with_distance(self.aim == Aim::Win);
                let solved = solve(&state, goal, self.limits(), control);
                solved
                    .best
                    .filter(|_| solved.value == Value::Win || self.aim == Aim::Keep(solved.value))
            }
            _ => {
                let is_right =
                    |&cell: &Cell| self.judge(played, cell, control) == Some(Verdict::Solved);
                let centre = state.rules().centre();
                self.choices(&state)
                    .into_iter()
                    .filter(is_right)
                    .min_by_key(|it| it.distance(centre))
            }
        };
        first.map(|cell| vec![cell])
    }
}
