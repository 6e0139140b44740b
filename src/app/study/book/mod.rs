//! Study's Book page. None of it shows until a book is open.

mod branches;
mod drill;
mod drill_page;
mod errand;
mod errand_page;
mod page;
mod requests;
mod state;
mod tree_view;

use bevy::prelude::*;
pub use drill::Drilling;
pub use page::{BookPage, offer, show};
pub use state::Books;
#[cfg(test)]
pub use {
    drill::{DrillRequest, Missed, Phase},
    errand::{ErrandRequest, Errands},
    requests::BookRequest,
    state::Part,
};

use crate::app::services::stage::Stage;

pub fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, requests::plugin, errand::plugin, drill::plugin));
    let follow =
        (errand::work, state::keep_analysis, state::follow, state::list_moves, drill::follow);
    app.add_systems(Update, follow.chain().after(super::engine::search).in_set(Stage::Follow));
}
