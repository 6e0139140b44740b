//! The best fifth moves of Renju that may be offered together.

use super::assessment::{Analysis, Assessment};
use super::mirror::Mirrors;
use crate::game::OpeningStep;
use crate::rules::{Cell, GameState, Variant};

/// Four stones may be symmetric about a line or a point that the board is not. Two such mirror images
/// can differ in value, so the search keeps them apart, but only one of them may be offered.
pub struct Offers {
    step: OpeningStep,
    /// The most lines of an analysis that make one offer.
    lines_each: usize,
}

impl Offers {
    /// `None` wherever the lines of [`Searcher::rank`](super::Searcher::rank) need no sifting.
    pub fn of(state: &GameState) -> Option<Self> {
        let (step, mirrors) = (OpeningStep::offering_in(state)?, Mirrors::of(state));
        let lines =
            Vec::from_iter(state.legal_cells().filter(|&it| mirrors.representative(it) == it));
        let alike = |&cell: &Cell| lines.iter().filter(|&&it| step.are_alike(cell, it)).count();
        let lines_each = lines.iter().map(alike).max().filter(|&most| most > 1)?;
        Some(Self { step, lines_each })
    }

    /// How many lines are sure to hold `count` offers.
    pub fn lines_for(&self, count: usize) -> usize {
        count * self.lines_each
    }

    /// The lines, with only the best of any that make the same offer.
    pub fn among(&self, analysis: &Analysis) -> Vec<Assessment> {
        let mut offers: Vec<Assessment> = Vec::new();
        for line in &analysis.lines {
            if !offers.iter().any(|it| self.step.are_alike(it.cell, line.cell)) {
                offers.push(line.clone());
            }
        }
        offers
    }
}
