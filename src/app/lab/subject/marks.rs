//! The position that is being set up, click by click.

use tictactree::rules::PositionError;
use tictactree::{Cell, GameState, Mark, Rule, Variant};

use crate::app::services::explain::Explain;
use crate::app::services::phrase::{Phrase, phrase};

/// A position gets the deepest limit at which minimax stays within this many leaves.
const COMFORTABLE_LEAVES: usize = 400_000;

/// The most plies that the game can still last.
pub fn plies_left(state: &GameState) -> usize {
    match state.rules().rule() {
        Rule::Vanishing => usize::MAX,
        _ => state.rules().area() - state.marks().count(),
    }
}

/// No limit if the whole tree is small, and otherwise one at which it is.
pub fn comfortable_depth(state: &GameState) -> Option<usize> {
    let free = state.rules().area() - state.marks().count();
    let moves_after = |plies: usize| match state.rules().rule() {
        _ if plies == 0 => state.legal_cells().count(),
        Rule::Vanishing => free.saturating_sub(plies).max(3),
        Rule::Gravity => (free - plies).min(state.rules().width()),
        Rule::Ultimate => (free - plies).min(9),
        _ => free - plies,
    };
    let leaves = (0..plies_left(state)).scan(1usize, |leaves, plies| {
        *leaves = leaves.saturating_mul(moves_after(plies).max(1));
        Some(*leaves)
    });
    Some(leaves.take_while(|&leaves| leaves <= COMFORTABLE_LEAVES).count())
        .filter(|&depth| depth < plies_left(state))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The last possible position that was set up.
    pub state: GameState,
    /// The marks in the editor, which need not make a possible position.
    pub marks: Vec<(Cell, Mark)>,
}

impl Board {
    pub fn new(state: GameState) -> Self {
        Self { marks: state.marks().collect(), state }
    }

    /// Marks can be put anywhere only where they alone make a position. Elsewhere a click is a move.
    pub fn is_edited_freely(&self) -> bool {
        let rule = self.state.rules().rule();
        rule.is_in_a_row() || rule == Rule::Misere
    }

    pub fn click(&mut self, cell: Cell) -> Result<(), Phrase> {
        *self =
            Self::new(if self.is_edited_freely() { self.cycle(cell) } else { self.play(cell) }?);
        Ok(())
    }

    fn play(&self, cell: Cell) -> Result<GameState, Phrase> {
        let mut state = self.state.clone();
        state.apply(state.target(cell).unwrap_or(cell).into()).map_err(|error| error.explain())?;
        Ok(state)
    }

    fn cycle(&mut self, cell: Cell) -> Result<GameState, Phrase> {
        match self.marks.iter().position(|&(marked, _)| marked == cell) {
            None => self.marks.push((cell, Mark::X)),
            Some(index) if self.marks[index].1 == Mark::X => self.marks[index].1 = Mark::O,
            Some(index) => _ = self.marks.remove(index),
        }
        self.position()
    }

    /// Why the marks make no position, if they do not.
    pub fn objection(&self) -> Option<Phrase> {
        self.position().err().map(|cause| phrase("impossible").nest("cause", cause))
    }

    fn position(&self) -> Result<GameState, Phrase> {
        let [x, o] = Mark::BOTH.map(|mark| self.marks.iter().filter(|(_, it)| *it == mark).count());
        // Whoever began the game that the lab took over still does.
        let has_even_counts = self.state.marks().count().is_multiple_of(2);
        let starter =
            if has_even_counts { self.state.turn() } else { self.state.turn().opponent() };
        let turn = match x as isize - o as isize {
            0 => starter,
            1 if starter == Mark::X => Mark::O,
            -1 if starter == Mark::O => Mark::X,
            _ if starter == Mark::X => return Err(PositionError::Counts { x, o }.explain()),
            _ => return Err(phrase("error-counts-o-first").count("x", x).count("o", o)),
        };
        GameState::set_up(self.state.rules(), self.marks.iter().copied(), turn)
            .map_err(|error| error.explain())
    }
}
