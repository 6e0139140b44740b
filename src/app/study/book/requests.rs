//! What can be asked of the book: opening, adding to and writing its file, and going to a line.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::book::Book;
use tictactree::formats::{Decoding, Library, LibraryFormat, RecordError};
use tictactree::game::NodeId;
use tictactree::support::Charset;
use tictactree::support::files::Store;
use tictactree::{GameState, Match, Move, Rules};

use super::state::{Books, Done, Part, go_to, laid_out};
use crate::app::platform::files::{self, Files};
use crate::app::services::explain::Explain;
use crate::app::services::file_chooser::{ChooseFile, FileUsed};
use crate::app::services::jobs::{Jobs, finish};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::queue::MessageQueue;
use crate::app::services::screen::{ShowStudy, StudyPage};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{
    AsText, Disk, Export, Keyed, StoredList, announce_saved, file_name, kept_as, stored_list_plugin,
};
use crate::app::session::book_file::{BookFile, cannot_open};
use crate::app::session::{Shown, Source, StudyRequest};
use crate::app::study::rule::cause;
use crate::app::theme::context::UiContext;
use crate::app::theme::names;

const EXTENSIONS: &[&str] = &["lib", "sgf"];

pub fn plugin(app: &mut App) {
    app.add_message::<BookRequest>()
        .add_message::<BookFile>()
        .add_plugins(stored_list_plugin::<LastBook>);
    app.add_systems(Startup, reopen).add_systems(Update, obey.in_set(Stage::Request));
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct LastBook {
    path: Option<String>,
    /// That of a RenLib library, which states none.
    charset: Option<AsText<Charset>>,
}

impl Keyed for LastBook {
    const LIST: &str = "book";

    fn has_key_of(&self, _: &Self) -> bool {
        true
    }

    fn is_empty(&self) -> bool {
        self.path.is_none()
    }
}

#[derive(Message, Clone, Debug)]
pub enum BookRequest {
    ChooseToOpen,
    Open(PathBuf),
    /// Reads the open book again in this charset.
    Reread(Charset),
    ChooseToCreate,
    Create(PathBuf),
    Close,
    /// Writes the shown line and its notes into the book's file.
    AddLine,
    ChooseToMerge,
    Merge(PathBuf),
    ChooseToCopy,
    /// Writes the book and its verdicts, turned as the board lies.
    Copy(PathBuf),
    /// Shows the position after these moves.
    Go(Vec<Move>),
    Show(Part),
    Find(String),
}

/// The line of the cursor to its end, with its notes.
fn shown_line(game: &Match) -> Result<Library, RecordError> {
    let mut line = Match::starting_at(game.start().clone());
    line.set_rule_assumed(game.is_rule_assumed());
    for &node in [NodeId::START].iter().chain(game.line()) {
        let played = game.turn(node).map(|turn| turn.played).filter(|it| it.is_numbered());
        if played.is_some_and(|played| line.play_as(None, played).is_err()) {
            break;
        }
        game.notes(node).inspect(|&notes| *line.notes_mut(line.cursor()) = notes.clone());
    }
    Library::of_game(&line)
}

impl Books {
    fn read(
        &mut self,
        path: PathBuf,
        decoding: Decoding,
        then: fn(BookFile) -> Done,
        disk: &Disk,
        jobs: &Jobs,
    ) {
        self.save(disk);
        let writes = disk.caught_up();
        self.job = Some(jobs.start(async move |_| {
            writes.await;
            read(path, decoding).map(then)
        }));
    }

    fn replace(&mut self, file: Option<BookFile>, stored: &mut StoredList<LastBook>, disk: &Disk) {
        self.save(disk);
        let path = file.as_ref().and_then(|file| file.path.to_str()).map(String::from);
        let library = file.as_ref().map(|file| file.book.library());
        let renlib = library.filter(|it| it.format() == Some(LibraryFormat::RenLib));
        let charset = renlib.map(Library::charset).filter(|&it| it != Charset::UTF_8).map(AsText);
        stored.put(LastBook { path, charset }, disk);
        let is_garbled = library.is_some_and(Library::is_garbled);
        *self = Self {
            file,
            is_garbled,
            edition: self.edition + 1,
            changes: self.changes + 1,
            ..default()
        };
    }

    /// Adds what `read` gives to the book, and writes its file. Only the first write makes a backup.
    fn add(
        &mut self,
        jobs: &Jobs,
        queue: &MessageQueue,
        read: impl FnOnce() -> Result<Library, Phrase> + Send + 'static,
    ) {
        let Some(BookFile { book, path }) = self.file.clone() else { return };
        let (has_backup, queue) = (self.has_backup || book.library().moves() == 0, queue.clone());
        self.job = Some(jobs.start(async move |_| {
            let refusal = |cause| phrase("cannot-add-to-book").nest("cause", cause);
            let (other, format) = (read().map_err(refusal)?, book.library().format());
            let format = format.ok_or_else(|| refusal(phrase("book-is-database")))?;
            if book.library().is_garbled() {
                return Err(refusal(phrase("book-is-garbled")));
            }
            let write = || {
                let book = book.merged(&other)?;
                let content = book.library().to_bytes(format)?;
                let backup = match has_backup {
                    true => Files.update(&path, &content).map(|()| None)?,
                    false => Files.write(&path, &content)?,
                };
                Ok((book, backup))
            };
            let (whole, backup) = write().map_err(|error: RecordError| refusal(error.explain()))?;
            let added = phrase("book-added")
                .count("count", whole.library().moves() - book.library().moves());
            let left_out = (other.left_out() > 0)
                .then(|| phrase("book-left-out").count("count", other.left_out()));
            // One piece of news replaces another, so they go together.
            let news = [added].into_iter().chain(backup.map(kept_as)).chain(left_out);
            queue.send(Notice::News(names::sentences(
                news.map(|it| it.with("file", file_name(&path))),
            )));
            Ok(Done::Changed(whole))
        }));
    }
}

fn read(path: PathBuf, decoding: Decoding) -> Result<BookFile, Phrase> {
    let library =
        Library::open_in(&Files, &path, decoding).map_err(|it| cannot_open(&path, &it))?;
    BookFile::new(library, files::absolute(&path), None)
}

fn create(path: PathBuf, rules: Rules, queue: &MessageQueue) -> Result<BookFile, Phrase> {
    let write = || {
        let content = Library::new(rules).to_bytes(LibraryFormat::of_path(&path)?)?;
        Ok(Files.write(&path, &content)?)
    };
    let refusal = |error: RecordError| {
        phrase("cannot-save").with("file", file_name(&path)).nest("cause", error.explain())
    };
    announce_saved(queue, &path, Vec::from_iter(write().map_err(refusal)?.map(kept_as)));
    read(path, default())
}

fn reopen(mut books: ResMut<Books>, stored: Res<StoredList<LastBook>>, jobs: Jobs) {
    let Some(LastBook { path: Some(path), charset }) = stored.entries().last() else { return };
    let (path, decoding) =
        (PathBuf::from(path), Decoding { charset: charset.map(|it| it.0), language: None });
    books.job = Some(jobs.start(async move |_| match Files.is_file(&path) {
        true => read(path, decoding).map(Done::Reopened),
        false => Err(phrase("book-is-gone").with("file", file_name(&path))),
    }));
}

fn obey(
    mut books: ResMut<Books>,
    mut requests: MessageReader<BookRequest>,
    mut opened: MessageReader<BookFile>,
    mut stored: ResMut<StoredList<LastBook>>,
    shown: Shown,
    cx: UiContext,
    (disk, queue, jobs): (Res<Disk>, Res<MessageQueue>, Jobs),
    mut to_study: MessageWriter<StudyRequest>,
) {
    let (game, decoding) =
        (shown.studied.game(), Decoding { charset: None, language: Some(cx.text.language) });
    let choose = |title: &str, then: fn(PathBuf) -> BookRequest| {
        let filters =
            vec![(cx.say("format-books"), EXTENSIONS), (cx.say("format-any"), &["*"][..])];
        cx.send(ChooseFile::new(cx.say(title), filters, None, then));
    };
    let rules = Some(game.rules()).filter(|it| it.rule().is_in_a_row()).unwrap_or(Rules::RENJU);
    let rules = books.book().map_or(rules, Book::rules);
    let writable = &EXTENSIONS[usize::from(!LibraryFormat::RenLib.holds(rules))..];
    for request in requests.read().cloned() {
        match request {
            BookRequest::ChooseToOpen => choose("choose-open", BookRequest::Open),
            BookRequest::ChooseToMerge => choose("choose-open", BookRequest::Merge),
            BookRequest::ChooseToCreate => {
                cx.ask_where_to_save("book", writable, BookRequest::Create)
            }
            BookRequest::ChooseToCopy => cx.ask_where_to_save("book", writable, BookRequest::Copy),
            BookRequest::Open(path) => books.read(path, decoding, Done::Opened, &disk, &jobs),
            BookRequest::Reread(charset) => {
                let Some(path) = books.file.as_ref().map(|file| file.path.clone()) else {
                    continue;
                };
                books.read(
                    path,
                    Decoding { charset: Some(charset), ..decoding },
                    Done::Reopened,
                    &disk,
                    &jobs,
                );
            }
            BookRequest::Create(path) => {
                let queue = queue.clone();
                books.job = Some(
                    jobs.start(async move |_| create(path, rules, &queue).map(Done::Reopened)),
                );
                cx.send(ShowStudy(StudyPage::Book));
            }
            BookRequest::Close => {
                books.replace(None, &mut stored, &disk);
                cx.send(ShowStudy(StudyPage::Games));
            }
            BookRequest::AddLine | BookRequest::Merge(_) if books.is_busy() => {}
            BookRequest::AddLine => {
                let game = game.clone();
                books.add(&jobs, &queue, move || shown_line(&game).map_err(|it| cause(&it)));
            }
            BookRequest::Merge(path) => books.add(&jobs, &queue, move || {
                read(path, decoding)?.book.to_library().map_err(|error| error.explain())
            }),
            BookRequest::Copy(path) => {
                let (Some(book), state) = (books.book().cloned(), game.state().clone()) else {
                    continue;
                };
                disk.export(path, writable, move |extension| {
                    let mut library = book.to_library().map_err(std::io::Error::other)?;
                    book.turn_to(&state).inspect(|&symmetry| library.turn(symmetry));
                    let content =
                        library.to_bytes(extension.parse().map_err(std::io::Error::other)?);
                    content.map(Export::Content).map_err(std::io::Error::other)
                });
            }
            BookRequest::Go(moves) => _ = to_study.write(go_to(moves, GameState::new(rules), game)),
            BookRequest::Show(part) => books.part = part,
            BookRequest::Find(words) => books.words = words,
        }
    }
    let done = opened.read().last().cloned().map(|file| Ok(Done::Opened(file)));
    match done.or_else(|| finish(&mut books.job)?.ok()) {
        Some(Ok(Done::Opened(file))) => {
            let mut game = laid_out(file.book.start(), &file.book.trunk());
            game.set_rule_assumed(file.book.library().is_rule_assumed());
            to_study.write(StudyRequest::load(game, Source::Copy));
            cx.send(FileUsed(file.path.clone()));
            cx.send(ShowStudy(StudyPage::Book));
            if file.book.library().is_garbled() {
                cx.send(Notice::Problem(Topic::OpenFile, phrase("opened-garbled")));
            }
            books.replace(Some(file), &mut stored, &disk);
        }
        Some(Ok(Done::Reopened(file))) => {
            if !file.book.library().is_garbled() {
                cx.send(Notice::Dismissed(phrase("opened-garbled")));
            }
            let part = books.part;
            books.replace(Some(file), &mut stored, &disk);
            books.part = part;
        }
        Some(Ok(Done::Changed(book))) => {
            cx.send(Notice::Solved(Topic::Reading));
            books.file.iter_mut().for_each(|file| file.book = book.with_verdicts_of(&file.book));
            (books.edition, books.changes, books.has_backup) =
                (books.edition + 1, books.changes + 1, true);
        }
        Some(Err(problem)) => {
            cx.send(Notice::Problem(Topic::Reading, problem));
            if books.file.is_none() {
                stored.put(LastBook { path: None, charset: None }, &disk);
            }
        }
        None => {}
    }
}
