use super::{Cell, MoveError, Position, Rules};

/// A game: where it began, its moves, and how many of them are on the board.
///
/// Moves that were taken back stay until a different one is played, so they can be redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Cell>,
    position: Position,
}

impl Game {
    /// A game on the empty board.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game that begins with marks already on the board.
    pub fn from_position(start: Position) -> Self {
        Self { position: start.clone(), start, moves: Vec::new() }
    }

    /// The game after `moves` from the empty board.
    ///
    /// # Errors
    /// One of the moves is illegal.
    pub fn from_moves(rules: Rules, moves: &[Cell]) -> Result<Self, MoveError> {
        let mut game = Self::new(rules);
        moves.iter().try_for_each(|&cell| game.play(cell))?;
        Ok(game)
    }

    /// The board and its rule.
    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of moves on the board.
    pub fn ply(&self) -> usize {
        self.position.mark_count() - self.start.mark_count()
    }

    /// Every move, those that were taken back included.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The moves on the board.
    pub fn played(&self) -> &[Cell] {
        &self.moves[..self.ply()]
    }

    /// The latest move on the board.
    pub fn last_move(&self) -> Option<Cell> {
        self.played().last().copied()
    }

    /// Plays `cell`. Unless it is the move that would be redone, the undone moves are forgotten.
    ///
    /// # Errors
    /// The move is illegal. The game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let ply = self.ply();
        self.position.play(cell)?;
        if self.moves.get(ply) != Some(&cell) {
            self.moves.truncate(ply);
            self.moves.push(cell);
        }
        Ok(())
    }

    /// Takes back the latest move and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.last_move()?;
        self.position.take_back(cell);
        Some(cell)
    }

    /// Plays the move that was last taken back and returns it.
    pub fn redo(&mut self) -> Option<Cell> {
        let cell = *self.moves.get(self.ply())?;
        self.position.put(cell);
        Some(cell)
    }

    /// Forgets the moves that were taken back.
    pub fn forget_undone(&mut self) {
        self.moves.truncate(self.ply());
    }

    /// Undoes or redoes until `ply` moves are on the board, or all of them.
    pub fn seek(&mut self, ply: usize) {
        while self.ply() > ply && self.undo().is_some() {}
        while self.ply() < ply && self.redo().is_some() {}
    }

    /// The position after `ply` moves, or after all of them.
    pub fn position_at(&self, ply: usize) -> Position {
        let mut position = self.start.clone();
        self.moves.iter().take(ply).for_each(|&cell| position.put(cell));
        position
    }
}
