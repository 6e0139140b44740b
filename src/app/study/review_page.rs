//! The review's page: the graph, what was wrong with a move, and a second try at it.

use bevy_egui::egui::{Label, RichText, Ui};
use egui_phosphor::regular as icon;
use tictactree::game::{Flaw, Grade, ReviewedMove};
use tictactree::{Review, Value, Variant};

use super::graph;
use super::retry::{KeepAttempt, SecondTry};
use super::review::{AskForReview, REVIEW, Reviews};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::screen::{Screen, Show};
use crate::app::session::StudyRequest;
use crate::app::session::widgets::{SessionView, controls, status};
use crate::app::theme::widgets::{self, Button, Look};
use crate::app::theme::{names, style};

pub fn show(ui: &mut Ui, view: &SessionView, reviews: &Reviews) {
    let game = view.shown.game();
    match (&reviews.current.finding, &reviews.current.job) {
        (Some(review), _) => {
            graph::show(ui, view, reviews, review);
            if game.ply() <= reviews.shared {
                return verdict(ui, view, reviews, review);
            }
        }
        (_, Some(job)) => {
            return widgets::card(ui, view.palette.control, |ui| {
                ui.label(view.say("reviewing"));
                // There is one position more than there are moves.
                widgets::progress(ui, view, job.control.done(), reviews.length() + 1);
            });
        }
        _ => {}
    }
    status::show(ui, view, names::rule(game.rules()));
    let width = ui.available_width();
    if game.line().is_empty() {
        Button::new(view, icon::FOLDER_OPEN, "find-game")
            .width(width)
            .sends(ui, Show(Screen::Games));
    } else {
        let label = view.say(if game.leaves_main_line_at().is_some() {
            "review-line"
        } else {
            "review-game"
        });
        Button::plain(view, icon::CHART_LINE, label, controls::tip_for_help(view, REVIEW))
            .width(width)
            .sends(ui, AskForReview);
    }
}

/// The point of a mistake.
fn why(reviewed: &ReviewedMove) -> Option<Phrase> {
    let (flaw, better) = reviewed.flaw.zip(reviewed.better)?;
    let reply = reviewed.refutation.first().copied().unwrap_or(better);
    let [before, after] = [reviewed.estimate_before, reviewed.estimate_after].map(names::percent);
    Some(
        phrase(format!("flaw-{flaw}"))
            .with("better", better)
            .with("reply", reply)
            .count("before", before)
            .count("after", after),
    )
}

/// Why a move that loses by force is no blunder.
fn excuse(reviewed: &ReviewedMove) -> Option<Phrase> {
    (reviewed.value_after == Value::Loss && reviewed.grade < Grade::Blunder)
        .then(|| phrase("little-to-lose").count("before", names::percent(reviewed.estimate_before)))
}

/// The mistake on the board if there is one, and otherwise the move that decided the game.
fn verdict(ui: &mut Ui, view: &SessionView, reviews: &Reviews, review: &Review) {
    let last = view.shown.game().ply().checked_sub(reviews.first_ply() + 1);
    let on_board =
        last.filter(|&index| review.moves.get(index).is_some_and(|it| it.better.is_some()));
    widgets::card(ui, view.palette.control, |ui| {
        let Some(index) = on_board.or(review.decisive) else {
            let has_flaws = review.moves.iter().any(|it| it.better.is_some());
            ui.label(view.say(if has_flaws { "no-decisive-move" } else { "no-mistakes" }));
            return;
        };
        let (reviewed, ply) = (&review.moves[index], reviews.first_ply() + index);
        let colour =
            view.palette.flaw(reviewed.grade).map_or(view.palette.text, |(colour, _)| colour);
        let title = if review.decisive == Some(index) {
            "decisive-move".into()
        } else {
            format!("grade-{}", reviewed.grade)
        };
        ui.label(RichText::new(view.say(title)).font(style::strong(13.5)).color(colour));
        // Until the move is shown, the better one is left for a second try to find.
        let is_offer = ply < view.shown.game().given_moves();
        let sentence = match reviewed.better.filter(|_| on_board.is_some()) {
            _ if is_offer => phrase("losing-offer"),
            Some(better) => phrase("better-move").with("better", better),
            None => phrase("played-move"),
        };
        let sentence = sentence
            .count("number", reviews.number_of(view.shown.game(), index))
            .with("mark", reviewed.mark)
            .with("cell", reviewed.cell);
        let reasons = on_board.into_iter().flat_map(|_| [why(reviewed), excuse(reviewed)]);
        let sentences: Vec<String> =
            [sentence].into_iter().chain(reasons.flatten()).map(|it| view.say(it)).collect();
        ui.add(Label::new(sentences.join(" ")).wrap());
        widgets::row(ui, |ui| {
            if on_board.is_none() {
                if Button::new(view, "", "show-move").pressed(ui) {
                    reviews.send_on_line(view, StudyRequest::Seek(ply + 1));
                }
            } else if !reviewed.refutation.is_empty() {
                Button::new(view, "", "refutation").sends(
                    ui,
                    StudyRequest::Explore(reviewed.refutation.clone(), view.shown.revision()),
                );
            }
            let again =
                Button::new(view, icon::ARROW_COUNTER_CLOCKWISE, "try-again").look(Look::Primary);
            if again.width(ui.available_width()).pressed(ui) {
                reviews.send_on_line(view, StudyRequest::Retry(ply));
            }
        });
    });
}

pub fn second_try(ui: &mut Ui, view: &SessionView, second_try: &SecondTry) {
    let palette = &view.palette;
    let graded = second_try.grading.finding.as_ref();
    let (title, colour) = match (second_try.attempt(), graded) {
        (None, _) => {
            (phrase("retry-prompt").with("mark", view.shown.game().state().turn()), palette.text)
        }
        (Some(_), None) => (phrase("retry-checking"), palette.muted),
        (Some(_), Some(graded)) if graded.value_before == Value::Loss => {
            (phrase("retry-lost"), palette.text)
        }
        (Some(cell), Some(graded)) if graded.grade <= Grade::Good => {
            (phrase("retry-right").with("cell", cell), palette.accent)
        }
        (Some(cell), Some(_)) => (phrase("retry-wrong").with("cell", cell), palette.danger),
    };
    widgets::card(ui, palette.control, |ui| {
        ui.label(RichText::new(view.say(title)).font(style::strong(14.0)).color(colour));
        match graded {
            Some(graded) => {
                // The other sentences would name the move that is looked for.
                let names_better = matches!(
                    graded.flaw,
                    Some(
                        Flaw::MissedWin
                            | Flaw::MissedDoubleThreat
                            | Flaw::MissedForcedWin
                            | Flaw::MissedAttack
                    )
                );
                if let Some(why) = why(graded) {
                    ui.add(
                        Label::new(view.say(if names_better {
                            phrase("retry-misses")
                        } else {
                            why
                        }))
                        .wrap(),
                    );
                }
                let value = names::prospects(graded.value_after, None, graded.estimate_after);
                widgets::note(ui, view, phrase("hint-value").nest("value", value));
            }
            None => widgets::note(ui, view, "retry-help"),
        }
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            Button::new(view, "", "back-to-review").width(half).sends(ui, StudyRequest::Step(1));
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
