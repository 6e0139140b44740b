//! Says what the opening rule asks for, and offers its choices.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Ui};
use tictactree::game::{OpeningStep, OpeningTask, Player, RenjuOpening, Zone};
use tictactree::rules::Choice;
use tictactree::{Mark, Move, Variant};

use crate::app::services::notices::Notice;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::session::widgets::{SessionView, controls};
use crate::app::session::{GameEvent, Live, PlayRequest};
use crate::app::theme::widgets::{self, Button};
use crate::app::theme::{names, style};

const SIZES_IN_A_ROW: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_observer(announce_choice);
}

/// A choice leaves no trace on the board.
fn announce_choice(event: On<GameEvent>, live: Res<Live>, mut notices: MessageWriter<Notice>) {
    let last =
        live.game().turn(live.game().cursor()).filter(|_| matches!(*event, GameEvent::Moved(_)));
    let is_others_choice = last.is_some_and(|turn| {
        matches!(turn.played, Move::Choose(Choice::Keep | Choice::Swap))
            && turn.player.is_some_and(|it| it != Player::Human)
    });
    if let Some(mark) = live.lone_person().filter(|_| is_others_choice).map(Mark::opponent) {
        let who = names::holder(live.game(), mark);
        notices.write(Notice::News(phrase("computer-took").with("mark", mark).nest("player", who)));
    }
}

/// Returns whether there is an opening to speak of.
pub fn show(ui: &mut Ui, view: &SessionView) -> bool {
    let Some((step, rule)) = view.live().opening_step().zip(view.live().game().opening_rule())
    else {
        return false;
    };
    let is_persons = view.live().mover() == Some(Player::Human);
    widgets::card(ui, view.palette.accent_wash, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(
            RichText::new(view.say(format!("opening-{rule}")))
                .font(style::strong(12.0))
                .color(view.palette.accent),
        );
        let sentences = if is_persons {
            instructions(view, &step)
        } else {
            vec![news(&step, view.live().setup().has_friend())]
        };
        let text = view.say(names::sentences(sentences));
        ui.add(Label::new(RichText::new(text).size(13.0)).wrap());
        if let OpeningTask::Choose(choices) = step.task()
            && is_persons
        {
            buttons(ui, view, &step, choices);
        }
        if let (OpeningTask::Announce(most), true) = (step.task(), is_persons) {
            sizes(ui, view, most);
        }
        let rules = view.live().game().rules();
        if is_persons && step.stones_before_choice() == Some(3) && RenjuOpening::fit(rules) {
            let stones = controls::renju_openings(ui, view, None).and_then(|it| it.stones(rules));
            stones.into_iter().flatten().for_each(|cell| view.send(PlayRequest::Place(cell)));
        }
    });
    true
}

fn instructions(view: &SessionView, step: &OpeningStep) -> Vec<Phrase> {
    let stone = view.live().game().state().turn();
    let task = match step.task() {
        OpeningTask::Place(Zone::Anywhere) => phrase("place-anywhere"),
        OpeningTask::Place(Zone::Within(1)) => phrase("place-in-centre"),
        OpeningTask::Place(Zone::Within(side)) => phrase("place-within").count("side", side),
        OpeningTask::Place(Zone::Outside(side)) => phrase("place-outside").count("side", side),
        OpeningTask::Offer => phrase("offer-stones")
            .count("left", step.offers_wanted().unwrap_or(0) - step.offers().len()),
        OpeningTask::Pick => phrase("pick-offer"),
        OpeningTask::Announce(_) => phrase("announce-offers"),
        _ => phrase("pick-colour"),
    };
    let then =
        step.stones_before_choice().filter(|_| step.task() != OpeningTask::Place(Zone::Within(1)));
    let then = then.map(|stones| phrase("then-other-picks").count("more", stones - 1));
    let is_ahead = !matches!(step.task(), OpeningTask::Offer | OpeningTask::Pick);
    let size = step
        .offers_wanted()
        .filter(|_| is_ahead)
        .map(|it| phrase("offers-ahead").count("count", it));
    [task.with("mark", stone)].into_iter().chain(then).chain(size).collect()
}

fn news(step: &OpeningStep, is_friends: bool) -> Phrase {
    phrase(match step.task() {
        _ if is_friends => "friend-opens",
        OpeningTask::Place(_) => "computer-places",
        OpeningTask::Offer => "computer-offers",
        OpeningTask::Announce(_) => "computer-announces",
        OpeningTask::Pick => "computer-picks-offer",
        _ => "computer-picks-colour",
    })
}

fn sizes(ui: &mut Ui, view: &SessionView, most: u8) {
    for row in Vec::from_iter(1..=most).chunks(SIZES_IN_A_ROW) {
        widgets::row(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let width = widgets::share(ui, SIZES_IN_A_ROW);
            for &count in row {
                let tip = view.say(phrase("offers-ahead").count("count", count.into()));
                Button::plain(view, "", count.to_string(), tip)
                    .width(width)
                    .sends(ui, PlayRequest::Announce(count));
            }
        });
    }
}

fn buttons(ui: &mut Ui, view: &SessionView, step: &OpeningStep, choices: &[Choice]) {
    let mut colours = [(step.actor(), Choice::Keep), (step.actor().opponent(), Choice::Swap)];
    colours.sort();
    widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        for (mark, choice) in colours {
            let label = view.say(phrase("take-colour").with("mark", mark));
            Button::plain(view, "", label, view.say(format!("choice-{choice}-tip")))
                .width(half)
                .sends(ui, PlayRequest::Choose(choice));
        }
    });
    for &choice in choices.iter().filter(|it| ![Choice::Keep, Choice::Swap].contains(it)) {
        Button::new(view, "", &format!("choice-{choice}"))
            .width(ui.available_width())
            .sends(ui, PlayRequest::Choose(choice));
    }
}
