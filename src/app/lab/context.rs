use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;

use super::lessons::state::Lessons;
use super::page::Page;
use super::practice::answers::Answers;
use super::practice::state::Practising;
use super::projector::Projector;
use super::subject::history::History;
use super::subject::state::Subject;
use super::timing::state::Experiment;
use super::tree::state::TreeLab;
use crate::app::services::overlay::Overlay;
use crate::app::services::storage::StoredList;
use crate::app::theme::context::UiContext;

const LOW_ROOM: f32 = 460.0;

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
    overlay: Res<'w, Overlay>,
    page: Res<'w, State<Page>>,
    projector: Res<'w, State<Projector>>,
}

impl Lab<'_> {
    pub fn page(&self) -> Page {
        *self.page.get()
    }

    /// The size of what the panel leaves of the window.
    pub fn room(&self) -> egui::Vec2 {
        self.overlay.room.size()
    }

    /// On a phone, the strips above and under the tree must leave it some room.
    pub fn is_low(&self) -> bool {
        self.room().y < LOW_ROOM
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
