//! What can be drawn on the board, and where it lies.

use bevy::prelude::*;
use tictactree::game::Urgency;
use tictactree::{Cell, Mark, Rule, Rules, Value};

use crate::app::theme::grid::border;

/// An entity with this is drawn, in the middle of its parent: a cell, or the board.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[component(immutable)]
pub enum Figure {
    Grid,
    /// The front of Gravity's frame, behind whose holes the discs fall.
    Rack,
    On(Cell, Shape),
    /// Its seed decides its look and its flight.
    Confetti(u64),
}

/// What a feature can put on a cell. Each kind of board draws it in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A wash over the column of which this cell is the lowest.
    Column(Mark),
    /// Dims the small board of which this cell is the middle, since it cannot be played in.
    Shade,
    /// Frames the one small board that this mark must play in.
    LitBoard(Mark),
    /// Frames the square of this side in which an opening's stone must go.
    Zone(u8),
    /// Dims the square of this side that it must avoid.
    ClosedZone(u8),
    Tile(Tint),
    /// A cell of the area that a hint points to.
    Area,
    /// The tile of a value that is only an estimate.
    DashedFrame,
    /// A point that Renju forbids.
    Forbidden,
    /// A mark that might be placed.
    Ghost(Mark),
    /// A mark that is about to vanish.
    Faded(Mark),
    Mark(Mark),
    /// Stands in for a tile that a stone or a disc hides.
    Rim(Tint),
    /// Veils a small board that is closed.
    Veil,
    /// The mark that has won a small board.
    BigMark(Mark),
    Frame,
    /// Frames the small board to which a move would send this mark.
    BoardFrame(Mark),
    /// A line that ended the game. It runs to this cell.
    LineTo(Cell, Mark),
    /// A line that this mark has nearly completed. It runs to this cell.
    ThreatTo(Cell, Mark),
    /// A cell in which this mark would carry a threat out.
    ThreatPoint(Mark, Urgency),
    /// The two lines that show which cell a finger hides.
    RowGuide,
    ColumnGuide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tint {
    Mark(Mark),
    Value(Value),
    /// Hides the lines of a wooden board, which would cross a cell's text.
    Clearing,
    Accent,
}

/// The side of one of Ultimate's small boards.
pub const SMALL_BOARD: f32 = 3.0;

/// Where a cell's middle lies from the board's, in cells.
pub fn offset(rules: Rules, cell: Cell) -> Vec2 {
    Vec2::new(cell.column() as f32, cell.row() as f32) + 0.5 - size(rules) / 2.0
}

pub fn size(rules: Rules) -> Vec2 {
    Vec2::new(rules.width() as f32, rules.height() as f32)
}

impl Figure {
    /// How much larger it is than the shader draws it.
    pub(super) fn zoom(self, rules: Rules) -> f32 {
        match self {
            Self::On(_, Shape::BigMark(_)) => 1.2 * SMALL_BOARD,
            Self::On(_, Shape::LineTo(..)) if rules.rule() == Rule::Ultimate => SMALL_BOARD,
            Self::On(_, Shape::Forbidden) => 0.75,
            Self::Confetti(_) => 0.05 * size(rules).max_element(),
            _ => 1.0,
        }
    }

    /// Where it lies at rest.
    pub(super) fn transform(self, rules: Rules, has_stones: bool) -> Transform {
        let zoom = self.zoom(rules);
        let layer = |height: f32, size: Vec2| {
            Transform::from_xyz(0.0, 0.0, height).with_scale((zoom * size).extend(1.0))
        };
        let small_board = Vec2::splat(SMALL_BOARD);
        let whole = size(rules) + 2.0 * border(rules);
        let (cell, shape) = match self {
            Self::Grid => return layer(0.0, whole),
            Self::Rack => return layer(6.5, whole),
            Self::Confetti(_) => return layer(20.0, Vec2::ONE),
            Self::On(cell, shape) => (cell, shape),
        };
        let place = offset(rules, cell);
        // Spans the board along `axis`.
        let span = |height, axis: Vec2| {
            layer(height, Vec2::ONE.max(axis * size(rules)))
                .with_translation((-axis * place).extend(height))
        };
        match shape {
            Shape::Column(_) => span(6.8, Vec2::Y),
            Shape::RowGuide => span(4.2, Vec2::X),
            Shape::ColumnGuide => span(4.2, Vec2::Y),
            Shape::Shade => layer(1.0, small_board),
            Shape::LitBoard(_) => layer(8.5, small_board),
            Shape::Zone(side) | Shape::ClosedZone(side) => layer(1.0, Vec2::splat(side.into())),
            Shape::Tile(Tint::Accent) | Shape::Area => layer(3.0, Vec2::ONE),
            Shape::Tile(_) => layer(2.0, Vec2::ONE),
            Shape::DashedFrame | Shape::Forbidden => layer(4.0, Vec2::ONE),
            Shape::Ghost(_) | Shape::Faded(_) => layer(5.0, Vec2::ONE),
            // With room for a stone's shadow, which must not fall on its neighbours' tops.
            Shape::Mark(_) => layer(6.0 + 0.01 * (place.y - place.x), Vec2::splat(1.2)),
            Shape::Rim(Tint::Mark(_)) => layer(7.0, Vec2::splat(1.2)),
            Shape::Rim(_) => layer(7.5, Vec2::splat(1.2)),
            Shape::Veil => layer(7.0, small_board),
            Shape::BigMark(_) => layer(8.0, Vec2::ONE),
            Shape::Frame => layer(9.0, Vec2::ONE),
            Shape::BoardFrame(_) => layer(9.0, small_board),
            Shape::ThreatPoint(..) => layer(7.2, Vec2::ONE),
            Shape::LineTo(end, _) | Shape::ThreatTo(end, _) => {
                let along = offset(rules, end) - place;
                // It lies under stones, or it would cross out their numbers.
                let is_under = has_stones
                    || (matches!(shape, Shape::ThreatTo(..)) && rules.rule() != Rule::Gravity);
                let height = if is_under { 4.5 } else { 10.0 };
                layer(height, Vec2::new(along.length() / zoom, 0.0) + 1.3)
                    .with_translation((along / 2.0).extend(height))
                    .with_rotation(Quat::from_rotation_z(along.to_angle()))
            }
        }
    }
}
