use super::{GameResult, IllegalMove, Move, Variant};
use crate::board::{Cell, Mark, Position, Rules};

/// A position of any of the games, for code that learns only at run time which one is played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameState {
    /// k in a row.
    InARow(Position),
}

/// Evaluates `$body` with `$game` bound to the position, whichever game it is of.
macro_rules! with_game {
    ($state:expr, $game:ident => $body:expr) => {
        match $state {
            GameState::InARow($game) => $body,
        }
    };
}

impl GameState {
    /// The position, if the game is k in a row, which the solver and the engine need.
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::InARow(position) => Some(position),
        }
    }

    /// Whether the side to move may place a mark in `cell` and the game is still open.
    pub fn is_playable(&self, cell: Cell) -> bool {
        self.legal_cells().any(|legal| legal == cell) && self.result().is_none()
    }
}

impl From<Position> for GameState {
    fn from(position: Position) -> Self {
        Self::InARow(position)
    }
}

impl Variant for GameState {
    fn rules(&self) -> Rules {
        with_game!(self, game => game.rules())
    }

    fn turn(&self) -> Mark {
        with_game!(self, game => game.turn())
    }

    fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        with_game!(self, game => game.marks().collect::<Vec<_>>()).into_iter()
    }

    fn legal_cells(&self) -> impl Iterator<Item = Cell> {
        with_game!(self, game => game.legal_cells().collect::<Vec<_>>()).into_iter()
    }

    fn apply(&mut self, played: Move) -> Result<(), IllegalMove> {
        with_game!(self, game => game.apply(played))
    }

    fn result(&self) -> Option<GameResult> {
        with_game!(self, game => game.result())
    }

    fn winning_lines(&self) -> Vec<(Cell, Cell)> {
        with_game!(self, game => game.winning_lines())
    }
}
