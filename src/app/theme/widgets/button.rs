//! Buttons, and the ground that every pressable thing shares.

use bevy::prelude::Message;
use bevy_egui::egui::{
    Align2, Color32, Context, Event, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};

use super::text::{clipped_text, fitted_text};
use crate::app::services::links::{SHARE, Share};
use crate::app::services::shortcuts::Shortcut;
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::style::{self, CONTROL_HEIGHT, RADIUS};

pub const LIST_ENTRY_HEIGHT: f32 = 46.0;
const USES_KEYS: &str = "uses keys";
/// A button with an icon leaves its label to the tooltip rather than shrink it further than this.
const LEAST_LABEL_SCALE: f32 = 0.68;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    Primary,
    Selected,
    /// No fill until it is pointed at.
    Quiet,
}

/// Takes `size` as a button called `name`, paints its ground, and returns the colour for its content.
pub fn surface(
    ui: &mut Ui,
    cx: &UiContext,
    size: Vec2,
    look: Look,
    name: &str,
) -> (Response, Color32) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let palette = &cx.palette;
    let enabled = ui.is_enabled();
    response.widget_info(|| match look {
        Look::Selected => WidgetInfo::selected(WidgetType::Button, enabled, true, name),
        _ => WidgetInfo::labeled(WidgetType::Button, enabled, name),
    });
    // Faded, the accent would leave its label unreadable.
    let look = if look == Look::Primary && !enabled { Look::Plain } else { look };
    let (fill, ink) = match (look, response.hovered()) {
        (Look::Primary, false) => (palette.accent, palette.on_accent),
        (Look::Primary, true) => {
            (palette.accent.lerp_to_gamma(palette.text, 0.15), palette.on_accent)
        }
        (Look::Selected, _) => (palette.accent_wash, palette.accent),
        (_, true) => (palette.control_hovered, palette.text),
        // A card may have the colour of a button.
        (Look::Plain, false) if ui.visuals().panel_fill == palette.control => {
            (palette.panel, palette.text)
        }
        (Look::Plain, false) => (palette.control, palette.text),
        (Look::Quiet, false) => (Color32::TRANSPARENT, palette.muted),
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    focus_ring(ui, cx, &response);
    (response, ink)
}

/// Notes whether a key or the pointer was used last. The focus shows only after a key.
pub fn note_input(context: &Context) {
    let uses_keys = context.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            Event::Key { .. } | Event::AccessKitActionRequest(_) => Some(true),
            Event::PointerButton { .. } => Some(false),
            _ => None,
        })
    });
    if let Some(uses_keys) = uses_keys {
        context.data_mut(|data| data.insert_temp(Id::new(USES_KEYS), uses_keys));
    }
}

