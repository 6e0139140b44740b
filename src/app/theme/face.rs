//! The characters' faces.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use tictactree::game::Character;

const INK: Color32 = Color32::from_rgb(0x2b, 0x25, 0x2e);
const CREAM: Color32 = Color32::from_rgb(0xff, 0xf6, 0xe5);
const PINK: Color32 = Color32::from_rgb(0xf4, 0x9a, 0xa6);
const SAND: Color32 = Color32::from_rgb(0xf0, 0xd3, 0xab);
const GOLD: Color32 = Color32::from_rgb(0xe8, 0xa3, 0x0c);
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
fn head(brush: &Brush, character: Character) -> bool {
    let both = |draw: &dyn Fn(f32)| SIDES.into_iter().for_each(draw);
    let nose = |colour| brush.triangle([(-0.1, 0.29), (0.1, 0.29), (0.0, 0.41)], colour);
    // Most have round ears and a muzzle.
    let round = |fur, (ear, inner): (f32, Color32), (x, y): (f32, f32)| {
        both(&|side| brush.disc((x * side, y), ear, fur));
        both(&|side| brush.disc((x * side, y), 0.6 * ear, inner));
        brush.oval((0.0, 0.2), (0.8, 0.72), fur);
    };
    let muzzle = |colour| brush.oval((0.0, 0.53), (0.38, 0.3), colour);
    match character {
        Character::Mouse => {
            round(Color32::from_rgb(0xc4, 0xbd, 0xc2), (0.42, PINK), (0.56, -0.46));
            both(&|side| brush.curve((0.4 * side, 0.45), (0.95 * side, 0.52), 0.0, 0.03));
            nose(PINK);
        }
        Character::Frog => {
            let skin = Color32::from_rgb(0x6d, 0xbe, 0x5a);
            both(&|side| brush.disc((0.38 * side, -0.08), 0.42, skin));
            brush.oval((0.0, 0.42), (0.95, 0.5), skin);
            both(&|side| brush.disc((0.34 * side, 0.0), 0.27, CREAM));
            both(&|side| brush.oval((0.62 * side, 0.5), (0.14, 0.09), PINK));
        }
        Character::Bear => {
            round(Color32::from_rgb(0xa9, 0x74, 0x48), (0.28, SAND), (0.58, -0.48));
            muzzle(SAND);
            nose(INK);
        }
        Character::Panda => {
            let patch = Color32::from_rgb(0x5a, 0x56, 0x62);
            round(patch, (0.28, patch), (0.58, -0.48));
            brush.oval((0.0, 0.2), (0.76, 0.68), Color32::WHITE);
            both(&|side| {
                brush.oval((0.35 * side, 0.08), (0.24, 0.28), patch.lerp_to_gamma(CREAM, 0.3))
            });
            nose(INK);
        }
        Character::Monkey => {
            round(Color32::from_rgb(0x8a, 0x5a, 0x3c), (0.24, SAND), (0.76, 0.12));
            both(&|side| brush.disc((0.29 * side, 0.04), 0.34, SAND));
            brush.oval((0.0, 0.48), (0.5, 0.36), SAND);
            both(&|side| brush.disc((0.06 * side, 0.35), 0.035, INK));
        }
        Character::Tiger => {
            round(Color32::from_rgb(0xf6, 0xa6, 0x2d), (0.26, CREAM), (0.58, -0.48));
            brush.triangle([(-0.1, -0.52), (0.1, -0.52), (0.0, -0.14)], INK);
            for y in [0.14, 0.4] {
                both(&|side| {
                    brush.triangle(
                        [(0.79 * side, y - 0.07), (0.77 * side, y + 0.07), (0.5 * side, y + 0.04)],
                        INK,
                    )
                });
            }
            muzzle(CREAM);
            nose(PINK);
        }
        Character::Chick => {
            let down = Color32::from_rgb(0xff, 0xd2, 0x3f);
            both(&|side| brush.oval((0.13 * side, -0.62), (0.1, 0.18), down));
            brush.oval((0.0, -0.7), (0.1, 0.24), down);
            brush.oval((0.0, 0.18), (0.8, 0.75), down);
            both(&|side| brush.oval((0.52 * side, 0.38), (0.14, 0.09), PINK));
        }
        Character::Rabbit => {
            let fur = Color32::from_rgb(0xdd, 0xc3, 0xa5);
            both(&|side| brush.oval((0.34 * side, -0.52), (0.2, 0.48), fur));
            both(&|side| brush.oval((0.34 * side, -0.58), (0.09, 0.3), PINK));
            brush.oval((0.0, 0.28), (0.76, 0.65), fur);
            brush.oval((0.0, 0.53), (0.36, 0.3), CREAM);
            nose(PINK);
        }
        Character::Cat => {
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
        Character::Fox | Character::Wolf => {
            let is_fox = character == Character::Fox;
            let fur = if is_fox {
                Color32::from_rgb(0xf0, 0x7f, 0x3c)
            } else {
                Color32::from_rgb(0x7d, 0x87, 0x96)
            };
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
    matches!(character, Character::Chick | Character::Owl)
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

pub fn paint(painter: &Painter, square: Rect, character: Character, mood: Mood) {
    let brush = Brush { painter, square };
    let has_beak = head(&brush, character);
    eyes(&brush, mood, if character == Character::Owl { 0.15 } else { 0.1 });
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

/// A person's face stands on a disc, so that it is not taken for the opponent of that name.
pub fn paint_person(painter: &Painter, square: Rect, face: Character, ground: Color32) {
    painter.circle_filled(square.center(), square.width() / 2.0, ground);
    paint(painter, square.shrink(0.13 * square.width()), face, Mood::Pleased);
}

/// A row of three stars in `rect`, of which `earned` are filled.
pub fn stars(painter: &Painter, rect: Rect, earned: usize, unearned: Color32) {
    let side = rect.height().min(rect.width() / 3.0);
    for place in 0..3 {
        let centre = rect.center() + vec2((place as f32 - 1.0) * side, 0.0);
        let brush = Brush { painter, square: Rect::from_center_size(centre, Vec2::splat(side)) };
        let corner = |step: f32, reach: f32| {
            (reach * (step * PI / 5.0).sin(), -reach * (step * PI / 5.0).cos())
        };
        for tip in [0.0, 2.0, 4.0, 6.0, 8.0] {
            let colour = if place < earned { GOLD } else { unearned };
            brush.triangle(
                [corner(tip, 0.98), corner(tip + 3.0, 0.44), corner(tip - 3.0, 0.44)],
                colour,
            );
        }
    }
}
