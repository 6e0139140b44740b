//! The overlay's own controls. Each has a tooltip, a focus ring and a name for screen readers.

use bevy_egui::egui::{
    Align, Align2, Color32, ComboBox, Frame, Layout, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, text::LayoutJob, vec2,
};

use super::model::Model;
use super::style::{self, CONTROL_HEIGHT, RADIUS};
use crate::app::action::Action;
use crate::app::shortcuts::Shortcut;
use crate::app::words::Phrase;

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
    model: &Model,
    size: Vec2,
    look: Look,
    name: &str,
) -> (Response, Color32) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let (palette, enabled) = (model.palette, ui.is_enabled());
    response.widget_info(|| match look {
        Look::Selected => WidgetInfo::selected(WidgetType::Button, enabled, true, name),
        _ => WidgetInfo::labeled(WidgetType::Button, enabled, name),
    });
    let (fill, ink) = match (look, response.hovered()) {
        (Look::Primary, false) => (palette.accent, palette.on_accent),
        (Look::Primary, true) => {
            (palette.accent.lerp_to_gamma(palette.text, 0.15), palette.on_accent)
        }
        (Look::Selected, _) => (palette.accent_wash, palette.accent),
        (_, true) => (palette.control_hovered, palette.text),
        (Look::Plain, false) => (palette.control, palette.text),
        (Look::Quiet, false) => (Color32::TRANSPARENT, palette.muted),
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    focus_ring(ui, model, &response);
    (response, ink)
}

pub fn focus_ring(ui: &Ui, model: &Model, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            RADIUS,
            Stroke::new(2.0, model.palette.text),
            StrokeKind::Inside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Paints one line of text in the middle of `rect`, in smaller type if it would not fit.
pub fn fitted_text(ui: &Ui, rect: Rect, text: &str, size: f32, ink: Color32) {
    let width = ui.painter().layout_no_wrap(text.into(), style::plain(size), ink).size().x;
    let size = (2.0 * size * (rect.width() / width).min(1.0)).floor() / 2.0;
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, style::plain(size.max(6.0)), ink);
}

pub struct Button<'a> {
    model: &'a Model<'a>,
    icon: &'a str,
    label: String,
    tip: String,
    look: Look,
    enabled: bool,
    width: Option<f32>,
}

impl<'a> Button<'a> {
    /// A button whose tooltip is the message `key`-tip.
    pub fn new(model: &'a Model, icon: &'a str, key: &str) -> Self {
        Self::plain(model, icon, model.say(key), model.say(format!("{key}-tip")))
    }

    pub fn plain(model: &'a Model, icon: &'a str, label: String, tip: String) -> Self {
        Self { model, icon, label, tip, look: Look::Plain, enabled: true, width: None }
    }

    /// A button that does what `shortcut` does.
    pub fn shortcut(model: &'a Model, icon: &'a str, key: &str, shortcut: Shortcut) -> Self {
        Self::plain(model, icon, model.say(key), model.tip(shortcut))
    }

    pub fn icon(model: &'a Model, icon: &'a str, shortcut: Shortcut) -> Self {
        Self::plain(model, icon, String::new(), model.tip(shortcut))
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
        let icon_width = if self.icon.is_empty() {
            0.0
        } else {
            17.0 + if self.label.is_empty() { 0.0 } else { 6.0 }
        };
        let text_width = ui
            .painter()
            .layout_no_wrap(self.label.clone(), style::plain(13.5), Color32::WHITE)
            .size()
            .x;
        let size = vec2(self.width.unwrap_or(icon_width + text_width + 18.0), CONTROL_HEIGHT);
        let name = if self.label.is_empty() {
            self.tip.split("  (").next().unwrap_or_default()
        } else {
            &self.label
        };
        let draw = |ui: &mut Ui| {
            let (response, ink) = surface(ui, self.model, size, self.look, name);
            let text_width = text_width.min(size.x - icon_width - 10.0).max(0.0);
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
            if !self.label.is_empty() {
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

    pub fn sends(self, ui: &mut Ui, action: Action) {
        let model = self.model;
        if self.pressed(ui) {
            model.send(action);
        }
    }
}

/// The width of each of `count` controls that share the rest of a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    (ui.available_width() - ui.spacing().item_spacing.x * (count - 1) as f32) / count as f32
}

/// A row as tall as a control.
pub fn row<Output>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> Output) -> Output {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), CONTROL_HEIGHT),
        Layout::left_to_right(Align::Center),
        content,
    )
    .inner
}

