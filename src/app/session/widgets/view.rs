use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::services::profiles::Profiles;
use crate::app::session::hint::Hinting;
use crate::app::session::live::{Live, PlayRequest};
use crate::app::session::shown::Shown;
use crate::app::session::studied::StudyRequest;
use crate::app::session::threats::ShownThreats;
use crate::app::theme::context::UiContext;

/// The UI context, with the game that is on the board.
#[derive(SystemParam)]
pub struct SessionView<'w> {
    cx: UiContext<'w>,
    pub shown: Shown<'w>,
    pub hinting: Res<'w, Hinting>,
    pub threats: Res<'w, ShownThreats>,
    pub profiles: Res<'w, Profiles>,
}

impl<'w> Deref for SessionView<'w> {
    type Target = UiContext<'w>;

    fn deref(&self) -> &UiContext<'w> {
        &self.cx
    }
}

impl SessionView<'_> {
    pub fn live(&self) -> &Live {
        &self.shown.live
    }

    /// Asks for the position after this many moves.
    pub fn seek(&self, ply: usize) {
        match self.shown.is_live() {
            true => self.send(PlayRequest::Seek(ply)),
            false => self.send(StudyRequest::Seek(ply)),
        }
    }
}
