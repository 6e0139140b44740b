//! A rating beside the graph of its history.

use bevy_egui::egui::{Align2, Pos2, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2};

use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::skill::Skill;
use crate::app::theme::context::UiContext;
use crate::app::theme::style;

const POINTS: usize = 40;
/// The graph spans at least this much, so that a small change looks small.
const LEAST_SPAN: f64 = 120.0;

/// `+12` or `−8`
pub fn signed(change: i32) -> String {
    if change == 0 { "±0".into() } else { format!("{change:+}").replace('-', "−") }
}

/// `1240`, or `about 1240` while it is a guess.
pub fn rating(skill: &Skill) -> Phrase {
    let key = if skill.is_settled() { "verbatim" } else { "rating-guess" };
    phrase(key).with("text", skill.rating().round())
}

/// Fills the row. Its caption and tooltip are the messages `key` and `key`-tip.
pub fn skill(ui: &mut Ui, cx: &UiContext, key: &str, skill: &Skill, shows_change: bool) {
    named_skill(ui, cx, cx.say(key), &format!("{key}-tip"), skill, shows_change);
}

pub fn named_skill(
    ui: &mut Ui,
    cx: &UiContext,
    caption: String,
    tip: &str,
    skill: &Skill,
    shows_change: bool,
) {
    let palette = &cx.palette;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 38.0), Sense::hover());
    let figure = cx.say(rating(skill));
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Label, true, format!("{caption}: {figure}"))
    });
    let painter = ui.painter();
    let top = painter.text(
        rect.left_top(),
        Align2::LEFT_TOP,
        &caption,
        style::plain(11.5),
        palette.muted,
    );
    let mut bottom = painter.text(
        rect.left_bottom(),
        Align2::LEFT_BOTTOM,
        figure,
        style::strong(18.0),
        palette.text,
    );
    if let Some(change) = skill.last_change().filter(|&change| shows_change && change != 0) {
        let ink = if change < 0 { palette.muted } else { palette.accent };
        let at = bottom.right_center() + vec2(5.0, 1.0);
        bottom = painter.text(at, Align2::LEFT_CENTER, signed(change), style::strong(12.5), ink);
    }

    let graph = rect
        .with_min_x(top.right().max(bottom.right()).max(rect.center().x - 16.0) + 12.0)
        .shrink(4.0);
    let recent = &skill.history[skill.history.len().saturating_sub(POINTS)..];
    let [low, high] =
        [f64::min, f64::max].map(|pick| recent.iter().copied().reduce(pick).unwrap_or_default());
    let point = |(index, rating): (usize, &f64)| {
        let height = (rating - (low + high) / 2.0) / (high - low).max(LEAST_SPAN);
        let along = if recent.len() == 1 { 1.0 } else { index as f32 / (recent.len() - 1) as f32 };
        graph.lerp_inside(vec2(along, 0.5 - height as f32))
    };
    let points: Vec<Pos2> = recent.iter().enumerate().map(point).collect();
    painter.hline(graph.x_range(), points[0].y, Stroke::new(1.0, palette.grid));
    painter.circle_filled(points[points.len() - 1], 2.8, palette.accent);
    painter.line(points, Stroke::new(1.6, palette.accent));
    response.on_hover_text(cx.say(tip));
}
