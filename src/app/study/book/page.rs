//! The Book page, and the buttons that ask for one.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::{Id, Sense, Ui, vec2};
use tictactree::game::{Notes, RenjuOpening};
use tictactree::support::Charset;
use tictactree::{GameState, Move};

use super::branches::{self, line_text};
use super::drill::{Drilling, Phase};
use super::errand::Errands;
use super::requests::BookRequest;
use super::state::{Books, Part, Place, go_to};
use super::{drill_page, errand_page, tree_view};
use crate::app::services::phrase::phrase;
use crate::app::services::storage::file_name;
use crate::app::session::book_file::BookFile;
use crate::app::session::widgets::{SessionView, controls};
use crate::app::study::heading::charset_menu;
use crate::app::study::notes::comment_card;
use crate::app::theme::widgets::{self, Button, Field, Look, choice};
use crate::app::theme::{icon, names, style};

const TOOL_WIDTH: f32 = 30.0;
const ROOM_FOR_TREE: f32 = 600.0;
const OPENING_MOVES: usize = 3;
const PARTS: [(Part, &str); 4] = [
    (Part::Branches, "book-branches"),
    (Part::Search, "book-search"),
    (Part::Errands, "book-errands"),
    (Part::Drill, "book-drill"),
];

#[derive(SystemParam)]
pub struct BookPage<'w> {
    pub books: Res<'w, Books>,
    errands: Res<'w, Errands>,
    drilling: Res<'w, Drilling>,
}

fn openings(ui: &mut Ui, view: &SessionView) {
    let game = view.shown.game();
    let stones = controls::renju_openings(ui, view, game.renju_opening())
        .and_then(|it| it.stones(game.rules()));
    stones.inspect(|it| {
        view.send(go_to(it.map(Move::Place).into(), GameState::new(game.rules()), game))
    });
}

pub fn offer(ui: &mut Ui, view: &SessionView) {
    widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        Button::new(view, icon::BOOK_OPEN, "open-book")
            .width(half)
            .sends(ui, BookRequest::ChooseToOpen);
        Button::new(view, icon::PLUS, "new-book")
            .width(half)
            .sends(ui, BookRequest::ChooseToCreate);
    });
    if RenjuOpening::fit(view.shown.game().rules()) {
        openings(ui, view);
    }
}

pub fn show(ui: &mut Ui, view: &SessionView, BookPage { books, errands, drilling }: &BookPage) {
    let (Some(file), Some(place)) = (&books.file, books.places.last()) else {
        return if books.is_busy() {
            widgets::note(ui, view, "reading-file")
        } else {
            offer(ui, view)
        };
    };
    heading(ui, view, file, books.is_busy());
    let parts = PARTS.map(|(part, key)| choice(view, part, key));
    widgets::segments(ui, view, books.part, &parts).inspect(|&it| view.send(BookRequest::Show(it)));
    let library = file.book.library();
    let may_be_wrong = library.charset() != Charset::UTF_8 && books.part == Part::Search;
    if may_be_wrong || books.is_garbled {
        charset_menu(ui, view, library.charset()).inspect(|&it| view.send(BookRequest::Reread(it)));
    }
    let (rules, entry) = (file.book.rules(), &place.entry);
    if rules != view.shown.game().rules() {
        widgets::note(ui, view, phrase("book-other-game").nest("game", names::game(rules)));
        let start = Button::new(view, "", "explore-from-start").width(ui.available_width());
        return start.sends(ui, BookRequest::Go(Vec::new()));
    }
    match books.part {
        Part::Branches => {
            // In a low panel the moves come first.
            let has_room = widgets::has_room_for(ui, ROOM_FOR_TREE);
            if has_room {
                context(ui, view, books, place);
            }
            match entry.branches.is_empty() {
                true => widgets::note(
                    ui,
                    view,
                    if entry.is_written { "book-ends" } else { "not-in-book" },
                ),
                false => branches::show(ui, view, place),
            }
            if !has_room {
                context(ui, view, books, place);
            }
        }
        Part::Search => search(ui, view, books),
        Part::Errands => errand_page::show(ui, view, &file.book, errands),
        Part::Drill => {
            drill_page::show(ui, view, drilling);
            if drilling.drill.as_ref().is_some_and(|it| it.phase == Phase::Done) {
                comment_card(ui, view, "book comment", &entry.comment);
            }
        }
    }
}

/// Where the position lies in the book, and what that says of it.
fn context(ui: &mut Ui, view: &SessionView, books: &Books, Place { moves, entry, .. }: &Place) {
    let game = view.shown.game();
    if RenjuOpening::fit(game.rules()) && moves.len() <= OPENING_MOVES {
        openings(ui, view);
    }
    tree_view::show(ui, view, &books.places);
    // The game's own comment stands below.
    if game.notes(game.cursor()).and_then(Notes::comment).map(str::trim) != Some(&entry.comment) {
        comment_card(ui, view, "book comment", &entry.comment);
    }
}

fn heading(ui: &mut Ui, view: &SessionView, BookFile { book, path }: &BookFile, is_busy: bool) {
    let tools = [
        (icon::PLUS, "book-add", BookRequest::AddLine),
        (icon::GIT_BRANCH, "book-merge", BookRequest::ChooseToMerge),
        (icon::EXPORT, "book-copy", BookRequest::ChooseToCopy),
        (icon::X, "book-close", BookRequest::Close),
    ];
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let size = vec2(ui.available_width() - tools.len() as f32 * (TOOL_WIDTH + 2.0), 32.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let (top, bottom) = rect.split_top_bottom_at_fraction(0.54);
        let library = book.library();
        let detail = phrase("book-size").with("count", view.text.number(library.moves() as u64));
        let charset = Some(library.charset()).filter(|&it| it != Charset::UTF_8);
        let detail = view.say(detail) + &charset.map(|it| format!(" · {it}")).unwrap_or_default();
        response.on_hover_text(format!("{}\n{detail}", path.display()));
        widgets::clipped_text_in(ui, top, file_name(path), style::strong(13.0), view.palette.text);
        widgets::clipped_text(ui, bottom, detail, 11.5, view.palette.muted);
        for (symbol, key, request) in tools {
            Button::tool(view, symbol, key)
                .look(Look::Quiet)
                .enabled(!is_busy)
                .width(TOOL_WIDTH)
                .sends(ui, request);
        }
    });
}

fn search(ui: &mut Ui, view: &SessionView, books: &Books) {
    let field = Field::new(view, Id::new("book search"), view.say("book-search-tip"), &books.words);
    field.line(ui).into_iter().for_each(|words| view.send(BookRequest::Find(words)));
    let Some((hits, count)) = &books.search.finding else { return };
    widgets::note(
        ui,
        view,
        phrase("book-found")
            .count("shown", hits.len())
            .with("count", view.text.number(*count as u64)),
    );
    widgets::short_list(ui, "hits", usize::MAX, |ui| {
        for hit in hits {
            let (title, moves) =
                (format!("{:.200}", hit.text.replace('\n', " ")), line_text(view, &hit.moves));
            if widgets::list_entry(ui, view, title, moves, (String::new(), view.palette.muted))
                .clicked()
            {
                view.send(BookRequest::Go(hit.moves.clone()));
            }
        }
    });
}
