//! The side panel of the Study tab.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use tictactree::{Grade, Review, Variant};

use super::retry::{KeepAttempt, SecondTry};
use super::review::{AskForReview, REVIEW, Reviews};
use super::values::{NUMBERS, VALUES, toggle_numbers, toggle_values};
use super::{graph, notes, rule};
use crate::app::services::phrase::phrase;
use crate::app::services::screen::{Screen, Show};
use crate::app::table::widgets::{TableView, controls, move_list, status};
use crate::app::table::{Mode, Request};
use crate::app::theme::widgets::{self, Button, Look, steps};
use crate::app::theme::{names, style};

pub fn body(
    InMut(ui): InMut<Ui>,
    view: TableView,
    reviews: Res<Reviews>,
    second_try: Res<SecondTry>,
) {
    let view = &view;
    let game = view.table.game();
    notes::title(ui, view);
    rule::show(ui, view);
    match (&reviews.current.finding, &reviews.current.job) {
        _ if view.table.mode() == Mode::Retrying => second_try_card(ui, view, &second_try),
        (Some(review), _) => {
            graph::show(ui, view, review, reviews.first_ply());
            verdict(ui, view, &reviews, review);
        }
        (_, Some(job)) => widgets::card(ui, view.palette.control, |ui| {
            ui.label(view.say("reviewing"));
            widgets::progress(
                ui,
                view,
                job.control.done(),
                game.line().len() - reviews.first_ply(),
            );
        }),
        _ => {
            status::show(ui, view, names::rule(game.rules()));
            let width = ui.available_width();
            if game.line().is_empty() {
                Button::new(view, icon::FOLDER_OPEN, "find-game")
                    .width(width)
                    .sends(ui, Show(Screen::Games));
            } else {
                Button::plain(
                    view,
                    icon::CHART_LINE,
                    view.say("review-game"),
                    controls::tip_for_help(view, REVIEW),
                )
                .width(width)
                .sends(ui, AskForReview);
            }
        }
    }
    notes::comment_and_lines(ui, view);
    if widgets::switch(
        ui,
        view,
        "move-values",
        controls::tip_for_help(view, VALUES),
        view.settings.move_values,
    ) {
        view.send(toggle_values());
    }
    if view.settings.move_values {
        widgets::note(ui, view, "move-values-legend");
    }
    if widgets::switch(
        ui,
        view,
        "move-numbers",
        view.tip(NUMBERS),
        view.settings.has_numbers(game.rules()),
    ) {
        view.send(toggle_numbers(view.palette.has_stones));
    }
    widgets::heading(ui, view, "moves");
    if game.line().is_empty() {
        widgets::note(ui, view, "no-moves");
    }
    move_list::show(ui, view, |ply| Some(reviews.move_after(ply)?.grade));
}

/// The mistake on the board if there is one, and otherwise the move that decided the game.
fn verdict(ui: &mut Ui, view: &TableView, reviews: &Reviews, review: &Review) {
    let is_flawed = |ply: &usize| reviews.move_after(*ply).is_some_and(|it| it.better.is_some());
    let on_board = view.table.game().ply().checked_sub(1).filter(is_flawed);
    let decisive = review.decisive.map(|index| reviews.first_ply() + index);
    widgets::card(ui, view.palette.control, |ui| {
        let Some((ply, reviewed)) =
            on_board.or(decisive).and_then(|ply| Some((ply, reviews.move_after(ply)?)))
        else {
            let has_flaws = review.moves.iter().any(|it| it.better.is_some());
            ui.label(view.say(if has_flaws { "no-decisive-move" } else { "no-mistakes" }));
            return;
        };
        let colour =
            view.palette.flaw(reviewed.grade).map_or(view.palette.text, |(colour, _)| colour);
        let title = if decisive == Some(ply) {
            "decisive-move".into()
        } else {
            format!("grade-{}", reviewed.grade)
        };
        ui.label(RichText::new(view.say(title)).font(style::strong(13.5)).color(colour));
        // Until the move is shown, the better one is left for a second try to find.
        let sentence = match reviewed.better.filter(|_| on_board.is_some()) {
            Some(better) => phrase("better-move").with("better", better),
            None => phrase("played-move"),
        };
        ui.label(
            view.say(
                sentence
                    .count(
                        "number",
                        view.table.game().number_of(view.table.game().node_after(ply + 1)),
                    )
                    .with("mark", reviewed.mark)
                    .with("cell", reviewed.cell),
            ),
        );
        widgets::row(ui, |ui| {
            if on_board.is_none() {
                Button::new(view, "", "show-move").sends(ui, Request::Seek(ply + 1));
            }
            Button::new(view, icon::ARROW_COUNTER_CLOCKWISE, "try-again")
                .look(Look::Primary)
                .width(ui.available_width())
                .sends(ui, Request::Retry(ply));
        });
    });
}

fn second_try_card(ui: &mut Ui, view: &TableView, second_try: &SecondTry) {
    let palette = &view.palette;
    let graded = second_try.grading.finding.as_ref();
    let (title, colour) = match (second_try.attempt(), graded) {
        (None, _) => {
            (phrase("retry-prompt").with("mark", view.table.game().state().turn()), palette.text)
        }
        (Some(_), None) => (phrase("retry-checking"), palette.muted),
        (Some(cell), Some(graded)) if graded.grade <= Grade::Good => {
            (phrase("retry-right").with("cell", cell), palette.accent)
        }
        (Some(cell), Some(_)) => (phrase("retry-wrong").with("cell", cell), palette.danger),
    };
    widgets::card(ui, palette.control, |ui| {
        ui.label(RichText::new(view.say(title)).font(style::strong(14.0)).color(colour));
        match graded {
            Some(graded) => {
                let value = names::prospects(graded.value_after, None, graded.estimate_after);
                widgets::note(ui, view, phrase("hint-value").nest("value", value));
            }
            None => widgets::note(ui, view, "retry-help"),
        }
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            Button::new(view, "", "back-to-review").width(half).sends(ui, Request::Step(1));
            match second_try.attempt() {
                Some(_) => Button::new(view, icon::PLAY, "keep-attempt")
                    .look(Look::Primary)
                    .width(half)
                    .sends(ui, KeepAttempt),
                None => controls::hint_button(ui, view, half),
            }
        });
    });
}

pub fn footer(InMut(ui): InMut<Ui>, view: TableView) {
    let game = view.table.game();
    widgets::row(ui, |ui| {
        let width = widgets::share(ui, steps::ALL.len());
        for step in steps::ALL {
            Button::icon(&view, step.icon, step.shortcut)
                .width(width)
                .enabled(if step.by < 0 { game.ply() > 0 } else { game.ply() < game.line().len() })
                .sends(ui, Request::Step(step.by));
        }
    });
    widgets::row(ui, |ui| controls::turn_button(ui, &view, ui.available_width()));
}
