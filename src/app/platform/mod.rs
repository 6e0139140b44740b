//! All that differs between a desktop and a browser. Both folders give the same names.

#[cfg(target_family = "wasm")]
mod browser;
mod common;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub use browser::*;
pub use common::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