/// A row of choices, each with its label and tooltip. Returns the one that was picked.
pub fn segments<Choice: PartialEq + Copy>(
    ui: &mut Ui,
    model: &Model,
    current: Choice,
    choices: &[(Choice, String, String)],
) -> Option<Choice> {
    row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let (width, mut picked) = (share(ui, choices.len()), None);
        for (choice, label, tip) in choices {
            let look = if *choice == current { Look::Selected } else { Look::Plain };
            if Button::plain(model, "", label.clone(), tip.clone())
                .look(look)
                .width(width)
                .pressed(ui)
            {
                picked = Some(*choice);
            }
        }
        picked
    })
}

/// A choice whose label and tooltip are the messages `key` and `key`-tip.
pub fn choice<Choice>(model: &Model, choice: Choice, key: &str) -> (Choice, String, String) {
    (choice, model.say(key), model.say(format!("{key}-tip")))
}

/// A drop-down list that fills the row. `tip` is also its name.
pub fn menu<Choice: PartialEq>(
    ui: &mut Ui,
    tip: &str,
    shown: String,
    current: &Choice,
    choices: impl Iterator<Item = (Choice, String)>,
) -> Option<Choice> {
    let mut picked = None;
    ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
    let list = ComboBox::from_id_salt(tip)
        .selected_text(shown.clone())
        .width(ui.available_width())
        .truncate()
        .icon(|ui, rect, visuals, _| {
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                egui_phosphor::regular::CARET_DOWN,
                style::icons(14.0),
                visuals.text_color(),
            );
        });
    let response = list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (choice, label) in choices {
            if ui.selectable_label(choice == *current, label).clicked() {
                picked = Some(choice);
                // A pick by keyboard would otherwise leave the list open.
                ui.close();
            }
        }
    });
    let describe = || WidgetInfo {
        current_text_value: Some(shown.clone()),
        ..WidgetInfo::labeled(WidgetType::ComboBox, true, tip)
    };
    response.response.on_hover_text(tip).widget_info(describe);
    picked
}

/// A labelled switch that fills the row. Returns whether it was flipped.
pub fn switch(ui: &mut Ui, model: &Model, key: &str, tip: String, on: bool) -> bool {
    let (label, palette) = (model.say(key), model.palette);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, on, &label));
    let track =
        Rect::from_center_size(pos2(rect.right() - 18.0, rect.center().y), vec2(34.0, 19.0));
    let slid = if model.settings.reduced_motion {
        f32::from(on)
    } else {
        ui.ctx().animate_bool(response.id, on)
    };
    ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        label,
        style::plain(13.5),
        palette.text,
    );
    ui.painter().rect_filled(track, 10, palette.grid.lerp_to_gamma(palette.accent, slid));
    ui.painter().circle_filled(
        track.left_center() + vec2(9.5 + 15.0 * slid, 0.0),
        7.0,
        if on { palette.on_accent } else { palette.muted },
    );
    focus_ring(ui, model, &response);
    response.on_hover_text(tip).clicked()
}

