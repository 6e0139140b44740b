//! The console programs, run as scripts and tournament managers run them.

mod cli;
mod protocol;
