//! Each figure's outline, colour and pen.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use tictactree::{Mark, Rule, Rules, Value};

use super::figure::{Figure, SMALL_BOARD, Shape, Tint, size};
use super::ink::{Ink, Outline};
use crate::app::services::settings::BoardLook;
use crate::app::theme::palette::{Palette, for_bevy};

/// As a distance between bold lines: further than any board is wide.
const NEVER: f32 = 1000.0;

fn outline_of(mark: Mark) -> Outline {
    if mark == Mark::X { Outline::Cross } else { Outline::Ring }
}

fn style(
    shape: Shape,
    rules: Rules,
    palette: &Palette,
    look: BoardLook,
) -> (Outline, Color32, f32) {
    // Small cells need a bolder pen to read as well.
    let pen = 0.044 + 0.0014 * size(rules).max_element();
    // Mixed here, since the renderer's linear blending makes a wash too strong on a dark board.
    let wash = |colour, share| palette.board.lerp_to_gamma(colour, share);
    // Hatching covers less than paint does.
    let strength = if look == BoardLook::Paper { 1.6 } else { 1.0 };
    let tile = |colour, share: f32| (Outline::Tile, wash(colour, strength * share), 0.0);
    match shape {
        Shape::Column(mark) => (Outline::Tile, palette.mark(mark), 0.0),
        Shape::Shade => {
            (Outline::Tile, if palette.is_dark { Color32::BLACK } else { palette.grid }, 0.0)
        }
        Shape::LitBoard(mark) => (Outline::Frame, palette.mark(mark), 0.045),
        Shape::Tile(Tint::Mark(mark)) => tile(palette.mark(mark), 0.14),
        Shape::Tile(Tint::Value(value)) => tile(palette.value(value), 0.14),
        Shape::Tile(Tint::Accent) => tile(palette.accent, 0.2),
        Shape::Tile(Tint::Clearing) => tile(palette.board, 0.0),
        Shape::Zone(_) => (Outline::Frame, palette.accent, 0.035),
        Shape::ClosedZone(_) => (Outline::Tile, Palette::signal(Value::Loss), 0.0),
        Shape::Forbidden => (Outline::Cross, Palette::signal(Value::Loss), 0.065),
        Shape::Rim => (Outline::Rim, Palette::signal(Value::Loss), 0.035),
        Shape::DashedFrame => (Outline::DashedFrame, palette.text, 0.0),
        Shape::Ghost(mark) => (outline_of(mark), wash(palette.mark(mark), 0.36), pen),
        Shape::Faded(mark) => (outline_of(mark), wash(palette.mark(mark), 0.45), 0.55 * pen),
        Shape::Mark(mark) => (outline_of(mark), palette.mark(mark), pen),
        Shape::Veil => (Outline::Tile, palette.board, 0.0),
        Shape::BigMark(mark) => (outline_of(mark), palette.mark(mark), 0.9 * pen),
        Shape::Frame => (Outline::Frame, palette.accent, 0.012),
        Shape::BoardFrame(mark) => (Outline::Frame, palette.mark(mark), 0.018),
        Shape::LineTo(..) if rules.rule() == Rule::Misere => {
            (Outline::Stroke, palette.danger, 0.6 * pen)
        }
        Shape::LineTo(_, mark) => {
            (Outline::Stroke, palette.mark(mark).lerp_to_gamma(palette.text, 0.3), 0.6 * pen)
        }
    }
}

/// What differs on a wooden board.
fn style_on_wood(shape: Shape, wood: &Palette) -> Option<(Outline, Color32, f32)> {
    let tile = |value| (Outline::Tile, wood.board.lerp_to_gamma(Palette::signal(value), 0.45), 0.0);
    Some(match shape {
        Shape::Mark(mark) => (Outline::Stone, wood.mark(mark), 1.0),
        Shape::Ghost(mark) => (Outline::Stone, wood.mark(mark), 0.0),
        Shape::Tile(Tint::Value(value)) => tile(value),
        Shape::Tile(Tint::Accent) => tile(Value::Win),
        Shape::Tile(Tint::Mark(_)) => tile(Value::Unknown),
        Shape::Frame => (Outline::Frame, wood.accent, 0.03),
        Shape::LineTo(..) => (Outline::Stroke, Palette::signal(Value::Loss), 0.04),
        _ => return None,
    })
}

impl Figure {
    /// The figure's ink once it is fully drawn.
    pub(super) fn ink(self, rules: Rules, palette: &Palette, look: BoardLook) -> Ink {
        let palette = &palette.on_board();
        let look = if palette.has_stones { BoardLook::Clean } else { look };
        let is_paper = look == BoardLook::Paper
            && !matches!(self, Self::Confetti(_) | Self::On(_, Shape::Veil | Shape::Shade));
        let ((outline, colour, pen), seed) = match self {
            Self::Grid if palette.has_stones => ((Outline::Goban, palette.board, 0.014), 0),
            Self::Grid => ((Outline::Grid, palette.board, if is_paper { 0.009 } else { 0.006 }), 0),
            Self::On(cell, shape) => {
                let on_wood = style_on_wood(shape, palette).filter(|_| palette.has_stones);
                (
                    on_wood.unwrap_or_else(|| style(shape, rules, palette, look)),
                    7 * cell.column() + 19 * cell.row(),
                )
            }
            Self::Confetti(seed) => {
                let outline = [Outline::Cross, Outline::Ring, Outline::Stroke][seed as usize % 3];
                ((outline, palette.festive(seed as usize / 3), 0.11), 0)
            }
        };
        // The grid shows through these. Linear blending makes light ink on a dark ground stronger.
        let opacity = match (self, palette.is_dark) {
            (Self::On(_, Shape::Veil), true) => 0.94,
            (Self::On(_, Shape::Veil), false) => 0.62,
            (Self::On(_, Shape::Shade), true) => 0.45,
            (Self::On(_, Shape::Shade), false) => 0.33,
            (Self::On(_, Shape::Column(_)), true) => 0.025,
            (Self::On(_, Shape::Column(_)), false) => 0.12,
            (Self::On(_, Shape::ClosedZone(_)), _) => 0.2,
            (Self::On(_, Shape::Ghost(Mark::X)), _) if palette.has_stones => 0.68,
            (Self::On(_, Shape::Ghost(Mark::O)), _) if palette.has_stones => 0.55,
            _ => 1.0,
        };
        let line = palette.grid.lerp_to_gamma(palette.text, if is_paper { 0.45 } else { 0.0 });
        let boldness = if rules.rule() == Rule::Gravity { 0.16 } else { 0.45 };
        Ink {
            colour: for_bevy(colour).to_linear().with_alpha(opacity),
            line_colour: for_bevy(line).to_linear(),
            bold_line_colour: for_bevy(line.lerp_to_gamma(palette.text, boldness)).to_linear(),
            size: self.transform(rules).scale.truncate() / self.zoom(rules),
            bold_every: match rules.rule() {
                Rule::Ultimate => Vec2::splat(SMALL_BOARD),
                Rule::Gravity => Vec2::new(1.0, NEVER),
                _ => Vec2::splat(NEVER),
            },
            progress: 1.0,
            pen,
            pencil: f32::from(is_paper),
            seed: seed as f32,
            outline: outline as u32,
        }
    }
}
