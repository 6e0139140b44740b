//! The window's language.

use bevy::prelude::*;
use tictactree::Language;
use tictactree::language::Messages;

use crate::app::services::settings::{Settings, system_language};
use crate::app::services::stage::Stage;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_settings.in_set(Stage::Follow));
}

/// Only a change of the setting overrides the language that `--lang` gave.
fn follow_settings(
    settings: Res<Settings>,
    mut last_seen: Local<Option<Option<Language>>>,
    mut text: ResMut<Localization>,
) {
    if last_seen.replace(settings.language).is_some_and(|before| before != settings.language) {
        *text = Localization::new(settings.language.unwrap_or_else(system_language));
    }
}

#[derive(Resource, Deref)]
pub struct Localization(Messages);

impl Localization {
    pub fn new(language: Language) -> Self {
        Self(Messages::new(language))
    }
}
