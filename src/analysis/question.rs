//! Questions and answers as plain data, which can be sent to another thread or program.

use serde::{Deserialize, Serialize};

use super::assessment::{Analysis, Assessment};
use super::searcher::Searcher;
use crate::game::{Computer, Review, ReviewedMove};
use crate::rules::{Cell, GameState};
use crate::search::{Goal, Limits, Report, Solution};

/// What a [`Searcher`] can be asked about a position. Each has the arguments of the method of its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the methods document them")]
pub enum Question {
    BestMove { computer: Computer, seed: Option<u64> },
    Analyse { lines: usize },
    RateMoves,
    Solve { goal: Goal },
    Review { moves: Vec<Cell> },
    ReviewAlternative { reviewed: ReviewedMove, cell: Cell },
    WinningLine { proven: Assessment },
}

/// What the method of the same name returns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the methods document them")]
pub enum Answer {
    BestMove(Report),
    Analyse(Analysis),
    RateMoves(Analysis),
    Solve(Solution),
    Review(Option<Review>),
    ReviewAlternative(Option<ReviewedMove>),
    WinningLine(Option<Assessment>),
}

impl Searcher {
    /// Answers `question` about `state`. `on_progress` gets the lines of a move or an analysis as they come.
    pub fn answer(
        &mut self,
        state: &GameState,
        question: &Question,
        limits: Limits,
        mut on_progress: impl FnMut(&Analysis),
    ) -> Answer {
        match question {
            &Question::BestMove { computer, seed } => {
                Answer::BestMove(self.with_seed(seed).best_move_with_progress(
                    state,
                    computer,
                    limits,
                    &mut on_progress,
                ))
            }
            &Question::Analyse { lines } => {
                Answer::Analyse(self.analyse(state, lines, limits, on_progress))
            }
            Question::RateMoves => Answer::RateMoves(self.rate_moves(state, limits, on_progress)),
            &Question::Solve { goal } => Answer::Solve(self.solve(state, goal, limits)),
            Question::Review { moves } => Answer::Review(self.review(state, moves, limits)),
            Question::ReviewAlternative { reviewed, cell } => {
                Answer::ReviewAlternative(self.review_alternative(state, reviewed, *cell, limits))
            }
            Question::WinningLine { proven } => {
                Answer::WinningLine(self.winning_line(state, proven, limits))
            }
        }
    }
}
