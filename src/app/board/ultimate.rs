//! Ultimate's small boards: which are won, which may be played in, and where a move leads.

use bevy::prelude::*;
use tictactree::rules::{Outcome, Ultimate};
use tictactree::{Cell, GameState, Rules, Variant};

use super::figure::Shape;
use super::layer::{Layer, PaintLayers};
use super::pointing::Pointing;
use super::view::BoardView;
use crate::app::theme::grid::middle_of_small_board;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_small_boards.in_set(PaintLayers));
}

#[derive(Component, Default)]
struct SmallBoard;

/// The middles of the boards in which the side to move may play.
fn open_boards(state: &GameState) -> Vec<Cell> {
    let playable = state
        .ultimate()
        .filter(|_| state.result().is_none())
        .into_iter()
        .flat_map(Ultimate::playable_boards);
    playable.filter_map(middle_of_small_board).collect()
}

fn show_small_boards(view: Res<BoardView>, pointing: Res<Pointing>, mut layer: Layer<SmallBoard>) {
    let state = &view.state;
    let Some(ultimate) = state.ultimate() else { return layer.show([]) };
    let mut figures: Vec<(Cell, Shape)> = Vec::new();
    let open = if view.is_over { Vec::new() } else { open_boards(state) };
    let all = Rules::CLASSIC.cells().filter_map(middle_of_small_board);
    let unplayable = all.filter(|middle| !open.is_empty() && !open.contains(middle));
    figures.extend(unplayable.map(|middle| (middle, Shape::Shade)));
    if let [middle] = open[..] {
        figures.push((middle, Shape::LitBoard(state.turn())));
    }
    for board in Rules::CLASSIC.cells() {
        let Some((outcome, middle)) = ultimate.result_of(board).zip(middle_of_small_board(board))
        else {
            continue;
        };
        figures.push((middle, Shape::Veil));
        if let Outcome::Win(winner) = outcome {
            figures.push((middle, Shape::BigMark(winner)));
        }
    }
    if let Some(winner) = state.result().and_then(|result| result.winner()) {
        figures.extend(
            state
                .winning_lines()
                .into_iter()
                .map(|(start, end)| (start, Shape::LineTo(end, winner))),
        );
    }
    let mut next = state.clone();
    if pointing
        .cell()
        .and_then(|cell| view.target(cell))
        .is_some_and(|cell| next.apply(cell.into()).is_ok())
    {
        figures.extend(
            open_boards(&next).into_iter().map(|middle| (middle, Shape::BoardFrame(next.turn()))),
        );
    }
    layer.show(figures);
}
