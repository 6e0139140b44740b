//! What a move does, in any game.

use crate::rules::{Cell, GameState, Mark, Outcome, Rule, Ultimate, Variant};
use crate::search::engine::Reason;

impl GameState {
    /// The most urgent thing that the side to move does by playing `cell`, if that is legal.
    pub fn reason(&self, cell: Cell) -> Option<Reason> {
        if let Some(position) = self.position() {
            return Reason::of(position, cell);
        }
        self.legal_cells().find(|&legal| legal == cell)?;
        let mover = self.turn();
        let next = self.after(cell);
        // What the opponent would get from the same cell.
        let theirs = self.handed_over().map(|state| state.after(cell));
        let takes_board = |state: &Self, mark| {
            let board = state.ultimate().and_then(|it| it.result_of(Ultimate::board_of(cell)));
            board == Some(Outcome::Win(mark))
        };
        Some(match self.rules().rule() {
            _ if next.is_won_by(mover) => Reason::Wins,
            _ if next.is_won_by(mover.opponent()) => Reason::Loses,
            Rule::Misere if next.every_move(|after| after.is_won_by(mover)) => Reason::Corners,
            Rule::Misere => Reason::StaysSafe,
            _ if theirs.as_ref().is_some_and(|it| it.is_won_by(mover.opponent())) => Reason::Blocks,
            Rule::Ultimate if takes_board(&next, mover) => Reason::WinsBoard,
            Rule::Ultimate if theirs.is_some_and(|it| takes_board(&it, mover.opponent())) => {
                Reason::SavesBoard
            }
            Rule::Ultimate => Reason::Builds,
            _ if next.outcome().is_some() => Reason::Builds,
            _ => match next.handed_over().map_or(0, |again| again.wins_in_one()) {
                2.. => Reason::DoubleThreat,
                1 => Reason::Threatens,
                // The winning cell may be one that the reply has yet to open.
                0 if next.every_move(|after| after.wins_in_one() > 0) => Reason::Threatens,
                0 => Reason::Builds,
            },
        })
    }

    fn is_won_by(&self, mark: Mark) -> bool {
        self.outcome() == Some(Outcome::Win(mark))
    }

    fn wins_in_one(&self) -> usize {
        self.legal_cells().filter(|&cell| self.after(cell).is_won_by(self.turn())).count()
    }

    /// Whether there are moves, and each leads to a position that passes `test`.
    fn every_move(&self, test: impl Fn(&Self) -> bool) -> bool {
        self.outcome().is_none() && self.legal_cells().all(|cell| test(&self.after(cell)))
    }
}
