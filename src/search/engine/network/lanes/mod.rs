//! The vector instructions that the network needs, for each kind of processor.
//!
//! All arithmetic wraps, so every kind gives the same numbers as the portable code.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod vector;
#[cfg(target_feature = "simd128")]
mod wasm;

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")))]
pub use super::weights::Half as Simd;
#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2 as Simd;
#[cfg(target_arch = "aarch64")]
pub use neon::Neon as Simd;
pub(super) use vector::Lanes;
#[cfg(target_feature = "simd128")]
pub use wasm::Simd128 as Simd;
