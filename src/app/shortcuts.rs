//! The keyboard's shortcuts: one table for the keys, the tooltips and the help sheet.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

/// A key, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Plain(char),
    /// With Ctrl, or Command on a Mac.
    Command(char),
    Named(KeyCode),
}

/// The key that the layout makes of this one: Caps Lock may be Ctrl, and the keypad may be arrows.
pub fn meant_key(input: &KeyboardInput) -> KeyCode {
    match input.logical_key {
        Key::Control => KeyCode::ControlLeft,
        Key::Enter => KeyCode::Enter,
        Key::Space => KeyCode::Space,
        Key::ArrowLeft => KeyCode::ArrowLeft,
        Key::ArrowRight => KeyCode::ArrowRight,
        Key::ArrowUp => KeyCode::ArrowUp,
        Key::ArrowDown => KeyCode::ArrowDown,
        Key::Home => KeyCode::Home,
        Key::End => KeyCode::End,
        Key::PageUp => KeyCode::PageUp,
        Key::PageDown => KeyCode::PageDown,
        _ => input.key_code,
    }
}

impl Stroke {
    /// A letter is the one on the key if that is Latin, and otherwise the one in its place on QWERTY.
    pub fn of(input: &KeyboardInput, command: bool) -> Self {
        let typed = match &input.logical_key {
            Key::Character(text) => text.chars().next().filter(char::is_ascii_alphanumeric),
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
        match typed.or(placed).map(|symbol| symbol.to_ascii_uppercase()) {
            Some(symbol) if command => Self::Command(symbol),
            Some(symbol) => Self::Plain(symbol),
            None => Self::Named(code),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Plain(symbol) => symbol.to_string(),
            Self::Command(symbol) => {
                format!("{} {symbol}", if cfg!(target_os = "macos") { "⌘" } else { "Ctrl" })
            }
            Self::Named(KeyCode::PageUp) => "PgUp".into(),
            Self::Named(KeyCode::PageDown) => "PgDn".into(),
            Self::Named(code) => format!("{code:?}"),
        }
    }
}

macro_rules! shortcuts {
    ($($name:ident: $key:literal, $stroke:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Shortcut { $($name),+ }

        impl Shortcut {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// The message that says what it does.
            pub fn description(self) -> &'static str {
                match self { $(Self::$name => $key),+ }
            }

            pub fn stroke(self) -> Stroke {
                use Stroke::*;
                match self { $(Self::$name => $stroke),+ }
            }
        }
    };
}

shortcuts! {
    NewGame: "do-new-game", Plain('N');
    Undo: "do-undo", Command('Z');
    Redo: "do-redo", Command('Y');
    Hint: "do-hint", Plain('H');
    MoveNow: "do-move-now", Plain('G');
    Pause: "do-pause", Plain('P');
    SwapSides: "do-swap", Plain('S');
    Review: "do-review", Plain('R');
    MoveValues: "do-values", Plain('V');
    MoveNumbers: "do-numbers", Plain('O');
    First: "do-first", Named(KeyCode::Home);
    Back: "do-back", Named(KeyCode::PageUp);
    Forward: "do-forward", Named(KeyCode::PageDown);
    Last: "do-last", Named(KeyCode::End);
    NextCut: "do-next-cut", Plain('C');
    Fit: "do-fit", Plain('F');
    Open: "do-open", Command('O');
    Save: "do-save", Command('S');
    Image: "do-image", Command('E');
    Copy: "do-copy", Command('C');
    Paste: "do-paste", Command('V');
    Larger: "do-larger", Command('+');
    Smaller: "do-smaller", Command('-');
    Theme: "do-theme", Plain('T');
    Mute: "do-mute", Plain('M');
    Help: "do-help", Named(KeyCode::F1);
}

impl Shortcut {
    pub fn of(stroke: Stroke) -> Option<Self> {
        Self::ALL.iter().copied().find(|shortcut| shortcut.stroke() == stroke)
    }
}
