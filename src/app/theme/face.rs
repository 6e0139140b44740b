//! The levels' faces: a chick, a rabbit, a cat, a fox and an owl.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use tictactree::Level;

const INK: Color32 = Color32::from_rgb(0x2b, 0x25, 0x2e);
const CREAM: Color32 = Color32::from_rgb(0xff, 0xf6, 0xe5);
const PINK: Color32 = Color32::from_rgb(0xf4, 0x9a, 0xa6);
const BEAK: Color32 = Color32::from_rgb(0xf0, 0x82, 0x1e);
const SWEAT: Color32 = Color32::from_rgb(0x4f, 0xb0, 0xff);
const SIDES: [f32; 2] = [-1.0, 1.0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Pleased,
    Worried,
}

/// Draws in units of half the face's square, from its middle. y runs down.
struct Brush<'a> {
    painter: &'a Painter,
    square: Rect,
}

impl Brush<'_> {
    fn unit(&self) -> f32 {
        self.square.width() / 2.0
    }

    fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        self.square.center() + self.unit() * vec2(x, y)
    }

    fn oval(&self, centre: (f32, f32), radii: (f32, f32), colour: Color32) {
        self.painter.add(Shape::ellipse_filled(
            self.at(centre),
            self.unit() * Vec2::from(radii),
            colour,
        ));
    }

    fn disc(&self, centre: (f32, f32), radius: f32, colour: Color32) {
        self.oval(centre, (radius, radius), colour);
    }

    fn triangle(&self, corners: [(f32, f32); 3], colour: Color32) {
        let mut points = corners.map(|corner| self.at(corner));
        // egui smooths the edges only of shapes that run clockwise.
        if (points[1] - points[0]).rot90().dot(points[2] - points[0]) > 0.0 {
            points.reverse();
        }
        self.painter.add(Shape::convex_polygon(points.to_vec(), colour, Stroke::NONE));
    }

    /// A line that sags by `sag` in its middle.
    fn curve(&self, from: (f32, f32), to: (f32, f32), sag: f32, width: f32) {
        let point = |step: u8| {
            let along = f32::from(step) / 8.0;
            self.at(from).lerp(self.at(to), along)
                + vec2(0.0, sag * self.unit() * (PI * along).sin())
        };
        self.painter.line((0..=8).map(point).collect(), Stroke::new(width * self.unit(), INK));
    }
}

/// Paints the head, and returns whether it has a beak in place of a mouth.
fn head(brush: &Brush, level: Level) -> bool {
    let both = |draw: &dyn Fn(f32)| SIDES.into_iter().for_each(draw);
    let nose = |colour| brush.triangle([(-0.1, 0.29), (0.1, 0.29), (0.0, 0.41)], colour);
    match level {
        Level::Beginner => {
            let down = Color32::from_rgb(0xff, 0xd2, 0x3f);
            both(&|side| brush.oval((0.13 * side, -0.62), (0.1, 0.18), down));
            brush.oval((0.0, -0.7), (0.1, 0.24), down);
            brush.oval((0.0, 0.18), (0.8, 0.75), down);
            both(&|side| brush.oval((0.52 * side, 0.38), (0.14, 0.09), PINK));
        }
        Level::Easy => {
            let fur = Color32::from_rgb(0xdd, 0xc3, 0xa5);
            both(&|side| brush.oval((0.34 * side, -0.52), (0.2, 0.48), fur));
            both(&|side| brush.oval((0.34 * side, -0.58), (0.09, 0.3), PINK));
            brush.oval((0.0, 0.28), (0.76, 0.65), fur);
            brush.oval((0.0, 0.53), (0.36, 0.3), CREAM);
            nose(PINK);
        }
        Level::Medium => {
            let fur = Color32::from_rgb(0xa6, 0xb3, 0xc6);
            both(&|side| {
                brush.triangle([(0.8 * side, 0.05), (0.74 * side, -0.86), (0.12 * side, -0.4)], fur)
            });
            both(&|side| {
                brush.triangle(
                    [(0.66 * side, -0.25), (0.64 * side, -0.64), (0.34 * side, -0.4)],
                    PINK,
                )
            });
            brush.oval((0.0, 0.2), (0.84, 0.72), fur);
            brush.oval((0.0, 0.53), (0.36, 0.29), CREAM);
            for tip in [0.3, 0.56] {
                both(&|side| brush.curve((0.5 * side, 0.43), (0.96 * side, tip), 0.0, 0.035));
            }
            nose(PINK);
        }
        Level::Hard => {
            let fur = Color32::from_rgb(0xf0, 0x7f, 0x3c);
            both(&|side| {
                brush.triangle([(0.82 * side, 0.0), (0.78 * side, -0.96), (0.1 * side, -0.42)], fur)
            });
            both(&|side| {
                brush.triangle(
                    [(0.68 * side, -0.25), (0.67 * side, -0.7), (0.34 * side, -0.42)],
                    INK,
                )
            });
            brush.oval((0.0, 0.08), (0.82, 0.6), fur);
            brush.triangle([(-1.0, 0.3), (1.0, 0.3), (0.0, 0.96)], fur);
            both(&|side| {
                brush.triangle([(side, 0.3), (0.7 * side, -0.1), (0.3 * side, 0.32)], fur)
            });
            brush.triangle([(-0.78, 0.34), (0.78, 0.34), (0.0, 0.87)], CREAM);
            nose(INK);
        }
        _ => {
            let feathers = Color32::from_rgb(0x86, 0x68, 0xb8);
            both(&|side| {
                brush.triangle(
                    [(0.8 * side, -0.1), (0.88 * side, -0.9), (0.1 * side, -0.5)],
                    feathers,
                )
            });
            brush.oval((0.0, 0.14), (0.86, 0.8), feathers);
            both(&|side| brush.disc((0.34 * side, 0.02), 0.4, CREAM));
        }
    }
    matches!(level, Level::Beginner | Level::Master)
}

