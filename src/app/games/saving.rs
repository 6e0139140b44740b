//! Saves the game.

use std::path::PathBuf;

use bevy::prelude::*;
use tictactree::Match;
use tictactree::formats::{RecordFormat, Saved};
use tictactree::support::files::is_same_file;

use crate::app::services::explain::Explain;
use crate::app::services::notices::Notice;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, announce_saved, cannot_save, file_name};
use crate::app::services::stroke::Stroke;
use crate::app::session::{GameFile, Request, Table};
use crate::app::theme::context::UiContext;

pub const SAVE: Shortcut = Shortcut::new(Stroke::command('S'), "do-save");
pub const SAVE_AS: Shortcut = Shortcut::new(Stroke::command('S').shifted(), "do-save-as");
const GAME_FORMATS: &[&str] = &["sgf", "psq"];

pub fn plugin(app: &mut App) {
    app.add_message::<SaveRequest>().add_systems(Update, save.in_set(Stage::Follow));
    app.bind(SAVE, SaveRequest::InPlace).bind(SAVE_AS, SaveRequest::Choose);
}

#[derive(Message, Clone)]
pub enum SaveRequest {
    /// To the game's own file. A game that has none, or that its format cannot hold, asks for one.
    InPlace,
    Choose,
    /// With the table as it was when the dialog opened. Not every dialog holds up the window.
    To(PathBuf, Box<Table>),
}

/// The name of the game's file without its extension, or else `usual`.
pub fn file_stem(table: &Table, usual: &str) -> String {
    let stem = table.file().and_then(|file| file.path().file_stem());
    stem.map_or(usual.into(), |stem| stem.to_string_lossy().into_owned())
}

fn holds(format: RecordFormat, game: &Match) -> bool {
    format == RecordFormat::Sgf
        || (game.omissions(format).is_empty() && game.to_text(format).is_ok())
}

fn save(
    mut requests: MessageReader<SaveRequest>,
    table: Res<Table>,
    disk: Res<Disk>,
    cx: UiContext,
) {
    for request in requests.read().cloned() {
        // Most formats are only read.
        let own =
            table.file().and_then(|it| Some((it.path(), RecordFormat::of_path(it.path()).ok()?)));
        match (request, own) {
            (SaveRequest::InPlace, Some((path, format)))
                if holds(format, &table.game_for_file()) =>
            {
                save_game(&table, &disk, path.into());
            }
            (request @ (SaveRequest::InPlace | SaveRequest::Choose), _) => {
                if let (SaveRequest::InPlace, Some((path, _))) = (request, own) {
                    cx.send(Notice::News(phrase("save-as-sgf").with("file", file_name(path))));
                }
                let asked = Box::new(table.clone());
                let then = move |path| SaveRequest::To(path, asked.clone());
                cx.ask_where_to_save(&file_stem(&table, "game"), GAME_FORMATS, then);
            }
            (SaveRequest::To(path, asked), _) => {
                let is_same_game = asked.game_id() == table.game_id();
                save_game(if is_same_game { &table } else { &asked }, &disk, path);
            }
        }
    }
}

fn save_game(table: &Table, disk: &Disk, path: PathBuf) {
    let mut game = table.game_for_file();
    // A file opens at the end of its game, not where one happened to be looking.
    game.go_to(game.main_end());
    let own_file = table.file().cloned();
    let game_id = table.game_id();
    disk.queue(move |queue| {
        let is_target = |file: &GameFile| is_same_file(file.path(), &path);
        let file = own_file.filter(is_target).unwrap_or_else(|| GameFile::new(path, None));
        match file.save(&game) {
            Ok(saved) => {
                // A file that holds only part of the game is a copy, and not its home.
                if saved.omissions.is_empty() {
                    queue.send(Request::SavedTo(game_id, file.clone()));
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
