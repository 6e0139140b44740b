//! The side panel of the Puzzles tab.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};
use jiff::ToSpan;
use jiff::civil::Date;
use tictactree::puzzles::Task;
use tictactree::{Mark, Miss, Variant};

use super::attempt::{Attempt, Help, Phase};
use super::choice::{Boards, Source};
use super::mistakes::Examination;
use super::progress::{Calendar, Progress};
use super::solving::{PuzzleRequest, Solving};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::session::hint::HINT;
use crate::app::session::keys::{NEW_GAME, UNDO};
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Look, StatusCard, choice};
use crate::app::theme::{names, style};

/// In a lower panel the footer has one row.
const TALL_PANEL: f32 = 420.0;

pub fn body(
    InMut(ui): InMut<Ui>,
    cx: UiContext,
    solving: Res<Solving>,
    progress: Res<Progress>,
    calendar: Res<Calendar>,
    examination: Res<Examination>,
) {
    let cx = &cx;
    let sources = [
        choice(cx, Source::Training, "source-training"),
        choice(cx, Source::Daily, "source-daily"),
        choice(cx, Source::Mistakes, "source-mistakes"),
    ];
    if let Some(source) = widgets::segments(ui, cx, solving.source, &sources) {
        cx.send(PuzzleRequest::SetSource(source));
    }
    ui.add_space(2.0);
    if let Some(attempt) = solving.attempt() {
        status(attempt).show(ui, cx);
        about(ui, cx, attempt);
    }
    ui.add_space(4.0);
    match solving.source {
        Source::Training => {}
        Source::Linked => return widgets::note(ui, cx, "puzzle-linked"),
        Source::Daily if progress.has_solved(calendar.0()) => widgets::note(ui, cx, "daily-solved"),
        Source::Daily => widgets::note(ui, cx, "daily-unsolved"),
        Source::Mistakes if examination.0.is_some() => {
            return widgets::note(ui, cx, "mistakes-searching");
        }
        Source::Mistakes if progress.mistakes.is_empty() => {
            let key = if solving.attempt().is_some() { "mistakes-done" } else { "mistakes-none" };
            return widgets::note(ui, cx, key);
        }
        Source::Mistakes => {
            return widgets::note(
                ui,
                cx,
                phrase("mistakes-left").count("count", progress.mistakes.len()),
            );
        }
    }
    let was_rated = solving.dealt().is_some_and(|dealt| {
        dealt.was_rated == Some(true) && Some(dealt.attempt.puzzle.id()) == progress.last_tried
    });
    widgets::skill(ui, cx, "puzzle-rating", &progress.skill, was_rated);
    ui.add_space(4.0);
    streak(ui, cx, &progress, calendar.0());
    if solving.source == Source::Training {
        boards_menu(ui, cx, solving.boards);
    }
}

fn task(attempt: &Attempt) -> Phrase {
    match attempt.puzzle.task() {
        Task::Win { moves } => phrase("task-win").count("moves", moves),
        _ => phrase("task-defend"),
    }
}

fn status(attempt: &Attempt) -> StatusCard {
    let mark = attempt.puzzle.start().turn();
    let (title, detail) = match (&attempt.phase, attempt.help) {
        (Phase::Solved, Help::None) => (phrase("puzzle-solved"), task(attempt)),
        (Phase::Solved, Help::Some) => (phrase("puzzle-solved"), phrase("puzzle-with-help")),
        (_, Help::Solution) => (phrase("puzzle-solution"), task(attempt)),
        (Phase::Refuted { line, miss, .. }, _) => {
            (phrase("puzzle-wrong").with("cell", line[0]), why_wrong(*miss, mark.opponent()))
        }
        (Phase::Answering(..), _) => (task(attempt), phrase("puzzle-right")),
        _ => match (attempt.puzzle.task(), attempt.played.len() / 2) {
            (Task::Win { moves }, made @ 1..) => {
                (task(attempt), phrase("puzzle-go-on").count("moves", moves.saturating_sub(made)))
            }
            // Only so much is proven of the solution.
            (Task::Defend { moves, safe: false }, _) => {
                (task(attempt), phrase("task-stop").count("moves", moves).with("mark", mark))
            }
            _ => (task(attempt), phrase("puzzle-prompt").with("mark", mark)),
        },
    };
    let is_happy = matches!(attempt.phase, Phase::Solved) && attempt.help < Help::Solution;
    StatusCard { mark: Some(mark), title, detail, caveat: None, is_happy }
}

