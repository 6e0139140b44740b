//! What can be drawn on the board, and how each thing looks.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::{Cell, Mark, Rules, Value};

use super::ink::{Ink, Outline};
use crate::app::theme::palette::{Palette, for_bevy};

const MARK_TIME: Duration = Duration::from_millis(220);
const LINE_TIME: Duration = Duration::from_millis(320);
const FADE_TIME: Duration = Duration::from_millis(160);

/// An entity with this is drawn, in the middle of its parent: a cell, or the board.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[component(immutable)]
pub enum Figure {
    Grid,
    On(Cell, Shape),
}

/// From the lowest layer to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Tile(Tint),
    /// The tile of a value that is only an estimate.
    DashedFrame,
    /// A mark that might be placed.
    Ghost(Mark),
    Mark(Mark),
    Frame,
    /// A winning line, which ends in this cell.
    LineTo(Cell, Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tint {
    Mark(Mark),
    Value(Value),
    Accent,
}

/// Where a cell's middle lies from the board's, in cells.
pub fn offset(rules: Rules, cell: Cell) -> Vec2 {
    Vec2::new(cell.column() as f32, cell.row() as f32) + 0.5 - size(rules) / 2.0
}

fn size(rules: Rules) -> Vec2 {
    Vec2::new(rules.width() as f32, rules.height() as f32)
}

impl Figure {
    /// How long the pen waits, and how long it then draws.
    pub(super) fn timing(self) -> (Duration, Duration) {
        match self {
            Self::On(_, Shape::Mark(_)) => (Duration::ZERO, MARK_TIME),
            Self::On(_, Shape::LineTo(..)) => (MARK_TIME, LINE_TIME),
            _ => (Duration::ZERO, Duration::ZERO),
        }
    }

    pub(super) fn fade_time(self) -> Duration {
        match self {
            Self::On(_, Shape::Mark(_) | Shape::LineTo(..)) => FADE_TIME,
            _ => Duration::ZERO,
        }
    }

    pub(super) fn transform(self, rules: Rules) -> Transform {
        let Self::On(cell, shape) = self else {
            return Transform::from_scale(size(rules).extend(1.0));
        };
        let height = match shape {
            Shape::Tile(Tint::Accent) => 1.5,
            Shape::Tile(_) => 1.0,
            Shape::DashedFrame => 2.0,
            Shape::Ghost(_) => 3.0,
            Shape::Mark(_) => 4.0,
            Shape::Frame => 5.0,
            Shape::LineTo(end, _) => {
                let along = offset(rules, end) - offset(rules, cell);
                return Transform {
                    translation: (along / 2.0).extend(6.0),
                    rotation: Quat::from_rotation_z(along.to_angle()),
                    scale: Vec3::new(along.length() + 1.1, 0.4, 1.0),
                };
            }
        };
        Transform::from_xyz(0.0, 0.0, height)
    }

    /// The figure's ink once it is fully drawn.
    pub(super) fn ink(self, rules: Rules, palette: &Palette) -> Ink {
        // Small cells need a bolder pen to read as well.
        let pen = 0.044 + 0.0014 * size(rules).max_element();
        let outline_of = |mark| if mark == Mark::X { Outline::Cross } else { Outline::Ring };
        // Mixed here, since the renderer's linear blending makes a wash too strong on a dark board.
        let wash = |colour, share| palette.board.lerp_to_gamma(colour, share);
        let (outline, colour, pen) = match self {
            Self::Grid => (Outline::Grid, palette.board, 0.006),
            Self::On(_, shape) => match shape {
                Shape::Tile(Tint::Mark(mark)) => {
                    (Outline::Tile, wash(palette.mark(mark), 0.14), 0.0)
                }
                Shape::Tile(Tint::Value(value)) => {
                    (Outline::Tile, wash(palette.value(value), 0.14), 0.0)
                }
                Shape::Tile(Tint::Accent) => (Outline::Tile, wash(palette.accent, 0.2), 0.0),
                Shape::DashedFrame => (Outline::DashedFrame, palette.text, 0.0),
                Shape::Ghost(mark) => (outline_of(mark), wash(palette.mark(mark), 0.36), pen),
                Shape::Mark(mark) => (outline_of(mark), palette.mark(mark), pen),
                Shape::Frame => (Outline::Frame, palette.accent, 0.012),
                Shape::LineTo(_, mark) => (
                    Outline::Stroke,
                    palette.mark(mark).lerp_to_gamma(palette.text, 0.3),
                    0.6 * pen,
                ),
            },
        };
        Ink {
            colour: for_bevy(colour).to_linear(),
            second_colour: for_bevy(palette.grid).to_linear(),
            size: self.transform(rules).scale.truncate(),
            progress: 1.0,
            pen,
            outline: outline as u32,
        }
    }
}
