//! Other programs as players, over the Gomocup protocol. `docs/other-programs.md` has the terms.

mod connection;
mod engine;
mod output;
mod process;
mod program;
mod reply;
mod session;

pub use engine::ExternalEngine;
pub use program::Program;
