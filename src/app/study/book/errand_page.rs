//! The part of the Book page that deepens the book and checks its claims.

use bevy_egui::egui::Ui;
use tictactree::Value;
use tictactree::book::Book;

use super::branches::line_text;
use super::errand::{Checked, ErrandRequest, Errands};
use super::requests::BookRequest;
use crate::app::services::phrase::phrase;
use crate::app::session::widgets::SessionView;
use crate::app::study::line::Worth;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button};

const MOST_LISTED: usize = 200;

pub fn show(ui: &mut Ui, view: &SessionView, book: &Book, errands: &Errands) {
    let number = |count: usize| view.text.number(count as u64);
    widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        let kinds = [
            (ErrandRequest::Deepen, icon::TREE_STRUCTURE, "book-deepen"),
            (ErrandRequest::Check, icon::SEAL_CHECK, "book-check"),
        ];
        for (request, symbol, key) in kinds {
            let is_running = errands.running == Some(request);
            Button::new(view, if is_running { icon::STOP } else { symbol }, key)
                .selected(is_running)
                .width(half)
                .sends(ui, if is_running { ErrandRequest::Stop } else { request });
        }
    });
    let state = match errands.running {
        Some(ErrandRequest::Deepen) => "book-deepening",
        Some(_) => "book-checking",
        None => "book-errands-intro",
    };
    widgets::note(ui, view, state);
    if let Some(searches) = errands.searches {
        let counts = phrase("book-deepened").with("searches", number(searches));
        widgets::note(ui, view, counts.with("verdicts", number(book.verdicts())));
    }
    let Some(Checked { confirmed, open, left, refuted }) = &errands.checked else { return };
    if confirmed + open + left + refuted.len() == 0 {
        return widgets::note(ui, view, "book-no-claims");
    }
    let counts = phrase("book-checked")
        .with("refuted", number(refuted.len()))
        .with("confirmed", number(*confirmed));
    widgets::note(ui, view, counts.with("open", number(*open)).with("left", number(*left)));
    widgets::short_list(ui, "refuted", usize::MAX, |ui| {
        for claim in refuted.iter().take(MOST_LISTED) {
            let key = if claim.claimed == Value::Win { "claim-of-win" } else { "claim-of-loss" };
            let title = view.say(phrase(key).with("text", claim.text.replace('\n', " ")));
            let verdict = (view.say(Worth::from(claim.proven).words()), view.palette.text);
            if widgets::list_entry(ui, view, title, line_text(view, &claim.moves), verdict)
                .clicked()
            {
                view.send(BookRequest::Go(claim.moves.clone()));
            }
        }
    });
}
