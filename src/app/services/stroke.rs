//! Key strokes, whatever the keyboard's layout.

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A capital, a digit, `+` or `-`.
    Symbol(char),
    Named(KeyCode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub key: Key,
    /// Ctrl, or Command on a Mac.
    pub command: bool,
    pub shift: bool,
}

/// The key that the layout makes of this one: Caps Lock may be Ctrl, and the keypad may be arrows.
pub fn meant_key(input: &KeyboardInput) -> KeyCode {
    match input.logical_key {
        LogicalKey::Control => KeyCode::ControlLeft,
        LogicalKey::Enter => KeyCode::Enter,
        LogicalKey::Space => KeyCode::Space,
        LogicalKey::ArrowLeft => KeyCode::ArrowLeft,
        LogicalKey::ArrowRight => KeyCode::ArrowRight,
        LogicalKey::ArrowUp => KeyCode::ArrowUp,
        LogicalKey::ArrowDown => KeyCode::ArrowDown,
        LogicalKey::Home => KeyCode::Home,
        LogicalKey::End => KeyCode::End,
        LogicalKey::PageUp => KeyCode::PageUp,
        LogicalKey::PageDown => KeyCode::PageDown,
        _ => input.key_code,
    }
}

impl Key {
    /// A letter is the one on the key if that is Latin, and otherwise the one in its place on QWERTY.
    pub fn of(input: &KeyboardInput) -> Self {
        let typed = match &input.logical_key {
            LogicalKey::Character(text) => text.chars().next().filter(char::is_ascii_alphanumeric),
            _ => None,
        };
        let code = meant_key(input);
        let name = format!("{code:?}");
        let placed = match code {
            KeyCode::Equal | KeyCode::NumpadAdd => Some('+'),
            KeyCode::Minus | KeyCode::NumpadSubtract => Some('-'),
            _ => name
                .strip_prefix("Key")
                .or(name.strip_prefix("Digit"))
                .and_then(|rest| rest.chars().next()),
        };
        match typed.or(placed) {
            Some(symbol) => Self::Symbol(symbol.to_ascii_uppercase()),
            None if code == KeyCode::NumpadEnter => Self::Named(KeyCode::Enter),
            None => Self::Named(code),
        }
    }

    /// Whether a control that has the focus uses this key itself.
    pub fn operates_controls(self) -> bool {
        use KeyCode::*;
        matches!(self, Self::Named(ArrowLeft | ArrowRight | ArrowUp | ArrowDown | Enter | Space))
    }
}

impl Stroke {
    /// Each arrow, with the columns and rows that it goes.
    pub const ARROWS: [(Self, isize, isize); 4] = [
        (Self::named(KeyCode::ArrowLeft), -1, 0),
        (Self::named(KeyCode::ArrowUp), 0, 1),
        (Self::named(KeyCode::ArrowRight), 1, 0),
        (Self::named(KeyCode::ArrowDown), 0, -1),
    ];

    pub const fn plain(symbol: char) -> Self {
        Self { key: Key::Symbol(symbol), command: false, shift: false }
    }

    pub const fn command(symbol: char) -> Self {
        Self { command: true, ..Self::plain(symbol) }
    }

    pub const fn named(code: KeyCode) -> Self {
        Self { key: Key::Named(code), command: false, shift: false }
    }

    pub const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }
}
