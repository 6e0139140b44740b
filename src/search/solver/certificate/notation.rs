//! How a certificate names cells and earlier facts.

use crate::rules::{Position, Symmetry};
use crate::search::solver::numbering::{Canonical, Numbering};

/// Deeper than this, a position is rarely the mirror image of an earlier one.
pub const MIRRORED_PLIES: usize = 12;

/// Something that has been written, and can be referred to.
#[derive(Clone, Copy)]
pub struct Fact {
    pub number: u32,
    /// That of its [`Canonical`] form.
    pub symmetry: u8,
}

pub struct Notation {
    names: Vec<String>,
    /// For two of the numbering's symmetries, the board's that is the first followed by the inverse
    /// of the second.
    between: Vec<Vec<usize>>,
}

impl Notation {
    pub fn new(root: &Position, numbering: &Numbering) -> Self {
        let rules = root.rules();
        let own: Vec<Symmetry> = Numbering::symmetries_of(root).collect();
        let between = |from: &Symmetry, to: &Symmetry| {
            let fits = |step: Symmetry| {
                rules.cells().all(|cell| to.apply(step.apply(cell)) == from.apply(cell))
            };
            Symmetry::all(rules).position(fits).expect("symmetries form a group")
        };
        let from = |from| own.iter().map(|to| between(from, to)).collect();
        let names = (0..numbering.len()).map(|cell| numbering.cell(cell).to_string()).collect();
        Self { names, between: own.iter().map(from).collect() }
    }

    pub fn cell(&self, cell: usize) -> &str {
        &self.names[cell]
    }

    /// `#12`, or `#12/3` if it has to be turned or mirrored to fit.
    pub fn reference(&self, fact: Fact, wanted: Canonical) -> String {
        match self.between[usize::from(fact.symmetry)][wanted.symmetry] {
            0 => format!("#{}", fact.number),
            symmetry => format!("#{}/{symmetry}", fact.number),
        }
    }
}
