//! The vector instructions that the network needs, for each kind of processor.
//!
//! All arithmetic wraps, so every kind gives the same numbers as the portable code.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod vector;

pub use vector::{Kernel, Lanes};

/// Instructions that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstructionSet(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl InstructionSet {
    /// Those that this processor has, the fastest last.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            (Kind::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, avx2::is_available()),
            #[cfg(target_arch = "aarch64")]
            (Kind::Neon, true),
        ];
        kinds.into_iter().filter(|&(_, is_there)| is_there).map(|(kind, _)| Self(kind))
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(Kind::Portable))
    }

    #[inline]
    pub fn run<Work: Kernel>(self, work: Work) -> Work::Output {
        match self.0 {
            Kind::Portable => portable::run(work),
            // SAFETY: `available` has found these instructions.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2::run(work) },
            #[cfg(target_arch = "aarch64")]
            Kind::Neon => neon::run(work),
        }
    }
}