fn eyes(brush: &Brush, mood: Mood, size: f32) {
    for side in SIDES {
        let x = 0.33 * side;
        let (left, right) = (x - 0.14, x + 0.14);
        let open = |(x, y): (f32, f32)| {
            brush.oval((x, y), (size, 1.15 * size), INK);
            brush.disc((x + 0.3 * size, y - 0.4 * size), 0.35 * size, Color32::WHITE);
        };
        match mood {
            Mood::Calm => open((x, 0.06)),
            Mood::Pleased => brush.curve((left, 0.11), (right, 0.11), -0.15, 0.08),
            Mood::Thinking => {
                brush.disc((x, 0.04), size + 0.07, Color32::WHITE);
                brush.disc((x - 0.06, -0.02), 0.9 * size, INK);
                let brow = if side < 0.0 { (-0.27, -0.07) } else { (-0.19, 0.0) };
                brush.curve((left, brow.0), (right, brow.0), brow.1, 0.06);
            }
            Mood::Worried => {
                open((x, 0.08));
                brush.curve((0.17 * side, -0.26), (0.5 * side, -0.11), 0.03, 0.06);
            }
        }
    }
}

fn mouth(brush: &Brush, mood: Mood) {
    match mood {
        Mood::Calm => brush.curve((-0.15, 0.53), (0.15, 0.53), 0.07, 0.055),
        Mood::Thinking => brush.curve((-0.05, 0.6), (0.17, 0.55), 0.0, 0.055),
        Mood::Pleased => brush.curve((-0.23, 0.49), (0.23, 0.49), 0.17, 0.07),
        Mood::Worried => brush.curve((-0.15, 0.64), (0.15, 0.64), -0.09, 0.055),
    }
}

fn beak(brush: &Brush, mood: Mood) {
    if mood == Mood::Pleased {
        brush.triangle([(-0.13, 0.42), (0.13, 0.42), (0.0, 0.7)], BEAK.lerp_to_gamma(INK, 0.35));
    }
    brush.triangle([(-0.17, 0.3), (0.17, 0.3), (0.0, 0.55)], BEAK);
}

pub fn paint(painter: &Painter, square: Rect, level: Level, mood: Mood) {
    let brush = Brush { painter, square };
    let has_beak = head(&brush, level);
    eyes(&brush, mood, if level == Level::Master { 0.15 } else { 0.1 });
    if has_beak {
        beak(&brush, mood)
    } else {
        mouth(&brush, mood)
    }
    if mood == Mood::Worried {
        brush.triangle([(0.72, -0.17), (0.94, -0.17), (0.83, -0.46)], SWEAT);
        brush.disc((0.83, -0.13), 0.12, SWEAT);
    }
}
