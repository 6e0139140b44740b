//! The open book, what it has on the shown position, and the changes to its files.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::analysis::Analysis;
use tictactree::book::{Book, Entry, Hit};
use tictactree::formats::{Decoding, Library, LibraryFormat, RecordError};
use tictactree::game::{NodeId, Origin};
use tictactree::support::Charset;
use tictactree::support::files::Store;
use tictactree::{GameState, Match, Move, Rules};
use web_time::Instant;

use crate::app::platform::files::{self, Files};
use crate::app::services::explain::Explain;
use crate::app::services::file_chooser::{ChooseFile, FileUsed};
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::queue::MessageQueue;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::{ShowStudy, StudyPage, Studying};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{
    AsText, Disk, Export, Keyed, StoredList, announce_saved, cannot_save, file_name, kept_as,
    stored_list_plugin,
};
use crate::app::session::book_file::{BookFile, cannot_open};
use crate::app::session::{BackgroundQuery, Mode, PlayRequest, Shown, Source, StudyRequest};
use crate::app::study::engine::{Aim, Analysing};
use crate::app::study::line::Line;
use crate::app::study::rule::cause;
use crate::app::theme::context::UiContext;

const EXTENSIONS: &[&str] = &["lib", "sgf"];
/// The tree view goes back so many moves.
const EARLIER: usize = 3;
const MOST_HITS: usize = 50;
/// Verdicts are saved once the engine has found nothing new for so long.
const QUIET: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.init_resource::<Books>().add_message::<BookRequest>().add_message::<BookFile>();
    app.add_plugins(stored_list_plugin::<LastBook>).add_systems(Startup, reopen);
    app.add_systems(Update, obey.in_set(Stage::Request)).add_systems(PostUpdate, save_verdicts);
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Branches,
    Search,
    Errands,
    Drill,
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

/// A position on the way to the shown one, and the move that was made there.
pub struct Place {
    pub moves: Vec<Move>,
    pub entry: Entry,
    pub played: Option<Move>,
}

enum Done {
    Opened(BookFile),
    /// As it was left, with nothing laid out on the board.
    Reopened(BookFile),
    Changed(Book),
}

#[derive(Resource, Default)]
pub struct Books {
    pub file: Option<BookFile>,
    pub part: Part,
    /// The shown position is last. It is empty while the page is not shown.
    pub places: Vec<Place>,
    /// The moves of the shown position that have a verdict.
    pub rated: Vec<Line>,
    pub words: String,
    pub search: BackgroundQuery<(String, usize), (Vec<Hit>, usize)>,
    /// Counts the changes of its lines, and those of its verdicts.
    pub edition: usize,
    changes: usize,
    /// When the first unsaved verdict came, and the last.
    unsaved: Option<[Instant; 2]>,
    /// The file has been backed up since it was opened.
    has_backup: bool,
    job: Option<Job<Result<Done, Phrase>>>,
}

/// The moves that lead to the cursor, without an opening's choices.
pub fn moves_of(game: &Match) -> Vec<Move> {
    game.turns_to(game.cursor()).map(|turn| turn.played).filter(|it| it.is_numbered()).collect()
}

/// Shows the position after `moves`, on a board of its own if the studied game cannot reach it.
pub fn go_to(moves: Vec<Move>, start: GameState, studied: &Match) -> StudyRequest {
    if *studied.start() == start {
        return StudyRequest::Follow(moves);
    }
    StudyRequest::load(laid_out(start, &moves), Source::Copy)
}

