//! What the board shows of any game: the marks, and the overlays of play.

use std::collections::HashSet;

use bevy::prelude::*;
use tictactree::rules::Outcome;
use tictactree::{Cell, Mark, Rule, Value, Variant};

use super::figure::{Figure, Shape, Tint};
use super::layer::{Erased, Layer, PaintLayers};
use super::pointing::Pointing;
use super::view::BoardView;
use crate::app::theme::palette::Palette;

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

#[derive(Component, Default)]
pub struct HiddenTile;

/// While a figure with this is on the board, no ghost mark follows the pointer.
#[derive(Component, Default)]
pub struct CoversFreeCells;

fn show_marks(view: Res<BoardView>, mut layer: Layer<PlacedMark>) {
    let fading: Vec<Cell> = view.state.fading().collect();
    let shape =
        |cell, mark| if fading.contains(&cell) { Shape::Faded(mark) } else { Shape::Mark(mark) };
    layer.show(view.marks().into_iter().map(|(cell, mark)| (cell, shape(cell, mark))));
}

/// In misère the line that ends the game loses it.
fn tint(view: &BoardView, mark: Mark) -> Tint {
    let has_lost = view.state.outcome() == Some(Outcome::Win(mark.opponent()));
    if has_lost { Tint::Value(Value::Loss) } else { Tint::Mark(mark) }
}

fn show_last_move(view: Res<BoardView>, mut layer: Layer<LastMove>) {
    let tile = |cell| Some((cell, Shape::Tile(tint(&view, view.state.mark_at(cell)?))));
    layer.show(view.last_move.and_then(tile));
}

fn show_winning_lines(view: Res<BoardView>, palette: Res<Palette>, mut layer: Layer<WinningLine>) {
    // Ultimate's lines join small boards, which `ultimate.rs` draws.
    let lines = view.state.winning_lines().into_iter().filter(|_| view.state.ultimate().is_none());
    let mut figures = Vec::new();
    for (start, end) in lines {
        for (cell, mark) in view.state.marks().filter(|&(cell, _)| is_between(cell, start, end)) {
            // Stones lie on a broad band, which needs no tiles.
            figures.extend((!palette.has_stones).then(|| (cell, Shape::Tile(tint(&view, mark)))));
            figures.extend((cell == start).then_some((start, Shape::LineTo(end, mark))));
        }
    }
    layer.show(figures);
}

/// A stone or a disc hides the tile under it, whichever layer put that there, and so gets a rim.
pub fn show_hidden_tiles(
    view: Res<BoardView>,
    palette: Res<Palette>,
    figures: Query<&Figure, Without<Erased>>,
    mut layer: Layer<HiddenTile>,
) {
    let (mut tiles, mut taken) = (Vec::new(), HashSet::new());
    if palette.has_stones || view.state.rules().rule() == Rule::Gravity {
        for figure in figures {
            match *figure {
                Figure::On(_, Shape::Tile(Tint::Clearing)) => {}
                Figure::On(cell, Shape::Tile(tint)) => tiles.push((cell, Shape::Rim(tint))),
                Figure::On(cell, Shape::Mark(_) | Shape::Ghost(_)) => _ = taken.insert(cell),
                _ => {}
            }
        }
    }
    layer.show(tiles.into_iter().filter(|(cell, _)| taken.contains(cell)));
}

fn is_between(cell: Cell, start: Cell, end: Cell) -> bool {
    let [cell, start, end] =
        [cell, start, end].map(|it| IVec2::new(it.column() as i32, it.row() as i32));
    (cell - start).perp_dot(end - start) == 0 && (cell - start).dot(cell - end) <= 0
}

fn show_hint(view: Res<BoardView>, palette: Res<Palette>, mut layer: Layer<HintedMove>) {
    // A translucent stone would only muddy the tile.
    let sign =
        if palette.has_stones { Shape::Rim(Tint::Accent) } else { Shape::Ghost(view.state.turn()) };
    let shapes = [Shape::Tile(Tint::Accent), sign];
    layer.show(view.hint.into_iter().flat_map(|cell| shapes.map(|shape| (cell, shape))));
}

fn show_pointing(
    view: Res<BoardView>,
    pointing: Res<Pointing>,
    covers: Query<(), (With<CoversFreeCells>, Without<Erased>)>,
    mut layer: Layer<Pointer>,
) {
    let (rules, mover) = (view.state.rules(), view.state.turn());
    let target = pointing.cell().and_then(|cell| view.target(cell)).filter(|_| covers.is_empty());
    let foot =
        target.filter(|_| rules.rule() == Rule::Gravity).and_then(|it| rules.cell(it.column(), 0));
    let aimed = pointing
        .hovered
        .filter(|_| pointing.is_sliding)
        .or(pointing.aimed)
        .filter(|_| foot.is_none());
    let makes_own_line = |&cell: &Cell| {
        let mut next = view.state.clone();
        next.apply(cell.into()).is_ok() && next.outcome() == Some(Outcome::Win(mover.opponent()))
    };
    let losing = target.filter(|_| rules.rule() == Rule::Misere).filter(makes_own_line);
    let figures = [
        (losing, Shape::Tile(Tint::Value(Value::Loss))),
        (pointing.cursor, Shape::Frame),
        (target, Shape::Ghost(mover)),
        (foot, Shape::Column(mover)),
        (aimed, Shape::RowGuide),
        (aimed, Shape::ColumnGuide),
    ];
    layer.show(figures.into_iter().filter_map(|(cell, shape)| Some((cell?, shape))));
}
