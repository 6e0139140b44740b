//! The board's entity, and one for each of its cells.

use std::collections::HashMap;

use bevy::prelude::*;
use tictactree::{Cell, Rule, Rules, Variant};

use super::figure::{Figure, offset};
use super::view::BoardView;
use crate::app::services::overlay::Overlay;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::{Focus, Screen, Show};
use crate::app::session::{Pen, PlayRequest, StudyRequest};
use crate::app::theme::grid::Grid;
use crate::app::theme::palette::{Palette, for_bevy};

pub fn plugin(app: &mut App) {
    app.add_observer(pass_click_on);
}

/// The parent of the grid and the cells. Its units are cells, from the middle of the board.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Board {
    pub rules: Rules,
    cells: HashMap<Cell, Entity>,
}

impl Board {
    pub fn entity_of(&self, cell: Cell) -> Option<Entity> {
        self.cells.get(&cell).copied()
    }

    /// Clicks the cell that `cell` stands for, whether the mouse, the keyboard or a screen reader asked.
    pub fn click(&self, cell: Cell, view: &BoardView, commands: &mut Commands) {
        let cell = view.state.target(cell).filter(|_| view.awaits_click).unwrap_or(cell);
        if let Some(entity) = self.entity_of(cell) {
            commands.trigger(CellClicked { entity, cell });
        }
    }
}

/// The parent of all that is drawn on one cell.
#[derive(Component)]
#[require(Transform, Visibility)]
struct BoardCell;

#[derive(EntityEvent)]
pub struct CellClicked {
    entity: Entity,
    pub cell: Cell,
}

/// A move from another tab also opens the tab whose game it is.
fn pass_click_on(
    click: On<CellClicked>,
    screen: Res<State<Screen>>,
    focus: Res<Focus>,
    pen: Res<State<Pen>>,
    mut commands: Commands,
) {
    if !screen.shows_match() || *pen.get() != Pen::Move {
        return;
    }
    match *focus {
        Focus::Live => commands.write_message(PlayRequest::Place(click.cell)),
        Focus::Studied => commands.write_message(StudyRequest::Place(click.cell)),
    };
    if matches!(screen.get(), Screen::Games | Screen::Options) {
        commands.write_message(Show(focus.screen()));
    }
}

/// Replaces the board, with all that is on it, when the rules change.
pub fn lay_out(boards: Query<(Entity, &Board)>, view: Res<BoardView>, mut commands: Commands) {
    let rules = view.state.rules();
    match boards.single() {
        Ok((_, board)) if board.rules == rules => return,
        Ok((old, _)) => commands.entity(old).despawn(),
        Err(_) => {}
    }
    let board = commands.spawn((Transform::default(), Visibility::Hidden)).id();
    let spawn_cell = |cell| {
        let place = Transform::from_translation(offset(rules, cell).extend(0.0));
        (cell, commands.spawn((BoardCell, place, ChildOf(board))).id())
    };
    let cells = rules.cells().map(spawn_cell).collect();
    commands.entity(board).insert(Board { rules, cells }).with_child(Figure::Grid);
    if rules.rule() == Rule::Gravity {
        commands.entity(board).with_child(Figure::Rack);
    }
}

/// Puts the board in the room that the overlay leaves.
pub fn fit_to_window(
    board: Single<(&Board, &mut Transform, &mut Visibility)>,
    window: Single<&Window>,
    overlay: Res<Overlay>,
    screen: Res<State<Screen>>,
    palette: Res<Palette>,
    redraw: Res<Redraw>,
    mut backdrop: ResMut<ClearColor>,
) {
    let (board, mut transform, mut visibility) = board.into_inner();
    let grid = Grid::of_board(overlay.room, board.rules);
    let centre = grid.rect.center() * overlay.zoom;
    let size = grid.cell_size * overlay.zoom;
    let place =
        Transform::from_xyz(centre.x - window.width() / 2.0, window.height() / 2.0 - centre.y, 0.0);
    if transform.set_if_neq(place.with_scale(Vec3::new(size, size, 1.0))) {
        redraw.now();
    }
    visibility.set_if_neq(if screen.shows_board() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    backdrop.0 = for_bevy(palette.backdrop);
}
