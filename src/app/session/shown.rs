use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::live::Live;
use super::state::Session;
use super::studied::Studied;
use crate::app::services::screen::Focus;
use crate::app::services::settings::Settings;

/// The match that is on the board: the live game or the studied one.
#[derive(SystemParam)]
pub struct Shown<'w> {
    pub live: Res<'w, Live>,
    pub studied: Res<'w, Studied>,
    focus: Res<'w, Focus>,
    settings: Res<'w, Settings>,
}

impl Deref for Shown<'_> {
    type Target = Session;

    fn deref(&self) -> &Session {
        if self.is_live() { self.live.on_board() } else { &self.studied }
    }
}

impl Shown<'_> {
    pub fn is_live(&self) -> bool {
        *self.focus == Focus::Live
    }

    /// Each board has its own switch, so that Study's never takes a game's rating away.
    pub fn wants_values(&self) -> bool {
        let is_on =
            if self.is_live() { self.live.shows_values() } else { self.settings.move_values };
        is_on && !self.is_help_off()
    }

    /// Whether advice on the position that is shown could be advice against a friend.
    pub fn is_help_off(&self) -> bool {
        self.live.forbids_help_at(self.game().state())
    }

    /// Whether advice on the position that is shown would end the live game's rating.
    pub fn is_rating_at_risk(&self) -> bool {
        match self.is_live() {
            true => self.live.is_rated_so_far() && self.live.game().ply() > 0,
            false => self.live.is_rated_at(self.game().state()),
        }
    }
}
