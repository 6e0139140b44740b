//! The Renju foul that a line of play turns on.

use crate::rules::{Cell, Ending, Foul, GameState, Mark, Variant};

/// A forbidden point that loses the game for X.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct FoulPoint {
    /// Where it is.
    #[serde(rename = "point")]
    pub cell: Cell,
    /// Why it is forbidden.
    #[serde(rename = "kind")]
    pub foul: Foul,
    /// Whether X plays there.
    #[serde(rename = "played")]
    pub is_played: bool,
    /// Whether X has no other defence: only this point blocks a four, or no allowed point is left.
    #[serde(rename = "forced")]
    pub is_forced: bool,
}

impl GameState {
    /// The foul that X plays in `line`, or is faced with in its last turn there.
    pub fn foul_in(&self, line: &[Cell]) -> Option<FoulPoint> {
        let (mut state, mut found) = (self.clone(), None);
        for &cell in line {
            if state.turn() == Mark::X {
                let forced = state.forced_foul();
                let is_forced = forced.is_some_and(|it| it.cell == cell);
                let played = |foul| FoulPoint { cell, foul, is_played: true, is_forced };
                found = state.foul_at(cell).map(played).or(forced);
            }
            state.apply(cell.into()).ok()?;
        }
        let is_played = found.is_some_and(|it| it.is_played);
        if state.turn() == Mark::X && !is_played { state.forced_foul().or(found) } else { found }
    }

    /// X is to move.
    fn forced_foul(&self) -> Option<FoulPoint> {
        let position = self.position()?;
        let cell = match self.result() {
            Some(result) if result.ending == Ending::Foul => position.free_cells().next()?,
            None if position.winning_cells(Mark::X).next().is_none() => {
                let mut fives = position.winning_cells(Mark::O);
                fives.next().filter(|_| fives.next().is_none())?
            }
            _ => return None,
        };
        Some(FoulPoint { cell, foul: self.foul_at(cell)?, is_played: false, is_forced: true })
    }
}
