//! The game's window.

// Tests keep their console.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;

fn main() -> std::process::ExitCode {
    app::run()
}
