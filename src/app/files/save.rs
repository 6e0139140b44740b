//! Writes games, pictures, trees and tables.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tictactree::textbook::tree::TreeFormat;
use tictactree::{Record, RecordFormat, experiment, write_atomically};

use super::file_name;
use crate::app::action::Action;
use crate::app::explain::Explain;
use crate::app::lab::{Experiment, TreeLab, chart, report};
use crate::app::raster;
use crate::app::session::Session;
use crate::app::settings::Settings;
use crate::app::storage::Storage;
use crate::app::words::{Phrase, Words, phrase};

/// What can be saved. The file's extension picks the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Game,
    Image,
    Tree,
    Table,
    Sweep,
}

impl Export {
    /// The suggested name, and the extensions with the usual one first.
    pub fn name_and_extensions(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Game => ("game", &["sgf", "psq"]),
            Self::Image => ("board", &["png", "svg"]),
            Self::Tree => ("tree", &["svg", "png", "dot", "json"]),
            Self::Table => ("table", &["csv", "json"]),
            Self::Sweep => ("sweep", &["png", "svg", "csv", "json"]),
        }
    }
}

/// Makes a file's content from its extension, and lists what the format had no place for.
type Maker = Box<dyn FnOnce(&str) -> Result<(Vec<u8>, Vec<Phrase>), Phrase> + Send>;

/// A PNG is made from what `write` gives for SVG.
fn maker(write: impl FnOnce(&str, &mut Vec<u8>) -> io::Result<()> + Send + 'static) -> Maker {
    Box::new(|extension| {
        let mut content = Vec::new();
        let content = match extension {
            "png" => write("svg", &mut content).and_then(|()| raster::png(&content)),
            _ => write(extension, &mut content).map(|()| content),
        };
        Ok((content.map_err(|error| error.explain())?, Vec::new()))
    })
}

pub fn start(
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    settings: Res<Settings>,
    lab: Res<TreeLab>,
    experiment: Res<Experiment>,
    storage: Res<Storage>,
    words: Res<Words>,
) {
    for action in actions.read() {
        let Action::Save(export, path) = action.clone() else { continue };
        let make = match export {
            Export::Game => game_maker(session.clone(), path.clone()),
            Export::Image => {
                let (session, numbers) = (session.clone(), settings.move_numbers);
                maker(move |_, out| {
                    let title = session.source.as_ref().and_then(|source| source.record().title());
                    session.game.write_svg(&title.unwrap_or_default(), numbers, out)
                })
            }
            Export::Tree => {
                let Some(view) = &lab.view else { continue };
                let (tree, folds) = (view.tree.clone(), view.folds.clone());
                let captions = report::captions(&words, &tree);
                maker(move |extension, out| match extension.parse().map_err(io::Error::other)? {
                    TreeFormat::Json => tree.export(TreeFormat::Json, None, out),
                    picture => tree.export_folded(
                        picture,
                        &|id| folds.hides_children(&tree, id),
                        &captions,
                        out,
                    ),
                })
            }
            Export::Table | Export::Sweep => {
                let series =
                    if export == Export::Table { &experiment.table } else { &experiment.sweep };
                let (rows, plotted, language) =
                    (series.rows.clone(), experiment.plotted, words.language);
                maker(move |extension, out| match extension {
                    "csv" => experiment::write_csv(&rows, out),
                    "json" => experiment::write_json(&rows, out),
                    _ => chart::write(
                        &Words::new(language),
                        plotted,
                        &experiment::summarise(&rows),
                        out,
                    ),
                })
            }
        };
        storage.queue(move |notices| {
            let about = |key: &str| phrase(key).with("file", file_name(&path));
            match write(export, &path, make) {
                Ok(omissions) if omissions.is_empty() => notices.news(about("saved")),
                Ok(omissions) => omissions
                    .into_iter()
                    .for_each(|what| notices.problem(about("saved-without").nest("what", what))),
                Err(cause) => notices.problem(about("cannot-save").nest("cause", cause)),
            }
        });
    }
}

fn write(export: Export, path: &Path, make: Maker) -> Result<Vec<Phrase>, Phrase> {
    let (extension, choices) = (
        path.extension().unwrap_or_default().to_string_lossy().to_lowercase(),
        export.name_and_extensions().1,
    );
    if !choices.contains(&extension.as_str()) {
        return Err(phrase("error-extension").with("choices", format!(".{}", choices.join(", ."))));
    }
    let (content, omissions) = make(&extension)?;
    write_atomically(path, |file| file.write_all(&content)).map_err(|error| error.explain())?;
    Ok(omissions)
}

fn game_maker(mut session: Session, path: PathBuf) -> Maker {
    Box::new(move |_| {
        let format = RecordFormat::of_path(&path).map_err(|error| error.explain())?;
        // Looking at an earlier move does not shorten the game.
        session.game.seek(usize::MAX);
        let record = session.record();
        let omissions = record
            .omissions(format)
            .iter()
            .map(|omission| phrase(format!("omission-{omission}")))
            .collect();
        // Saving over the file that the game came from keeps that file's other games.
        let is_target = |origin: &PathBuf| {
            origin.canonicalize().is_ok_and(|origin| Some(origin) == path.canonicalize().ok())
        };
        let records =
            match session.source.filter(|source| source.path.as_ref().is_some_and(is_target)) {
                Some(source) => {
                    let mut records = source.records.to_vec();
                    records[source.index] = record;
                    records
                }
                None if path.is_file()
                    && Record::open_each(&path).is_ok_and(|games| games.len() > 1) =>
                {
                    return Err(phrase("error-collection"));
                }
                None => vec![record],
            };
        Ok((format.write(&records).map_err(|error| error.explain())?.into_bytes(), omissions))
    })
}
