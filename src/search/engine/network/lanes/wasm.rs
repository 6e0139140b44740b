//! WebAssembly's 128-bit vectors.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::vector::Lanes;
use crate::search::engine::network::weights::{CHANNELS, Half};

#[derive(Clone, Copy)]
pub struct Simd128([v128; 2]);

// SAFETY, of every block: each transmutation is between integers of the same total size.
impl Lanes for Simd128 {
    type Sums = [v128; 2];

    #[inline(always)]
    fn load(half: &Half) -> Self {
        Self(unsafe { transmute::<Half, [v128; 2]>(*half) })
    }

    #[inline(always)]
    fn store(self) -> Half {
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([0, 1].map(|part| i16x8_add(self.0[part], other.0[part])))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self([0, 1].map(|part| i16x8_sub(self.0[part], other.0[part])))
    }

    #[inline(always)]
    fn rectified(self) -> Self {
        Self(self.0.map(|part| i16x8_max(part, i16x8_splat(0))))
    }

    #[inline(always)]
    fn splat_pair(pair: [i16; 2]) -> Self {
        Self([i32x4_splat(unsafe { transmute::<[i16; 2], i32>(pair) }); 2])
    }

    #[inline(always)]
    fn no_sums() -> Self::Sums {
        [i32x4_splat(0); 2]
    }

    #[inline(always)]
    fn multiply_add(self, other: Self, sums: Self::Sums) -> Self::Sums {
        [0, 1].map(|part| i32x4_add(sums[part], i32x4_dot_i16x8(self.0[part], other.0[part])))
    }

    #[inline(always)]
    fn store_sums(sums: Self::Sums) -> [i32; CHANNELS / 2] {
        unsafe { transmute(sums) }
    }
}
