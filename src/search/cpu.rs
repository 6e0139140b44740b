//! Picks instructions at run time, so that one binary suits every processor.

/// Runs `work`, compiled for AVX2 and its bit instructions if the processor has them.
///
/// Only code that is inlined into `work` benefits, so mark it `#[inline(always)]`.
#[inline(always)]
pub(crate) fn accelerated<Output>(work: impl FnOnce() -> Output) -> Output {
    #[cfg(target_arch = "x86_64")]
    if *HAS_AVX2 {
        // SAFETY: the processor has just been found to have these instructions.
        return unsafe { with_avx2(work) };
    }
    work()
}

#[cfg(target_arch = "x86_64")]
pub(super) static HAS_AVX2: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
    use std::arch::is_x86_feature_detected as has;
    has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
});

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub(super) fn with_avx2<Output>(work: impl FnOnce() -> Output) -> Output {
    work()
}
