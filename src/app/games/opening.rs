//! Opens what is chosen, dropped or pasted.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::WindowEvent;
use tictactree::formats::{Decoding, Passage};
use tictactree::support::Charset;
use tictactree::{Match, Rule};

use super::reading::{Found, Offer, Opened, ReadOptions, read_file, read_pasted};
use crate::app::services::clipboard::Pasted;
use crate::app::services::file_chooser::{ChooseFile, FileUsed};
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::links::OpenLink;
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::Phrase;
use crate::app::services::queue::MessageQueue;
use crate::app::services::screen::{Screen, Show};
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{ChangeCharset, Disk, Folders};
use crate::app::services::stroke::Stroke;
use crate::app::session::book_file::BookFile;
use crate::app::session::live::can_go_on;
use crate::app::session::{Loaded, PlayRequest, Saved, Session, Shown, Source, StudyRequest};
use crate::app::theme::localization::Localization;

pub const OPEN: Shortcut = Shortcut::new(Stroke::command('O'), "do-open");

pub fn plugin(app: &mut App) {
    app.init_resource::<Opening>().add_message::<OpenRequest>().bind(OPEN, OpenRequest::Choose);
    app.add_message::<ChangeCharset>().add_systems(
        Update,
        (take_drops, take_pastes, reread_saved_file, start, collect).chain().in_set(Stage::Request),
    );
}

#[derive(Message, Clone, Debug)]
pub enum OpenRequest {
    /// Asks for a file.
    Choose,
    File(PathBuf),
    /// The same, in this charset and under this rule, whatever the file says.
    FileAs {
        path: PathBuf,
        charset: Option<Charset>,
        rule: Option<Rule>,
    },
    /// One of the games on offer, by its index in their file.
    Pick(usize),
    CancelPick,
    /// Offers the games of the last file that had several once more.
    PickAgain,
}

#[derive(Resource, Default)]
pub struct Opening {
    pub job: Option<Job<Result<Opened, Phrase>>>,
    /// The games to pick from, where there are several.
    pub offer: Option<Offer>,
    /// The last file that had several, so that a database is read only once.
    pub shelved: Option<Offer>,
    /// Reads that file again after a game was saved into it.
    pub rereading: Option<Job<Result<Opened, Phrase>>>,
    /// The rule that was asked for with the last file.
    rule: Option<Rule>,
}

/// Shows `game` where it passes through a position.
fn seek(game: &Match, passage: Passage) -> [StudyRequest; 2] {
    let plies =
        game.turns_to(game.main_end()).zip(1..).filter(|(turn, _)| turn.played.cell().is_some());
    let ply = plies.take(passage.played).last().map_or(0, |(_, ply)| ply);
    [StudyRequest::GoTo(game.main_end()), StudyRequest::Seek(ply)]
}

fn take_drops(mut events: MessageReader<WindowEvent>, mut requests: MessageWriter<OpenRequest>) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            requests.write(OpenRequest::File(path_buf.clone()));
        }
    }
}

fn take_pastes(
    mut pastes: MessageReader<Pasted>,
    mut opening: ResMut<Opening>,
    screen: Res<State<Screen>>,
    shown: Shown,
    jobs: Jobs,
) {
    let is_ours = screen.shows_board() && *screen.get() != Screen::Editor;
    if let Some(Pasted(text)) = pastes.read().last().filter(|_| is_ours).cloned() {
        let rules = shown.game().rules();
        opening.job = Some(jobs.start(async move |control| read_pasted(&text, rules, control)));
    }
}

/// The games that were read from a file are out of date once one has been saved into it.
fn reread_saved_file(mut saves: MessageReader<Saved>, mut opening: ResMut<Opening>, jobs: Jobs) {
    for Saved { file, .. } in saves.read() {
        if opening.shelved.as_ref().is_some_and(|offer| offer.path() == Some(file.path())) {
            let (path, rule) = (file.path().to_owned(), opening.rule);
            let options = ReadOptions { rule, ..default() };
            opening.rereading =
                Some(jobs.start(async |control| read_file(path, options, None, control)));
        }
    }
    if let Some(Ok(opened)) = finish(&mut opening.rereading) {
        opening.shelved = match opened {
            Ok(Opened { found: Found::Several(offer), .. }) => Some(offer),
            _ => None,
        };
    }
}