fn why_wrong(miss: Miss, opponent: Mark) -> Phrase {
    match miss {
        Miss::Loses { moves: 0 } => phrase("miss-own-line"),
        Miss::Loses { moves } => phrase("miss-loses").count("moves", moves).with("mark", opponent),
        Miss::Slower { moves } => phrase("miss-slower").count("moves", moves),
        Miss::WinGone => phrase("miss-win-gone"),
        _ => phrase("miss-not-in-time"),
    }
}

/// The game and its rule. The puzzle's own rating would be a hint, so it comes at the end.
fn about(ui: &mut Ui, cx: &UiContext, attempt: &Attempt) {
    let rules = attempt.puzzle.start().rules();
    // A board that has no name is called by its rule, which need not be said twice.
    let game =
        phrase("puzzle-game").nest("game", names::game(rules)).nest("rule", names::rule(rules));
    let is_nameless = names::game(rules) == names::board(rules);
    widgets::note(ui, cx, if is_nameless { names::rule(rules) } else { game });
    if matches!(attempt.phase, Phase::Solved) {
        widgets::note(ui, cx, phrase("puzzle-rated-at").with("rating", attempt.puzzle.rating()));
    }
}

fn boards_menu(ui: &mut Ui, cx: &UiContext, current: Boards) {
    let name = |boards: Boards| cx.say(format!("boards-{boards:?}").to_lowercase());
    let choices = Boards::ALL.into_iter().map(|boards| (boards, name(boards)));
    if let Some(boards) = widgets::row(ui, |ui| {
        widgets::menu(ui, &cx.say("boards-tip"), name(current), &current, choices)
    }) {
        cx.send(PuzzleRequest::SetBoards(boards));
    }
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

pub fn footer(InMut(ui): InMut<Ui>, cx: UiContext, solving: Res<Solving>) {
    if widgets::has_room_for(ui, TALL_PANEL) {
        widgets::row(ui, |ui| help(ui, &cx, &solving, ui.available_width()));
        return widgets::row(ui, |ui| way_on(ui, &cx, &solving));
    }
    widgets::row(ui, |ui| {
        help(ui, &cx, &solving, (0.38 * ui.available_width()).min(126.0));
        way_on(ui, &cx, &solving);
    });
}

fn help(ui: &mut Ui, cx: &UiContext, solving: &Solving, width: f32) {
    let attempt = solving.attempt();
    if attempt.is_some_and(|attempt| matches!(attempt.phase, Phase::Solved)) {
        return Button::new(cx, icon::MAGNIFYING_GLASS, "study-puzzle")
            .width(width)
            .sends(ui, PuzzleRequest::Study);
    }
    let half = (width - ui.spacing().item_spacing.x) / 2.0;
    let can_ask = attempt.is_some_and(|attempt| attempt.help < Help::Solution);
    let tip = cx.tip_with_keys("puzzle-hint-tip", HINT.stroke);
    Button::plain(cx, icon::LIGHTBULB, cx.say("hint"), tip)
        .width(half)
        .enabled(can_ask)
        .sends(ui, PuzzleRequest::Hint);
    Button::new(cx, icon::EYE, "show-solution")
        .width(half)
        .enabled(can_ask)
        .sends(ui, PuzzleRequest::ShowSolution);
}

fn way_on(ui: &mut Ui, cx: &UiContext, solving: &Solving) {
    let phase = solving.attempt().map(|attempt| &attempt.phase);
    let (symbol, key, stroke, request) = match (phase, solving.source) {
        (Some(Phase::Refuted { .. }), _) => {
            (icon::ARROW_COUNTER_CLOCKWISE, "puzzle-again", UNDO.stroke, PuzzleRequest::TryAgain)
        }
        (_, Source::Daily | Source::Linked) => {
            (icon::ARROW_RIGHT, "puzzle-more", NEW_GAME.stroke, PuzzleRequest::Next)
        }
        _ => (icon::ARROW_RIGHT, "puzzle-next", NEW_GAME.stroke, PuzzleRequest::Next),
    };
    let is_way_on = matches!(phase, Some(Phase::Solved | Phase::Refuted { .. }));
    Button::plain(cx, symbol, cx.say(key), cx.tip_with_keys(format!("{key}-tip"), stroke))
        .look(if is_way_on { Look::Primary } else { Look::Plain })
        .width(ui.available_width() - 40.0)
        .enabled(phase.is_some())
        .sends(ui, request);
    ui.add_enabled_ui(phase.is_some(), |ui| widgets::share_button(ui, cx, ui.available_width()));
}
