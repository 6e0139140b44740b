//! The key that a position has by any order of moves and under any symmetry.

use crate::rules::{Cell, GameState, Mark, Move, Rules, Symmetry, Variant};
use crate::support::hash::mix;

pub(super) type Key = u64;

/// A position's hash under each symmetry, and who is to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stones {
    sums: [u64; 8],
    pub turn: Mark,
}

/// Each stone's term in those hashes. Files hold a part of the key, so these must never change.
pub(super) struct Hasher {
    /// An oblong board's four come twice.
    symmetries: [Symmetry; 8],
    terms: Vec<[u64; 8]>,
}

fn number(cell: Cell, mark: Mark) -> usize {
    (cell.row() * Rules::MAX_SIDE + cell.column()) * 2 + mark.index()
}

impl Stones {
    pub const EMPTY: Self = Self { sums: [0; 8], turn: Mark::X };

    pub fn key(self) -> Key {
        mix(self.sums.into_iter().min().unwrap_or(0) ^ self.turn.index() as u64)
    }
}

impl Hasher {
    pub fn new(rules: Rules) -> Self {
        let all: Vec<Symmetry> = Symmetry::all(rules).collect();
        let symmetries: [Symmetry; 8] = std::array::from_fn(|it| all[it % all.len()]);
        let mut terms = vec![[0; 8]; 2 * Rules::MAX_SIDE * Rules::MAX_SIDE];
        for (cell, mark) in rules.cells().flat_map(|cell| Mark::BOTH.map(|mark| (cell, mark))) {
            terms[number(cell, mark)] =
                symmetries.map(|it| mix(number(it.apply(cell), mark) as u64));
        }
        Self { symmetries, terms }
    }

    fn changed(&self, stones: Stones, cell: Cell, mark: Mark, by: fn(u64, u64) -> u64) -> [u64; 8] {
        let terms = &self.terms[number(cell, mark)];
        std::array::from_fn(|it| by(stones.sums[it], terms[it]))
    }

    pub fn of(&self, state: &GameState) -> Stones {
        state.marks().fold(
            Stones { turn: state.turn(), ..Stones::EMPTY },
            |stones, (cell, mark)| Stones {
                sums: self.changed(stones, cell, mark, u64::wrapping_add),
                ..stones
            },
        )
    }

    pub fn of_line(&self, line: &[Move]) -> Stones {
        line.iter().fold(Stones::EMPTY, |stones, &played| self.after(stones, played))
    }

    #[inline]
    pub fn after(&self, stones: Stones, played: Move) -> Stones {
        let placed = |cell| self.changed(stones, cell, stones.turn, u64::wrapping_add);
        Stones { sums: played.cell().map_or(stones.sums, placed), turn: stones.turn.opponent() }
    }

    /// The position before the last mover's stone in `cell`.
    pub fn before(&self, stones: Stones, cell: Cell) -> Stones {
        let turn = stones.turn.opponent();
        Stones { sums: self.changed(stones, cell, turn, u64::wrapping_sub), turn }
    }

    /// The symmetries that take `from` onto `to`, the identity first.
    pub fn onto(&self, from: Stones, to: Stones) -> impl Iterator<Item = Symmetry> {
        let fits = move |&(sum, _): &(u64, Symmetry)| sum == to.sums[0] && from.turn == to.turn;
        from.sums.into_iter().zip(self.symmetries).filter(fits).map(|(_, symmetry)| symmetry)
    }
}
