//! The side panel of the Learn tab.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::Ui;
use tictactree::puzzles::Course;

use super::attempt::{Help, Item, Phase};
use super::choice::Source;
use super::mistakes::Examination;
use super::solving::{LearnRequest, Solving, Stock};
use super::{lessons, progress_page, puzzles_page};
use crate::app::services::screen::{Screen, Show};
use crate::app::session::hint::HINT;
use crate::app::session::keys::{NEW_GAME, UNDO};
use crate::app::session::{Live, PlayRequest};
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Look, choice};

/// In a lower panel the footer has one row.
const TALL_PANEL: f32 = 420.0;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Lessons,
    Puzzles,
    Progress,
}

pub fn body(
    InMut(ui): InMut<Ui>,
    cx: UiContext,
    solving: Res<Solving>,
    stock: Stock,
    examination: Res<Examination>,
) {
    let cx = &cx;
    let page = match solving.source {
        _ if solving.shows_progress => Page::Progress,
        Source::Lesson => Page::Lessons,
        _ => Page::Puzzles,
    };
    let pages = [
        choice(cx, Page::Lessons, "page-lessons"),
        choice(cx, Page::Puzzles, "page-puzzles"),
        choice(cx, Page::Progress, "page-progress"),
    ];
    if let Some(picked) = widgets::segments(ui, cx, page, &pages) {
        cx.send(match picked {
            Page::Lessons => LearnRequest::SetSource(Source::Lesson),
            Page::Puzzles if page == Page::Progress && solving.source != Source::Lesson => {
                LearnRequest::SetSource(solving.source)
            }
            Page::Puzzles => {
                LearnRequest::SetSource(solving.of_puzzles.unwrap_or(Source::Training))
            }
            Page::Progress => LearnRequest::ShowProgress,
        });
    }
    match (page, solving.attempt().map(|attempt| (attempt, &attempt.item))) {
        (Page::Lessons, Some((attempt, &Item::Lesson(lesson, place)))) => {
            lessons::show(ui, cx, attempt, (lesson, place), &stock.progress)
        }
        (Page::Lessons, _) => {}
        (Page::Puzzles, _) => puzzles_page::show(ui, cx, &solving, &stock, examination.0.is_some()),
        (Page::Progress, _) => progress_page::show(ui, cx, &stock),
    }
}

pub fn footer(InMut(ui): InMut<Ui>, cx: UiContext, solving: Res<Solving>, live: Res<Live>) {
    if solving.shows_progress {
        return;
    }
    if widgets::has_room_for(ui, TALL_PANEL) {
        widgets::row(ui, |ui| help(ui, &cx, &solving, &live, ui.available_width()));
        return widgets::row(ui, |ui| way_on(ui, &cx, &solving));
    }
    widgets::row(ui, |ui| {
        help(ui, &cx, &solving, &live, (0.38 * ui.available_width()).min(126.0));
        way_on(ui, &cx, &solving);
    });
}

/// After its last step, "How to play" leads to the game rather than to the next lesson.
fn leads_to_game(item: &Item) -> bool {
    matches!(item, &Item::Lesson(lesson, place) if lesson.course == Course::HowToPlay && place + 1 == lesson.steps.len())
}

fn help(ui: &mut Ui, cx: &UiContext, solving: &Solving, live: &Live, width: f32) {
    let attempt = solving.attempt().filter(|_| !solving.is_rushing());
    match attempt
        .filter(|it| it.is_solved() || it.is_unproven || solving.source == Source::Rush)
        .map(|it| &it.item)
    {
        Some(item @ &Item::Lesson(lesson, _)) if leads_to_game(item) => {
            if Button::new(cx, icon::PLAY, "play-it").look(Look::Primary).width(width).pressed(ui) {
                cx.send(Show(Screen::Play));
                if live.game().rules() != lesson.rules {
                    cx.send(PlayRequest::SetRules(lesson.rules));
                }
            }
        }
        Some(_) => Button::new(cx, icon::MAGNIFYING_GLASS, "study-puzzle")
            .width(width)
            .sends(ui, LearnRequest::Study),
        None => {
            let half = (width - ui.spacing().item_spacing.x) / 2.0;
            let can_ask = attempt.is_some_and(|attempt| attempt.help < Help::Solution);
            let is_rated =
                matches!(solving.source, Source::Training | Source::Daily | Source::Mistakes);
            let tip = |key: &str| {
                if is_rated {
                    format!("{} {}", cx.say(key), cx.say("counts-as-missed"))
                } else {
                    cx.say(key)
                }
            };
            Button::plain(
                cx,
                icon::LIGHTBULB,
                cx.say("hint"),
                format!("{}  ({})", tip("puzzle-hint-tip"), cx.keys(HINT.stroke)),
            )
            .width(half)
            .enabled(can_ask)
            .sends(ui, LearnRequest::Hint);
            Button::plain(cx, icon::EYE, cx.say("show-solution"), tip("show-solution-tip"))
                .width(half)
                .enabled(can_ask)
                .sends(ui, LearnRequest::ShowSolution);
        }
    }
}

fn way_on(ui: &mut Ui, cx: &UiContext, solving: &Solving) {
    let attempt = solving.attempt();
    let phase = attempt.map(|attempt| &attempt.phase);
    let is_way_on = matches!(phase, Some(Phase::Solved | Phase::Refuted { .. }));
    let is_refuted = matches!(phase, Some(Phase::Refuted { .. })) && solving.source != Source::Rush;
    let (key, is_open) = match (solving.source, attempt.map(|it| &it.item)) {
        _ if is_refuted => ("puzzle-again", true),
        (Source::Rush, _) if solving.is_rushing() => {
            return Button::new(cx, icon::STOP, "stop-rush")
                .width(ui.available_width())
                .sends(ui, LearnRequest::StopRush);
        }
        (Source::Rush, _) => ("start-rush", true),
        (_, Some(&Item::Lesson(lesson, place))) => {
            (if place + 1 < lesson.steps.len() { "next-step" } else { "next-lesson" }, is_way_on)
        }
        (Source::Daily | Source::Linked, _) => ("puzzle-more", true),
        _ => ("puzzle-next", attempt.is_some()),
    };
    let is_game_next = attempt.is_some_and(|it| it.is_solved() && leads_to_game(&it.item));
    let is_urged = (is_way_on || solving.source == Source::Rush) && !is_game_next;
    let (symbol, stroke, request) = match is_refuted {
        true => (icon::ARROW_COUNTER_CLOCKWISE, UNDO.stroke, LearnRequest::TryAgain),
        false => (icon::ARROW_RIGHT, NEW_GAME.stroke, LearnRequest::Next),
    };
    Button::plain(cx, symbol, cx.say(key), cx.tip_with_keys(format!("{key}-tip"), stroke))
        .look(if is_urged { Look::Primary } else { Look::Plain })
        .width(ui.available_width() - 40.0)
        .enabled(is_open)
        .sends(ui, request);
    ui.add_enabled_ui(phase.is_some(), |ui| widgets::share_button(ui, cx, ui.available_width()));
}
