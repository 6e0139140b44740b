//! The page of lessons: the step at hand, and the course that it belongs to.

use bevy_egui::egui::{
    Align2, Label, RichText, Sense, Ui, WidgetInfo, WidgetType, accesskit, vec2,
};
use tictactree::Variant;
use tictactree::puzzles::{Course, Lesson};

use super::attempt::{Attempt, Phase};
use super::progress::Progress;
use super::solving::LearnRequest;
use super::status;
use crate::app::services::phrase::phrase;
use crate::app::theme::context::UiContext;
use crate::app::theme::widgets::{self, Look};
use crate::app::theme::{icon, sketch, style};

/// A lesson's own text is English. A translation is the message `learn-ID` and `ending`.
fn text(cx: &UiContext, lesson: &Lesson, ending: &str, english: &str) -> String {
    let key = format!("learn-{}{ending}", lesson.id);
    if cx.text.has(&key) { cx.say(key) } else { english.into() }
}

/// The sentence in large type, and those in small.
fn sentences(
    cx: &UiContext,
    attempt: &Attempt,
    lesson: &Lesson,
    place: usize,
) -> (String, Vec<String>) {
    let step = &lesson.steps[place];
    let own =
        |part: &str, english: &str| text(cx, lesson, &format!("-{}-{part}", place + 1), english);
    let (main, more) = match attempt.phase {
        Phase::Solved => (own("right", &step.right), Vec::new()),
        Phase::Refuted { .. } => {
            let main =
                step.wrong.as_ref().map_or_else(|| own("say", &step.say), |it| own("wrong", it));
            (main, status::why_wrong(attempt))
        }
        _ => {
            let hint = attempt.hint().map(|(advice, depth)| advice.describe(depth));
            (own("say", &step.say), hint.or(status::way_to_go(attempt)).into_iter().collect())
        }
    };
    (main, more.into_iter().map(|it| cx.say(it)).collect())
}

pub fn show(
    ui: &mut Ui,
    cx: &UiContext,
    attempt: &Attempt,
    (lesson, place): (&'static Lesson, usize),
    progress: &Progress,
) {
    let palette = &cx.palette;
    widgets::card(
        ui,
        if attempt.is_solved() { palette.accent_wash } else { palette.control },
        |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            heading(ui, cx, attempt, lesson, place);
            let (main, more) = sentences(cx, attempt, lesson, place);
            // With room for the usual sentence, so that the list below seldom moves.
            ui.set_min_height(if widgets::has_room_for(ui, 420.0) { 92.0 } else { 0.0 });
            let said =
                ui.add(Label::new(RichText::new(main).size(15.0).color(palette.text)).wrap());
            ui.ctx().accesskit_node_builder(said.id, |it| it.set_live(accesskit::Live::Polite));
            let ink = if matches!(attempt.phase, Phase::Refuted { .. }) {
                palette.caution
            } else {
                palette.text
            };
            for line in more {
                ui.add(Label::new(RichText::new(line).size(12.5).color(ink)).wrap());
            }
        },
    );
    ui.add_space(4.0);
    course(ui, cx, lesson, progress);
}

/// The side to move, the title, and a dot for each step.
fn heading(ui: &mut Ui, cx: &UiContext, attempt: &Attempt, lesson: &Lesson, place: usize) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let (count, title) = (lesson.steps.len(), text(cx, lesson, "", &lesson.title));
    let words = cx.say(
        phrase("lesson-step").with("title", &title).count("step", place + 1).count("steps", count),
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
    sketch::piece(
        ui.painter(),
        &cx.palette,
        rect.left_center() + vec2(8.0, 0.0),
        20.0,
        attempt.step.start.turn(),
    );
    let room = rect.with_min_x(rect.left() + 22.0).with_max_x(rect.right() - 11.0 * count as f32);
    widgets::clipped_text_in(ui, room, title, style::strong(13.0), cx.palette.text);
    for step in 0..count {
        let centre = rect.right_center() - vec2(11.0 * (count - step) as f32 - 7.0, 0.0);
        match step < place + usize::from(attempt.is_solved()) {
            true => ui.painter().circle_filled(centre, 4.0, cx.palette.accent),
            false => ui.painter().circle_stroke(
                centre,
                3.3,
                (if step == place { 1.6 } else { 0.8 }, cx.palette.muted),
            ),
        };
    }
}

pub fn lessons_of(course: Course) -> impl Iterator<Item = &'static Lesson> + Clone {
    Lesson::bundled().iter().filter(move |lesson| lesson.course == course)
}

/// `Gomoku · 3 of 12`
pub fn course_name(cx: &UiContext, course: Course, progress: &Progress) -> String {
    let name = phrase("course-progress").nest("course", phrase(format!("course-{course}")));
    let done = lessons_of(course).filter(|it| progress.has_done(it)).count();
    cx.say(name.count("done", done).count("count", lessons_of(course).count()))
}

/// Opens its first lesson that is not done.
pub fn open_course(cx: &UiContext, course: Course, progress: &Progress) {
    let open = lessons_of(course).find(|it| !progress.has_done(it)).or(lessons_of(course).next());
    open.into_iter().for_each(|lesson| cx.send(LearnRequest::OpenLesson(lesson, 0)));
}

fn course(ui: &mut Ui, cx: &UiContext, current: &'static Lesson, progress: &Progress) {
    let name = |course| course_name(cx, course, progress);
    let choices = Course::ALL.iter().map(|&course| (course, name(course)));
    let picked = widgets::row(ui, |ui| {
        widgets::menu(ui, &cx.say("course"), name(current.course), &current.course, choices)
    });
    picked.into_iter().for_each(|course| open_course(cx, course, progress));
    ui.spacing_mut().item_spacing.y = 1.0;
    for lesson in lessons_of(current.course) {
        let (title, is_done) = (text(cx, lesson, "", &lesson.title), progress.has_done(lesson));
        let look = if lesson.id == current.id { Look::Selected } else { Look::Quiet };
        let tip = cx.say(if is_done { "lesson-done-tip" } else { "lesson-open-tip" });
        let (response, ink) =
            widgets::surface(ui, cx, vec2(ui.available_width(), 30.0), look, &title);
        let (rect, (symbol, tint)) = (
            response.rect,
            if is_done {
                (icon::CHECK, cx.palette.accent)
            } else {
                (icon::CIRCLE, cx.palette.muted)
            },
        );
        ui.painter().text(
            rect.left_center() + vec2(16.0, 0.0),
            Align2::CENTER_CENTER,
            symbol,
            style::icons(15.0),
            tint,
        );
        widgets::clipped_text(
            ui,
            rect.with_min_x(rect.left() + 32.0),
            title,
            13.5,
            if look == Look::Selected { ink } else { cx.palette.text },
        );
        if response.on_hover_text(tip).clicked() {
            cx.send(LearnRequest::OpenLesson(lesson, 0));
        }
    }
}