/// A number between a minus and a plus. Returns the step that was asked for.
pub fn stepper(
    ui: &mut Ui,
    model: &Model,
    key: &str,
    value: &str,
    can: [bool; 2],
) -> Option<isize> {
    row(ui, |ui| {
        let (label, tip) = (model.say(key), model.say(format!("{key}-tip")));
        let text = ui
            .allocate_exact_size(vec2(ui.available_width() - 132.0, CONTROL_HEIGHT), Sense::hover())
            .1;
        ui.painter().text(
            text.rect.left_center(),
            Align2::LEFT_CENTER,
            &label,
            style::plain(13.5),
            model.palette.text,
        );
        text.on_hover_text(tip);
        let step = |ui: &mut Ui, icon, way: &str, enabled| {
            Button::plain(model, icon, String::new(), format!("{label}: {}", model.say(way)))
                .width(30.0)
                .enabled(enabled)
                .pressed(ui)
        };
        let less = step(ui, egui_phosphor::regular::MINUS, "less", can[0]);
        let shown = ui.allocate_exact_size(vec2(54.0, CONTROL_HEIGHT), Sense::hover()).1;
        shown.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Label, true, format!("{label}: {value}"))
        });
        fitted_text(ui, shown.rect, value, 13.5, model.palette.text);
        let more = step(ui, egui_phosphor::regular::PLUS, "more", can[1]);
        (less != more).then_some(if more { 1 } else { -1 })
    })
}

/// A stepper for a depth limit, with "no limit" above the deepest. Returns the new limit.
pub fn depth_stepper(
    ui: &mut Ui,
    model: &Model,
    depth: Option<usize>,
    deepest: usize,
) -> Option<Option<usize>> {
    let shown = depth.map_or("∞".into(), |depth| depth.to_string());
    let step = stepper(ui, model, "depth", &shown, [depth != Some(1), depth.is_some()])?;
    Some(
        Some(depth.unwrap_or(deepest + 1).saturating_add_signed(step).max(1))
            .filter(|&depth| step < 0 || depth <= deepest),
    )
}

pub fn heading(ui: &mut Ui, model: &Model, key: &str) {
    ui.add_space(5.0);
    ui.label(RichText::new(model.say(key)).font(style::strong(12.0)).color(model.palette.muted));
}

pub fn note(ui: &mut Ui, model: &Model, text: impl Into<Phrase>) {
    ui.add(
        bevy_egui::egui::Label::new(
            RichText::new(model.say(text)).small().color(model.palette.muted),
        )
        .wrap(),
    );
}

pub fn card<Output>(ui: &mut Ui, fill: Color32, content: impl FnOnce(&mut Ui) -> Output) -> Output {
    let frame = Frame::new().fill(fill).corner_radius(RADIUS + 2).inner_margin(10);
    let inner = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui)
    });
    inner.inner
}

pub fn progress(ui: &mut Ui, model: &Model, done: usize, total: usize) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::ProgressIndicator, true, format!("{done} / {total}"))
    });
    ui.painter().rect_filled(rect, 3, model.palette.grid);
    let share = (done as f32 / total.max(1) as f32).min(1.0);
    ui.painter().rect_filled(
        rect.with_max_x(rect.left() + share * rect.width()),
        3,
        model.palette.accent,
    );
}

/// Paints one line of text from the left of `rect`, cut short if it is too long.
pub fn clipped_text(ui: &Ui, rect: Rect, text: String, size: f32, ink: Color32) {
    let mut job = LayoutJob::simple_singleline(text, style::plain(size), ink);
    job.wrap = bevy_egui::egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(pos2(rect.left(), rect.center().y - galley.size().y / 2.0), galley, ink);
}

/// A button with a title, a line below it, and a word at the right.
pub fn list_entry(
    ui: &mut Ui,
    model: &Model,
    title: String,
    detail: String,
    (verdict, colour): (String, Color32),
) -> Response {
    let (response, ink) = surface(
        ui,
        model,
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
    clipped_text(ui, bottom, detail, 11.5, model.palette.muted);
    response
}

pub const LIST_ENTRY_HEIGHT: f32 = 46.0;