pub fn focus_ring(ui: &Ui, cx: &UiContext, response: &Response) {
    if response.has_focus() && ui.data(|data| data.get_temp(Id::new(USES_KEYS))) == Some(true) {
        ui.painter().rect_stroke(
            response.rect,
            RADIUS,
            Stroke::new(2.0, cx.palette.text),
            StrokeKind::Inside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

pub struct Button<'a> {
    cx: &'a UiContext<'a>,
    icon: &'a str,
    label: String,
    tip: String,
    look: Look,
    enabled: bool,
    width: Option<f32>,
}

impl<'a> Button<'a> {
    /// A button whose tooltip is the message `key`-tip.
    pub fn new(cx: &'a UiContext, icon: &'a str, key: &str) -> Self {
        Self::plain(cx, icon, cx.say(key), cx.say(format!("{key}-tip")))
    }

    pub fn plain(cx: &'a UiContext, icon: &'a str, label: String, tip: String) -> Self {
        Self { cx, icon, label, tip, look: Look::Plain, enabled: true, width: None }
    }

    /// A button that does what `shortcut` does.
    pub fn shortcut(cx: &'a UiContext, icon: &'a str, key: &str, shortcut: Shortcut) -> Self {
        Self::plain(cx, icon, cx.say(key), cx.tip(shortcut))
    }

    pub fn icon(cx: &'a UiContext, icon: &'a str, shortcut: Shortcut) -> Self {
        Self::plain(cx, icon, String::new(), cx.tip(shortcut))
    }

    /// A button with no label, whose tooltip and name are the message `key`.
    pub fn tool(cx: &'a UiContext, icon: &'a str, key: &str) -> Self {
        Self::plain(cx, icon, String::new(), cx.say(key))
    }

    pub fn selected(self, is_selected: bool) -> Self {
        if is_selected { self.look(Look::Selected) } else { self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Shows the button, and returns whether it was pressed.
    pub fn pressed(self, ui: &mut Ui) -> bool {
        let text_width = ui
            .painter()
            .layout_no_wrap(self.label.clone(), style::plain(13.5), Color32::WHITE)
            .size()
            .x;
        let is_labelled = !self.label.is_empty()
            && (self.icon.is_empty()
                || self.width.is_none_or(|width| width - 33.0 >= LEAST_LABEL_SCALE * text_width));
        let icon_width =
            if self.icon.is_empty() { 0.0 } else { 17.0 + if is_labelled { 6.0 } else { 0.0 } };
        let size = vec2(self.width.unwrap_or(icon_width + text_width + 18.0), CONTROL_HEIGHT);
        let name = if self.label.is_empty() {
            self.tip.split("  (").next().and_then(|tip| tip.lines().next()).unwrap_or_default()
        } else {
            &self.label
        };
        let draw = |ui: &mut Ui| {
            let (response, ink) = surface(ui, self.cx, size, self.look, name);
            let room = if is_labelled { size.x - icon_width - 10.0 } else { 0.0 };
            let text_width = text_width.min(room).max(0.0);
            let content = Rect::from_center_size(
                response.rect.center(),
                vec2(icon_width + text_width, size.y),
            );
            ui.painter().text(
                content.left_center(),
                Align2::LEFT_CENTER,
                self.icon,
                style::icons(17.0),
                ink,
            );
            if is_labelled {
                fitted_text(
                    ui,
                    content.with_min_x(content.min.x + icon_width).expand(0.1),
                    &self.label,
                    13.5,
                    ink,
                );
            }
            response.on_hover_text(&self.tip).on_disabled_hover_text(&self.tip).clicked()
        };
        // A scope of its own would stop a row from wrapping, so only a disabled button has one.
        if self.enabled { draw(ui) } else { ui.add_enabled_ui(false, draw).inner }
    }

    pub fn sends(self, ui: &mut Ui, message: impl Message) {
        let cx = self.cx;
        if self.pressed(ui) {
            cx.send(message);
        }
    }
}

/// A button with a title, a line below it, and a word at the right.
pub fn list_entry(
    ui: &mut Ui,
    cx: &UiContext,
    title: String,
    detail: String,
    (verdict, colour): (String, Color32),
) -> Response {
    let (response, ink) = surface(
        ui,
        cx,
        vec2(ui.available_width(), LIST_ENTRY_HEIGHT),
        Look::Plain,
        &format!("{title}, {detail}, {verdict}"),
    );
    let (top, bottom) = response.rect.shrink2(vec2(10.0, 5.0)).split_top_bottom_at_fraction(0.52);
    let taken = ui.painter().text(
        top.right_center(),
        Align2::RIGHT_CENTER,
        verdict,
        style::strong(12.0),
        colour,
    );
    clipped_text(ui, top.with_max_x(taken.left() - 6.0), title, 13.5, ink);
    clipped_text(ui, bottom, detail, 11.5, cx.palette.muted);
    response
}

/// Asks for a link to what is on screen.
pub fn share_button(ui: &mut Ui, cx: &UiContext, width: f32) {
    Button::icon(cx, icon::SHARE_NETWORK, SHARE).width(width).sends(ui, Share);
}
