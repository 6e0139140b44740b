//! A head start for the weaker of two people: marks that are on the board before the first move.

use crate::rules::{Cell, GameState, Mark, Rule, Rules};

impl Rules {
    /// The most marks that a head start can have.
    pub fn most_handicap(self) -> usize {
        match self.rule() {
            Rule::Vanishing => 0,
            Rule::Ultimate => 3,
            _ => self.k().saturating_sub(2).min(self.area() / 8).min(3),
        }
    }

    /// The start of a game in which `weaker` is `marks` ahead, and `first` begins. In misère marks
    /// are a burden, so they go to the other side.
    pub fn with_handicap(self, weaker: Mark, marks: usize, first: Mark) -> Option<GameState> {
        let owner = if self.rule() == Rule::Misere { weaker.opponent() } else { weaker };
        let (centre, marks) = (self.centre(), marks.min(self.most_handicap()));
        // Apart from each other, so that they make no threat yet.
        let (spread, offsets) =
            (self.width().min(self.height()) as isize / 4, [(-1, 1), (1, -1), (1, 1)]);
        let place = |(index, (right, up)): (usize, (isize, isize))| -> Option<Cell> {
            let (right, up) = match self.rule() {
                Rule::Gravity => ([0, -3, 3][index], -(centre.row() as isize)),
                Rule::Ultimate => (3 * right, 3 * up),
                _ => (spread.max(1) * right, spread.max(1) * up),
            };
            self.cell(
                centre.column().checked_add_signed(right)?,
                centre.row().checked_add_signed(up)?,
            )
        };
        let cells = offsets.into_iter().enumerate().take(marks).filter_map(place);
        GameState::set_up(self, cells.map(|cell| (cell, owner)), first).ok().filter(|_| marks > 0)
    }
}
