//! The four ways to go through a sequence, be it a game's moves or a search's steps.

use bevy::prelude::KeyCode;

use crate::app::services::shortcuts::Shortcut;
use crate::app::services::stroke::Stroke;
use crate::app::theme::icon;

#[derive(Clone, Copy)]
pub struct Step {
    pub by: isize,
    pub icon: &'static str,
    pub shortcut: Shortcut,
}

const fn step(by: isize, icon: &'static str, key: KeyCode, description: &'static str) -> Step {
    Step { by, icon, shortcut: Shortcut::new(Stroke::named(key), description).repeating() }
}

pub const FIRST: Step = step(isize::MIN, icon::SKIP_BACK, KeyCode::Home, "do-first");
pub const BACK: Step = step(-1, icon::CARET_LEFT, KeyCode::PageUp, "do-back");
pub const FORWARD: Step = step(1, icon::CARET_RIGHT, KeyCode::PageDown, "do-forward");
pub const LAST: Step = step(isize::MAX, icon::SKIP_FORWARD, KeyCode::End, "do-last");
pub const ALL: [Step; 4] = [FIRST, BACK, FORWARD, LAST];

/// Left and right, on the screens where they step.
pub const ARROWS: [(Shortcut, isize); 2] = [
    (Shortcut::new(Stroke::named(KeyCode::ArrowLeft), "keys-step").repeating(), -1),
    (Shortcut::new(Stroke::named(KeyCode::ArrowRight), "keys-step").repeating(), 1),
];
