//! The real binary in a real window, driven by real clicks. `scripts/test` runs these, in a network
//! of their own.

#![cfg(target_os = "linux")]

mod alone;
mod desktop;
mod friend;
mod line;
mod network;
