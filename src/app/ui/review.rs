//! The Review tab: the move list, the values of moves, and what went wrong.

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use tictactree::{Grade, Review, ReviewedMove};

use super::model::Model;
use super::widgets::{self, Button, Look};
use super::{graph, moves, names, source, status, style};
use crate::app::action::Action;
use crate::app::screen::Dialog;
use crate::app::session::Retry;
use crate::app::settings::Settings;
use crate::app::shortcuts::Shortcut;
use crate::app::words::phrase;

pub fn show(ui: &mut Ui, model: &Model) {
    let (game, review) = (&model.session.game, &model.study.review);
    source::title(ui, model);
    match (&review.finding, &review.job, model.session.retry) {
        (_, _, Some(retry)) => second_try(ui, model, retry),
        (Some(review), ..) => {
            graph::show(ui, model, review);
            verdict(ui, model, review);
        }
        (_, Some(job), _) => widgets::card(ui, model.palette.control, |ui| {
            ui.label(model.say("reviewing"));
            widgets::progress(ui, model, job.control.done(), game.moves().len());
        }),
        _ => {
            status::show(ui, model);
            let (symbol, key, shortcut, action) = match game.moves() {
                [] => (
                    icon::FOLDER_OPEN,
                    "open-game",
                    Shortcut::Open,
                    Action::Ask(Some(Dialog::Open)),
                ),
                _ => (icon::CHART_LINE, "review-game", Shortcut::Review, Action::Review),
            };
            Button::shortcut(model, symbol, key, shortcut)
                .width(ui.available_width())
                .sends(ui, action);
        }
    }
    source::notes(ui, model);
    let settings = *model.settings;
    if widgets::switch(
        ui,
        model,
        "move-values",
        model.tip(Shortcut::MoveValues),
        settings.move_values,
    ) {
        model.send(Action::Configure(Settings { move_values: !settings.move_values, ..settings }));
    }
    if settings.move_values {
        widgets::note(ui, model, "move-values-legend");
    }
    if widgets::switch(
        ui,
        model,
        "move-numbers",
        model.tip(Shortcut::MoveNumbers),
        settings.move_numbers,
    ) {
        model
            .send(Action::Configure(Settings { move_numbers: !settings.move_numbers, ..settings }));
    }
    widgets::heading(ui, model, "moves");
    if game.moves().is_empty() {
        widgets::note(ui, model, "no-moves");
    }
    moves::show(ui, model, review.finding.as_ref());
}

/// The mistake on the board if there is one, and otherwise the move that decided the game.
fn verdict(ui: &mut Ui, model: &Model, review: &Review) {
    let on_board = model
        .session
        .game
        .ply()
        .checked_sub(1)
        .filter(|&index| review.moves.get(index).is_some_and(|it| it.better.is_some()));
    widgets::card(ui, model.palette.control, |ui| {
        let Some(index) = on_board.or(review.decisive) else {
            ui.label(model.say(if review.moves.iter().any(|it| it.better.is_some()) {
                "no-decisive-move"
            } else {
                "no-mistakes"
            }));
            return;
        };
        let ReviewedMove { cell, mark, grade, better, .. } = review.moves[index];
        let colour = model.palette.flaw(grade).map_or(model.palette.text, |(colour, _)| colour);
        let title = if review.decisive == Some(index) {
            "decisive-move".into()
        } else {
            format!("grade-{grade}")
        };
        ui.label(RichText::new(model.say(title)).font(style::strong(13.5)).color(colour));
        // Until the move is shown, the better one is left for a second try to find.
        let sentence = better
            .filter(|_| on_board.is_some())
            .map_or(phrase("played-move"), |better| phrase("better-move").with("better", better));
        ui.label(
            model.say(sentence.count("number", index + 1).with("mark", mark).with("cell", cell)),
        );
        widgets::row(ui, |ui| {
            if on_board.is_none() {
                Button::new(model, "", "show-move").sends(ui, Action::Seek(index + 1));
            }
            Button::new(model, icon::ARROW_COUNTER_CLOCKWISE, "try-again")
                .look(Look::Primary)
                .width(ui.available_width())
                .sends(ui, Action::Retry(index));
        });
    });
}

fn second_try(ui: &mut Ui, model: &Model, retry: Retry) {
    let (palette, game) = (model.palette, &model.session.game);
    let (title, colour) = match (retry.attempt, &model.study.attempt.finding) {
        (None, _) => (phrase("retry-prompt").with("mark", game.position().turn()), palette.text),
        (Some(_), None) => (phrase("retry-checking"), palette.muted),
        (Some(cell), Some(graded)) if graded.grade <= Grade::Good => {
            (phrase("retry-right").with("cell", cell), palette.accent)
        }
        (Some(cell), Some(_)) => (phrase("retry-wrong").with("cell", cell), palette.danger),
    };
    widgets::card(ui, palette.control, |ui| {
        ui.label(RichText::new(model.say(title)).font(style::strong(14.0)).color(colour));
        match &model.study.attempt.finding {
            Some(graded) => {
                let value = names::prospects(graded.value_after, None, graded.estimate_after);
                widgets::note(ui, model, phrase("hint-value").nest("value", value));
            }
            None => widgets::note(ui, model, "retry-help"),
        }
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            Button::new(model, "", "back-to-review").width(half).sends(ui, Action::Step(1));
            match retry.attempt {
                Some(_) => Button::new(model, icon::PLAY, "keep-attempt")
                    .look(Look::Primary)
                    .width(half)
                    .sends(ui, Action::KeepAttempt),
                None => Button::shortcut(model, icon::LIGHTBULB, "hint", Shortcut::Hint)
                    .width(half)
                    .sends(ui, Action::Hint),
            }
        });
    });
}

pub fn footer(ui: &mut Ui, model: &Model) {
    let (ply, end) = (model.session.game.ply(), model.session.game.moves().len());
    widgets::row(ui, |ui| {
        let width = widgets::share(ui, 4);
        for (symbol, shortcut, plies, enabled) in [
            (icon::SKIP_BACK, Shortcut::First, isize::MIN, ply > 0),
            (icon::CARET_LEFT, Shortcut::Back, -1, ply > 0),
            (icon::CARET_RIGHT, Shortcut::Forward, 1, ply < end),
            (icon::SKIP_FORWARD, Shortcut::Last, isize::MAX, ply < end),
        ] {
            Button::icon(model, symbol, shortcut)
                .width(width)
                .enabled(enabled)
                .sends(ui, Action::Step(plies));
        }
    });
    widgets::row(ui, |ui| {
        if !status::computer_control(ui, model, ui.available_width()) {
            let hint = Button::shortcut(model, icon::LIGHTBULB, "hint", Shortcut::Hint);
            hint.width(ui.available_width())
                .enabled(model.session.awaits_person())
                .sends(ui, Action::Hint);
        }
    });
}
