//! The tree of a real search, step by step.

pub mod camera;
pub mod canvas;
pub mod code;
mod drawing;
pub mod glyph;
pub mod guess;
pub mod keys;
mod labels;
pub mod narration;
pub mod panel;
pub mod playback;
pub mod run;
pub mod stage;
pub mod state;
pub mod view;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<state::TreeLab>().add_message::<state::TreeRequest>();
    app.add_plugins(keys::plugin);
}
