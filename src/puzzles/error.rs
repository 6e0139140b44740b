use thiserror::Error;

use super::theme::Theme;
use crate::rules::{Cell, PositionError, Rule, Rules};

/// Why a puzzle cannot be read or generated.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message documents each variant")]
pub enum PuzzleError {
    #[error("a puzzle's line has 8 fields, and this one has {0}")]
    FieldCount(usize),
    #[error("'{text}' is not a puzzle's {field}")]
    Field { field: &'static str, text: String },
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("the solution {0} is not a legal move")]
    IllegalSolution(Cell),
    #[error("the last move {0} is not one of the opponent's marks")]
    LastMove(Cell),
    #[error(
        "there are no puzzles for the {0} rule; use freestyle, standard, renju, caro or gravity"
    )]
    Rule(Rule),
    #[error("no puzzle on {rules} under the {} rule has the theme {theme}", rules.rule())]
    Theme { theme: Theme, rules: Rules },
    #[error("no puzzle with this task and length has the theme {0}; ask for the theme alone")]
    ThemeTask(Theme),
    #[error("a puzzle on {rules} takes from 1 to {most} moves, not {moves}")]
    Length { rules: Rules, moves: usize, most: usize },
}

impl PuzzleError {
    pub(super) fn field(field: &'static str, text: &str) -> Self {
        Self::Field { field, text: text.chars().take(24).collect() }
    }
}
