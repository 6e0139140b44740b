//! The board as entities, which follow the game and never decide anything.

mod figures;
mod ink;
mod scene;
mod sound;

use bevy::prelude::*;

use super::Stage;
use super::palette::{Palette, for_bevy};
use super::screen::{Grid, Overlay, Screen};
use super::session::Session;
use super::sleep::Alarm;

pub fn plugin(app: &mut App) {
    app.add_plugins((ink::plugin, board_plugin, sound::plugin));
    // The shader smooths its own edges, and multisampling is slow without a graphics card.
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app.add_systems(Update, frame_board.in_set(Stage::Present));
}

/// The part that needs no renderer.
pub fn board_plugin(app: &mut App) {
    app.world_mut().spawn((Board, Transform::default(), Visibility::default()));
    app.add_plugins(figures::plugin);
}

/// The parent of all figures. Its units are cells, from the middle of the board.
#[derive(Component)]
struct Board;

fn frame_board(
    board: Single<(&mut Transform, &mut Visibility), With<Board>>,
    window: Single<&Window>,
    (overlay, screen, session): (Res<Overlay>, Res<Screen>, Res<Session>),
    (palette, alarm): (Res<Palette>, Res<Alarm>),
    mut backdrop: ResMut<ClearColor>,
) {
    let (mut transform, mut visibility) = board.into_inner();
    let grid = Grid::of_board(overlay.room, session.game.rules());
    let (centre, size) = (grid.rect.center() * overlay.zoom, grid.cell_size * overlay.zoom);
    let place =
        Transform::from_xyz(centre.x - window.width() / 2.0, window.height() / 2.0 - centre.y, 0.0);
    if transform.set_if_neq(place.with_scale(Vec3::new(size, size, 1.0))) {
        alarm.keep_awake();
    }
    visibility.set_if_neq(if screen.tab.shows_board() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    backdrop.0 = for_bevy(palette.backdrop);
}

#[cfg(test)]
pub use {figures::Shown, ink::Ink, scene::Figure};
