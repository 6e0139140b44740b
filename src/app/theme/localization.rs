//! The window's language.

use bevy::prelude::*;
use tictactree::support::Language;
use tictactree::support::language::Messages;

use crate::app::services::phrase::Phrase;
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
pub struct Localization {
    #[deref]
    messages: Messages,
    /// The board shows stones, so the sides are Black and White.
    pub has_stones: bool,
}

impl Localization {
    pub fn new(language: Language) -> Self {
        Self { messages: Messages::new(language), has_stones: false }
    }

    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.say_of(self.has_stones, phrase)
    }

    /// Words `phrase` for a game with stones, or with X and O. For stones, any message `key`-stones
    /// stands in for `key`.
    pub fn say_of(&self, has_stones: bool, phrase: impl Into<Phrase>) -> String {
        let for_stones = |key: &str| {
            has_stones.then(|| format!("{key}-stones")).filter(|key| self.messages.has(key))
        };
        self.messages.say(phrase.into().reworded(&for_stones))
    }
}
