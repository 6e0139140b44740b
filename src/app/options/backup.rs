//! Saves a backup, and merges one in.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::platform;
use crate::app::services::file_chooser::{ChooseFile, FileUsed};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::phrase;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{
    Backup, Disk, Folders, Reload, cannot_save, file_name, write_export,
};
use crate::app::session::{PlayRequest, StudyRequest};
use crate::app::theme::context::UiContext;

const EXTENSIONS: &[&str] = &["json"];

pub fn plugin(app: &mut App) {
    app.add_message::<BackupRequest>().add_systems(Update, obey.in_set(Stage::Request));
}

#[derive(Message, Clone, Debug)]
pub enum BackupRequest {
    /// Asks where to save it.
    Save,
    SaveTo(PathBuf),
    /// Asks for the file.
    Merge,
    MergeFrom(PathBuf),
}

fn obey(
    mut requests: MessageReader<BackupRequest>,
    folders: If<Res<Folders>>,
    disk: Res<Disk>,
    cx: UiContext,
    mut commands: Commands,
) {
    for request in requests.read().cloned() {
        let folders = Folders::clone(&folders);
        match request {
            BackupRequest::Save => {
                commands.write_message(PlayRequest::List);
                commands.write_message(StudyRequest::List);
                let name = format!("tictactree-{}", platform::now().date());
                cx.ask_where_to_save(&name, EXTENSIONS, BackupRequest::SaveTo);
            }
            BackupRequest::SaveTo(path) => {
                disk.queue(move |queue| match Backup::of(&folders, queue) {
                    Ok(backup) => write_export(
                        queue,
                        &path,
                        serde_json::to_vec_pretty(&backup).map_err(Into::into),
                    ),
                    Err(cause) => cannot_save(queue, &path, cause),
                })
            }
            BackupRequest::Merge => {
                let filters =
                    vec![(cx.say("format-json"), EXTENSIONS), (cx.say("format-any"), &["*"])];
                cx.send(ChooseFile::new(
                    cx.say("backup-merge"),
                    filters,
                    None,
                    BackupRequest::MergeFrom,
                ));
            }
            BackupRequest::MergeFrom(path) => disk.queue(move |queue| {
                let merged =
                    Backup::read(&path).and_then(|backup| backup.merge_into(&folders, queue));
                queue.send(Reload);
                queue.send(Notice::Solved(Topic::Reading));
                queue.send(match merged {
                    Ok(games) => Notice::News(phrase("backup-merged").count("count", games)),
                    Err(cause) => Notice::Problem(
                        Topic::Reading,
                        phrase("cannot-merge").with("file", file_name(&path)).nest("cause", cause),
                    ),
                });
                queue.send(FileUsed(path));
            }),
        }
    }
}
