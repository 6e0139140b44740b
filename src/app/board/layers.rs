//! What the board shows on every screen: the marks, and the overlays of play.

use bevy::prelude::*;
use tictactree::{Cell, Variant};

use super::figure::{Shape, Tint};
use super::layer::{Erased, Layer, PaintLayers};
use super::pointing::Pointing;
use crate::app::table::hint::Hinting;
use crate::app::table::{AtTable, Mode, Table};

pub fn plugin(app: &mut App) {
    let layers = (show_marks, show_last_move, show_winning_lines, show_hint, show_pointing);
    app.add_systems(Update, layers.in_set(PaintLayers));
}

#[derive(Component, Default)]
struct PlacedMark;

#[derive(Component, Default)]
struct LastMove;

#[derive(Component, Default)]
struct WinningLine;

#[derive(Component, Default)]
struct HintedMove;

#[derive(Component, Default)]
struct Pointer;

/// While a figure with this is on the board, no ghost mark follows the pointer.
#[derive(Component, Default)]
pub struct CoversFreeCells;

fn show_marks(table: Res<Table>, mut layer: Layer<PlacedMark>) {
    layer.show(table.game().state().marks().map(|(cell, mark)| (cell, Shape::Mark(mark))));
}

fn show_last_move(table: AtTable, mut layer: Layer<LastMove>) {
    let game = table.game();
    let last = game.turn(game.cursor()).filter(|_| table.mode() != Mode::Retrying);
    layer.show(
        last.and_then(|turn| Some((turn.played.cell()?, Shape::Tile(Tint::Mark(turn.mark))))),
    );
}

fn show_winning_lines(table: Res<Table>, mut layer: Layer<WinningLine>) {
    let state = table.game().state();
    let mut figures = Vec::new();
    for (start, end) in state.winning_lines() {
        for (cell, mark) in state.marks().filter(|&(cell, _)| is_between(cell, start, end)) {
            figures.push((cell, Shape::Tile(Tint::Mark(mark))));
            figures.extend((cell == start).then_some((start, Shape::LineTo(end, mark))));
        }
    }
    layer.show(figures);
}

fn is_between(cell: Cell, start: Cell, end: Cell) -> bool {
    let [cell, start, end] =
        [cell, start, end].map(|it| IVec2::new(it.column() as i32, it.row() as i32));
    (cell - start).perp_dot(end - start) == 0 && (cell - start).dot(cell - end) <= 0
}

fn show_hint(table: Res<Table>, hinting: Res<Hinting>, mut layer: Layer<HintedMove>) {
    let shapes = [Shape::Tile(Tint::Accent), Shape::Ghost(table.game().state().turn())];
    layer.show(hinting.hint.iter().flat_map(|hint| shapes.map(|shape| (hint.cell, shape))));
}

fn show_pointing(
    table: AtTable,
    pointing: Res<Pointing>,
    covers: Query<(), (With<CoversFreeCells>, Without<Erased>)>,
    mut layer: Layer<Pointer>,
) {
    let state = table.game().state();
    let has_ghost =
        |cell: &Cell| covers.is_empty() && table.awaits_person() && state.is_playable(*cell);
    let ghost = pointing.cell().filter(has_ghost).map(|cell| (cell, Shape::Ghost(state.turn())));
    layer.show(pointing.cursor.map(|cell| (cell, Shape::Frame)).into_iter().chain(ghost));
}
