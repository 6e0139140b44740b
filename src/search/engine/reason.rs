use super::board::Board;
use super::pattern::Threat;
use super::square::Square;
use crate::rules::{Cell, Position};
use crate::support::named::named_enum;

named_enum! {
    /// What a move does, in a player's words.
    pub enum Reason("a reason") {
        /// It completes a line.
        Wins = "wins",
        /// It takes the cell in which the opponent would win.
        Blocks = "blocks",
        /// It makes two threats at once.
        DoubleThreat = "double-threat",
        /// It takes away the opponent's double threat.
        StopsDoubleThreat = "stops-double-threat",
        /// It threatens to win on the next move.
        Threatens = "threatens",
        /// It prepares a double threat.
        Prepares = "prepares",
        /// It does none of these at once.
        Builds = "builds",
        /// In Renju, it makes a four that only a forbidden move would stop.
        ForcesFoul = "forces-foul",
        /// In ultimate, it wins a small board.
        WinsBoard = "wins-board",
        /// In ultimate, it takes the cell in which the opponent would win a small board.
        SavesBoard = "saves-board",
        /// In misère, it leaves the opponent only cells that complete a line.
        Corners = "corners",
        /// In misère, it completes no line.
        StaysSafe = "stays-safe",
        /// In misère, it completes a line, and so loses.
        Loses = "loses",
    }
}

impl Reason {
    /// The most urgent thing that the side to move does by playing `cell`, if that is legal.
    pub(crate) fn of(position: &Position, cell: Cell) -> Option<Self> {
        position.check(cell).ok().filter(|()| !position.is_forbidden(cell))?;
        let mut board = Board::new(position);
        let square = Square::of(cell);
        let mover = position.turn();
        let (own, other) = (board.threat(square, mover), board.threat(square, mover.opponent()));
        let threatened = board.is_threatened();
        let blocks = board.forced_block().is_some() && board.blocks().contains(square);
        // X's two threes are legal only if one of them is false.
        let is_restricted = position.rules().rule().restricts(mover);
        board.play(square);
        Some(match (own, other) {
            (Threat::Win, _) => Self::Wins,
            (_, Threat::Win) => Self::Blocks,
            _ if blocks => Self::Blocks,
            (Threat::Fork, _) => Self::DoubleThreat,
            _ if board.forced_block().is_some_and(|it| board.is_forbidden(it)) => Self::ForcesFoul,
            (Threat::FourThree, _) => Self::DoubleThreat,
            _ if threatened && !board.has_fork(mover.opponent()) => Self::StopsDoubleThreat,
            (Threat::Four | Threat::FourPlus, _) => Self::Threatens,
            (_, Threat::FourThree) => Self::StopsDoubleThreat,
            (Threat::DoubleThree, _) if position.rules().k() > 3 && !is_restricted => {
                Self::DoubleThreat
            }
            (Threat::DoubleThree | Threat::Three, _) => Self::Prepares,
            _ => Self::Builds,
        })
    }
}
