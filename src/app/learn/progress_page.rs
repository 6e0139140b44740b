//! One page with all of a person's ratings, stars, lessons and themes.

use bevy_egui::egui::{Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use tictactree::game::Character;
use tictactree::puzzles::Course;

use super::choice::Filter;
use super::lessons::{course_name, open_course};
use super::progress::{Progress, ThemeRecord};
use super::solving::{LearnRequest, Stock};
use crate::app::services::phrase::phrase;
use crate::app::session::ratings::{MOST_STARS, Record};
use crate::app::theme::context::UiContext;
use crate::app::theme::face::{self, Mood};
use crate::app::theme::names;
use crate::app::theme::widgets::{self, Button};

/// With fewer tries a theme is called neither strong nor weak.
const TELLING: usize = 3;
/// Nor is it if its rating lies nearer than this to the person's.
const MARGIN: f64 = 40.0;

pub fn show(ui: &mut Ui, cx: &UiContext, stock: &Stock) {
    let (progress, records) = (&stock.progress, Record::all(stock.outcomes.entries()));
    widgets::heading(ui, cx, "progress-games");
    if records.is_empty() {
        widgets::note(ui, cx, "progress-no-games");
    }
    for record in &records {
        widgets::named_skill(
            ui,
            cx,
            cx.say(names::game(record.rules)),
            "own-rating-tip",
            &record.skill,
            false,
        );
        stars(ui, cx, record);
    }
    widgets::heading(ui, cx, "page-lessons");
    for &course in Course::ALL {
        let button =
            Button::plain(cx, "", course_name(cx, course, progress), cx.say("course-open-tip"));
        if button.width(ui.available_width()).pressed(ui) {
            open_course(cx, course, progress);
        }
    }
    widgets::heading(ui, cx, "page-puzzles");
    widgets::skill(ui, cx, "puzzle-rating", &progress.skill, false);
    progress
        .best_rush
        .into_iter()
        .for_each(|best| widgets::note(ui, cx, phrase("rush-best").count("count", best)));
    themes(ui, cx, progress);
}

/// Each character's face over its stars. One that has given none is pale.
fn stars(ui: &mut Ui, cx: &UiContext, record: &Record) {
    let side = ui.available_width() / Character::ALL.len() as f32;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 1.4 * side + 6.0), Sense::hover());
    for (place, &character) in Character::ALL.iter().enumerate() {
        let square =
            Rect::from_min_size(rect.min + vec2(place as f32 * side, 0.0), Vec2::splat(side));
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if record.stars(character) > 0 { 1.0 } else { 0.3 });
        face::paint(&painter, square.shrink(1.0), character, Mood::Calm);
        let below = Rect::from_min_size(square.left_bottom(), vec2(side, 0.4 * side))
            .shrink2(vec2(1.0, 0.0));
        face::stars(ui.painter(), below, record.stars(character), cx.palette.grid);
    }
    let earned = Character::ALL.iter().map(|&it| record.stars(it)).sum();
    let words = cx.say(
        phrase("stars-in-all")
            .count("count", earned)
            .count("most", MOST_STARS * Character::ALL.len()),
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &words));
    response.on_hover_text(words);
}

fn themes(ui: &mut Ui, cx: &UiContext, progress: &Progress) {
    let records = progress.themes();
    if records.is_empty() {
        return widgets::note(ui, cx, "progress-no-themes");
    }
    for ThemeRecord { theme, solved, tried, skill } in records {
        let verdict = match skill.rating() - progress.skill.rating() {
            _ if tried < TELLING => (String::new(), cx.palette.muted),
            MARGIN.. => (cx.say("theme-is-strong"), cx.palette.accent),
            lead if lead <= -MARGIN => (cx.say("theme-is-weak"), cx.palette.caution),
            _ => (String::new(), cx.palette.muted),
        };
        let detail = cx.say(phrase("theme-record").count("solved", solved).count("tried", tried));
        let entry =
            widgets::list_entry(ui, cx, cx.say(format!("puzzle-theme-{theme}")), detail, verdict);
        if entry.on_hover_text(cx.say("theme-train-tip")).clicked() {
            cx.send(LearnRequest::SetFilter(Filter { theme: Some(theme), ..Filter::default() }));
        }
    }
}
