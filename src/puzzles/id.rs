use std::fmt;
use std::str::FromStr;

use super::error::PuzzleError;
use crate::rules::{Cell, GameState, Rule, Rules, Symmetry, Variant};
use crate::support::hash::mix;

const DIGITS: usize = 16;

/// Names a puzzle's position, written as 16 hexadecimal digits.
///
/// Mirror images share an id, and so do positions with X and O exchanged. People's progress is
/// stored under it, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PuzzleId(u64);

impl PuzzleId {
    pub(super) fn of(state: &GameState) -> Self {
        let (rules, turn) = (state.rules(), state.turn());
        let marks: Vec<_> = state.marks().collect();
        let sizes = [rules.width(), rules.height(), rules.k()].map(|size| size as u8);
        // With the ages or the next board in it, mirror images of those games count as different.
        let suffix = suffix(state);
        let bytes = rules.rule().name().bytes().chain(sizes).chain(suffix.bytes());
        let board = bytes.fold(0, |digest, byte| mix(digest ^ u64::from(byte)));
        let digest = |symmetry: Symmetry| {
            marks.iter().fold(0, |digest, &(cell, mark)| {
                let cell = symmetry.apply(cell);
                digest
                    ^ mix((cell.column() << 9 | cell.row() << 1 | usize::from(mark == turn)) as u64)
            })
        };
        Self(mix(board ^ symmetries(rules).map(digest).min().unwrap_or(0)))
    }

    pub(super) const fn bits(self) -> u64 {
        self.0
    }
}

/// Under gravity, only the identity and the mirror that keeps the floor in place.
fn symmetries(rules: Rules) -> impl Iterator<Item = Symmetry> {
    let falls = rules.rule() == Rule::Gravity;
    let on_floor = |symmetry: &Symmetry, column| symmetry.apply(Cell::at(column, 0)).row() == 0;
    Symmetry::all(rules).filter(move |it| !falls || (on_floor(it, 0) && on_floor(it, 1)))
}

/// What a position's text has from its `@` on. Only vanishing and ultimate have any.
pub(super) fn suffix(state: &GameState) -> String {
    state.suffix().map(|suffix| format!("@{suffix}")).unwrap_or_default()
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:0DIGITS$x}", self.0))
    }
}

impl FromStr for PuzzleId {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let digits = text.trim();
        let is_whole = digits.len() == DIGITS && !digits.starts_with('+');
        let bits = u64::from_str_radix(digits, 16).ok().filter(|_| is_whole);
        bits.map(Self).ok_or_else(|| PuzzleError::field("id", text))
    }
}
