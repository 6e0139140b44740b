//! The review's page: the graph, where the game was lost, and what was wrong with a move.

use bevy_egui::egui::{Color32, Label, RichText, Ui};
use tictactree::game::{Cause, Defeat, Estimate, Grade, ReviewedMove};
use tictactree::{Mark, Review, Value, Variant};

use super::graph;
use super::retry::{KeepAttempt, SecondTry};
use super::review::{AskForReview, Mistake, REVIEW, Reviews, ShowBetter, Side};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::screen::{Screen, Show};
use crate::app::session::StudyRequest;
use crate::app::session::widgets::{SessionView, controls, status};
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Look};
use crate::app::theme::{names, style};

const GRAPH_HEIGHT: f32 = 72.0;
/// What a graph that fills its column leaves for the explanation.
const CARD_HEIGHT: f32 = 270.0;

/// With `has_column`, nothing follows the page, and the graph grows into the room.
pub fn show(ui: &mut Ui, view: &SessionView, reviews: &Reviews, has_column: bool) {
    let game = view.shown.game();
    match (&reviews.current.finding, &reviews.current.job) {
        (Some(review), _) => {
            let room = if has_column { ui.available_height() - CARD_HEIGHT } else { 0.0 };
            graph::show(
                ui,
                view,
                reviews,
                review,
                room.min(ui.available_width()).max(GRAPH_HEIGHT),
            );
            let mistake = reviews.mistake(game);
            if let Some(mistake) = mistake {
                explanation(ui, view, reviews, mistake);
            }
            // The end of the game always says where it was lost.
            let is_at_end = game.ply() == reviews.line().len();
            let is_said = |it: Mistake| !is_at_end || is_decisive(reviews, it.ply);
            if game.ply() <= reviews.shared && !mistake.is_some_and(is_said) {
                verdict(ui, view, reviews, review);
            }
            if game.ply() <= reviews.shared || mistake.is_some() {
                return;
            }
        }
        (_, Some(job)) => {
            return widgets::card(ui, view.palette.control, |ui| {
                ui.label(view.say("reviewing"));
                // There is one position more than there are moves.
                widgets::progress(ui, view, job.control.done(), reviews.length() + 1);
            });
        }
        _ if reviews.defeat.is_some() && game.ply() == game.main_line().len() => {
            return verdict(ui, view, reviews, &Review::default());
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

fn is_decisive(reviews: &Reviews, ply: usize) -> bool {
    reviews.defeat.and_then(|it| it.decisive()).is_some_and(|it| reviews.first_ply() + it == ply)
}

fn title(ui: &mut Ui, view: &SessionView, text: impl Into<Phrase>, colour: Color32) {
    ui.label(RichText::new(view.say(text)).font(style::strong(13.5)).color(colour));
}

fn paragraph(
    ui: &mut Ui,
    view: &SessionView,
    sentences: impl IntoIterator<Item = Phrase>,
    colour: Color32,
) {
    let text = view.say(names::sentences(sentences));
    if !text.is_empty() {
        ui.add(Label::new(RichText::new(text).color(colour)).wrap());
    }
}

fn colour_of(view: &SessionView, grade: Grade) -> Color32 {
    view.palette.flaw(grade).map_or(view.palette.text, |(colour, _)| colour)
}

fn try_again_button(ui: &mut Ui, view: &SessionView, reviews: &Reviews, ply: usize) {
    let again = Button::new(view, icon::ARROW_COUNTER_CLOCKWISE, "try-again").look(Look::Primary);
    if again.width(ui.available_width()).pressed(ui) {
        reviews.send_on_line(view, StudyRequest::Retry(ply));
    }
}

/// Where the game was lost. The better move is left for a second try to find.
fn verdict(ui: &mut Ui, view: &SessionView, reviews: &Reviews, review: &Review) {
    let (game, text) = (view.shown.game(), view.palette.text);
    let about = |key: &str, index: usize| {
        let ReviewedMove { mark, cell, .. } = review.moves[index];
        let number = game.number_of(reviews.line()[reviews.first_ply() + index]);
        phrase(key).count("number", number).with("mark", mark).with("cell", cell)
    };
    widgets::card(ui, view.palette.control, |ui| {
        let (slip, place) = match (reviews.defeat, review.decisive) {
            (Some(defeat @ Defeat { cause, slip, node, .. }), _) => {
                match defeat.decisive() {
                    Some(index) => {
                        title(ui, view, "decisive-move", colour_of(view, review.moves[index].grade))
                    }
                    None if game.result().is_none() => title(ui, view, "where-losing", text),
                    None => title(ui, view, "where-lost", text),
                }
                let worst =
                    slip.filter(|_| cause == Cause::SmallSteps).map(|it| about("worst-step", it));
                paragraph(ui, view, defeat.describe(game).into_iter().chain(worst), text);
                (slip, reviews.line().iter().position(|&it| it == node).map_or(0, |at| at + 1))
            }
            (None, Some(blunder)) => {
                let grade = review.moves[blunder].grade;
                title(ui, view, format!("grade-{grade}"), colour_of(view, grade));
                paragraph(ui, view, [about("played-move", blunder)], text);
                (Some(blunder), 0)
            }
            (None, None) => {
                let is_lopsided = |it: &(Value, Estimate)| (it.1.share() - 0.5).abs() > 0.4;
                let is_clean = review.moves.iter().all(|it| it.better.is_none())
                    && !review.prospects(Mark::X).last().is_some_and(is_lopsided);
                ui.label(view.say(if is_clean { "no-mistakes" } else { "no-decisive-move" }));
                return;
            }
        };
        let ply = slip.map(|index| reviews.first_ply() + index);
        let place = ply.map_or(place, |ply| ply + 1);
        if reviews.line().is_empty() || (ply.is_none() && place == game.ply()) {
            return;
        }
        widgets::row(ui, |ui| {
            if Button::new(view, "", "show-move").pressed(ui) {
                reviews.send_on_line(view, StudyRequest::Seek(place));
            }
            if let Some(ply) = ply {
                try_again_button(ui, view, reviews, ply);
            }
        });
    });
}

/// What the move allowed, then what was better, and the switch for which of them the board shows.
fn explanation(ui: &mut Ui, view: &SessionView, reviews: &Reviews, mistake: Mistake) {
    let Mistake { reviewed, ply, side, refutation } = mistake;
    let (game, palette) = (view.shown.game(), &view.palette);
    let (node, before) = (reviews.line()[ply], game.state_at(game.node_after(ply)));
    let offers = game.offers_before(node);
    let ink = |own: Side| if own == side { palette.text } else { palette.muted };
    widgets::card(ui, palette.control, |ui| {
        let heading = match is_decisive(reviews, ply) {
            true => "decisive-move".into(),
            false => format!("grade-{}", reviewed.grade),
        };
        title(ui, view, heading, colour_of(view, reviewed.grade));
        let played = phrase(if offers.is_empty() { "move-by" } else { "defeat-offer" })
            .count("number", game.number_of(node))
            .nest("player", names::holder(game, reviewed.mark))
            .with("cell", reviewed.cell);
        let allowed = [played].into_iter().chain(reviewed.describe_flaw(&before));
        paragraph(ui, view, allowed, ink(Side::Played));
        // A move that was offered too is no remedy.
        if let Some(better) = reviewed.better.filter(|it| !offers.contains(it)) {
            paragraph(ui, view, reviewed.describe_better(&before), ink(Side::Better));
            let choices = [
                (Side::Played, "view-played", reviewed.cell),
                (Side::Better, "view-better", better),
            ]
            .map(|(side, key, cell)| {
                (side, view.say(phrase(key).with("cell", cell)), view.say(format!("{key}-tip")))
            });
            match widgets::segments(ui, view, side, &choices) {
                Some(Side::Played) => view.send(StudyRequest::Seek(ply + 1)),
                Some(Side::Better) => {
                    view.send(StudyRequest::Seek(ply));
                    view.send(ShowBetter(ply));
                }
                None => {}
            }
        }
        widgets::row(ui, |ui| {
            Button::new(view, "", "refutation")
                .enabled(!refutation.is_empty())
                .sends(ui, StudyRequest::Explore(refutation.to_vec(), view.shown.revision()));
            try_again_button(ui, view, reviews, ply);
        });
    });
}

pub fn second_try(ui: &mut Ui, view: &SessionView, reviews: &Reviews, second_try: &SecondTry) {
    let (game, palette) = (view.shown.game(), &view.palette);
    let (played, graded) = (reviews.move_after(game.ply()), second_try.grading.finding.as_ref());
    let offers = game.offers_before(game.node_after(game.ply() + 1));
    let (key, colour) = match (graded, played) {
        (None, _) if second_try.attempt().is_some() => ("retry-checking", palette.muted),
        (None, Some(_)) if !offers.is_empty() => ("retry-offer-prompt", palette.text),
        (None, _) => ("retry-prompt", palette.text),
        (Some(it), Some(played)) if it.cell == played.cell => ("retry-same", palette.text),
        (Some(it), _) if offers.contains(&it.cell) => ("retry-offered", palette.text),
        (Some(it), _) if it.grade <= Grade::Good && it.value_after != Value::Loss => {
            ("retry-right", palette.accent)
        }
        (Some(it), Some(played)) if it.grade < played.grade && it.value_after != Value::Loss => {
            ("retry-closer", palette.caution)
        }
        (Some(it), _) => ("retry-wrong", colour_of(view, it.grade)),
    };
    let cell = graded.or(played).map(|it| it.cell.to_string()).unwrap_or_default();
    widgets::card(ui, palette.control, |ui| {
        title(ui, view, phrase(key).with("cell", &cell).with("mark", game.state().turn()), colour);
        match graded {
            Some(graded) if graded.flaw.is_some() => {
                paragraph(ui, view, graded.describe_flaw(game.state()), palette.text);
            }
            Some(graded) => {
                let value = names::prospects(graded.value_after, None, graded.estimate_after);
                widgets::note(
                    ui,
                    view,
                    phrase("retry-value").with("cell", &cell).nest("value", value),
                );
            }
            None => widgets::note(ui, view, "retry-help"),
        }
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            Button::new(view, "", "back-to-review").width(half).sends(ui, StudyRequest::Step(1));
            match second_try.attempt() {
                Some(_) => Button::new(view, icon::PLAY, "keep-attempt")
                    .look(if key == "retry-right" { Look::Primary } else { Look::Plain })
                    .width(half)
                    .sends(ui, KeepAttempt),
                None => controls::hint_button(ui, view, half),
            }
        });
    });
}
