//! The game as Bevy plugins. `docs/architecture.md` describes the flow.

mod action;
mod ai;
mod benchmark;
mod explain;
mod failure;
mod files;
mod input;
mod jobs;
mod lab;
mod launch;
mod names;
mod notices;
mod palette;
mod raster;
mod screen;
mod session;
mod settings;
mod shortcuts;
mod sleep;
mod storage;
mod study;
#[cfg(test)]
mod tests;
mod turn;
mod ui;
mod view;
mod window;
mod words;

use bevy::prelude::*;
pub use launch::run;

/// The stages of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// The mouse and the keyboard become actions.
    Input,
    /// Finished background work becomes actions.
    Collect,
    /// Actions change the state.
    Apply,
    /// Background work starts or stops to suit the new state.
    Start,
    /// The board's entities and the sounds follow the state.
    Present,
}

/// Everything that needs no window. `launch::prepare` adds what it starts from.
fn game_plugin(app: &mut App) {
    use Stage::*;
    app.configure_sets(Update, (Input, Collect, Apply, Start, Present).chain());
    app.add_message::<action::Action>()
        .init_resource::<jobs::Jobs>()
        .init_resource::<sleep::Alarm>();
    app.add_plugins((
        turn::plugin,
        ai::plugin,
        study::plugin,
        lab::plugin,
        files::plugin,
        storage::plugin,
        notices::plugin,
        screen::plugin,
        settings::plugin,
        input::plugin,
    ));
}
