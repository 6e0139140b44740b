//! The page of puzzles: where they come from, the one at hand, and each source's own controls.

use bevy_egui::egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};
use jiff::ToSpan;
use jiff::civil::Date;
use tictactree::puzzles::Theme;
use tictactree::{Mark, Variant};

use super::attempt::Item;
use super::choice::{Boards, Difficulty, Filter, Source};
use super::problems::ProblemRequest;
use super::progress::Progress;
use super::solving::{LearnRequest, Rush, Solving, Stock};
use super::status;
use crate::app::services::phrase::phrase;
use crate::app::theme::context::UiContext;
use crate::app::theme::widgets::{self, Button};
use crate::app::theme::{icon, style};

const SOURCES: [(Source, &str, &str); 5] = [
    (Source::Training, icon::TARGET, "source-training"),
    (Source::Daily, icon::CALENDAR_BLANK, "source-daily"),
    (Source::Mistakes, icon::ARROW_COUNTER_CLOCKWISE, "source-mistakes"),
    (Source::Rush, icon::TIMER, "source-rush"),
    (Source::File, icon::FOLDER_OPEN, "source-file"),
];

fn sources(ui: &mut Ui, cx: &UiContext, current: Source) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        let size = vec2(widgets::share(ui, SOURCES.len()), 50.0);
        for (source, symbol, key) in SOURCES {
            let name = cx.say(key);
            let response =
                widgets::icon_tile(ui, cx, size, source == current, symbol, [&name, &name]);
            if response.on_hover_text(cx.say(format!("{key}-tip"))).clicked() {
                cx.send(LearnRequest::SetSource(source));
            }
        }
    });
}

pub fn show(ui: &mut Ui, cx: &UiContext, solving: &Solving, stock: &Stock, is_examining: bool) {
    // In a low panel the task comes first.
    let is_tall = widgets::has_room_for(ui, 420.0) || solving.attempt().is_none();
    if is_tall {
        sources(ui, cx, solving.source);
    }
    if solving.source == Source::Rush {
        rush(ui, cx, solving.rush, &stock.progress);
    }
    if let Some(attempt) = solving.attempt().filter(|_| solving.takes_answers()) {
        status::show(ui, cx, attempt);
    }
    if !is_tall && !solving.is_rushing() {
        sources(ui, cx, solving.source);
    }
    ui.add_space(4.0);
    match solving.source {
        Source::Training => {
            rating(ui, cx, solving, &stock.progress);
            filters(ui, cx, solving.filter);
        }
        Source::Daily => {
            days(ui, cx, solving.past_day, stock);
            rating(ui, cx, solving, &stock.progress);
            streak(ui, cx, &stock.progress, stock.today());
        }
        Source::Mistakes => mistakes(ui, cx, stock, is_examining),
        Source::File => file(ui, cx, solving, stock),
        Source::Linked => widgets::note(ui, cx, "puzzle-linked"),
        Source::Rush | Source::Lesson => {}
    }
}

fn rating(ui: &mut Ui, cx: &UiContext, solving: &Solving, progress: &Progress) {
    let was_rated = solving.dealt().is_some_and(|dealt| {
        dealt.was_rated == Some(true)
            && dealt.attempt.puzzle().map(|it| it.id()) == progress.last_tried
    });
    widgets::skill(ui, cx, "puzzle-rating", &progress.skill, was_rated);
    ui.add_space(4.0);
}

/// A menu lists only the choices that leave some puzzles.
fn filters(ui: &mut Ui, cx: &UiContext, filter: Filter) {
    let mut menu =
        |tip: &str, name: &dyn Fn(Filter) -> String, choices: &mut dyn Iterator<Item = Filter>| {
            let choices = choices.map(|choice| (choice, cx.say(name(choice))));
            let picked = widgets::row(ui, |ui| {
                widgets::menu(ui, &cx.say(tip), cx.say(name(filter)), &filter, choices)
            });
            picked.into_iter().for_each(|it| cx.send(LearnRequest::SetFilter(it)));
        };
    let boards = Boards::ALL.map(|boards| Filter { boards, ..filter });
    menu(
        "boards-tip",
        &|it| format!("boards-{:?}", it.boards).to_lowercase(),
        &mut boards.into_iter(),
    );
    let themes = [None].into_iter().chain(Theme::ALL.iter().copied().map(Some));
    let mut themes =
        themes.map(|theme| Filter { theme, ..filter }).filter(|it| it.widened().theme == it.theme);
    menu(
        "puzzle-theme-tip",
        &|it| format!("puzzle-theme-{}", it.theme.map_or("all", Theme::name)),
        &mut themes,
    );
    let mut difficulties = Difficulty::ALL
        .into_iter()
        .map(|difficulty| Filter { difficulty, ..filter })
        .filter(|it| it.has_puzzles());
    menu(
        "difficulty-tip",
        &|it| format!("difficulty-{:?}", it.difficulty).to_lowercase(),
        &mut difficulties,
    );
}

