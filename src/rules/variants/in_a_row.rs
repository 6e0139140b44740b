//! k in a row, from tic-tac-toe to gomoku.

use super::{Ending, GameResult, IllegalMove, Move, Variant};
use crate::rules::{Cell, Mark, Outcome, Position, Rules};

impl Variant for Position {
    fn rules(&self) -> Rules {
        self.rules()
    }

    fn turn(&self) -> Mark {
        self.turn()
    }

    fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.marks()
    }

    fn legal_cells(&self) -> impl Iterator<Item = Cell> {
        self.allowed_cells().filter(|_| self.outcome().is_none())
    }

    fn apply(&mut self, played: Move) -> Result<(), IllegalMove> {
        match played {
            Move::Place(cell) => self.play(cell)?,
            _ if self.outcome().is_some() => return Err(IllegalMove::GameOver(played)),
            Move::Pass => self.pass(),
            Move::Choose(_) | Move::Offer(_) | Move::Withdraw(_) | Move::Announce(_) => {}
        }
        Ok(())
    }

    fn result(&self) -> Option<GameResult> {
        match self.outcome() {
            Some(Outcome::Win(winner)) if self.rules().rule().restricts(winner.opponent()) => {
                let ending =
                    if self.winning_lines().is_empty() { Ending::Foul } else { Ending::Line };
                Some(GameResult::win(winner, ending))
            }
            Some(Outcome::Win(winner)) => Some(GameResult::win(winner, Ending::Line)),
            Some(Outcome::Draw) => Some(GameResult::draw(Ending::FullBoard)),
            None => self.is_dead().then_some(GameResult::draw(Ending::DeadBoard)),
        }
    }

    fn winning_lines(&self) -> Vec<(Cell, Cell)> {
        self.winning_lines()
    }
}