fn start(
    mut requests: MessageReader<OpenRequest>,
    mut changes: MessageReader<ChangeCharset>,
    mut opening: ResMut<Opening>,
    shown: Shown,
    folders: Option<Res<Folders>>,
    text: Res<Localization>,
    disk: Res<Disk>,
    queue: Res<MessageQueue>,
    jobs: Jobs,
    mut choose: MessageWriter<ChooseFile>,
    mut show: MessageWriter<Show>,
    mut to_study: MessageWriter<StudyRequest>,
    mut to_live: MessageWriter<PlayRequest>,
) {
    let holds = |session: &Session, path: Option<&Path>| {
        session.list_entry().is_some_and(|entry| Some(entry.path()) == path)
    };
    let read = |opening: &mut Opening, path, charset, rule, game| {
        let decoding = Decoding { charset, language: Some(text.language) };
        let options = ReadOptions { decoding, rule, game };
        let list_folder = folders.as_ref().map(|folders| folders.games());
        let writes = disk.caught_up();
        opening.rule = rule;
        opening.job = Some(jobs.start(async move |control| {
            writes.await;
            read_file(path, options, list_folder, control)
        }));
    };
    if let Some(&ChangeCharset(charset)) = changes.read().last() {
        let (path, game) =
            match (&opening.offer, shown.studied.file().or(shown.studied.list_entry())) {
                (Some(offer), _) => (offer.path(), None),
                (None, file) => {
                    let read = file.and_then(|it| it.last_seen());
                    (
                        file.map(|it| it.path()),
                        read.map(|read| (read, shown.studied.game().clone())),
                    )
                }
            };
        if let (Some(path), rule) = (path.map(PathBuf::from), opening.rule) {
            read(&mut opening, path, Some(charset), rule, game);
        }
    }
    for request in requests.read().cloned() {
        match request {
            OpenRequest::Choose => {
                let filters = vec![
                    (
                        text.say("format-games"),
                        &["sgf", "psq", "rec", "lib", "rif", "xml", "sav", "pos", "txt", "pgn"][..],
                    ),
                    (text.say("format-any"), &["*"][..]),
                ];
                choose.write(ChooseFile::new(
                    text.say("choose-open"),
                    filters,
                    None,
                    OpenRequest::File,
                ));
            }
            // A board's own copy of a game is the newer one.
            OpenRequest::File(path) if holds(&shown.studied, Some(&path)) => {
                show.write(Show(Screen::Study));
            }
            OpenRequest::File(path) if holds(&shown.live, Some(&path)) => {
                match shown.live.game().result() {
                    Some(_) => _ = to_live.write(PlayRequest::Study),
                    None => _ = show.write(Show(Screen::Play)),
                }
            }
            OpenRequest::File(path) => read(&mut opening, path, None, None, None),
            OpenRequest::FileAs { path, charset, rule } => {
                read(&mut opening, path, charset, rule, None)
            }
            OpenRequest::Pick(index) => {
                let Some(offer) = opening.offer.take() else { continue };
                let boards: [&Session; 2] = [&shown.studied, &shown.live];
                let Some(own) = boards.into_iter().find(|it| holds(it, offer.listed_path(index)))
                else {
                    opening.job = Some(jobs.start(async move |_| offer.pick(index)));
                    continue;
                };
                let then = offer.passage(index).into_iter().flat_map(|it| seek(own.game(), it));
                if own.game_id() == shown.live.game_id() {
                    to_live.write(PlayRequest::Study);
                    // The copy reaches Study later in this frame.
                    then.for_each(|request| queue.send(request));
                } else {
                    to_study.write_batch(then);
                }
            }
            OpenRequest::CancelPick => opening.offer = None,
            OpenRequest::PickAgain if opening.rereading.is_some() => {
                opening.job = opening.rereading.take();
            }
            OpenRequest::PickAgain => opening.offer = opening.shelved.clone(),
        }
    }
}

fn collect(
    mut opening: ResMut<Opening>,
    mut requests: MessageWriter<StudyRequest>,
    mut to_live: MessageWriter<PlayRequest>,
    mut links: MessageWriter<OpenLink>,
    mut books: MessageWriter<BookFile>,
    mut used: MessageWriter<FileUsed>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(Ok(opened)) = finish(&mut opening.job) else { return };
    notices.write(Notice::Solved(Topic::Reading));
    let Opened { found, warning, passage } = match opened {
        Ok(opened) => opened,
        Err(problem) => {
            notices.write(Notice::Problem(Topic::Reading, problem));
            return;
        }
    };
    notices.write(Notice::Solved(Topic::OpenFile));
    notices.write_batch(warning.map(|warning| Notice::Problem(Topic::OpenFile, warning)));
    if let Found::One(loaded) = &found
        && let Loaded { game, source: Source::List(entry) } = &**loaded
        && can_go_on(game)
        && passage.is_none()
    {
        to_live.write(PlayRequest::Resume(Box::new(game.clone()), entry.clone()));
        return;
    }
    if let Found::Again(_, offer) = &found {
        opening.shelved = Some(offer.clone());
    }
    match found {
        Found::One(loaded) | Found::Again(loaded, _) => {
            if let Source::File(file) = &loaded.source {
                used.write(FileUsed(file.path().to_owned()));
            }
            opening.offer = None;
            let then = passage.map(|passage| seek(&loaded.game, passage));
            requests.write(StudyRequest::Load(loaded));
            requests.write_batch(then.into_iter().flatten());
        }
        Found::Link(link) => _ = links.write(OpenLink(link)),
        Found::Book(file) => _ = books.write(file),
        Found::Several(offer) => {
            opening.rereading = None;
            (opening.offer, opening.shelved) = (Some(offer.clone()), Some(offer))
        }
    }
}
