//! One puzzle or step, from its first position to its solution.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactree::puzzles::{Lesson, Step};
use tictactree::tasks::searches::{FindSolution, JudgeTry};
use tictactree::{Cell, GameState, Miss, Puzzle, Variant, Verdict};

use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::session::hint::{Advice, HintDepth};

/// The time from one move that plays itself to the next.
pub const BEAT: Duration = Duration::from_millis(450);

/// Where a step comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Puzzle(Box<Puzzle>),
    Lesson(&'static Lesson, usize),
    /// Its place in the person's file.
    Problem(usize),
}

pub struct Attempt {
    pub item: Item,
    pub step: Step,
    /// The right moves so far, and the replies to them.
    pub played: Vec<Cell>,
    pub phase: Phase,
    pub help: Help,
    /// How much of the hint has been asked for, since the last right move.
    pub depth: Option<HintDepth>,
    advice: Option<Advice>,
    advising: Option<Job<Option<Vec<Cell>>>>,
    /// No right move could be proven, which can be so in a person's own file.
    pub is_unproven: bool,
    /// When the last move appeared on the board.
    moved_at: Duration,
}

/// The most help that the person has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    None,
    /// A hint, or a second try.
    Some,
    Solution,
}

pub enum Phase {
    Trying,
    Judging(Cell, Job<Option<Verdict>>),
    /// The move was right, and this reply is about to appear.
    Answering(Cell, Cell),
    /// The wrong move and what follows it, of which so many are on the board.
    Refuted {
        line: Vec<Cell>,
        shown: usize,
        miss: Miss,
    },
    Solved,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    Moved,
    Right,
    Wrong,
    Solved,
}

impl Attempt {
    pub fn new(item: Item, step: Step) -> Self {
        Self {
            item,
            step,
            played: Vec::new(),
            phase: Phase::Trying,
            help: Help::None,
            depth: None,
            advice: None,
            advising: None,
            is_unproven: false,
            moved_at: Duration::ZERO,
        }
    }

    pub fn at_puzzle(puzzle: &Puzzle) -> Self {
        Self::new(Item::Puzzle(Box::new(puzzle.clone())), puzzle.step())
    }

