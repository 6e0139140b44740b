//! NEON, which every 64-bit Arm processor has.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::vector::Lanes;
use crate::search::engine::network::weights::{CHANNELS, Half};

#[derive(Clone, Copy)]
pub struct Neon([int16x8_t; 2]);

// SAFETY, of every block: the target has NEON, and each transmutation is between integers of the
// same total size.
impl Lanes for Neon {
    type Sums = [int32x4_t; 2];

    #[inline(always)]
    fn load(half: &Half) -> Self {
        Self(unsafe { transmute::<Half, [int16x8_t; 2]>(*half) })
    }

    #[inline(always)]
    fn store(self) -> Half {
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([0, 1].map(|part| unsafe { vaddq_s16(self.0[part], other.0[part]) }))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self([0, 1].map(|part| unsafe { vsubq_s16(self.0[part], other.0[part]) }))
    }

    #[inline(always)]
    fn rectified(self) -> Self {
        Self(self.0.map(|part| unsafe { vmaxq_s16(part, vdupq_n_s16(0)) }))
    }

    #[inline(always)]
    fn splat_pair(pair: [i16; 2]) -> Self {
        Self([unsafe { vreinterpretq_s16_s32(vdupq_n_s32(transmute::<[i16; 2], i32>(pair))) }; 2])
    }

    #[inline(always)]
    fn no_sums() -> Self::Sums {
        [unsafe { vdupq_n_s32(0) }; 2]
    }

    #[inline(always)]
    fn multiply_add(self, other: Self, sums: Self::Sums) -> Self::Sums {
        [0, 1].map(|part| unsafe {
            let (left, right) = (self.0[part], other.0[part]);
            let low = vmull_s16(vget_low_s16(left), vget_low_s16(right));
            vaddq_s32(sums[part], vpaddq_s32(low, vmull_high_s16(left, right)))
        })
    }

    #[inline(always)]
    fn store_sums(sums: Self::Sums) -> [i32; CHANNELS / 2] {
        unsafe { transmute(sums) }
    }
}
