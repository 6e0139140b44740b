//! What the board shows of any game: the marks, and the overlays of play.

use bevy::prelude::*;
use tictactree::rules::Outcome;
use tictactree::{Cell, Mark, Rule, Value, Variant};

use super::figure::{Shape, Tint};
use super::layer::{Erased, Layer, PaintLayers};
use super::pointing::Pointing;
use super::view::BoardView;
use crate::app::services::settings::Settings;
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

/// What picks out a mark that is on the board.
fn highlight(view: &BoardView, palette: &Palette, mark: Mark) -> Shape {
    if palette.has_stones { Shape::Rim } else { Shape::Tile(tint(view, mark)) }
}

fn show_last_move(view: Res<BoardView>, palette: Res<Palette>, mut layer: Layer<LastMove>) {
    layer.show(
        view.last_move
            .and_then(|cell| Some((cell, highlight(&view, &palette, view.state.mark_at(cell)?)))),
    );
}

fn show_winning_lines(
    view: Res<BoardView>,
    palette: Res<Palette>,
    settings: Res<Settings>,
    mut layer: Layer<WinningLine>,
) {
    // A stroke would cross out the stones' numbers.
    let has_stroke = !(palette.has_stones && settings.stone_numbers);
    // Ultimate's lines join small boards, which `ultimate.rs` draws.
    let lines = view.state.winning_lines().into_iter().filter(|_| view.state.ultimate().is_none());
    let mut figures = Vec::new();
    for (start, end) in lines {
        for (cell, mark) in view.state.marks().filter(|&(cell, _)| is_between(cell, start, end)) {
            figures.push((cell, highlight(&view, &palette, mark)));
            figures
                .extend((cell == start && has_stroke).then_some((start, Shape::LineTo(end, mark))));
        }
    }
    layer.show(figures);
}

fn is_between(cell: Cell, start: Cell, end: Cell) -> bool {
    let [cell, start, end] =
        [cell, start, end].map(|it| IVec2::new(it.column() as i32, it.row() as i32));
    (cell - start).perp_dot(end - start) == 0 && (cell - start).dot(cell - end) <= 0
}

fn show_hint(view: Res<BoardView>, mut layer: Layer<HintedMove>) {
    let shapes = [Shape::Tile(Tint::Accent), Shape::Ghost(view.state.turn())];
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
    let figures = [
        (pointing.cursor, Shape::Frame),
        (target, Shape::Ghost(mover)),
        (foot, Shape::Column(mover)),
    ];
    layer.show(figures.into_iter().filter_map(|(cell, shape)| Some((cell?, shape))));
}
