//! Text that keeps within its room.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align2, Color32, FontId, Label, Rect, RichText, Ui, pos2, vec2};

use crate::app::services::phrase::Phrase;
use crate::app::theme::context::UiContext;
use crate::app::theme::style;

/// How far a text shrinks before it is cut short instead.
const LEAST_SCALE: f32 = 0.8;

pub fn heading(ui: &mut Ui, cx: &UiContext, key: &str) {
    ui.add_space(5.0);
    ui.label(RichText::new(cx.say(key)).font(style::strong(12.0)).color(cx.palette.muted));
}

/// The same at the left of `rect`, beside other things.
pub fn heading_in(ui: &Ui, cx: &UiContext, rect: Rect, key: &str) {
    ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        cx.say(key),
        style::strong(12.0),
        cx.palette.muted,
    );
}

pub fn note(ui: &mut Ui, cx: &UiContext, text: impl Into<Phrase>) {
    ui.add(Label::new(RichText::new(cx.say(text)).small().color(cx.palette.muted)).wrap());
}

/// Says what is wrong with what has been entered.
pub fn objection(ui: &mut Ui, cx: &UiContext, text: impl Into<Phrase>) {
    ui.add(Label::new(RichText::new(cx.say(text)).small().color(cx.palette.danger)).wrap());
}

/// `font`, or a smaller size of it in which `text` fits `rect`.
pub fn fitting_font(ui: &Ui, rect: Rect, text: &str, font: FontId) -> FontId {
    let width =
        ui.painter().layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER).size().x;
    let size = (2.0 * font.size * (rect.width() / width).min(1.0)).floor() / 2.0;
    FontId::new(size.max(6.0), font.family)
}

/// Paints one line of text in the middle of `rect`, in smaller type if it would not fit.
pub fn fitted_text(ui: &Ui, rect: Rect, text: &str, size: f32, ink: Color32) {
    let font = fitting_font(ui, rect, text, style::plain(size));
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
}

/// The same from the left, for the label beside a control.
pub fn fitted_label(ui: &Ui, cx: &UiContext, rect: Rect, text: &str) {
    let font = fitting_font(ui, rect, text, style::plain(13.5));
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, text, font, cx.palette.text);
}

/// Paints one line of text from the left of `rect`. If slightly smaller type is not enough for a
/// long one, it is cut short.
pub fn clipped_text(ui: &Ui, rect: Rect, text: String, size: f32, ink: Color32) {
    clipped_text_in(ui, rect, text, style::plain(size), ink);
}

/// The same in any font. Returns whether it was cut short.
pub fn clipped_text_in(ui: &Ui, rect: Rect, text: String, font: FontId, ink: Color32) -> bool {
    let fitting = fitting_font(ui, rect, &text, font.clone());
    let font = if fitting.size >= LEAST_SCALE * font.size { fitting } else { font };
    let mut job = LayoutJob::simple_singleline(text, font, ink);
    job.wrap = TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    let (corner, is_cut) =
        (pos2(rect.left(), rect.center().y - galley.size().y / 2.0), galley.elided);
    ui.painter().galley(corner, galley, ink);
    is_cut
}

/// Paints paragraphs in the middle of `rect`'s height, in smaller type if they would not fit.
pub fn wrapped_text<const COUNT: usize>(
    ui: &Ui,
    rect: Rect,
    paragraphs: [(&str, FontId, Color32); COUNT],
) {
    let lay_out = |smaller: f32| {
        paragraphs.clone().map(|(text, font, ink)| {
            ui.painter().layout(
                text.into(),
                FontId::new(font.size - smaller, font.family),
                ink,
                rect.width(),
            )
        })
    };
    let height = |smaller| lay_out(smaller).iter().map(|galley| galley.size().y).sum::<f32>();
    let smaller =
        [0.0, 0.5, 1.0, 1.5].into_iter().find(|&it| height(it) <= rect.height()).unwrap_or(2.0);
    let mut corner = rect.left_center() - vec2(0.0, height(smaller) / 2.0);
    for galley in lay_out(smaller) {
        ui.painter().galley(corner, galley.clone(), Color32::PLACEHOLDER);
        corner.y += galley.size().y;
    }
}

/// Paints a paragraph in the middle of `rect`'s height, in the largest type up to `size` that fits.
pub fn filling_text(ui: &Ui, rect: Rect, text: &str, size: f32, ink: Color32) {
    let lay_out =
        |size: u8| ui.painter().layout(text.into(), style::plain(size.into()), ink, rect.width());
    let fitting =
        (9..=size as u8).rev().map(lay_out).find(|galley| galley.size().y <= rect.height());
    let galley = fitting.unwrap_or_else(|| lay_out(8));
    ui.painter_at(rect).galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, ink);
}
