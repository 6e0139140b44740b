//! Each figure's outline, colour and pen.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use tictactree::game::Urgency;
use tictactree::{Mark, Rule, Rules, Value};

use super::figure::{Figure, SMALL_BOARD, Shape, Tint, offset, size};
use super::ink::{Ink, Outline};
use crate::app::services::settings::BoardLook;
use crate::app::theme::grid::{HOLE, border};
use crate::app::theme::palette::{Palette, for_bevy};

/// A stone's radius, in cells.
const STONE: f32 = 0.47;
/// A blue that stands out on wood, beside both colours of stone.
const THREAT: Color32 = Color32::from_rgb(0x2f, 0x6f, 0xd8);

fn linear(colour: Color32) -> LinearRgba {
    for_bevy(colour).to_linear()
}

impl Ink {
    fn new(outline: Outline, colour: Color32, pen: f32) -> Self {
        Self { outline: outline as u32, colour: linear(colour), pen, progress: 1.0, ..default() }
    }

    fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    fn opacity(self, opacity: f32) -> Self {
        Self { colour: self.colour.with_alpha(opacity), ..self }
    }

    fn lines(self, line: Color32, trim: Color32) -> Self {
        Self { line_colour: linear(line), trim_colour: linear(trim), ..self }
    }
}

/// The board that a figure is drawn for.
struct Style {
    rules: Rules,
    palette: Palette,
    is_paper: bool,
}

impl Style {
    /// Mixed here, since the renderer's linear blending makes a wash too strong on a dark board.
    fn wash(&self, colour: Color32, share: f32) -> Color32 {
        self.palette.board.lerp_to_gamma(colour, share)
    }

    fn by_theme(&self, light: f32, dark: f32) -> f32 {
        if self.palette.is_dark { dark } else { light }
    }

    fn pencil_line(&self) -> Color32 {
        self.palette.grid.lerp_to_gamma(self.palette.text, 0.45)
    }

    fn grid(&self) -> Ink {
        let Self { palette, rules, is_paper } = self;
        let (line, tray, pen) = match is_paper {
            true => (self.pencil_line(), palette.muted, 0.009),
            false => (palette.grid, palette.grid.lerp_to_gamma(palette.text, 0.1), 0.006),
        };
        let grid = Ink::new(Outline::Grid, palette.board, pen).lines(line, tray);
        match rules.rule() {
            _ if palette.has_stones => Ink { outline: Outline::Goban as u32, pen: 0.014, ..grid },
            // Only what shows through the holes.
            Rule::Gravity => Ink::new(Outline::Tile, palette.board, 0.0).radius(0.4),
            Rule::Ultimate => Ink { period: SMALL_BOARD, ..grid },
            _ => grid,
        }
    }

