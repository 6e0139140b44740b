//! The board as entities. They follow a view of a game, pass clicks on, and decide nothing.

mod aim;
mod cells;
mod clicks;
mod end_animation;
mod figure;
mod ink;
pub mod labels;
mod layer;
mod layers;
mod look;
mod motion;
mod pointing;
mod renderer;
mod restrictions;
#[cfg(test)]
mod tests;
mod threats;
mod ultimate;
mod view;
mod wheel;

pub use aim::confirm_aim;
use bevy::prelude::*;
pub use cells::CellClicked;
pub use end_animation::{EndAnimation, StopEndAnimation};
pub use figure::{Shape, Tint};
pub use layer::{Layer, PaintLayers};
pub use layers::CoversFreeCells;
pub use pointing::Pointing;
pub use restrictions::show_foul;
pub use threats::threat_figures;
pub use view::{BoardView, ChooseView};
#[cfg(test)]
pub use {figure::Figure, ink::Ink, layer::Erased, pointing::CursorRequest};

use crate::app::services::stage::Stage;

/// Everything that needs no graphics.
pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, cells::plugin, pointing::plugin, renderer::plugin));
    app.add_plugins((
        layers::plugin,
        restrictions::plugin,
        threats::plugin,
        ultimate::plugin,
        end_animation::plugin,
    ));
    let read_input = (clicks::read_pointer, wheel::step_through_moves).chain();
    app.add_systems(Update, read_input.in_set(Stage::Input));
    let lay_out =
        (view::choose_pieces, cells::lay_out).chain().after(ChooseView).before(PaintLayers);
    let draw = (layers::show_hidden_tiles, renderer::animate).chain().after(PaintLayers);
    app.add_systems(Update, (lay_out, draw).in_set(Stage::Present));
    app.configure_sets(Update, PaintLayers.in_set(Stage::Present));
}

/// The camera and the shader.
pub fn graphics_plugin(app: &mut App) {
    app.add_plugins(ink::plugin);
    app.add_systems(Update, cells::fit_to_window.after(cells::lay_out).in_set(Stage::Present));
    // The shader smooths its own edges, and multisampling is slow without a graphics card.
    app.world_mut().spawn((Camera2d, Msaa::Off));
}
