//! Plain arithmetic, for any processor, which the other kinds are tested against.

use std::array::from_fn;

use super::vector::Lanes;
use crate::search::engine::network::weights::{CHANNELS, Half};

impl Lanes for Half {
    type Sums = [i32; CHANNELS / 2];

    #[inline(always)]
    fn load(half: &Half) -> Self {
        *half
    }

    #[inline(always)]
    fn store(self) -> Half {
        self
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }

    #[inline(always)]
    fn rectified(self) -> Self {
        Self(from_fn(|lane| self.0[lane].max(0)))
    }

    #[inline(always)]
    fn splat_pair(pair: [i16; 2]) -> Self {
        Self(from_fn(|lane| pair[lane % 2]))
    }

    #[inline(always)]
    fn no_sums() -> Self::Sums {
        [0; _]
    }

    #[inline(always)]
    fn multiply_add(self, other: Self, sums: Self::Sums) -> Self::Sums {
        let product = |lane: usize| i32::from(self.0[lane]) * i32::from(other.0[lane]);
        from_fn(|at| sums[at].wrapping_add(product(2 * at).wrapping_add(product(2 * at + 1))))
    }

    #[inline(always)]
    fn store_sums(sums: Self::Sums) -> [i32; CHANNELS / 2] {
        sums
    }
}
