//! The open book, what it has on the shown position, and the verdicts that it gains.

use std::time::Duration;

use bevy::prelude::*;
use tictactree::analysis::Analysis;
use tictactree::book::{Book, Entry, Hit};
use tictactree::game::Origin;
use tictactree::{GameState, Match, Move};
use web_time::Instant;

use crate::app::services::explain::Explain;
use crate::app::services::jobs::{Job, Jobs};
use crate::app::services::phrase::Phrase;
use crate::app::services::queue::MessageQueue;
use crate::app::services::redraw::Redraw;
use crate::app::services::screen::{StudyPage, Studying};
use crate::app::services::storage::{Disk, cannot_save};
use crate::app::session::book_file::BookFile;
use crate::app::session::studied::BookMoves;
use crate::app::session::{BackgroundQuery, Mode, PlayRequest, Shown, Source, StudyRequest};
use crate::app::study::engine::{Aim, Analysing};
use crate::app::study::line::Line;

/// The tree view goes back so many moves.
const EARLIER: usize = 3;
const MOST_HITS: usize = 50;
/// Verdicts are saved once the engine has found nothing new for so long.
const QUIET: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.init_resource::<Books>().add_systems(PostUpdate, save_verdicts);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Branches,
    Search,
    Errands,
    Drill,
}

/// A position on the way to the shown one, and the move that was made there.
pub struct Place {
    pub moves: Vec<Move>,
    pub entry: Entry,
    pub played: Option<Move>,
}

pub enum Done {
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
    pub(super) changes: usize,
    /// When the first unsaved verdict came, and the last.
    pub(super) unsaved: Option<[Instant; 2]>,
    /// It is read in a charset that must be wrong.
    pub(super) is_garbled: bool,
    /// The file has been backed up since it was opened.
    pub(super) has_backup: bool,
    pub(super) job: Option<Job<Result<Done, Phrase>>>,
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
pub fn laid_out(start: GameState, moves: &[Move]) -> Match {
    let mut game = Match::starting_at(start);
    game.set_origin(Origin::SetUp);
    let _ = moves.iter().try_for_each(|&played| game.play_as(None, played));
    game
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

    pub(super) fn save(&mut self, disk: &Disk) {
        let Some(file) = self.unsaved.take().and(self.file.clone()) else { return };
        disk.queue(move |queue| {
            if let Err(error) = file.save_verdicts() {
                cannot_save(queue, &Book::verdicts_path(&file.path), error.explain());
            }
        });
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
    // At the end of the game's own line, a step goes on into the book, and then into its analysis.
    if let Some(Place { moves: before, entry, .. }) =
        places.last().filter(|_| steps_on && *part != Part::Drill)
        && *before == moves
        && game.ply() == game.line().len()
        && let Some(first) = entry.branches.iter().min_by_key(|it| !it.is_written)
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

pub fn list_moves(books: Res<Books>, mut listed: ResMut<BookMoves>) {
    let branches = books.entry().into_iter().flat_map(|entry| &entry.branches);
    listed.0 =
        branches.flat_map(|it| it.played.cell().into_iter().chain(it.same.clone())).collect();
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
