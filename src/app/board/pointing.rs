//! Which cell the mouse or the keyboard's cursor is on, and the clicks that they make.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use tictactree::{Cell, Variant};

use super::cells::Board;
use super::view::BoardView;
use crate::app::services::overlay::Overlay;
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;
use crate::app::theme::grid::Grid;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(450);
const DOUBLE_CLICK_DISTANCE: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointing>().add_message::<CursorRequest>().add_observer(forget_cells);
    app.add_systems(
        Update,
        (read_pointer.in_set(Stage::Input), steer_cursor.in_set(Stage::Request)),
    );
    for (arrow, columns, rows) in Stroke::ARROWS {
        let shortcut = Shortcut::new(arrow, "keys-cursor").repeating();
        let request = CursorRequest::Move { columns, rows };
        // With Shift they move the cursor even where the plain arrows step through the moves.
        app.bind(shortcut, request).bind(Shortcut::unlisted(arrow.shifted()).repeating(), request);
    }
    for key in [KeyCode::Enter, KeyCode::Space] {
        app.bind(Shortcut::new(Stroke::named(key), "keys-place"), CursorRequest::Press);
    }
}

#[derive(Resource, Default)]
pub struct Pointing {
    /// The keyboard's cell, which shows once an arrow has been pressed.
    pub cursor: Option<Cell>,
    /// The cell under the pointer.
    pub hovered: Option<Cell>,
}

impl Pointing {
    pub fn cell(&self) -> Option<Cell> {
        self.cursor.or(self.hovered)
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub enum CursorRequest {
    Move {
        columns: isize,
        rows: isize,
    },
    /// Clicks the cursor's cell.
    Press,
    /// Clicks a cell for a screen reader.
    PressAt(Cell),
}

/// Events are taken in order, so that a click lands where the pointer was at the time.
fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    mut pointer: Local<Option<Vec2>>,
    mut overlay_click: Local<Option<(Vec2, Duration)>>,
    mut pointing: ResMut<Pointing>,
    board: Single<&Board>,
    view: Res<BoardView>,
    overlay: Res<Overlay>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let grid = Grid::of_board(overlay.room, board.rules);
    let cell_at = |pointer: Option<Vec2>| {
        grid.cell_at(overlay.free_point(pointer?)?).filter(|_| screen.shows_board())
    };
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => *pointer = Some(moved.position),
            WindowEvent::CursorLeft(_) => *pointer = None,
            WindowEvent::MouseButtonInput(click)
                if click.button == MouseButton::Left && click.state.is_pressed() =>
            {
                // The second half of a double click on a dialog must not land on the board beneath.
                let is_repeat = overlay_click.zip(*pointer).is_some_and(|((place, then), now)| {
                    place.distance(now) < DOUBLE_CLICK_DISTANCE
                        && time.elapsed() - then < DOUBLE_CLICK_TIME
                });
                match cell_at(*pointer) {
                    Some(_) if is_repeat => {}
                    Some(cell) => {
                        pointing.cursor = None;
                        board.click(cell, &view, &mut commands);
                    }
                    None => *overlay_click = pointer.map(|place| (place, time.elapsed())),
                }
            }
            _ => {}
        }
    }
    pointing.hovered = cell_at(*pointer);
}

fn steer_cursor(
    mut requests: MessageReader<CursorRequest>,
    mut pointing: ResMut<Pointing>,
    board: Single<&Board>,
    view: Res<BoardView>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    for request in requests.read().filter(|_| screen.shows_board()) {
        match (*request, pointing.cursor) {
            (CursorRequest::PressAt(cell), _) | (CursorRequest::Press, Some(cell)) => {
                board.click(cell, &view, &mut commands);
            }
            (_, None) => pointing.cursor = Some(first_cursor(&view)),
            (CursorRequest::Move { columns, rows }, Some(cell)) => {
                let column = cell.column().checked_add_signed(columns);
                let place = column.zip(cell.row().checked_add_signed(rows));
                pointing.cursor =
                    place.and_then(|(column, row)| board.rules.cell(column, row)).or(Some(cell));
            }
        }
    }
}

fn first_cursor(view: &BoardView) -> Cell {
    let wanted = view.last_move.unwrap_or(view.state.rules().centre());
    // In Ultimate the next move may be far from the last.
    let is_sent_away = view.state.ultimate().is_some() && !view.state.is_playable(wanted);
    view.state.legal_cells().next().filter(|_| is_sent_away).unwrap_or(wanted)
}

/// A cell of one board means nothing on the next.
fn forget_cells(_: On<Add, Board>, mut pointing: ResMut<Pointing>) {
    *pointing = Pointing::default();
}
