//! Which cell is pointed at, and the keyboard's cursor.

use bevy::prelude::*;
use tictactree::{Cell, Variant};

use super::cells::Board;
use super::view::BoardView;
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointing>().add_message::<CursorRequest>().add_observer(forget_cells);
    app.add_systems(Update, steer_cursor.in_set(Stage::Request));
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
    /// The cell under the mouse or a finger.
    pub hovered: Option<Cell>,
    /// A finger is choosing among cells that are smaller than itself.
    pub is_sliding: bool,
    /// The small cell that has been tapped once, and takes the mark at a second tap.
    pub aimed: Option<Cell>,
}

impl Pointing {
    pub fn cell(&self) -> Option<Cell> {
        self.cursor.or(self.hovered).or(self.aimed)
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