    fn flat(&self, shape: Shape) -> Ink {
        let Self { palette, rules, is_paper } = self;
        // Small cells need a bolder pen to read as well.
        let pen = 0.044 + 0.0014 * size(*rules).max_element();
        let sign = |mark, colour, pen| {
            Ink::new(if mark == Mark::X { Outline::Cross } else { Outline::Ring }, colour, pen)
        };
        let fill = |colour| Ink::new(Outline::Tile, colour, 0.0);
        // Hatching covers less than paint does.
        let strength = if *is_paper { 1.6 } else { 1.0 };
        let tile = |colour, share: f32| fill(self.wash(colour, strength * share));
        let stroke = |colour| Ink::new(Outline::Stroke, colour, 0.6 * pen).radius(0.35);
        match shape {
            Shape::Column(_) => {
                let (colour, opacity) = match is_paper {
                    true => (palette.grid, 0.5),
                    false => {
                        (palette.rack().lerp_to_gamma(Color32::WHITE, self.by_theme(0.4, 0.1)), 1.0)
                    }
                };
                Ink::new(Outline::Column, colour, 0.0).radius(HOLE).opacity(opacity)
            }
            Shape::Shade if palette.is_dark => fill(Color32::BLACK).opacity(0.3),
            Shape::Shade => fill(palette.grid).opacity(0.3),
            Shape::LitBoard(mark) => Ink::new(Outline::Frame, palette.mark(mark), 0.028),
            Shape::Tile(Tint::Mark(mark)) | Shape::Rim(Tint::Mark(mark)) => {
                tile(palette.mark(mark), 0.14)
            }
            Shape::Tile(Tint::Value(value)) => tile(palette.value(value), 0.14),
            Shape::Tile(Tint::Accent) | Shape::Area => tile(palette.accent, 0.2),
            Shape::Tile(Tint::Clearing) | Shape::Rim(_) => fill(palette.board),
            Shape::Zone(_) => Ink::new(Outline::Frame, palette.accent, 0.035),
            Shape::ClosedZone(_) => fill(Color32::BLACK).opacity(0.3),
            Shape::Forbidden => Ink::new(Outline::Cross, Palette::signal(Value::Loss), 0.065),
            Shape::DashedFrame => Ink::new(Outline::DashedFrame, palette.muted, 0.0),
            Shape::Ghost(mark) => sign(mark, self.wash(palette.mark(mark), 0.36), pen),
            Shape::Faded(mark) => sign(mark, self.wash(palette.mark(mark), 0.45), 0.55 * pen),
            Shape::Mark(mark) => sign(mark, palette.mark(mark), pen),
            Shape::Veil => fill(palette.board).opacity(self.by_theme(0.7, 0.94)),
            Shape::BigMark(mark) => sign(mark, palette.mark(mark), 0.9 * pen),
            Shape::Frame => Ink::new(Outline::Frame, palette.accent, 0.012),
            Shape::BoardFrame(mark) => Ink::new(Outline::Frame, palette.mark(mark), 0.014),
            Shape::LineTo(..) if rules.rule() == Rule::Misere => stroke(palette.danger),
            Shape::LineTo(_, mark) => stroke(palette.mark(mark).lerp_to_gamma(palette.text, 0.3)),
            Shape::ThreatTo(_, mark) => {
                Ink::new(Outline::Stroke, self.wash(palette.mark(mark), 0.4), 0.5 * pen).radius(0.1)
            }
            Shape::ThreatPoint(mark, Urgency::Now) => {
                Ink::new(Outline::Spot, palette.mark(mark), 0.0).radius(0.13)
            }
            Shape::ThreatPoint(mark, _) => {
                Ink::new(Outline::Circle, palette.mark(mark), 0.5 * pen).radius(0.13)
            }
            Shape::RowGuide | Shape::ColumnGuide => {
                Ink::new(Outline::Hairline, self.wash(palette.accent, 0.7), 0.03)
            }
        }
    }

    /// What differs on a wooden board.
    fn on_wood(&self, shape: Shape) -> Ink {
        let wood = &self.palette;
        let stone = |mark, shadow| Ink::new(Outline::Stone, wood.mark(mark), shadow).radius(STONE);
        let spot = |colour| Ink::new(Outline::Spot, colour, 0.0).radius(STONE - 0.01);
        match shape {
            Shape::Mark(mark) => stone(mark, 1.0),
            Shape::Ghost(mark) => {
                stone(mark, 0.0).opacity(if mark == Mark::X { 0.68 } else { 0.55 })
            }
            Shape::Tile(Tint::Clearing | Tint::Mark(_)) => spot(wood.board),
            // Spots would look like stones, and hide the lines and the signs of threats.
            Shape::Area => Ink::new(Outline::Tile, signal(Tint::Accent), 0.0).opacity(0.35),
            Shape::Tile(tint) => spot(self.wash(signal(tint), 0.45)),
            Shape::DashedFrame => Ink::new(Outline::DashedCircle, wood.muted, 0.0).radius(0.44),
            Shape::Rim(Tint::Mark(mark)) => {
                Ink::new(Outline::Circle, wood.mark(mark.opponent()), 0.024).radius(0.36)
            }
            Shape::Rim(tint) => Ink::new(Outline::Circle, signal(tint), 0.05).radius(STONE + 0.01),
            Shape::Frame => Ink::new(Outline::Frame, wood.accent, 0.03),
            Shape::LineTo(..) => Ink::new(Outline::Stroke, signal(Tint::Accent), 0.6).opacity(0.65),
            Shape::ThreatTo(..) => Ink::new(Outline::Stroke, THREAT, 0.2).opacity(0.75),
            Shape::ThreatPoint(mark, Urgency::Now) => {
                Ink::new(Outline::Spot, wood.mark(mark), 0.0).radius(0.16)
            }
            Shape::ThreatPoint(mark, _) => {
                Ink::new(Outline::Circle, wood.mark(mark), 0.035).radius(0.14)
            }
            Shape::RowGuide | Shape::ColumnGuide => Ink::new(Outline::Hairline, wood.accent, 0.06),
            _ => self.flat(shape),
        }
    }

