//! What every other part of the window may use. Nothing here knows about the game on the table.

pub mod busy;
pub mod clipboard;
pub mod explain;
pub mod file_chooser;
pub mod jobs;
pub mod links;
pub mod notices;
pub mod overlay;
pub mod pasted;
pub mod phrase;
pub mod profiles;
pub mod queue;
pub mod redraw;
pub mod repetition;
pub mod screen;
pub mod settings;
pub mod shortcuts;
pub mod skill;
pub mod stage;
pub mod storage;
pub mod stroke;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<redraw::Redraw>().init_resource::<overlay::Overlay>();
    app.add_plugins((
        queue::plugin,
        screen::plugin,
        notices::plugin,
        settings::plugin,
        shortcuts::plugin,
        clipboard::plugin,
        links::plugin,
        file_chooser::plugin,
        storage::plugin,
        profiles::plugin,
    ));
}
