//! The side panel of the Study tab: a page, the moves below it, and the footer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{InMut, Res};
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::answer::Answering;
use super::editor::{EDIT, EditorRequest};
use super::engine::Analysing;
use super::notes::Annotating;
use super::retry::SecondTry;
use super::review::Reviews;
use super::{engine_page, heading, notes, review_page, rule, variations};
use crate::app::services::screen::{ShowStudy, StudyPage, Studying};
use crate::app::session::widgets::move_list::{self, Detail};
use crate::app::session::widgets::{SessionView, controls};
use crate::app::session::{Mode, Request};
use crate::app::theme::widgets::{self, Button, choice, steps};

const PAGES: [(StudyPage, &str); 4] = [
    (StudyPage::Review, "page-review"),
    (StudyPage::Engine, "page-engine"),
    (StudyPage::Notes, "page-notes"),
    (StudyPage::Games, "page-games"),
];

#[derive(SystemParam)]
pub struct Pages<'w> {
    reviews: Res<'w, Reviews>,
    second_try: Res<'w, SecondTry>,
    analysing: Res<'w, Analysing>,
    answering: Res<'w, Answering>,
    annotating: Annotating<'w>,
}

/// The page of games is drawn by the feature that holds them.
pub fn page(InMut(ui): InMut<Ui>, view: SessionView, studying: Studying, pages: Pages) {
    let view = &view;
    let open = studying.page().unwrap_or_default();
    heading::show(ui, view);
    if view.table.mode() == Mode::Retrying {
        return review_page::second_try(ui, view, &pages.second_try);
    }
    if let Some(page) =
        widgets::segments(ui, view, open, &PAGES.map(|(page, key)| choice(view, page, key)))
    {
        view.send(ShowStudy(page));
    }
    // Below the pages' buttons, which would otherwise move as its height changes.
    rule::show(ui, view, open == StudyPage::Review);
    match open {
        StudyPage::Review => review_page::show(ui, view, &pages.reviews),
        StudyPage::Engine => engine_page::show(ui, view, &pages.analysing, &pages.answering),
        StudyPage::Notes => notes::page(ui, view, &pages.annotating),
        StudyPage::Games => {}
    }
}

pub fn moves(InMut(ui): InMut<Ui>, view: SessionView, studying: Studying) {
    if studying.page() != Some(StudyPage::Notes) {
        notes::comment(ui, &view);
    }
    variations::tools(ui, &view);
    let game = view.table.game();
    if game.children(game.node_after(0)).is_empty() {
        widgets::note(ui, &view, "no-moves");
    }
    move_list::show(ui, &view, Detail::GradesAndBranches);
}

pub fn footer(InMut(ui): InMut<Ui>, view: SessionView) {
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
    widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        controls::turn_button(ui, &view, half);
        Button::shortcut(&view, icon::PENCIL_SIMPLE, "set-up", EDIT)
            .width(half)
            .sends(ui, EditorRequest::Open);
    });
}
