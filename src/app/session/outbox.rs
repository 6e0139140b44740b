use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tictactree::Match;

use super::events::Listed;
use super::game_file::GameFile;
use super::state::Session;
use crate::app::services::notices::Notice;
use crate::app::services::redraw::Redraw;
use crate::app::services::storage::Folders;

/// How a request handler tells the rest of the window what has happened.
#[derive(SystemParam)]
pub struct Outbox<'w, 's> {
    folders: Option<Res<'w, Folders>>,
    pub commands: Commands<'w, 's>,
    pub notices: MessageWriter<'w, Notice>,
    pub redraw: Res<'w, Redraw>,
}

impl Outbox<'_, '_> {
    /// Names the file that `session` will have in the list of games.
    pub fn tag(&self, session: &mut Session, tag: &str) {
        let tagged = || Some(GameFile::tagged(&self.folders.as_ref()?.games(), tag));
        session.list_entry = session.list_entry.take().or_else(tagged);
    }

    /// Writes `game` to the one file that `session` has in the list of games.
    pub fn list(&mut self, session: &mut Session, game: Match) {
        let Some(folders) = &self.folders else { return };
        let entry = session.list_entry.get_or_insert_with(|| GameFile::new_in(&folders.games()));
        session.has_unlisted_moves = false;
        self.commands.trigger(Listed(entry.clone(), Box::new(game)));
    }
}
