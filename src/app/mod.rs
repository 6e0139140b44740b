//! The game as Bevy plugins. `docs/architecture.md` follows a click through them.
//!
//! Imports run one way: shell → features → board → session → theme → services → platform →
//! third_party. No feature imports another.

mod benchmark;
mod board;
mod games;
mod lab;
mod launch;
mod learn;
mod options;
mod platform;
mod play;
mod services;
mod session;
mod shell;
mod study;
#[cfg(test)]
mod tests;
mod theme;
mod third_party;

use std::process::ExitCode;

use bevy::prelude::*;
use launch::Flags;
use services::settings::system_language;
use services::stage::Stage;
use services::storage::Folders;

pub fn run() -> ExitCode {
    platform::begin();
    let flags = match Flags::read() {
        Ok(flags) => flags,
        Err(answered) => return answered,
    };
    platform::advise_in(flags.lang.unwrap_or_else(system_language));
    let (folders, _scratch) = flags.folders();
    let mut app = App::new();
    app.add_plugins(shell::window_plugin);
    add_game(&mut app, &flags, folders);
    app.add_plugins((shell::overlay_plugin, board::graphics_plugin));
    if let Some(benchmark) = flags.benchmark.filter(|_| platform::IS_PROCESS) {
        app.add_plugins(benchmark);
    }
    let exit = app.run();
    platform::finish_lines();
    if platform::IS_PROCESS {
        tictactree::players::ExternalEngine::end_all();
    }
    if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Adds all that needs no window, in the state that the flags and the stored files call for.
fn add_game(app: &mut App, flags: &Flags, folders: Option<Folders>) {
    use Stage::*;
    app.configure_sets(Update, (Input, Request, Apply, Follow, Present).chain());
    // Bevy changes states once a frame. A second time lets the later stages see the new ones.
    let change_states = |world: &mut World| world.run_schedule(StateTransition);
    app.add_systems(Update, change_states.after(Apply).before(Follow));

    app.add_plugins((
        services::plugin,
        theme::plugin,
        board::plugin,
        session::plugin,
        shell::plugin,
    ));
    app.add_plugins((
        play::plugin,
        learn::plugin,
        study::plugin,
        games::plugin,
        lab::plugin,
        options::plugin,
    ));
    flags.apply(app, folders);
}
