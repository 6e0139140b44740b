//! Opening, saving, exporting and pasting, with the disk kept off the frame loop.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use resvg::{tiny_skia, usvg};
use tictactree::textbook::tree::TreeFormat;
use tictactree::{
    Game, Position, Record, RecordError, RecordFormat, Rules, experiment, parse_moves,
    write_atomically,
};

use super::Stage;
use super::action::Action;
use super::explain::Explain;
use super::jobs::{Job, Jobs, finish};
use super::lab::{Experiment, TreeLab};
use super::notices::Notices;
use super::screen::{Dialog, Screen};
use super::session::{Session, Source};
use super::settings::Settings;
use super::storage::Storage;
use super::words::{Phrase, phrase};

/// A PNG has this many pixels to each unit of the SVG.
const PNG_SCALE: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Opening>();
    app.add_systems(
        Update,
        (collect_opened.in_set(Stage::Collect), (open, save).in_set(Stage::Start)),
    );
}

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
            Self::Tree => ("tree", &["svg", "dot", "json"]),
            Self::Table => ("table", &["csv", "json"]),
            Self::Sweep => ("sweep", &["csv", "json"]),
        }
    }
}

#[derive(Resource, Default)]
pub struct Opening(pub Option<Job<Result<Source, Phrase>>>);

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn open(
    mut actions: MessageReader<Action>,
    mut opening: ResMut<Opening>,
    session: Res<Session>,
    screen: Res<Screen>,
    jobs: Res<Jobs>,
) {
    for action in actions.read() {
        match action.clone() {
            Action::Open(path) => opening.0 = Some(jobs.start(|_| read(path))),
            Action::Paste(text) if screen.tab.shows_board() => {
                let rules = session.game.rules();
                opening.0 = Some(jobs.start(move |_| {
                    read_pasted(&text, rules)
                        .map_err(|cause| phrase("cannot-paste").nest("cause", cause))
                }));
            }
            _ => {}
        }
    }
}

fn read(path: PathBuf) -> Result<Source, Phrase> {
    match Record::open(&path) {
        Ok(records) => Ok(Source { records: records.into(), index: 0, path: Some(path) }),
        Err(error) => {
            Err(phrase("cannot-open").with("file", file_name(&path)).nest("cause", error.explain()))
        }
    }
}

/// Reads a game file's text, a position or a list of moves. The last two keep `rules` if they fit.
pub fn read_pasted(text: &str, rules: Rules) -> Result<Source, Phrase> {
    match Record::parse(text.as_bytes()) {
        Ok(records) => return Ok(Source { records: records.into(), index: 0, path: None }),
        Err(RecordError::UnknownFormat | RecordError::Empty) => {}
        Err(error) => return Err(error.explain()),
    }
    // Every cell's name has a digit other than 0, and no position has.
    let game = if text.contains(|symbol| ('1'..='9').contains(&symbol)) {
        let moves = parse_moves(text).map_err(|error| error.explain())?;
        let fits = |rules: &Rules| moves.iter().all(|&cell| rules.contains(cell));
        let rules = [rules, Rules::GOMOKU].into_iter().find(fits).unwrap_or(rules);
        Game::from_moves(rules, &moves).map_err(|error| error.explain())?
    } else {
        let implied = Position::implied_rules(text).map_err(|error| error.explain())?;
        let same_size = (implied.width(), implied.height()) == (rules.width(), rules.height());
        Game::from_position(
            Position::parse(text, if same_size { rules } else { implied })
                .map_err(|error| error.explain())?,
        )
    };
    Ok(Source::single(Record::new(&game)))
}

fn collect_opened(
    mut opening: ResMut<Opening>,
    mut notices: ResMut<Notices>,
    mut actions: MessageWriter<Action>,
) {
    let action = match finish(&mut opening.0) {
        Some(Ok(source)) if source.records.len() > 1 => Action::Ask(Some(Dialog::PickGame(source))),
        Some(Ok(source)) => Action::Load(source),
        Some(Err(problem)) => return notices.problem(problem),
        None => return,
    };
    actions.write(action);
}

/// Makes a file's content from its extension, and lists what the format had no place for.
type Maker = Box<dyn FnOnce(&str) -> Result<(Vec<u8>, Vec<Phrase>), Phrase> + Send>;

fn maker(write: impl FnOnce(&str, &mut Vec<u8>) -> io::Result<()> + Send + 'static) -> Maker {
    Box::new(|extension| {
        let mut content = Vec::new();
        write(extension, &mut content).map_err(|error| error.explain())?;
        Ok((content, Vec::new()))
    })
}

fn save(
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    settings: Res<Settings>,
    lab: Res<TreeLab>,
    experiment: Res<Experiment>,
    storage: Res<Storage>,
) {
    for action in actions.read() {
        let Action::Save(export, path) = action.clone() else { continue };
        let make = match export {
            Export::Game => game_maker(session.clone(), path.clone()),
            Export::Image => {
                let (session, numbers) = (session.clone(), settings.move_numbers);
                maker(move |extension, out| {
                    let title = session.source.as_ref().and_then(|source| source.record().title());
                    session.game.write_svg(&title.unwrap_or_default(), numbers, out)?;
                    if extension == "png" {
                        *out = rasterise(out)?;
                    }
                    Ok(())
                })
            }
            Export::Tree => {
                let Some(view) = &lab.view else { continue };
                let (tree, folds) = (view.tree.clone(), view.folds.clone());
                maker(move |extension, out| match extension.parse().map_err(io::Error::other)? {
                    TreeFormat::Json => tree.export(TreeFormat::Json, None, out),
                    picture => {
                        tree.export_folded(picture, &|id| folds.hides_children(&tree, id), out)
                    }
                })
            }
            Export::Table | Export::Sweep => {
                let rows =
                    if export == Export::Table { &experiment.table } else { &experiment.sweep }
                        .rows
                        .clone();
                maker(move |extension, out| {
                    if extension == "csv" {
                        experiment::write_csv(&rows, out)
                    } else {
                        experiment::write_json(&rows, out)
                    }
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
    write_atomically(path, &content).map_err(|error| error.explain())?;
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
                None => vec![record],
            };
        Ok((format.write(&records).map_err(|error| error.explain())?.into_bytes(), omissions))
    })
}

fn rasterise(svg: &[u8]) -> io::Result<Vec<u8>> {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    fonts.set_sans_serif_family("Inter Variable");
    let resolvers = usvg::Resolvers { font: &usvg::FontdbResolver::new(|| fonts), ..default() };
    let picture = usvg::Tree::from_data(svg, &default(), &resolvers).map_err(io::Error::other)?;
    let [width, height] =
        [picture.size().width(), picture.size().height()].map(|side| (side * PNG_SCALE) as u32);
    let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
    resvg::render(
        &picture,
        tiny_skia::Transform::from_scale(PNG_SCALE, PNG_SCALE),
        &mut pixels.as_mut(),
    );
    pixels.encode_png().map_err(io::Error::other)
}
