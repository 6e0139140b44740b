use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::localization::Localization;
use super::palette::Palette;
use crate::app::platform::has_command_key;
use crate::app::services::file_chooser::ChooseFile;
use crate::app::services::phrase::Phrase;
use crate::app::services::queue::MessageQueue;
use crate::app::services::settings::Settings;
use crate::app::services::shortcuts::Shortcut;
use crate::app::services::stroke::{Key, Stroke};

/// What every panel draws with. Panels change nothing themselves: they send messages.
#[derive(SystemParam)]
pub struct UiContext<'w> {
    pub palette: Res<'w, Palette>,
    pub text: Res<'w, Localization>,
    pub settings: Res<'w, Settings>,
    queue: Res<'w, MessageQueue>,
}

impl UiContext<'_> {
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.text.say(phrase)
    }

    /// What a shortcut does, and its keys.
    pub fn tip(&self, shortcut: Shortcut) -> String {
        self.tip_with_keys(shortcut.description.unwrap_or_default(), shortcut.stroke)
    }

    pub fn tip_with_keys(&self, tip: impl Into<Phrase>, stroke: Stroke) -> String {
        format!("{}  ({})", self.say(tip), self.keys(stroke))
    }

    /// `Ctrl Shift S`
    pub fn keys(&self, stroke: Stroke) -> String {
        let command = if has_command_key() { "⌘ " } else { "Ctrl " };
        let key = match stroke.key {
            Key::Symbol('-') => "−".into(),
            Key::Symbol(symbol) => symbol.into(),
            Key::Named(KeyCode::ArrowLeft) => "←".into(),
            Key::Named(KeyCode::ArrowUp) => "↑".into(),
            Key::Named(KeyCode::ArrowRight) => "→".into(),
            Key::Named(KeyCode::ArrowDown) => "↓".into(),
            Key::Named(KeyCode::PageUp) => "PgUp".into(),
            Key::Named(KeyCode::PageDown) => "PgDn".into(),
            Key::Named(KeyCode::Space) => self.say("key-space"),
            Key::Named(code) => format!("{code:?}"),
        };
        let held = [(stroke.command, command), (stroke.shift, "Shift ")];
        held.iter().filter(|(is_held, _)| *is_held).map(|(_, name)| *name).collect::<String>()
            + &key
    }

    pub fn send(&self, message: impl Message) {
        self.queue.send(message);
    }

    /// Asks where to save, suggesting `name` with the first of `extensions`.
    pub fn ask_where_to_save<Then: Message>(
        &self,
        name: &str,
        extensions: &'static [&'static str],
        then: impl Fn(std::path::PathBuf) -> Then + Send + Sync + 'static,
    ) {
        let filters = extensions.chunks(1).map(|one| (self.say(format!("format-{}", one[0])), one));
        let name = Some(format!("{name}.{}", extensions[0]));
        self.send(ChooseFile::new(self.say("choose-save"), filters.collect(), name, then));
    }
}
