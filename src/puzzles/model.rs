use super::error::PuzzleError;
use super::id::PuzzleId;
use crate::rules::{Cell, GameState, Rule, Rules};

/// What the side to move has to do. `moves` always counts the winner's own moves.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[non_exhaustive]
pub enum Task {
    /// Win against every defence.
    Win {
        /// The length of the quickest win.
        moves: usize,
    },
    /// Stop the opponent's win. Unless the puzzle is from a mistake, only one move does.
    Defend {
        /// Every other move loses within this many, and the solution does not.
        moves: usize,
        /// Whether the solution is also proven never to lose.
        safe: bool,
    },
}

impl Task {
    /// The length of the win that is to be found or stopped.
    pub const fn moves(self) -> usize {
        match self {
            Self::Win { moves } | Self::Defend { moves, .. } => moves,
        }
    }
}

/// A position with a proven task. `Display` and `FromStr` keep it as one line of text.
///
/// ```
/// use tictactree::{Control, Puzzle, Verdict};
///
/// let puzzle = Puzzle::daily(20_000);
/// let verdict = puzzle.judge(&[], puzzle.solutions()[0], &Control::new());
/// assert!(matches!(verdict, Some(Verdict::Solved | Verdict::Right { .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) id: PuzzleId,
    pub(super) start: GameState,
    pub(super) last_move: Option<Cell>,
    pub(super) task: Task,
    pub(super) rating: u16,
    pub(super) solutions: Vec<Cell>,
}

impl Puzzle {
    /// The most moves that a task can have.
    pub const MAX_MOVES: usize = 20;

    /// The same for every position that is this one under symmetry.
    pub const fn id(&self) -> PuzzleId {
        self.id
    }

    /// The position, with the solver to move.
    pub const fn start(&self) -> &GameState {
        &self.start
    }

    /// The opponent's move that led to the position.
    pub const fn last_move(&self) -> Option<Cell> {
        self.last_move
    }

    /// What is asked.
    pub const fn task(&self) -> Task {
        self.task
    }

    /// An estimate of the difficulty, from 400 to 2600.
    pub const fn rating(&self) -> u16 {
        self.rating
    }

    /// Every first move that does the task, by column and then by row.
    pub fn solutions(&self) -> &[Cell] {
        &self.solutions
    }
}

/// Checks that a task of `moves` can be set under `rules`.
pub(super) fn check_length(rules: Rules, moves: usize) -> Result<(), PuzzleError> {
    let room = if rules.rule() == Rule::Vanishing { usize::MAX } else { rules.area().div_ceil(2) };
    let most = room.min(Puzzle::MAX_MOVES);
    (1..=most).contains(&moves).then_some(()).ok_or(PuzzleError::Length { rules, moves, most })
}