    /// What differs in Gravity's frame.
    fn in_rack(&self, shape: Shape) -> Ink {
        let palette = &self.palette;
        let disc = |mark, strength| {
            let (face, sign) = match self.is_paper {
                true => (self.wash(Palette::disc(mark).0, 0.5), palette.mark(mark)),
                false => Palette::disc(mark),
            };
            let outline = if mark == Mark::X { Outline::CrossDisc } else { Outline::RingDisc };
            Ink::new(outline, self.wash(face, strength), 0.036)
                .lines(self.wash(sign, strength), palette.board)
                .radius(HOLE + 0.03)
        };
        let highlight = |tint| match tint {
            Tint::Mark(mark) => {
                palette.mark(mark).lerp_to_gamma(palette.text, self.by_theme(0.55, 0.85))
            }
            Tint::Clearing => palette.text,
            Tint::Value(value) => palette.value(value),
            Tint::Accent => palette.accent,
        };
        match shape {
            Shape::Mark(mark) => disc(mark, 1.0),
            Shape::Ghost(mark) => disc(mark, 0.4),
            Shape::Tile(Tint::Mark(_)) => self.flat(Shape::Tile(Tint::Clearing)),
            Shape::DashedFrame => {
                Ink::new(Outline::DashedCircle, palette.muted, 0.0).radius(HOLE - 0.05)
            }
            Shape::Rim(tint) => {
                Ink::new(Outline::Circle, highlight(tint), 0.025).radius(HOLE + 0.015)
            }
            Shape::ThreatTo(_, mark) => {
                Ink::new(Outline::Stroke, highlight(Tint::Mark(mark)), 0.03).opacity(0.6)
            }
            Shape::LineTo(_, mark) => {
                Ink::new(Outline::Links, highlight(Tint::Mark(mark)), 0.035).radius(HOLE + 0.015)
            }
            _ => self.flat(shape),
        }
    }
}

/// The colour of a tint on wood.
fn signal(tint: Tint) -> Color32 {
    Palette::signal(match tint {
        Tint::Value(value) => value,
        Tint::Accent => Value::Win,
        Tint::Mark(_) | Tint::Clearing => Value::Unknown,
    })
}

impl Figure {
    /// The figure's ink once it is fully drawn.
    pub(super) fn ink(self, rules: Rules, palette: &Palette, look: BoardLook) -> Ink {
        let palette = palette.on_board();
        let is_paper = look == BoardLook::Paper && !palette.has_stones;
        let has_rack = rules.rule() == Rule::Gravity;
        let style = Style { rules, palette, is_paper };
        let mut ink = match self {
            Self::Grid => style.grid(),
            Self::Rack => Ink::new(Outline::Rack, palette.rack(), 0.009)
                .lines(style.pencil_line(), palette.board)
                .radius(HOLE),
            Self::On(_, shape) if palette.has_stones => style.on_wood(shape),
            Self::On(_, shape) if has_rack => style.in_rack(shape),
            Self::On(_, shape) => style.flat(shape),
            Self::Confetti(seed) => {
                let outline = [Outline::Cross, Outline::Ring, Outline::Stroke][seed as usize % 3];
                Ink::new(outline, palette.festive(seed as usize / 3), 0.11).radius(0.3)
            }
        };
        if let Self::On(cell, shape) = self {
            ink.seed = (7 * cell.column() + 19 * cell.row()) as f32;
            if let Shape::LineTo(end, _) = shape {
                ink.period =
                    (offset(rules, end) - offset(rules, cell)).abs().min(Vec2::ONE).length();
            }
        }
        let is_plain = match self {
            Self::Grid => has_rack,
            _ => matches!(self, Self::Confetti(_) | Self::On(_, Shape::Veil | Shape::Shade)),
        };
        Ink {
            size: self.transform(rules, palette.has_stones).scale.truncate() / self.zoom(rules),
            border: if matches!(self, Self::Grid | Self::Rack) { border(rules) } else { 0.0 },
            pencil: f32::from(is_paper && !is_plain),
            ..ink
        }
    }
}
