//! AVX2, which most x86-64 processors have.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::vector::Lanes;
use crate::search::cpu::{HAS_AVX2, with_avx2};
use crate::search::engine::network::weights::{CHANNELS, Half};

#[derive(Clone, Copy)]
pub struct Avx2(__m256i);

// SAFETY, of every block: only a `Network` uses these, and it is made only if `is_available`.
// Each transmutation is between integers of the same total size.
impl Lanes for Avx2 {
    type Sums = __m256i;

    fn is_available() -> bool {
        *HAS_AVX2
    }

    #[inline(always)]
    fn run<Output>(work: impl FnOnce() -> Output) -> Output {
        unsafe { with_avx2(work) }
    }

    #[inline(always)]
    fn load(half: &Half) -> Self {
        Self(unsafe { transmute::<Half, __m256i>(*half) })
    }

    #[inline(always)]
    fn store(self) -> Half {
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn rectified(self) -> Self {
        Self(unsafe { _mm256_max_epi16(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn splat_pair(pair: [i16; 2]) -> Self {
        Self(unsafe { _mm256_set1_epi32(transmute::<[i16; 2], i32>(pair)) })
    }

    #[inline(always)]
    fn no_sums() -> __m256i {
        unsafe { _mm256_setzero_si256() }
    }

    #[inline(always)]
    fn multiply_add(self, other: Self, sums: __m256i) -> __m256i {
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(self.0, other.0)) }
    }

    #[inline(always)]
    fn store_sums(sums: __m256i) -> [i32; CHANNELS / 2] {
        unsafe { transmute(sums) }
    }
}
