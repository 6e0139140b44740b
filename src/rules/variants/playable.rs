use super::result::Ending;
use crate::rules::{Cell, Mark, MoveError, Outcome, Position, Rules};

/// The rules of one game, in the form that a search needs: quick, and with no checks.
///
/// Turns alternate. [`GameState`](crate::GameState) adds the checks that make it a
/// [`Variant`](crate::Variant).
pub(crate) trait Playable: Clone {
    /// What it takes to take a move back.
    type Undo: Copy;

    /// Why a game that nobody won has ended.
    const DRAWN_BY: Ending = Ending::FullBoard;

    fn rules(&self) -> Rules;

    fn turn(&self) -> Mark;

    /// The mark in a cell of the board.
    fn mark_at(&self, cell: Cell) -> Option<Mark>;

    /// How the game ended, once no move is legal.
    fn outcome(&self) -> Option<Outcome>;

    /// The legal moves of an unfinished game, row by row from the top left.
    fn moves(&self) -> impl Iterator<Item = Cell>;

    /// Refuses a free cell that is not among the moves, and says why.
    fn check_free_cell(&self, _cell: Cell) -> Result<(), MoveError> {
        Ok(())
    }

    /// Plays one of the moves.
    fn put(&mut self, cell: Cell) -> Self::Undo;

    /// Takes back the last move.
    fn take_back(&mut self, undo: Self::Undo);

    /// Whether an unfinished game can only be drawn, however it is played.
    fn is_dead(&self) -> bool;

    /// The two ends of each line that decided the game.
    fn winning_lines(&self) -> Vec<(Cell, Cell)> {
        let line_maker_moved_last = Position::set_up(self.rules(), self.marks(), self.turn());
        line_maker_moved_last.map_or(Vec::new(), |position| position.winning_lines())
    }

    /// Every mark, row by row from the top left.
    fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.rules().cells().filter_map(|cell| Some((cell, self.mark_at(cell)?)))
    }
}
