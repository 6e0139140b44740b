//! One puzzle, from its first position to its solution.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactree::tasks::searches::{JudgeTry, PuzzleHint};
use tictactree::{Cell, GameState, Miss, Puzzle, Variant, Verdict};

use crate::app::services::jobs::{Job, Jobs, finish};

/// The time from one move that plays itself to the next.
pub const BEAT: Duration = Duration::from_millis(450);

pub struct Attempt {
    pub puzzle: Puzzle,
    /// The right moves so far, and the replies to them.
    pub played: Vec<Cell>,
    pub phase: Phase,
    pub help: Help,
    pub hint: Option<Cell>,
    pub hinting: Option<Job<Option<Cell>>>,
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
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            played: Vec::new(),
            phase: Phase::Trying,
            help: Help::None,
            hint: None,
            hinting: None,
            moved_at: Duration::ZERO,
        }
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
        self.played.iter().chain(self.tentative()).copied()
    }

    pub fn state(&self) -> GameState {
        let mut state = self.puzzle.start().clone();
        self.moves().for_each(|cell| _ = state.apply(cell.into()));
        state
    }

    /// Returns whether the move could be tried.
    pub fn try_move(&mut self, cell: Cell, jobs: &Jobs, now: Duration) -> bool {
        // A quick solver does not wait for the reply to appear.
        if let Phase::Answering(right, reply) = self.phase
            && cell != right
        {
            self.played.extend([right, reply]);
            self.phase = Phase::Trying;
        }
        if !matches!(self.phase, Phase::Trying) || !self.state().is_playable(cell) {
            return false;
        }
        let (puzzle, played) = (self.puzzle.clone(), self.played.clone());
        self.phase = Phase::Judging(cell, jobs.run(JudgeTry { puzzle, played, cell }));
        self.hint = None;
        self.hinting = None;
        self.moved_at = now;
        true
    }

    pub fn take_back_wrong_move(&mut self) {
        if matches!(self.phase, Phase::Refuted { .. }) {
            self.phase = Phase::Trying;
        }
    }

    pub fn ask_for(&mut self, help: Help, jobs: &Jobs) {
        self.take_back_wrong_move();
        if !matches!(self.phase, Phase::Solved) {
            self.help = self.help.max(help);
        }
        if matches!(self.phase, Phase::Trying) && self.hint.is_none() && self.hinting.is_none() {
            let (puzzle, played) = (self.puzzle.clone(), self.played.clone());
            self.hinting = Some(jobs.run(PuzzleHint { puzzle, played }));
        }
    }

    /// How long it is until a move will play itself, if one is to.
    pub fn wait(&self, now: Duration) -> Option<Duration> {
        let is_due = match &self.phase {
            Phase::Answering(..) => true,
            Phase::Refuted { line, shown, .. } => *shown < line.len(),
            Phase::Trying => self.help == Help::Solution && self.hint.is_some(),
            Phase::Judging(..) | Phase::Solved => false,
        };
        is_due.then(|| (self.moved_at + BEAT).saturating_sub(now))
    }

    /// Takes in finished jobs, and plays the move that is due.
    pub fn advance(&mut self, jobs: &Jobs, now: Duration) -> Option<News> {
        if let Some(Ok(hint)) = finish(&mut self.hinting) {
            self.hint = hint;
        }
        if let Phase::Judging(cell, job) = &mut self.phase {
            let (cell, verdict) = (*cell, job.poll()?.ok().flatten());
            return self.hear(cell, verdict);
        }
        self.wait(now).filter(Duration::is_zero)?;
        self.moved_at = now;
        match &mut self.phase {
            Phase::Answering(right, reply) => {
                self.played.extend([*right, *reply]);
                self.phase = Phase::Trying;
                if self.help == Help::Solution {
                    self.ask_for(Help::Solution, jobs);
                }
            }
            Phase::Refuted { shown, .. } => *shown += 1,
            _ => _ = self.try_move(self.hint?, jobs, now),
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
                self.help = self.help.max(Help::Some);
                Some(News::Wrong)
            }
        }
    }
}
