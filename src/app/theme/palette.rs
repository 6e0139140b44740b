//! The colours of the board and the overlay.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use tictactree::game::Grade;
use tictactree::{Mark, Value};

use crate::app::platform::SystemTheme;
use crate::app::services::settings::{Settings, Theme};
use crate::app::services::stage::Stage;

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemTheme>().insert_resource(Palette::LIGHT);
    app.add_systems(Update, follow_theme.in_set(Stage::Follow));
}

fn follow_theme(settings: Res<Settings>, system: Res<SystemTheme>, mut palette: ResMut<Palette>) {
    let is_dark = match settings.theme {
        Theme::System => system.is_dark,
        chosen => chosen == Theme::Dark,
    };
    let has_stones = palette.has_stones;
    palette
        .set_if_neq(Palette { has_stones, ..if is_dark { Palette::DARK } else { Palette::LIGHT } });
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub is_dark: bool,
    /// The board that is on show is of wood, with stones.
    pub has_stones: bool,
    pub backdrop: Color32,
    pub board: Color32,
    pub grid: Color32,
    pub panel: Color32,
    /// Buttons and cards on the panel.
    pub control: Color32,
    pub control_hovered: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    /// A selected control.
    pub accent_wash: Color32,
    pub caution: Color32,
    pub danger: Color32,
    /// Blue and orange, which stay apart under every common colour blindness.
    marks: [Color32; 2],
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

impl Palette {
    pub const LIGHT: Self = Self {
        is_dark: false,
        has_stones: false,
        backdrop: hex(0xedeae2),
        board: hex(0xfffdf8),
        grid: hex(0xd8d2c4),
        panel: hex(0xfbf9f4),
        control: hex(0xefece4),
        control_hovered: hex(0xe6e2d7),
        text: hex(0x23272f),
        muted: hex(0x5b626e),
        accent: hex(0x146c48),
        on_accent: hex(0xffffff),
        accent_wash: hex(0xd9ecdf),
        caution: hex(0x835b00),
        danger: hex(0xb3261e),
        marks: [hex(0x1b5fc4), hex(0xb04a06)],
    };

    pub const DARK: Self = Self {
        is_dark: true,
        has_stones: false,
        backdrop: hex(0x14161b),
        board: hex(0x22262e),
        grid: hex(0x3b414d),
        panel: hex(0x1c1f26),
        control: hex(0x292e38),
        control_hovered: hex(0x343a46),
        text: hex(0xe8eaee),
        muted: hex(0xa4abb8),
        accent: hex(0x5fd19c),
        on_accent: hex(0x0c2117),
        accent_wash: hex(0x1f3d33),
        caution: hex(0xe8c15a),
        danger: hex(0xff8a80),
        marks: [hex(0x6db1ff), hex(0xffa85c)],
    };

    /// The colours of a wooden board, which is light in either theme.
    pub fn wood(&self) -> Self {
        Self {
            is_dark: false,
            has_stones: true,
            board: hex(if self.is_dark { 0xcba265 } else { 0xe6c082 }),
            grid: hex(0x4a3517),
            text: hex(0x1b140a),
            muted: hex(0x3d2c14),
            accent: hex(0x063f22),
            caution: hex(0x4a3000),
            danger: hex(0x750d07),
            marks: [hex(0x17181c), hex(0xf6f4ee)],
            ..*self
        }
    }

    /// The colours for what lies on the main board.
    pub fn on_board(&self) -> Self {
        if self.has_stones { self.wood() } else { *self }
    }

    /// The colour of Gravity's frame.
    pub fn rack(&self) -> Color32 {
        hex(if self.is_dark { 0x414b5e } else { 0xb3c0d4 })
    }

    /// The colours of one of Gravity's discs and of the sign on it. One side's is much the lighter.
    pub fn disc(mark: Mark) -> (Color32, Color32) {
        match mark {
            Mark::X => (hex(0x3380ea), hex(0xeaf3ff)),
            Mark::O => (hex(0xffb454), hex(0x9a4a08)),
        }
    }

    /// A bright colour that shows on wood and on either stone. No text is written in it.
    pub fn signal(value: Value) -> Color32 {
        hex(match value {
            Value::Win => 0x35c786,
            Value::Loss => 0xe5402e,
            Value::Draw | Value::Unknown => 0xffffff,
        })
    }

    pub fn mark(&self, mark: Mark) -> Color32 {
        self.marks[mark.index()]
    }

    /// The colour of a position that a search has met before.
    pub fn repeat(&self) -> Color32 {
        hex(if self.is_dark { 0xd39cff } else { 0x8f35b8 })
    }

    /// The colour of a plot's line.
    pub fn series(&self, index: usize) -> Color32 {
        let colours = [self.marks[1], self.marks[0], self.repeat(), self.text, self.accent];
        colours[index % colours.len()]
    }

    /// A bright colour for confetti, which no text lies on.
    pub fn festive(&self, index: usize) -> Color32 {
        let colours = [0x3d8bfd, 0xff8a3d, 0x2fbf7f, 0xffc933, 0xf2609e, 0xa777f2];
        hex(colours[index % colours.len()])
    }

    pub fn value(&self, value: Value) -> Color32 {
        match value {
            Value::Win => self.accent,
            Value::Loss => self.danger,
            Value::Draw | Value::Unknown => self.muted,
        }
    }

    /// The colour and the chess-style sign of a move that deserves one.
    pub fn flaw(&self, grade: Grade) -> Option<(Color32, &'static str)> {
        match grade {
            Grade::Inaccuracy => Some((self.caution, "?!")),
            Grade::Mistake => Some((self.danger, "?")),
            Grade::Blunder => Some((self.danger, "??")),
            _ => None,
        }
    }
}

/// The same colour for Bevy.
pub fn for_bevy(colour: Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(|colour| for_bevy(colour).luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn discs_differ_in_lightness_and_their_signs_stand_out() {
        let [x, o] = Mark::BOTH.map(Palette::disc);
        assert!(contrast(x.0, o.0) >= 2.0);
        assert!(contrast(x.0, x.1) >= 3.0 && contrast(o.0, o.1) >= 3.0);
    }

    #[test]
    fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
        for it in [Palette::LIGHT, Palette::DARK] {
            for ink in [
                it.text,
                it.muted,
                it.accent,
                it.caution,
                it.danger,
                it.repeat(),
                it.marks[0],
                it.marks[1],
            ] {
                for ground in [it.backdrop, it.board, it.panel, it.control] {
                    assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
                }
            }
            let wood = it.wood();
            for ink in [wood.text, wood.muted, wood.accent, wood.caution, wood.danger] {
                assert!(contrast(ink, wood.board) >= 4.5, "{ink:?} on {:?}", wood.board);
            }
            for (ink, ground) in [
                (it.on_accent, it.accent),
                (it.accent, it.accent_wash),
                (it.text, it.control_hovered),
                (it.muted, it.control_hovered),
            ] {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }
}
