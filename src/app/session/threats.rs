//! "Show threats": both sides' nearly complete lines. It is help, so a game with it is not rated.

use bevy::prelude::*;
use tictactree::game::Threat;

use super::live::PlayRequest;
use super::shown::Shown;
use super::state::Revision;
use crate::app::services::screen::{Screen, shows_match};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::Stroke;

pub const THREATS: Shortcut = Shortcut::new(Stroke::plain('X'), "do-threats");

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownThreats>().add_message::<ToggleThreats>();
    app.bind_if(shows_match, THREATS, ToggleThreats)
        .add_systems(Update, find.in_set(Stage::Follow));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct ToggleThreats;

/// Each board has its own switch, so that Study's never takes a game's rating away.
#[derive(Resource, Default)]
pub struct ShownThreats {
    pub in_play: bool,
    in_study: bool,
    pub found: Vec<Threat>,
    found_at: Option<Revision>,
}

fn find(
    mut toggles: MessageReader<ToggleThreats>,
    mut threats: ResMut<ShownThreats>,
    shown: Shown,
    screen: Res<State<Screen>>,
    mut to_live: MessageWriter<PlayRequest>,
) {
    let is_on = if shown.is_live() { &mut threats.in_play } else { &mut threats.in_study };
    *is_on ^= toggles.read().count() % 2 == 1;
    let wanted = (*is_on && screen.shows_match() && !shown.is_help_off()).then(|| shown.revision());
    if wanted.is_some() && shown.is_rating_at_risk() {
        to_live.write(PlayRequest::NoteHelp);
    }
    if std::mem::replace(&mut threats.found_at, wanted) != wanted {
        threats.found = wanted.map(|_| shown.game().state().threats()).unwrap_or_default();
    }
}
