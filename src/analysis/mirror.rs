//! Moves that are mirror images of each other, and so are worth the same.

use super::assessment::Assessment;
use crate::rules::{Cell, GameState, Rule, Symmetry, Variant};

/// The rotations and reflections under which a position plays the same, the identity first.
pub(super) struct Mirrors {
    symmetries: Vec<Symmetry>,
    centre: Cell,
}

impl Mirrors {
    pub fn of(state: &GameState) -> Self {
        let rules = state.rules();
        let marks: Vec<_> = state.marks().collect();
        let keeps_marks = |it: &Symmetry| {
            marks.iter().all(|&(cell, mark)| state.mark_at(it.apply(cell)) == Some(mark))
        };
        let keeps_rule = |it: &Symmetry| match rules.rule() {
            // Marks fall only downwards.
            Rule::Gravity => rules.cells().all(|cell| it.apply(cell).row() == cell.row()),
            // No two marks of a side have the same age.
            Rule::Vanishing => marks.iter().all(|&(cell, _)| it.apply(cell) == cell),
            // The move may be confined to one small board.
            Rule::Ultimate => {
                let legal: Vec<Cell> = state.legal_cells().collect();
                legal.iter().all(|&cell| legal.contains(&it.apply(cell)))
            }
            _ => true,
        };
        let symmetries = Symmetry::all(rules).filter(keeps_marks).filter(keeps_rule).collect();
        Self { symmetries, centre: rules.centre() }
    }

    pub fn are_alike(&self, a: Cell, b: Cell) -> bool {
        self.symmetries.iter().any(|it| it.apply(a) == b)
    }

    /// The image that is searched for all: the nearest to the centre, and then the first in reading order.
    pub fn representative(&self, cell: Cell) -> Cell {
        let rank = |it: &Cell| (it.distance(self.centre), usize::MAX - it.row(), it.column());
        self.symmetries.iter().map(|it| it.apply(cell)).min_by_key(rank).unwrap_or(cell)
    }

    /// `line` as it runs after `to`, which is an image of `from`.
    pub fn carried(&self, line: &[Cell], from: Cell, to: Cell) -> Vec<Cell> {
        let symmetry = self.symmetries.iter().find(|it| it.apply(from) == to);
        line.iter().map(|&cell| symmetry.map_or(cell, |it| it.apply(cell))).collect()
    }

    /// `cell` and its other images.
    pub fn images(&self, cell: Cell) -> Vec<Cell> {
        let mut images = Vec::new();
        for image in self.symmetries.iter().map(|it| it.apply(cell)) {
            images.extend((!images.contains(&image)).then_some(image));
        }
        images
    }

    /// The same assessment for `cell`, which is an image of its move.
    pub fn moved(&self, it: &Assessment, cell: Cell) -> Assessment {
        let same = self.images(cell).split_off(1);
        Assessment { cell, line: self.carried(&it.line, it.cell, cell), same, ..*it }
    }
}