/// The game goes as far as `moves` are legal.
fn laid_out(start: GameState, moves: &[Move]) -> Match {
    let mut game = Match::starting_at(start);
    game.set_origin(Origin::SetUp);
    let _ = moves.iter().try_for_each(|&played| game.play_as(None, played));
    game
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
    pub fn book(&self) -> Option<&Book> {
        self.file.as_ref().map(|file| &file.book)
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.places.last().map(|place| &place.entry)
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn record(&mut self, state: &GameState, lines: usize, analysis: &Analysis) {
        if self.file.as_mut().is_some_and(|file| file.book.record(state, lines, analysis)) {
            let now = Instant::now();
            self.unsaved = Some([self.unsaved.map_or(now, |[first, _]| first), now]);
            self.changes += 1;
        }
    }

    fn save(&mut self, disk: &Disk) {
        let Some(file) = self.unsaved.take().and(self.file.clone()) else { return };
        disk.queue(move |queue| {
            if let Err(error) = file.save_verdicts() {
                cannot_save(queue, &Book::verdicts_path(&file.path), error.explain());
            }
        });
    }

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
        *self = Self { file, edition: self.edition + 1, changes: self.changes + 1, ..default() };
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
            for news in backup.map(kept_as).into_iter().chain([added]).chain(left_out) {
                queue.send(Notice::News(news.with("file", file_name(&path))));
            }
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
            if file.book.library().is_lossy() {
                cx.send(Notice::Problem(Topic::OpenFile, phrase("opened-garbled")));
            }
            books.replace(Some(file), &mut stored, &disk);
        }
        Some(Ok(Done::Reopened(file))) => books.replace(Some(file), &mut stored, &disk),
        Some(Ok(Done::Changed(book))) => {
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

pub fn keep_analysis(
    mut books: ResMut<Books>,
    analysing: Res<Analysing>,
    mut kept: Local<Option<Analysis>>,
) {
    let (Some((state, aim)), Some(found)) = (analysing.search.subject(), &analysing.search.finding)
    else {
        return;
    };
    if books.file.is_some() && kept.as_ref() != Some(&found.analysis) {
        let lines = if let Aim::Lines(count) = aim { *count } else { 1 };
        books.record(state, lines, &found.analysis);
        *kept = Some(found.analysis.clone());
    }
}

/// Looks the shown position up, under the studied game's rule.
pub fn follow(
    mut books: ResMut<Books>,
    shown: Shown,
    studying: Studying,
    jobs: Jobs,
    mut looked_up: Local<Option<(Vec<Move>, GameState, usize)>>,
    mut requests: MessageReader<StudyRequest>,
    queue: Res<MessageQueue>,
    mut to_live: MessageWriter<PlayRequest>,
) {
    let game = shown.studied.game();
    let steps_on = requests.read().any(|it| matches!(it, StudyRequest::Step(1)));
    let is_shown = studying.page() == Some(StudyPage::Book)
        && shown.mode() != Mode::Retrying
        && !shown.is_help_off();
    let Books { file, places, rated, words, search, part, edition, changes, .. } = &mut *books;
    let Some(BookFile { book, .. }) = file.as_mut().filter(|_| is_shown) else {
        (*places, *rated, *looked_up) = default();
        return search.follow(None);
    };
    if book.rules() != game.rules() && game.rules().rule().is_in_a_row() {
        let under = book.under(game.rules().rule()).ok().filter(|it| it.rules() == game.rules());
        under.into_iter().for_each(|under| *book = under);
    }
    let (moves, state) = (moves_of(game), game.state());
    let subject = Some((moves.clone(), state.clone(), *changes));
    // At the end of the game's own line, a step goes on into the book.
    if let Some(Place { moves: before, entry, .. }) =
        places.last().filter(|_| steps_on && *part != Part::Drill)
        && let Some(first) =
            entry.branches.first().filter(|_| *before == moves && game.ply() == game.line().len())
    {
        queue.send(go_to([before, &[first.played][..]].concat(), book.start(), game));
    }
    if *looked_up != subject {
        let first = if *game.start() == book.start() {
            moves.len().saturating_sub(EARLIER)
        } else {
            moves.len()
        };
        let place = |count: usize| {
            let earlier = laid_out(game.start().clone(), &moves[..count]);
            Place {
                moves: moves[..count].to_vec(),
                entry: book.entry(earlier.state()),
                played: moves.get(count).copied(),
            }
        };
        *places = (first..=moves.len()).map(place).collect();
        let branches = places.last().into_iter().flat_map(|place| &place.entry.branches);
        let lines = branches.filter_map(|it| Some((it, it.played.cell()?, it.verdict?))).flat_map(
            |(it, cell, verdict)| {
                [cell]
                    .into_iter()
                    .chain(it.same.clone())
                    .map(move |cell| Line { cells: vec![cell], worth: verdict.into() })
            },
        );
        (*rated, *looked_up) = (lines.collect(), subject);
    }
    if shown.is_rating_at_risk() && places.last().is_some_and(|it| !it.entry.branches.is_empty()) {
        to_live.write(PlayRequest::NoteHelp);
    }
    let is_wanted = *part == Part::Search && !words.trim().is_empty();
    search.follow(is_wanted.then(|| (words.clone(), *edition)));
    let book = book.clone();
    search.pursue(&shown, &jobs, async move |(words, _), _, report| {
        report(book.search(&words, MOST_HITS))
    });
}

fn save_verdicts(
    mut books: ResMut<Books>,
    disk: Res<Disk>,
    redraw: Res<Redraw>,
    exits: MessageReader<AppExit>,
) {
    let Some([first, last]) = books.unsaved else { return };
    match last.elapsed() >= QUIET || first.elapsed() >= Book::SAVE_INTERVAL || !exits.is_empty() {
        true => books.save(&disk),
        false => redraw.within(QUIET),
    }
}
