//! The window's slow work as plain data, which a thread can do or a browser's worker can be sent.
//! It is no part of the stable interface.

pub mod printing;
pub mod searches;
mod task;

pub use task::{Crew, Server, Task, decode, encode};
