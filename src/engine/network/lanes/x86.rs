//! AVX2, and AVX-512 for the dense layers.

use std::arch::is_x86_feature_detected as has;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::vector::{Kernel, Lanes, dense_by_halves};
use crate::engine::network::weights::{CHANNELS, Half, Layer, Row, WIDTH};

pub fn has_avx2() -> bool {
    has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt")
}

pub fn has_avx512() -> bool {
    has_avx2() && has!("avx512bw") && has!("avx512vl") && has!("avx512vnni")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn run_avx2<Work: Kernel>(work: Work) -> Work::Output {
    work.run::<Avx<false>>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512bw,avx512vl,avx512vnni")]
pub fn run_avx512<Work: Kernel>(work: Work) -> Work::Output {
    work.run::<Avx<true>>()
}

#[derive(Clone, Copy)]
struct Avx<const HAS_512: bool>(__m256i);

// SAFETY, of every block: the type is named only by the two functions above, which have its
// instructions, and each transmutation is between integers of the same total size.
impl<const HAS_512: bool> Lanes for Avx<HAS_512> {
    type Sums = __m256i;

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

    #[inline(always)]
    fn dense(layer: &Layer, input: &Row) -> [i32; WIDTH] {
        if !HAS_512 {
            return dense_by_halves::<Self>(layer, input);
        }
        unsafe {
            // Two chains of sums, since each addition waits for the one before.
            let mut sums = [[_mm512_setzero_si512(); 2]; 2];
            let pairs = transmute::<Row, [i32; WIDTH / 2]>(*input);
            for (pair, (&inputs, &weights)) in pairs.iter().zip(&layer.0).enumerate() {
                let weights = transmute::<[Half; 4], [__m512i; 2]>(weights);
                for (sums, weights) in sums[pair % 2].iter_mut().zip(weights) {
                    *sums = _mm512_dpwssd_epi32(*sums, _mm512_set1_epi32(inputs), weights);
                }
            }
            let [even, odd] = sums;
            transmute([_mm512_add_epi32(even[0], odd[0]), _mm512_add_epi32(even[1], odd[1])])
        }
    }
}
