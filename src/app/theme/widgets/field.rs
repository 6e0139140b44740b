//! Fields to type in.

use bevy_egui::egui::{Align, Id, Margin, Response, ScrollArea, TextEdit, Ui, vec2};

use crate::app::platform::typed_on_screen;
use crate::app::theme::context::UiContext;
use crate::app::theme::style::CONTROL_HEIGHT;

const AREA_ROWS: usize = 3;
const AREA_HEIGHT: f32 = 96.0;

/// A field for a text that something else holds. That hears of a key a frame later, so the field
/// keeps its own text while it is typed in.
pub struct Field<'a> {
    cx: &'a UiContext<'a>,
    id: Id,
    /// Its tooltip, and its name for screen readers.
    name: String,
    hint: String,
    text: &'a str,
    longest: usize,
}

impl<'a> Field<'a> {
    pub fn new(cx: &'a UiContext, id: Id, name: String, text: &'a str) -> Self {
        Self { cx, id, hint: name.clone(), name, text, longest: usize::MAX }
    }

    /// The text of the field `id`, while it is typed in.
    pub fn typed(ui: &Ui, id: Id) -> Option<String> {
        ui.data(|data| data.get_temp(id)).filter(|_| ui.memory(|it| it.has_focus(id)))
    }

    /// What it shows while it is empty, in place of its name.
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn longest(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    /// One line that fills the row. Returns the text if it was changed.
    pub fn line(self, ui: &mut Ui) -> Option<String> {
        let size = vec2(ui.available_width(), CONTROL_HEIGHT);
        let ground = self.cx.palette.control;
        self.show(ui, false, |ui, field| {
            let field = field.vertical_align(Align::Center).margin(Margin::symmetric(10, 2));
            ui.add_sized(size, field.background_color(ground))
        })
    }

    /// A few lines, which scroll.
    pub fn area(self, ui: &mut Ui) -> Option<String> {
        let (id, ground) = (self.id, self.cx.palette.control);
        self.show(ui, true, |ui, field| {
            let field = field
                .desired_rows(AREA_ROWS)
                .desired_width(f32::INFINITY)
                .margin(Margin::symmetric(10, 6));
            let scrolled = ScrollArea::vertical().id_salt(id).max_height(AREA_HEIGHT);
            scrolled.show(ui, |ui| ui.add(field.background_color(ground))).inner
        })
    }

    /// `add` gives the field its look and its place.
    pub fn show(
        self,
        ui: &mut Ui,
        has_lines: bool,
        add: impl FnOnce(&mut Ui, TextEdit) -> Response,
    ) -> Option<String> {
        let id = self.id;
        let mut text = Self::typed(ui, id).unwrap_or_else(|| self.text.into());
        let field = if has_lines {
            TextEdit::multiline(&mut text)
        } else {
            TextEdit::singleline(&mut text)
        };
        let response = add(ui, field.id(id).char_limit(self.longest).hint_text(self.hint));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let on_screen = typed_on_screen(&response, &text, &self.name, has_lines);
        let is_changed = response.on_hover_text(&self.name).changed() || on_screen.is_some();
        let text = on_screen.map_or(text, |typed| typed.chars().take(self.longest).collect());
        let changed = is_changed.then(|| text.clone());
        ui.ctx().accesskit_node_builder(id, |node| node.set_label(self.name));
        ui.data_mut(|data| data.insert_temp(id, text));
        changed
    }
}
