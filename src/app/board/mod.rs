//! The board as entities. They follow the table, pass clicks on to it, and decide nothing.

mod cells;
mod figure;
mod ink;
pub mod labels;
mod layer;
mod layers;
mod pointing;
mod renderer;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use cells::CellClicked;
pub use figure::{Shape, Tint};
pub use layer::{Layer, PaintLayers};
pub use layers::CoversFreeCells;
pub use pointing::Pointing;
#[cfg(test)]
pub use {figure::Figure, ink::Ink, layer::Erased, pointing::CursorRequest};

use crate::app::services::stage::Stage;

/// Everything that needs no graphics.
pub fn plugin(app: &mut App) {
    app.add_plugins((cells::plugin, pointing::plugin, layers::plugin, renderer::plugin));
    let present = (cells::lay_out.before(PaintLayers), renderer::animate.after(PaintLayers));
    app.add_systems(Update, present.in_set(Stage::Present));
    app.configure_sets(Update, PaintLayers.in_set(Stage::Present));
}

/// The camera and the shader.
pub fn graphics_plugin(app: &mut App) {
    app.add_plugins(ink::plugin)
        .add_systems(Update, cells::fit_to_window.after(cells::lay_out).in_set(Stage::Present));
    // The shader smooths its own edges, and multisampling is slow without a graphics card.
    app.world_mut().spawn((Camera2d, Msaa::Off));
}
