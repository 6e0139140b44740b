//! What a record knows about the line that a game is on.

use super::{Record, lines};
use crate::formats::sgf::main_line::given_moves;
use crate::rules::{Cell, Game};

impl Record {
    fn place_of(&self, game: &Game) -> Option<lines::Place> {
        lines::find(&self.tree, game).filter(|_| self.begins_as(game))
    }

    /// Keeps all of `game`'s moves as a variation, if it begins from the same position.
    pub fn add_variation(&mut self, game: &Game) {
        let mut whole = game.clone();
        whole.seek(usize::MAX);
        if self.begins_as(game) && self.place_of(&whole).is_none() {
            let main = self.game();
            lines::write_line(&mut self.tree, &whole);
            lines::write_line(&mut self.tree, &main);
        }
    }

    /// The legal moves with which the record's lines go on from the moves on `game`'s board.
    pub fn next_moves(&self, game: &Game) -> Vec<Cell> {
        let next = self.place_of(game).map(|at| lines::next_moves(&self.tree, at, game));
        next.into_iter().flatten().map(|(_, cell)| cell).collect()
    }

    /// `game` after `cell`, one of the [`next_moves`](Self::next_moves), with the rest of that line
    /// ready to redo.
    pub fn variation(&self, game: &Game, cell: Cell) -> Option<Game> {
        let next = lines::next_moves(&self.tree, self.place_of(game)?, game);
        let (node, _) = next.into_iter().find(|&(_, next)| next == cell)?;
        let mut line = game.clone();
        line.forget_undone();
        lines::play_out(&self.tree, node, &mut line);
        line.seek(game.ply() + 1);
        Some(line)
    }

    /// The comment on the last move on `game`'s board, or before any move on the game itself.
    pub fn comment(&self, game: &Game) -> Option<String> {
        let node = &self.tree.0[self.place_of(game)?.node];
        let root = self.tree.root();
        node.value("C").or_else(|| root.value("C").or(root.value("GC")).filter(|_| game.ply() == 0))
    }

    /// How many of `game`'s first moves were a tournament's given opening. In a psq file with
    /// thinking times, those are the moves before the first that took any.
    pub fn given_moves(&self, game: &Game) -> usize {
        let given = given_moves(&self.tree);
        self.played.iter().zip(game.moves()).take(given).take_while(|(a, b)| a == b).count()
    }
}
