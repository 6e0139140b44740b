//! Which figures the state calls for, and how each looks.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::{Cell, Mark, Rules};

use super::ink::{Ink, Outline};
use crate::app::ai::Ai;
use crate::app::palette::{Palette, for_bevy};
use crate::app::screen::Screen;
use crate::app::session::Session;

const MARK_TIME: Duration = Duration::from_millis(220);
const LINE_TIME: Duration = Duration::from_millis(320);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Board,
    /// The wash under the last move, or under a cell of a winning line.
    Highlight(Cell, Mark),
    Hint(Cell),
    Mark(Cell, Mark),
    Ghost(Cell, Mark),
    Cursor(Cell),
    WinningLine(Cell, Cell, Mark),
}

pub fn figures(session: &Session, screen: &Screen, ai: &Ai, shows_values: bool) -> Vec<Figure> {
    let position = session.game.position();
    let (mover, last_mover) = (position.turn(), position.turn().opponent());
    let attempt = session.retry.and_then(|retry| retry.attempt);
    let mut figures = vec![Figure::Board];
    figures.extend(
        position
            .marks()
            .chain(attempt.map(|cell| (cell, mover)))
            .map(|(cell, mark)| Figure::Mark(cell, mark)),
    );
    figures.extend(
        attempt
            .map(|cell| Figure::Highlight(cell, mover))
            .or(session.game.last_move().map(|cell| Figure::Highlight(cell, last_mover))),
    );
    for (start, end) in position.winning_lines() {
        let between =
            position.marks().map(|(cell, _)| cell).filter(|&cell| is_between(cell, start, end));
        figures.extend(between.map(|cell| Figure::Highlight(cell, last_mover)));
        figures.push(Figure::WinningLine(start, end, last_mover));
    }
    figures.extend(
        ai.hint.iter().flat_map(|hint| [Figure::Hint(hint.cell), Figure::Ghost(hint.cell, mover)]),
    );
    figures.extend(screen.cursor.map(Figure::Cursor));
    // The values of moves fill the free cells themselves.
    let is_playable = |cell: &Cell| {
        session.awaits_person()
            && position.check(*cell).is_ok()
            && attempt != Some(*cell)
            && !shows_values
    };
    figures.extend(
        screen.cursor.or(screen.hovered).filter(is_playable).map(|cell| Figure::Ghost(cell, mover)),
    );
    figures
}

fn is_between(cell: Cell, start: Cell, end: Cell) -> bool {
    let [cell, start, end] =
        [cell, start, end].map(|it| IVec2::new(it.column() as i32, it.row() as i32));
    (cell - start).perp_dot(end - start) == 0 && (cell - start).dot(cell - end) <= 0
}

impl Figure {
    /// How long the pen waits, and how long it then draws.
    pub fn timing(self) -> (Duration, Duration) {
        match self {
            Self::Mark(..) => (Duration::ZERO, MARK_TIME),
            Self::WinningLine(..) => (MARK_TIME, LINE_TIME),
            _ => (Duration::ZERO, Duration::ZERO),
        }
    }

    pub fn fades_out(self) -> bool {
        matches!(self, Self::Mark(..) | Self::WinningLine(..))
    }

    /// The figure's place among the cells, and its ink once it is fully drawn.
    pub fn look(self, rules: Rules, palette: &Palette) -> (Transform, Ink) {
        let board = Vec2::new(rules.width() as f32, rules.height() as f32);
        let centre =
            |cell: Cell| Vec2::new(cell.column() as f32, cell.row() as f32) + 0.5 - board / 2.0;
        // Small cells need a bolder pen to read as well.
        let pen = 0.044 + 0.0014 * board.max_element();
        let shape = |mark| if mark == Mark::X { Outline::Cross } else { Outline::Ring };
        // Mixed here, since the renderer's linear blending makes a wash too strong on a dark board.
        let wash = |colour, share| palette.board.lerp_to_gamma(colour, share);
        let (mut size, mut angle) = (Vec2::ONE, 0.0);
        let (place, layer, outline, colour, pen) = match self {
            Self::Board => {
                size = board;
                (Vec2::ZERO, 0.0, Outline::Grid, palette.board, 0.006)
            }
            Self::Highlight(cell, mark) => {
                (centre(cell), 1.0, Outline::Tile, wash(palette.mark(mark), 0.14), 0.0)
            }
            Self::Hint(cell) => (centre(cell), 1.0, Outline::Tile, wash(palette.accent, 0.2), 0.0),
            Self::Ghost(cell, mark) => {
                (centre(cell), 2.0, shape(mark), wash(palette.mark(mark), 0.36), pen)
            }
            Self::Mark(cell, mark) => (centre(cell), 3.0, shape(mark), palette.mark(mark), pen),
            Self::Cursor(cell) => (centre(cell), 4.0, Outline::Frame, palette.accent, 0.012),
            Self::WinningLine(start, end, mark) => {
                let colour = palette.mark(mark).lerp_to_gamma(palette.text, 0.3);
                let along = centre(end) - centre(start);
                (size, angle) = (Vec2::new(along.length() + 1.1, 0.4), along.to_angle());
                (centre(start) + along / 2.0, 5.0, Outline::Stroke, colour, 0.6 * pen)
            }
        };
        let transform = Transform {
            translation: place.extend(layer),
            rotation: Quat::from_rotation_z(angle),
            scale: size.extend(1.0),
        };
        let [colour, second_colour] =
            [colour, palette.grid].map(|colour| for_bevy(colour).to_linear());
        (
            transform,
            Ink { colour, second_colour, size, progress: 1.0, pen, outline: outline as u32 },
        )
    }
}