fn days(ui: &mut Ui, cx: &UiContext, past_day: Option<Date>, stock: &Stock) {
    let (today, day) = (stock.today(), past_day.unwrap_or(stock.today()));
    let shown = if day == today { cx.say("today") } else { cx.text.day(day) };
    if let Some(step) = widgets::stepper(ui, cx, "daily-day", &shown, [true, day < today]) {
        let next = day.saturating_add((step as i64).days());
        cx.send(LearnRequest::SetDay(Some(next).filter(|&it| it < today)));
    }
    let key = match (stock.progress.has_ever_solved(day), past_day) {
        (true, None) => "daily-solved",
        (false, None) => "daily-unsolved",
        (true, Some(_)) => "past-daily-solved",
        (false, Some(_)) => "past-daily-unsolved",
    };
    widgets::note(ui, cx, phrase(key).with("day", cx.text.date(day)));
}

fn mistakes(ui: &mut Ui, cx: &UiContext, stock: &Stock, is_examining: bool) {
    let dates = stock.progress.mistakes.iter().map(|it| it.due);
    let (due, later): (Vec<Date>, Vec<Date>) = dates.partition(|&day| day <= stock.today());
    let next =
        later.iter().min().map(|&day| (day - stock.today()).get_days().unsigned_abs() as usize);
    let notes = [
        is_examining.then(|| phrase("mistakes-searching")),
        (!due.is_empty()).then(|| phrase("mistakes-left").count("count", due.len())),
        next.map(|days| phrase("mistakes-later").count("count", later.len()).count("days", days)),
        (stock.progress.mistakes.is_empty() && !is_examining).then(|| phrase("mistakes-none")),
    ];
    notes.into_iter().flatten().for_each(|note| widgets::note(ui, cx, note));
}

fn rush(ui: &mut Ui, cx: &UiContext, rush: Option<Rush>, progress: &Progress) {
    if let Some(rush) = rush {
        let seconds = rush.left.as_millis().div_ceil(1_000);
        let clock = if rush.is_over() {
            cx.say("rush-over")
        } else {
            format!("{}:{:02}", seconds / 60, seconds % 60)
        };
        let score = cx.say(
            phrase("rush-score")
                .count("solved", rush.solved)
                .count("misses", rush.misses)
                .count("most", Rush::MISSES),
        );
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Label, true, format!("{clock}. {score}"))
        });
        let taken = ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            clock,
            style::strong(20.0),
            cx.palette.text,
        );
        widgets::clipped_text(
            ui,
            rect.with_min_x(taken.right().max(rect.left() + 50.0) + 10.0),
            score,
            13.0,
            cx.palette.text,
        );
    }
    if rush.is_none_or(Rush::is_over) {
        widgets::note(ui, cx, "rush-text");
        progress
            .best_rush
            .into_iter()
            .for_each(|best| widgets::note(ui, cx, phrase("rush-best").count("count", best)));
    }
}

fn file(ui: &mut Ui, cx: &UiContext, solving: &Solving, stock: &Stock) {
    match stock.problems().zip(solving.attempt()) {
        Some((set, attempt)) => {
            let Item::Problem(place) = attempt.item else { return };
            let shown = format!("{}/{}", place + 1, set.count());
            if let Some(step) =
                widgets::stepper(ui, cx, "problem", &shown, [place > 0, place + 1 < set.count()])
            {
                cx.send(LearnRequest::SetProblem(place.saturating_add_signed(step)));
            }
            let is_solved = stock.progress.problems.contains(&attempt.step.id());
            widgets::note(
                ui,
                cx,
                phrase(if is_solved { "problem-solved" } else { "problem-from" })
                    .with("file", &set.name),
            );
            if set.is_rule_assumed {
                widgets::note(ui, cx, "problems-rule");
                let picked =
                    widgets::row(ui, |ui| widgets::rule_menu(ui, cx, attempt.step.start.rules()));
                picked.into_iter().for_each(|rules| cx.send(ProblemRequest::SetRule(rules.rule())));
            }
        }
        None => widgets::note(ui, cx, "problems-text"),
    }
    Button::new(cx, icon::FOLDER_OPEN, "open-problems")
        .width(ui.available_width())
        .sends(ui, ProblemRequest::Choose);
}

/// The streak, and a dot for each of the last seven days.
fn streak(ui: &mut Ui, cx: &UiContext, progress: &Progress, today: Date) {
    let palette = &cx.palette;
    let days = progress.streak(today);
    let words =
        cx.say(if days == 0 { phrase("no-streak") } else { phrase("streak").count("days", days) });
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
    let flame = if progress.has_solved(today) { palette.mark(Mark::O) } else { palette.muted };
    ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        icon::FIRE,
        style::icons(20.0),
        flame,
    );
    let room = rect.with_min_x(rect.left() + 26.0).with_max_x(rect.right() - 104.0);
    widgets::clipped_text(ui, room, words, 13.5, palette.text);
    for ago in 0..7 {
        let centre = rect.right_center() - vec2(8.0 + 14.0 * ago as f32, 0.0);
        match progress.has_solved(today.saturating_sub(ago.days())) {
            true => ui.painter().circle_filled(centre, 5.0, palette.accent),
            false => ui.painter().circle_stroke(
                centre,
                4.0,
                (1.0, if ago == 0 { palette.muted } else { palette.grid }),
            ),
        };
    }
    response.on_hover_text(cx.say("streak-tip"));
}
