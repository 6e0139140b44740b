//! `book`

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::json;
use tictactree::book::{Audit, Book, Chore, Deepening};
use tictactree::formats::LibraryFormat;
use tictactree::rules::Symmetry;
use tictactree::support::files::Disk;
use tictactree::support::printable;
use tictactree::{Limits, Move, Searcher};

use crate::book_file::{self, BookFile};
use crate::failure::Failure;
use crate::game_file::{ReadFlags, name, refusal};
use crate::inputs::{LimitFlags, positive, seconds};
use crate::output::{self, Output};
use crate::progress;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write books and files of games as one book, turned if you like
    Merge(Merge),
    /// List the places whose comment or label has all of some words
    Search(Search),
    /// Analyse the lines that matter most, until Ctrl-C. Verdicts are kept in FILE.verdicts
    Deepen(Deepen),
    /// Try to prove the wins and losses that a library claims, and list those that are wrong
    Check(Work),
}

#[derive(clap::Args)]
pub struct Merge {
    /// Each is turned to fit those before it
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The book to write: .lib or .sgf
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Turn or mirror the whole, so that it has the position after these moves as they lie
    #[arg(long, value_name = "MOVES")]
    turn_to: Option<String>,
    #[command(flatten)]
    flags: ReadFlags,
}

#[derive(clap::Args)]
pub struct Search {
    /// A book
    file: PathBuf,
    /// In any order and letter case
    #[arg(required = true)]
    words: Vec<String>,
    /// List no more than this many
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = positive)]
    most: usize,
    #[command(flatten)]
    flags: ReadFlags,
}

#[derive(clap::Args)]
pub struct Deepen {
    /// Keep to the lines after these moves
    #[arg(long, value_name = "MOVES", default_value = "")]
    moves: String,
    #[command(flatten)]
    work: Work,
}

#[derive(clap::Args)]
pub struct Work {
    /// A book
    file: PathBuf,
    /// Stop after this long in all. Running it again goes on from there
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    total: Option<Duration>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    flags: ReadFlags,
}

fn line(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

impl Command {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Merge(args) => args.run(out),
            Self::Search(args) => args.run(out),
            Self::Deepen(args) => args.run(out),
            Self::Check(args) => args.check(out),
        }
    }
}

impl Merge {
    fn run(self, out: &mut Output) -> Result<(), Failure> {
        LibraryFormat::of_path(&self.output).map_err(|error| refusal(&self.output, error))?;
        let mut file = BookFile::open(&self.files[0], &self.flags)?;
        for path in &self.files[1..] {
            let other = BookFile::open(path, &self.flags)?.book.to_library();
            file.book =
                other.and_then(|it| file.book.merged(&it)).map_err(|it| refusal(path, it))?;
        }
        let turn = |moves: &str| -> Result<Symmetry, Failure> {
            let found = file.book.turn_to(file.game_after(moves)?.state());
            found.ok_or_else(|| {
                Failure::bad_input("the book does not have the position of --turn-to")
            })
        };
        file.write(&self.output, self.turn_to.as_deref().map(turn).transpose()?, out)
    }
}

impl Search {
    fn run(self, out: &mut Output) -> Result<(), Failure> {
        let file = BookFile::open(&self.file, &self.flags)?;
        let (hits, count) = file.book.search(&self.words.join(" "), self.most);
        out.print(file.object(json!({ "found": count, "places": hits })), |out| {
            for hit in &hits {
                writeln!(out, "{}: {}", line(&hit.moves), printable(&hit.text.replace('\n', " ")))?;
            }
            writeln!(out, "Shown: {} of {}", hits.len(), output::count(count as u64))
        })
    }
}

impl Deepen {
    fn run(self, out: &mut Output) -> Result<(), Failure> {
        let mut file = BookFile::open(&self.work.file, &self.work.flags)?;
        let start = file.game_after(&self.moves)?.state().clone();
        let mut deepening = Deepening::new(start.clone());
        let searches = self.work.run(&mut file, Deepening::TIME, |book| deepening.next(book))?;
        let (verdict, verdicts) = (file.book.verdict(&start), file.book.verdicts());
        let object = json!({ "searches": searches, "verdicts": verdicts, "verdict": verdict });
        out.print(file.object(object), |out| {
            let verdict = verdict.map_or("no verdict".into(), book_file::verdict);
            writeln!(out, "{}: {verdict}", output::heading(&start))?;
            let path = name(&Book::verdicts_path(file.path));
            writeln!(out, "Searches: {searches}. Verdicts in {path}: {verdicts}")
        })
    }
}

impl Work {
    /// Does each search that `next` asks for, and returns their number.
    fn run(
        &self,
        BookFile { path, book }: &mut BookFile,
        usual_time: Duration,
        mut next: impl FnMut(&Book) -> Option<Chore>,
    ) -> Result<usize, Failure> {
        let save = |book: &Book| {
            book.save_verdicts_in(&Disk, path).map_err(|it| refusal(&Book::verdicts_path(path), it))
        };
        // Better to learn now that the verdicts cannot be kept.
        save(book)?;
        let (begun, limits): (_, Limits) = (Instant::now(), self.limits.limits_or(usual_time));
        let (mut saved, mut searches, mut searcher) = (begun, 0, Searcher::new());
        progress::spin(|control| {
            while !control.is_stopped()
                && self.total.is_none_or(|total| begun.elapsed() < total)
                && let Some(Chore { state, lines, .. }) = next(book)
            {
                let (mut failure, so_far) = (Ok(()), &*book);
                // A long search is saved on its way.
                let analysis = searcher.with_control(control).rank(&state, lines, limits, |it| {
                    if saved.elapsed() > Book::SAVE_INTERVAL {
                        let mut book = so_far.clone();
                        book.record(&state, lines, it);
                        (failure, saved) = (save(&book), Instant::now());
                    }
                });
                failure?;
                // One that Ctrl-C has cut short is made again next time.
                if !control.is_stopped() {
                    book.record(&state, lines, &analysis);
                    searches += 1;
                }
            }
            save(book).map(|()| searches)
        })
    }

    fn check(self, out: &mut Output) -> Result<(), Failure> {
        let mut file = BookFile::open(&self.file, &self.flags)?;
        let mut audit = Audit::new(&file.book);
        self.run(&mut file, Audit::TIME, |book| audit.next(book))?;
        let (Audit { confirmed, open, refuted, .. }, left) = (&audit, audit.left());
        let object =
            json!({ "confirmed": confirmed, "open": open, "left": left, "refuted": refuted });
        out.print(file.object(object), |out| {
            writeln!(out, "{}", file.board())?;
            for it in refuted {
                let (text, proven) = (printable(&it.text), book_file::verdict(it.proven));
                let moves = line(&it.moves);
                writeln!(out, "{moves}: \"{text}\" claims a {}, but the last move is a {proven}", it.claimed)?;
            }
            let refuted = refuted.len();
            writeln!(out, "Refuted: {refuted}. Confirmed: {confirmed}. Undecided: {open}. Not looked at: {left}")
        })
    }
}
