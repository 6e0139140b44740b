use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;

use super::duel::Duel;
use super::lessons::state::Lessons;
use super::page::Page;
use super::practice::answers::Answers;
use super::practice::graded::{Graded, OpenTask, StoredTask};
use super::practice::state::Practising;
use super::projector::Projector;
use super::subject::history::History;
use super::subject::state::Subject;
use super::timing::state::Experiment;
use super::tree::state::TreeLab;
use crate::app::services::overlay::Overlay;
use crate::app::services::storage::StoredList;
use crate::app::session::Live;
use crate::app::theme::context::UiContext;

const LOW_ROOM: f32 = 460.0;
const NARROW_ROOM: f32 = 560.0;

/// The UI context, with all that the lab's panels show.
#[derive(SystemParam)]
pub struct Lab<'w> {
    cx: UiContext<'w>,
    pub subject: Res<'w, Subject>,
    pub history: Res<'w, History<Subject>>,
    pub answers: Res<'w, StoredList<Answers>>,
    pub tree: Res<'w, TreeLab>,
    pub practising: Res<'w, Practising>,
    pub lessons: Res<'w, Lessons>,
    pub experiment: Res<'w, Experiment>,
    pub duel: Res<'w, Duel>,
    pub tasks: Res<'w, StoredList<StoredTask>>,
    graded: Res<'w, Graded>,
    live: Res<'w, Live>,
    overlay: Res<'w, Overlay>,
    page: Res<'w, State<Page>>,
    projector: Res<'w, State<Projector>>,
}

impl Lab<'_> {
    pub fn page(&self) -> Page {
        *self.page.get()
    }

    /// The graded task that has the page to itself.
    pub fn graded(&self) -> Option<&OpenTask> {
        self.graded.0.as_ref().filter(|_| self.page() == Page::Practice)
    }

    pub fn is_withheld(&self) -> bool {
        self.graded().is_none() && self.subject.is_withheld(self.page(), &self.live)
    }

    /// The size of what the panel leaves of the window.
    pub fn room(&self) -> egui::Vec2 {
        self.overlay.room.size()
    }

    /// On a phone, the strips above and under the tree must leave it some room.
    pub fn is_low(&self) -> bool {
        self.room().y < LOW_ROOM
    }

    /// Whether text is enlarged for a lecture hall. A phone's full screen has no room for that.
    pub fn is_large(&self) -> bool {
        self.is_projected() && self.room().x >= NARROW_ROOM && !self.is_low()
    }

    /// How much larger than usual the text of a slide is.
    pub fn enlargement(&self) -> f32 {
        if self.is_large() {
            (self.room().x / 660.0).min(self.room().y / 500.0).max(1.0)
        } else {
            1.0
        }
    }

    /// The open slide's note, while it stands in place of the narration. A slide speaks for itself
    /// until its search is stepped through.
    pub fn slide_note(&self) -> Option<String> {
        let slide = self
            .lessons
            .slide()
            .filter(|it| it.page() == Page::Tree && it.opens_at(&self.tree.first))?;
        let is_shown = self.is_projected() || self.is_low();
        Some(self.say(slide.note.clone())).filter(|note| is_shown && !note.is_empty())
    }

    pub fn is_projected(&self) -> bool {
        *self.projector.get() == Projector::On
    }
}

impl<'w> Deref for Lab<'w> {
    type Target = UiContext<'w>;

    fn deref(&self) -> &UiContext<'w> {
        &self.cx
    }
}
