//! The game's window.

#![windows_subsystem = "windows"]

mod app;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    app::run(&app::Flags::parse())
}
