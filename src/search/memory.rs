//! Zeroed memory for the tables that threads share.

use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use memmap2::MmapMut;

/// One cache line of a table.
pub(crate) type Bucket = [AtomicU64; 8];

const CAN_MAP: bool = cfg!(any(unix, windows));
/// A browser has to clear a table beforehand, and never gives its memory back.
const MOST_UNMAPPED: usize = 32 << 20;

#[derive(Default)]
#[repr(C, align(64))]
struct Aligned(Bucket);

/// Buckets that come straight from the operating system, so untouched ones cost nothing.
/// A clone shares them.
#[derive(Clone)]
pub(crate) struct Buckets {
    first: *const Bucket,
    count: usize,
    /// Keeps the memory alive.
    _owner: Arc<dyn Send + Sync + RefUnwindSafe>,
}

// SAFETY: the memory is owned, and is only ever accessed through atomics.
unsafe impl Send for Buckets {}
// SAFETY: as above.
unsafe impl Sync for Buckets {}

impl Buckets {
    /// As many buckets as fit in `bytes`, or fewer if the system refuses; always at least one.
    pub fn within(bytes: usize) -> Self {
        // Huge pages spare a large table a TLB miss on each probe. A short search does without,
        // since faulting them in can delay a stop by tens of milliseconds.
        Self::mapped(bytes, 100 << 20)
    }

    /// The same for a table that is sure to touch all its pages, which takes less time with huge ones.
    pub fn to_be_filled(bytes: usize) -> Self {
        Self::mapped(bytes, 2 << 20)
    }

    fn mapped(bytes: usize, _huge_from: usize) -> Self {
        let mut count = bytes / size_of::<Bucket>();
        while count > 1 && CAN_MAP {
            if let Ok(mut map) = MmapMut::map_anon(count * size_of::<Bucket>()) {
                #[cfg(target_os = "linux")]
                if map.len() >= _huge_from {
                    let _ = map.advise(memmap2::Advice::HugePage);
                }
                return Self { first: map.as_mut_ptr().cast(), count, _owner: Arc::new(map) };
            }
            count /= 2;
        }
        let count = count.clamp(1, MOST_UNMAPPED / size_of::<Bucket>());
        let cleared = Vec::from_iter((0..count).map(|_| Aligned::default()));
        Self { first: cleared.as_ptr().cast(), count, _owner: Arc::new(cleared) }
    }

    #[inline]
    pub fn all(&self) -> &[Bucket] {
        // SAFETY: `_owner` keeps `count` aligned buckets alive, and all zeroes is a valid bucket.
        unsafe { std::slice::from_raw_parts(self.first, self.count) }
    }

    /// The bucket that the high bits of `key` select.
    #[inline]
    pub fn get(&self, key: u64) -> &Bucket {
        &self.all()[((u128::from(key) * self.count as u128) >> 64) as usize]
    }

    /// Starts loading the bucket for `key` into the cache.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        let _bucket = self.get(key);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has this instruction, and it only reads.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch(_bucket.as_ptr().cast(), _MM_HINT_T0);
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.all())
    }
}
