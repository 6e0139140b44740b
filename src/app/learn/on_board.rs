//! Borrows the board for the puzzle.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tictactree::game::Idea;
use tictactree::puzzles::{Aim, Step};
use tictactree::{GameState, Mark, Rules, Value, Variant};

use super::attempt::{Attempt, Help, Phase};
use super::solving::Solving;
use crate::app::board::labels::move_number;
use crate::app::board::{BoardView, ChooseView, Layer, PaintLayers, Shape, Tint};
use crate::app::services::screen::Screen;
use crate::app::theme::context::UiContext;
use crate::app::theme::grid::Grid;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_puzzle.run_if(in_state(Screen::Learn)).in_set(ChooseView));
    app.add_systems(Update, tint_verdict.in_set(PaintLayers));
}

#[derive(Component, Default)]
struct JudgedMove;

fn view_of(attempt: &Attempt) -> BoardView {
    let Step { start, last_move, aim } = &attempt.step;
    let is_tinted = attempt.tentative().len() == 1 || attempt.is_solved();
    let solution = Some(&attempt.played).filter(|_| attempt.is_solved() && !aim.is_pointing());
    let tactic = solution.and_then(|line| start.key_move(line)).map(|(_, tactic)| tactic);
    let view = BoardView {
        last_move: attempt.moves().last().or(*last_move).filter(|_| !is_tinted),
        awaits_click: matches!(attempt.phase, Phase::Trying)
            && attempt.help < Help::Solution
            && !aim.is_pointing(),
        threats: tactic.filter(|it| it.idea != Idea::Win).map(|it| it.threats).unwrap_or_default(),
        hides_fouls: *aim == Aim::FindFoul && !attempt.is_solved(),
        ..BoardView::of(attempt.state())
    };
    let (advice, depth) = attempt.hint().unzip();
    view.with_hint(advice, depth.unwrap_or_default())
}

fn show_puzzle(solving: Res<Solving>, mut view: ResMut<BoardView>) {
    let shown =
        solving.attempt().map_or_else(|| BoardView::of(GameState::new(Rules::CLASSIC)), view_of);
    let awaits_click = shown.awaits_click && solving.takes_answers();
    view.set_if_neq(BoardView { awaits_click, ..shown });
}

fn tint_verdict(solving: Res<Solving>, screen: Res<State<Screen>>, mut layer: Layer<JudgedMove>) {
    let attempt = solving.attempt().filter(|_| *screen.get() == Screen::Learn);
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
    let Some(attempt) = solving.attempt().filter(|it| {
        matches!(it.phase, Phase::Refuted { .. }) && it.moves().count() > it.played.len() + 1
    }) else {
        return;
    };
    let grid = Grid::of_board(ui.available_rect_before_wrap(), attempt.step.start.rules());
    for (number, &cell) in (1..).zip(attempt.tentative()) {
        let mark = Mark::BOTH[(attempt.step.start.turn().index() + number - 1) % 2];
        move_number(ui.painter(), &cx, grid.square(cell), number, mark);
    }
}
