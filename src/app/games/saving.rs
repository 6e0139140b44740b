//! Saves the game.

use std::path::PathBuf;

use bevy::prelude::*;
use tictactree::Match;
use tictactree::formats::{RecordFormat, Saved};

use crate::app::platform::files::is_same_file;
use crate::app::services::explain::Explain;
use crate::app::services::notices::Notice;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::screen::shows_match;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, announce_saved, cannot_save, file_name};
use crate::app::services::stroke::Stroke;
use crate::app::session::keys::SAVE;
use crate::app::session::{self, GameFile, SaveRequest, Session, Shown};
use crate::app::theme::context::UiContext;

pub const SAVE_AS: Shortcut = Shortcut::new(Stroke::command('S').shifted(), "do-save-as");
const GAME_FORMATS: &[&str] = &["sgf", "psq"];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, save.in_set(Stage::Follow));
    app.bind_if(shows_match, SAVE, SaveRequest::InPlace);
    app.bind_if(shows_match, SAVE_AS, SaveRequest::Choose);
}

/// The name of the game's file without its extension, or else `usual`.
pub fn file_stem(shown: &Session, usual: &str) -> String {
    let stem = shown.file().and_then(|file| file.path().file_stem());
    stem.map_or(usual.into(), |stem| stem.to_string_lossy().into_owned())
}

fn holds(format: RecordFormat, game: &Match) -> bool {
    format == RecordFormat::Sgf
        || (game.omissions(format).is_empty() && game.to_text(format).is_ok())
}

fn save(mut requests: MessageReader<SaveRequest>, shown: Shown, disk: Res<Disk>, cx: UiContext) {
    for request in requests.read().cloned() {
        // Most formats are only read.
        let own =
            shown.file().and_then(|it| Some((it.path(), RecordFormat::of_path(it.path()).ok()?)));
        match (request, own) {
            (SaveRequest::InPlace, Some((path, format))) if holds(format, shown.game()) => {
                save_game(&shown, &disk, path.into());
            }
            (request @ (SaveRequest::InPlace | SaveRequest::Choose), _) => {
                if let (SaveRequest::InPlace, Some((path, _))) = (request, own) {
                    cx.send(Notice::News(phrase("save-as-sgf").with("file", file_name(path))));
                }
                let asked = Box::new(Session::clone(&shown));
                let then = move |path| SaveRequest::To(path, asked.clone());
                cx.ask_where_to_save(&file_stem(&shown, "game"), GAME_FORMATS, then);
            }
            (SaveRequest::To(path, asked), _) => {
                let is_same_game = asked.game_id() == shown.game_id();
                save_game(if is_same_game { &shown } else { &asked }, &disk, path);
            }
        }
    }
}

fn save_game(shown: &Session, disk: &Disk, path: PathBuf) {
    let mut game = shown.game().clone();
    // A file opens at the end of its game, not where one happened to be looking.
    game.go_to(game.main_end());
    let own_file = shown.file().cloned();
    let (game_id, change) = (shown.game_id(), shown.unsaved());
    disk.queue(move |queue| {
        let is_target = |file: &GameFile| is_same_file(file.path(), &path);
        let file = own_file.filter(is_target).unwrap_or_else(|| GameFile::new(path, None));
        match file.save(&game) {
            Ok(saved) => {
                // A file that holds only part of the game is a copy, and not its home.
                if saved.omissions.is_empty() {
                    queue.send(session::Saved { game: game_id, file: file.clone(), change });
                }
                announce_saved(queue, file.path(), caveats(saved));
            }
            Err(error) => cannot_save(queue, file.path(), error.explain()),
        }
    });
}

fn caveats(saved: Saved) -> Vec<Phrase> {
    let omissions = saved.omissions.iter().map(|omission| phrase(format!("omission-{omission}")));
    let without =
        omissions.reduce(|first, next| phrase("listed").nest("first", first).nest("next", next));
    let caveats = [
        without.map(|what| phrase("saved-without").nest("what", what)),
        saved.backup.map(|backup| phrase("saved-with-backup").with("backup", file_name(&backup))),
        saved.appended.then(|| phrase("saved-beside")),
    ];
    caveats.into_iter().flatten().collect()
}
