//! Games as the first release stored them: its main line was the moves on the board.

use std::sync::Arc;

use super::keys;
use super::moves::is_legal_line;
use super::tree::Node;
use super::walk::{Makers, Places};
use crate::game::{Match, NodeId, Origin, Player, Turn};
use crate::rules::{Cell, GameState, Move, Variant, parse_moves};

/// What becomes of the moves that had been taken back.
#[derive(Clone, Copy)]
pub enum Undone {
    /// They lie ahead of the cursor.
    Restored,
    /// Their property stays unread, unless the game has to be put back on its true main line.
    LeftInFile,
}

pub struct OldGame {
    pub origin: Option<Origin>,
    pub makers: Makers,
    is_stored: bool,
    undone: Vec<Cell>,
    true_main_line: Option<Vec<Cell>>,
}

impl OldGame {
    /// Takes the old properties out of `root`. `seats` are given if the old window stored the game.
    pub fn take(
        root: &mut Node,
        seats: Option<[Player; 2]>,
        start: &GameState,
        undone: Undone,
    ) -> Self {
        // The standard KO has no value.
        let true_main_line = root.take(keys::OLD_MAIN_LINE, |moves| {
            parse_moves(moves).ok().filter(|moves| !moves.is_empty() && is_legal_line(start, moves))
        });
        let undone = match (undone, &true_main_line) {
            (Undone::LeftInFile, None) => Vec::new(),
            _ => root.take(keys::UNDONE, |moves| parse_moves(moves).ok()).unwrap_or_default(),
        };
        if true_main_line.is_some() || seats.is_some() {
            let result = root.take(keys::OLD_RESULT, |result| Some(result.to_owned()));
            if true_main_line.is_some() {
                root.set("RE", result);
            }
        }

        let state = root.value(keys::WINDOW_STATE).unwrap_or_default();
        let is_own = state.split(' ').any(|word| word == "own");
        let named: Makers = keys::NAMES.map(|key| seats.and(root.value(key))?.parse().ok());
        let seats_if_begun_here = seats.filter(|_| is_own || named.iter().all(Option::is_some));
        let origin = if start.marks().next().is_some() { Origin::SetUp } else { Origin::Played };
        // A game that was reopened has the seats of that later time, who did not make its moves.
        let makers = seats_if_begun_here.map(|seats| seats.map(Some));
        let makers = makers.filter(|makers| is_own || *makers == named).unwrap_or_default();
        let origin = seats_if_begun_here.map(|_| origin);
        Self { origin, makers, is_stored: seats.is_some(), undone, true_main_line }
    }

    /// Puts the undone moves ahead of the cursor, and the true main line first.
    pub fn restore(&self, game: &mut Match, read: Places) -> Places {
        if self.undone.is_empty() && self.true_main_line.is_none() {
            return read;
        }
        let ply = game.tree.path(read.main_end).len();
        let line_end = self.follow(game, read.main_end, &self.undone);
        let main_end = match &self.true_main_line {
            Some(moves) => self.follow(game, NodeId::START, moves),
            // Without KO, the window stored its file's whole main line, which had this result.
            None if self.is_stored && game.declared.is_some() => read.main_end,
            None => line_end,
        };
        Arc::make_mut(&mut game.tree).promote(main_end);
        Places { main_end, cursor: Some((line_end, ply)) }
    }

    /// Goes on from `node` as far as the moves are legal, adding those that the tree lacks.
    fn follow(&self, game: &mut Match, mut node: NodeId, cells: &[Cell]) -> NodeId {
        let mut state = game.state_at(node);
        let tree = Arc::make_mut(&mut game.tree);
        for played in cells.iter().copied().map(Move::Place) {
            let mark = state.turn();
            if state.apply(played).is_err() {
                break;
            }
            let turn = Turn { played, mark, player: self.makers[mark.index()] };
            node = tree.child(node, played).unwrap_or_else(|| tree.add(node, turn));
        }
        node
    }
}
