//! The prover's transposition table.

use super::lines::Square;

const SLOTS: usize = 1 << 18;

/// Bounds on the number of moves that the attacker needs.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// This many are too few.
    pub too_few: u8,
    /// This many are enough.
    pub enough: u8,
    /// The move that last settled the position for the side to move.
    pub best: Option<Square>,
}

/// Half of a key picks the slot, and the other half is stored and compared.
pub(super) struct BoundsTable {
    /// The check and the packed [`Bounds`]. Plain numbers let the system hand out untouched pages.
    slots: Vec<[u64; 2]>,
    age: u64,
}

impl BoundsTable {
    pub fn new() -> Self {
        Self { slots: vec![[0; 2]; SLOTS], age: 1 }
    }

    /// From now on, behaves exactly as a new table would.
    pub fn forget(&mut self) {
        self.age += 1;
    }

    #[inline]
    pub fn get(&self, key: u128) -> Bounds {
        let [check, data] = self.slots[key as usize % SLOTS];
        if check != (key >> 64) as u64 || data >> 32 != self.age {
            return Bounds { too_few: 0, enough: u8::MAX, best: None };
        }
        let best = usize::from((data >> 16) as u16).checked_sub(1);
        Bounds { too_few: data as u8, enough: (data >> 8) as u8, best }
    }

    #[inline]
    pub fn set(&mut self, key: u128, known: Bounds) {
        let best = known.best.map_or(0, |square| square as u64 + 1);
        let data = best << 16 | u64::from(known.enough) << 8 | u64::from(known.too_few);
        self.slots[key as usize % SLOTS] = [(key >> 64) as u64, self.age << 32 | data];
    }
}
