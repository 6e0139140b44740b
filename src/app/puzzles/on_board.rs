//! Borrows the board for the puzzle.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tictactree::{GameState, Mark, Rules, Value, Variant};

use super::attempt::{Attempt, Help, Phase};
use super::solving::Solving;
use crate::app::board::labels::move_number;
use crate::app::board::{BoardView, ChooseView, Layer, PaintLayers, Shape, Tint};
use crate::app::services::screen::Screen;
use crate::app::theme::context::UiContext;
use crate::app::theme::grid::Grid;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_puzzle.run_if(in_state(Screen::Puzzles)).in_set(ChooseView));
    app.add_systems(Update, tint_verdict.in_set(PaintLayers));
}

#[derive(Component, Default)]
struct JudgedMove;

fn view_of(attempt: &Attempt) -> BoardView {
    let is_shown = attempt.help == Help::Solution;
    let is_tinted = attempt.tentative().len() == 1 || matches!(attempt.phase, Phase::Solved);
    BoardView {
        state: attempt.state(),
        last_move: attempt.moves().last().or(attempt.puzzle.last_move()).filter(|_| !is_tinted),
        awaits_click: matches!(attempt.phase, Phase::Trying) && !is_shown,
        is_over: false,
        hint: attempt.hint.filter(|_| !is_shown),
        step: None,
        draft: None,
    }
}

fn show_puzzle(solving: Res<Solving>, mut view: ResMut<BoardView>) {
    view.set_if_neq(
        solving.attempt().map_or_else(|| BoardView::of(GameState::new(Rules::CLASSIC)), view_of),
    );
}

fn tint_verdict(solving: Res<Solving>, screen: Res<State<Screen>>, mut layer: Layer<JudgedMove>) {
    let attempt = solving.attempt().filter(|_| *screen.get() == Screen::Puzzles);
    let judged = attempt.and_then(|attempt| match &attempt.phase {
        Phase::Answering(right, _) => Some((*right, Tint::Accent)),
        Phase::Solved => Some((*attempt.played.last()?, Tint::Accent)),
        Phase::Refuted { line, .. } => Some((line[0], Tint::Value(Value::Loss))),
        Phase::Trying | Phase::Judging(..) => None,
    });
    layer.show(judged.map(|(cell, tint)| (cell, Shape::Tile(tint))));
}

/// `ui` is the room that the panels leave.
pub fn number_refutation(InMut(ui): InMut<Ui>, cx: UiContext, solving: Res<Solving>) {
    let Some(attempt) = solving.attempt().filter(|it| matches!(it.phase, Phase::Refuted { .. }))
    else {
        return;
    };
    let grid = Grid::of_board(ui.available_rect_before_wrap(), attempt.puzzle.start().rules());
    for (number, &cell) in (1..).zip(attempt.tentative()) {
        let mark = Mark::BOTH[(attempt.puzzle.start().turn().index() + number - 1) % 2];
        move_number(ui.painter(), &cx, grid.square(cell), number, mark);
    }
}
