//! Who sits where, which mark they hold, and who really made the moves.

use super::{Match, NodeId};
use crate::board::Mark;
use crate::player::Player;
use crate::variants::{Choice, Move, Variant};

/// One of the two places at the table. Its mark can change in an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The seat that moves first, whichever mark that is.
    First,
    /// The other one.
    Second,
}

impl Seat {
    /// Both seats, in the order of play.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The seat opposite.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 for the first and 1 for the second, to index a pair.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Match {
    /// The seat that holds `mark` at the cursor.
    pub fn seat_of(&self, mark: Mark) -> Seat {
        self.seat_at(self.cursor(), mark)
    }

    /// The seat that holds `mark` at `node`.
    pub fn seat_at(&self, node: NodeId, mark: Mark) -> Seat {
        let swaps = self.turns_to(node).filter(|turn| turn.played == Move::Choose(Choice::Swap));
        let at_start = if mark == self.start().turn() { Seat::First } else { Seat::Second };
        swaps.fold(at_start, |seat, _| seat.other())
    }

    /// Who sits in `seat` now.
    pub fn seated(&self, seat: Seat) -> Player {
        self.seats[seat.index()]
    }

    /// Gives `seat` to `player`. The moves already made stay with whoever made them.
    pub fn seat(&mut self, seat: Seat, player: Player) {
        self.seats[seat.index()] = player;
    }

    /// Who holds `mark` at the cursor.
    pub fn player(&self, mark: Mark) -> Player {
        self.seated(self.seat_of(mark))
    }

    /// Who played the main line, by the marks that they hold at its end.
    ///
    /// `None` unless one player made all of each seat's moves, and each seat has moved.
    pub fn lineup(&self) -> Option<[Player; 2]> {
        let end = self.main_end();
        let mut makers = [None; 2];
        let mut seat_of_x = self.seat_at(NodeId::START, Mark::X);
        for turn in self.turns_to(end) {
            let seat = if turn.mark == Mark::X { seat_of_x } else { seat_of_x.other() };
            let player = turn.player?;
            if *makers[seat.index()].get_or_insert(player) != player {
                return None;
            }
            if turn.played == Move::Choose(Choice::Swap) {
                seat_of_x = seat_of_x.other();
            }
        }
        Some([makers[seat_of_x.index()]?, makers[seat_of_x.other().index()]?])
    }
}
