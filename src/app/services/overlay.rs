use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, pos2};

/// Where the panel lies, which follows from the window's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Under the board, in an upright window.
    Below,
    Beside,
    /// Beside it, with room for a second column.
    Wide,
}

/// What the overlay left of the window and of the input, as of its last pass.
#[derive(Resource, Clone, Debug)]
pub struct Overlay {
    pub layout: Layout,
    /// The room for the board, in the overlay's points.
    pub room: Rect,
    /// The window's logical pixels to a point.
    pub zoom: f32,
    /// The parts of that room that messages cover.
    pub covered: Vec<Rect>,
    pub has_dialog: bool,
    /// A menu or dialog is open, so a click outside it only closes it.
    pub captures_input: bool,
    /// A control has the keyboard's focus, and with it the arrows, Enter and Space.
    pub has_focus: bool,
    pub is_typing: bool,
}

impl Default for Overlay {
    fn default() -> Self {
        Self {
            layout: Layout::Beside,
            has_dialog: false,
            room: Rect::ZERO,
            zoom: 1.0,
            covered: Vec::new(),
            captures_input: false,
            has_focus: false,
            is_typing: false,
        }
    }
}

impl Overlay {
    /// The point of the room under the pointer, unless the overlay is in the way.
    pub fn free_point(&self, pointer: Vec2) -> Option<Pos2> {
        let point = pos2(pointer.x, pointer.y) / self.zoom;
        let is_covered = self.covered.iter().any(|rect| rect.contains(point));
        (!self.captures_input && !is_covered && self.room.contains(point)).then_some(point)
    }
}
