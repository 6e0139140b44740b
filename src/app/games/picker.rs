//! The dialog that asks which of a file's games to open, and searches them.

use std::sync::{Arc, Weak};
use std::time::Duration;

use bevy::prelude::{InMut, Local, Res};
use bevy_egui::egui::{Id, ScrollArea, Ui};
use tictactree::Mark;
use tictactree::formats::{Catalogue, Passage, Summary};
use tictactree::rules::Outcome;
use tictactree::support::Charset;

use super::explorer::ExplorerRequest;
use super::opening::{OpenRequest, Opening};
use super::reading::Offer;
use crate::app::services::phrase::phrase;
use crate::app::services::redraw::Redraw;
use crate::app::services::storage::{ChangeCharset, charset_name};
use crate::app::theme::context::UiContext;
use crate::app::theme::names;
use crate::app::theme::widgets::{self, Bubbles, Field, LIST_ENTRY_HEIGHT, Placement};

/// A shorter list needs no search.
const SEARCHED_FROM: usize = 6;
/// What the search's controls take of the dialog's height.
const SEARCH_HEIGHT: f32 = 96.0;
/// egui places rows by a 32-bit number, which cannot count the pixels of a longer list.
const MOST_ROWS: usize = 100_000;
const LONG_READ: Duration = Duration::from_millis(300);

/// It lasts as long as its catalogue, so that the same games are on show after each pick.
#[derive(Default)]
pub struct Search {
    catalogue: Weak<Catalogue>,
    passages: Option<Arc<[Passage]>>,
    words: String,
    /// `None` for any result.
    outcome: Option<Outcome>,
    found: Vec<usize>,
}

impl Search {
    fn run(&mut self, offer: &Offer) {
        self.found = offer
            .catalogue
            .search(&self.words, |outcome| self.outcome.is_none() || outcome == self.outcome);
        self.found.retain(|&index| offer.passages.is_none() || offer.passage(index).is_some());
    }
}

pub fn show(InMut(ui): InMut<Ui>, cx: UiContext, opening: Res<Opening>, mut search: Local<Search>) {
    let Some(offer) = &opening.offer else { return };
    let catalogue = &offer.catalogue;
    let [known, wanted] =
        [&search.passages, &offer.passages].map(|it| it.as_ref().map(Arc::as_ptr));
    if !search.catalogue.ptr_eq(&Arc::downgrade(catalogue)) || known != wanted {
        *search = Search {
            catalogue: Arc::downgrade(catalogue),
            passages: offer.passages.clone(),
            ..Search::default()
        };
        search.run(offer);
    }
    let mut is_closed = false;
    let is_dismissed = widgets::dialog(ui, &cx, "pick-game", 520.0, |ui| {
        let mut height = widgets::dialog_list_height(ui);
        if let Some(charset) = offer.charset() {
            let top = ui.cursor().top();
            let names = Charset::COMMON.into_iter().map(|it| (it, cx.say(charset_name(it))));
            let shown = cx.say(charset_name(charset));
            widgets::menu(ui, &cx.say("which-charset"), shown, &charset, names)
                .inspect(|&picked| cx.send(ChangeCharset(picked)));
            height -= ui.cursor().top() - top;
        }
        if offer.count >= SEARCHED_FROM {
            height -= SEARCH_HEIGHT;
            if controls(ui, &cx, &mut search) {
                search.run(offer);
            }
            let found = phrase(if search.found.len() > MOST_ROWS {
                "games-found-many"
            } else {
                "games-found"
            });
            let [count, total, shown] =
                [search.found.len(), offer.count, MOST_ROWS].map(|it| cx.text.number(it as u64));
            widgets::note(
                ui,
                &cx,
                found.with("count", count).with("total", total).with("shown", shown),
            );
        }
        let height = height.min(52.0 * offer.count as f32);
        let id = (Arc::as_ptr(catalogue) as usize, offer.count, &search.words, search.outcome);
        let list = ScrollArea::vertical()
            .id_salt(id)
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        list.show_rows(ui, LIST_ENTRY_HEIGHT, search.found.len().min(MOST_ROWS), |ui, visible| {
            for &index in &search.found[visible] {
                catalogue.summary(index).inspect(|game| entry(ui, &cx, index, game));
            }
        });
        if offer.passages.is_some() {
            is_closed = widgets::close_button(ui, &cx);
        } else if let Some(explores) = widgets::decline_or_accept(ui, &cx, "close", "explore-games")
        {
            is_closed = true;
            explores.then(|| cx.send(ExplorerRequest::FromTheStart));
        }
    });
    if is_closed || is_dismissed {
        cx.send(OpenRequest::CancelPick);
    }
}

/// Returns whether the search has changed.
fn controls(ui: &mut Ui, cx: &UiContext, search: &mut Search) -> bool {
    let words =
        Field::new(cx, Id::new("game search"), cx.say("search-games"), &search.words).line(ui);
    let outcomes =
        [(Outcome::Win(Mark::X), "1–0"), (Outcome::Draw, "½–½"), (Outcome::Win(Mark::O), "0–1")];
    let outcomes = outcomes.map(|(it, score)| {
        (Some(it), score.into(), cx.text.say_of(true, names::outcome(Some(it))))
    });
    let choices: Vec<_> =
        [widgets::choice(cx, None, "any-result")].into_iter().chain(outcomes).collect();
    let outcome = widgets::segments(ui, cx, search.outcome, &choices);
    let is_changed = words.is_some() || outcome.is_some();
    search.outcome = outcome.unwrap_or(search.outcome);
    search.words = words.unwrap_or(std::mem::take(&mut search.words));
    is_changed
}

fn entry(ui: &mut Ui, cx: &UiContext, index: usize, game: &Summary) {
    let number = index + 1;
    let title = game.details.title();
    let event = game.details.event.clone().filter(|event| Some(event) != title.as_ref());
    let title = title.map_or_else(
        || cx.say(phrase("untitled").count("number", number)),
        |title| format!("{number}. {title}"),
    );
    let rule = match game.is_rule_assumed {
        true => phrase("assumed").nest("rule", names::game(game.rules)),
        false => names::game(game.rules),
    };
    let about = [rule, phrase("moves-count").count("count", game.moves)];
    let parts: Vec<String> = about
        .into_iter()
        .map(|it| cx.say(it))
        .chain(game.details.date.as_ref().map(|it| cx.text.recorded_date(it)))
        .chain(event)
        .collect();
    let verdict = cx.text.say_of(cx.settings.has_stones(game.rules), names::outcome(game.outcome));
    let response =
        widgets::list_entry(ui, cx, title, parts.join(" · "), (verdict, cx.palette.muted));
    if response.on_hover_text(cx.say("reopen-tip")).clicked() {
        cx.send(OpenRequest::Pick(index));
    }
}

/// A database takes a second or two to read.
pub fn show_progress(
    InMut(bubbles): InMut<Bubbles>,
    cx: UiContext,
    opening: Res<Opening>,
    redraw: Res<Redraw>,
) {
    let Some(job) = &opening.job else { return };
    match LONG_READ.checked_sub(job.age()) {
        Some(wait) => redraw.within(wait),
        None => bubbles.show(&cx, Id::new("reading"), Placement::default(), |ui| {
            _ = ui.label(cx.say("reading-file"))
        }),
    }
}