    pub fn at_lesson(lesson: &'static Lesson, place: usize) -> Self {
        Self::new(Item::Lesson(lesson, place), lesson.steps[place].step.clone())
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Item::Puzzle(puzzle) = &self.item { Some(puzzle) } else { None }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.phase, Phase::Solved)
    }

    /// The hint, as far as it has been asked for.
    pub fn hint(&self) -> Option<(&Advice, HintDepth)> {
        self.advice
            .as_ref()
            .zip(self.depth)
            .filter(|_| self.help < Help::Solution && matches!(self.phase, Phase::Trying))
    }

    /// How long ago the last move appeared.
    pub fn age(&self, now: Duration) -> Duration {
        now.saturating_sub(self.moved_at)
    }

    /// The moves on the board that are not, or not yet, known to be right.
    pub fn tentative(&self) -> &[Cell] {
        match &self.phase {
            Phase::Judging(cell, _) | Phase::Answering(cell, _) => std::slice::from_ref(cell),
            Phase::Refuted { line, shown, .. } => &line[..*shown],
            Phase::Trying | Phase::Solved => &[],
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = Cell> {
        self.played.iter().chain(self.tentative()).copied().filter(|_| !self.step.aim.is_pointing())
    }

    pub fn state(&self) -> GameState {
        let mut state = self.step.start.clone();
        self.moves().for_each(|cell| _ = state.apply(cell.into()));
        state
    }

    /// Returns whether the move could be tried.
    pub fn try_move(&mut self, cell: Cell, jobs: &Jobs, now: Duration) -> bool {
        // A quick solver does not wait for the reply to appear.
        if let Phase::Answering(right, reply) = self.phase
            && cell != right
        {
            self.go_on(right, reply);
        }
        if !matches!(self.phase, Phase::Trying) || !self.step.choices(&self.state()).contains(&cell)
        {
            return false;
        }
        let (step, played) = (self.step.clone(), self.played.clone());
        self.phase = Phase::Judging(cell, jobs.run(JudgeTry { step, played, cell }));
        self.moved_at = now;
        true
    }

    fn go_on(&mut self, right: Cell, reply: Cell) {
        self.played.extend([right, reply]);
        (self.phase, self.depth, self.advice, self.advising) = (Phase::Trying, None, None, None);
    }

    pub fn take_back_wrong_move(&mut self) {
        if matches!(self.phase, Phase::Refuted { .. }) {
            self.phase = Phase::Trying;
        }
    }

    pub fn ask_for(&mut self, help: Help, jobs: &Jobs) {
        self.take_back_wrong_move();
        if self.is_solved() || self.is_unproven {
            return;
        }
        self.help = self.help.max(help);
        if matches!(self.phase, Phase::Trying) {
            // An answer that is no move has neither an idea nor an area.
            let first = if self.step.aim.is_pointing() { HintDepth::Move } else { HintDepth::Idea };
            self.depth = Some(self.depth.map_or(first, HintDepth::deeper));
            self.look_for_solution(jobs);
        }
    }

    pub fn look_for_solution(&mut self, jobs: &Jobs) {
        if self.advice.is_none() && self.advising.is_none() {
            let (step, played) = (self.step.clone(), self.played.clone());
            self.advising = Some(jobs.run(FindSolution { step, played }));
        }
    }

    /// How long it is until a move will play itself, if one is to.
    pub fn wait(&self, now: Duration) -> Option<Duration> {
        let is_due = match &self.phase {
            Phase::Answering(..) => true,
            Phase::Refuted { line, shown, .. } => *shown < line.len(),
            Phase::Trying => self.help == Help::Solution && self.advice.is_some(),
            Phase::Judging(..) | Phase::Solved => false,
        };
        is_due.then(|| (self.moved_at + BEAT).saturating_sub(now))
    }

    /// Takes in finished jobs, and plays the move that is due.
    pub fn advance(&mut self, jobs: &Jobs, now: Duration) -> Option<News> {
        if let Some(Ok(line)) = finish(&mut self.advising) {
            let state = self.step.state_after(&self.played)?;
            self.advice = line.and_then(|line| Advice::new(&state, &line));
            self.is_unproven = self.advice.is_none();
        }
        if let Phase::Judging(cell, job) = &mut self.phase {
            let (cell, verdict) = (*cell, job.poll()?.ok().flatten());
            return self.hear(cell, verdict);
        }
        self.wait(now).filter(Duration::is_zero)?;
        self.moved_at = now;
        match &mut self.phase {
            &mut Phase::Answering(right, reply) => {
                self.go_on(right, reply);
                if self.help == Help::Solution {
                    self.ask_for(Help::Solution, jobs);
                }
            }
            Phase::Refuted { shown, .. } => *shown += 1,
            _ => _ = self.try_move(self.advice.as_ref()?.cell, jobs, now),
        }
        Some(News::Moved)
    }

    fn hear(&mut self, cell: Cell, verdict: Option<Verdict>) -> Option<News> {
        self.phase = Phase::Trying;
        match verdict? {
            Verdict::Solved => {
                self.played.push(cell);
                self.phase = Phase::Solved;
                Some(News::Solved)
            }
            Verdict::Right { reply } => {
                self.phase = Phase::Answering(cell, reply);
                Some(News::Right)
            }
            Verdict::Wrong { refutation, miss, .. } => {
                let line = [cell].into_iter().chain(refutation).collect();
                self.phase = Phase::Refuted { line, shown: 1, miss };
                // A solution that cannot be proven move by move must not be tried for ever.
                self.help = Help::Some;
                Some(News::Wrong)
            }
        }
    }
}
