//! Borrows the board for the draft.

use bevy::prelude::*;
use tictactree::GameState;

use super::state::Editor;
use crate::app::board::{BoardView, ChooseView, Layer, PaintLayers, Pointing, Shape};
use crate::app::services::screen::Screen;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_draft.run_if(in_state(Screen::Editor)).in_set(ChooseView));
    app.add_systems(Update, show_tool.in_set(PaintLayers));
}

#[derive(Component, Default)]
struct ToolGhost;

fn show_draft(editor: Res<Editor>, mut view: ResMut<BoardView>) {
    let draft = &editor.draft;
    view.set_if_neq(editor.state().map_or_else(
        |_| BoardView {
            draft: Some(draft.marks.clone()),
            ..BoardView::of(GameState::new(draft.rules))
        },
        BoardView::of,
    ));
}

fn show_tool(
    editor: Res<Editor>,
    pointing: Res<Pointing>,
    screen: Res<State<Screen>>,
    mut layer: Layer<ToolGhost>,
) {
    let cell = pointing.cell().filter(|_| *screen.get() == Screen::Editor);
    layer.show(
        cell.and_then(|cell| {
            Some((cell, Shape::Ghost(editor.draft.placed_by(editor.tool, cell)?)))
        }),
    );
}
