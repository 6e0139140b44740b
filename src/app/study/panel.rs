//! The panel of the Study tab: a page, the moves below it, and the footer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{InMut, Res};
use bevy_egui::egui::Ui;
use tictactree::Variant;

use super::book::{self, BookPage};
use super::editor::{EDIT, EditorRequest};
use super::engine_page::EnginePage;
use super::notes::Annotating;
use super::retry::SecondTry;
use super::review::Reviews;
use super::{engine_page, heading, notes, review_page, rule, variations};
use crate::app::services::screen::{ShowStudy, StudyPage, Studying};
use crate::app::session::keys::Step;
use crate::app::session::widgets::move_list::{self, Detail};
use crate::app::session::widgets::{SessionView, controls};
use crate::app::session::{Mode, PlayRequest};
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, choice, steps};

const PAGES: [(StudyPage, &str); 4] = [
    (StudyPage::Review, "page-review"),
    (StudyPage::Engine, "page-engine"),
    (StudyPage::Notes, "page-notes"),
    (StudyPage::Games, "page-games"),
];
/// Beside the column that has the review and the engine.
const OTHER_PAGES: [(StudyPage, &str); 3] = [(StudyPage::Review, "page-moves"), PAGES[2], PAGES[3]];
/// The engine with its usual three lines, so that switching it on moves nothing below it.
const ENGINE_HEIGHT: f32 = 240.0;
/// In a lower panel the page comes first, and the heading stands over the moves.
const ROOM_FOR_HEADING: f32 = 400.0;
/// In a lower panel the footer's buttons share one row.
const ROOM_FOR_TWO_ROWS: f32 = 560.0;

#[derive(SystemParam)]
pub struct Pages<'w> {
    reviews: Res<'w, Reviews>,
    second_try: Res<'w, SecondTry>,
    engine: EnginePage<'w>,
    book: BookPage<'w>,
    annotating: Annotating<'w>,
}

impl Pages<'_> {
    fn review(&self, ui: &mut Ui, view: &SessionView, has_column: bool) {
        match view.shown.mode() {
            Mode::Retrying => review_page::second_try(ui, view, &self.reviews, &self.second_try),
            _ => review_page::show(ui, view, &self.reviews, has_column),
        }
    }
}

/// The second column of a wide screen. The engine comes first, since its height does not change.
pub fn analysis_column(InMut(ui): InMut<Ui>, view: SessionView, pages: Pages) {
    if view.shown.is_help_off() {
        return widgets::note(ui, &view, "help-is-off");
    }
    ui.add_enabled_ui(view.shown.mode() != Mode::Retrying, |ui| {
        ui.set_min_height(ENGINE_HEIGHT);
        engine_page::show(ui, &view, &pages.engine);
    });
    ui.add_space(2.0);
    ui.separator();
    widgets::heading(ui, &view, "page-review");
    pages.review(ui, &view, true);
}

/// The page of games is drawn by the feature that holds them.
pub fn page(InMut(ui): InMut<Ui>, view: SessionView, studying: Studying, pages: Pages) {
    let (view, is_wide) = (&view, studying.is_wide());
    let open = match studying.page().unwrap_or_default() {
        StudyPage::Engine if is_wide => StudyPage::Review,
        page => page,
    };
    if widgets::has_room_for(ui, ROOM_FOR_HEADING) {
        heading::show(ui, view);
    }
    heading::offer_live_game(ui, view);
    if view.shown.mode() == Mode::Retrying && !is_wide {
        return pages.review(ui, view, false);
    }
    let offered = if is_wide { &OTHER_PAGES[..] } else { &PAGES };
    let book = (pages.book.books.file.is_some() || open == StudyPage::Book)
        .then_some(&(StudyPage::Book, "page-book"));
    let choices: Vec<_> =
        offered.iter().chain(book).map(|&(page, key)| choice(view, page, key)).collect();
    if let Some(page) = widgets::segments(ui, view, open, &choices) {
        view.send(ShowStudy(page));
    }
    // Below the pages' buttons, which would otherwise move as its height changes.
    rule::show(ui, view, open == StudyPage::Review && widgets::has_room_for(ui, ROOM_FOR_HEADING));
    match open {
        StudyPage::Notes => notes::page(ui, view, &pages.annotating),
        _ if view.shown.is_help_off() => widgets::note(ui, view, "help-is-off"),
        StudyPage::Review if !is_wide => pages.review(ui, view, false),
        StudyPage::Engine => engine_page::show(ui, view, &pages.engine),
        StudyPage::Book => book::show(ui, view, &pages.book),
        StudyPage::Games if view.shown.game().rules().rule().is_in_a_row() => book::offer(ui, view),
        StudyPage::Review | StudyPage::Games => {}
    }
}

pub fn moves(InMut(ui): InMut<Ui>, view: SessionView, studying: Studying) {
    if studying.page() != Some(StudyPage::Notes) {
        notes::comment(ui, &view);
    }
    if !widgets::has_room_for(ui, ROOM_FOR_HEADING) {
        heading::show(ui, &view);
    }
    variations::tools(ui, &view);
    let game = view.shown.game();
    if game.children(game.node_after(0)).is_empty() {
        return widgets::note(ui, &view, "no-moves");
    }
    move_list::show(ui, &view, Detail::GradesAndBranches);
}

pub fn footer(InMut(ui): InMut<Ui>, view: SessionView) {
    let (view, game) = (&view, view.shown.game());
    let steps = |ui: &mut Ui, width| {
        for step in steps::ALL {
            Button::icon(view, step.icon, step.shortcut)
                .width(width)
                .enabled(if step.by < 0 { game.ply() > 0 } else { game.ply() < game.line().len() })
                .sends(ui, Step(step.by));
        }
        widgets::share_button(ui, view, width);
    };
    let actions = |ui: &mut Ui| {
        let width = widgets::share(ui, 3);
        controls::hint_button(ui, view, width);
        Button::shortcut(view, icon::PENCIL_SIMPLE, "set-up", EDIT)
            .width(width)
            .sends(ui, EditorRequest::Open);
        let play = Button::new(view, icon::SWORD, "play-from-here").width(width);
        if play.enabled(game.state().result().is_none()).pressed(ui) {
            view.send(PlayRequest::PlayFrom(Box::new(game.clone())));
        }
    };
    ui.spacing_mut().item_spacing.x = 4.0;
    if widgets::has_room_for(ui, ROOM_FOR_TWO_ROWS) {
        widgets::row(ui, |ui| steps(ui, widgets::share(ui, steps::ALL.len() + 1)));
        widgets::row(ui, actions);
    } else {
        widgets::row(ui, |ui| {
            steps(ui, widgets::share(ui, steps::ALL.len() + 4));
            actions(ui);
        });
    }
}
