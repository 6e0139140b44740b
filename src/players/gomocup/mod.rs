//! Other programs as players, over the Gomocup protocol. `docs/guide/other-programs.md` describes it.

mod connection;
mod engine;
mod output;
mod process;
mod program;
mod python;
mod reply;
mod session;

pub use engine::ExternalEngine;
pub use program::Program;
