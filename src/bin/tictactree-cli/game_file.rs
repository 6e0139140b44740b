//! The games that a command is to read from a file.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;

use tictactree::flags::{RuleParser, link_in};
use tictactree::formats::{Collection, Decoding, RecordError};
use tictactree::support::{Charset, parallel};
use tictactree::{Match, Move, Rule, Rules};

use crate::failure::Failure;
use crate::output;

/// The most games that are worked on before any is handed over.
const BATCH: usize = 1024;
pub const LOSSY: &str = "some text is not in the file's charset; --charset sets another";

#[derive(clap::Args)]
pub struct ReadFlags {
    /// Read the games as played under this rule [default: the file's, or else one that fits its games]
    #[arg(long, value_parser = RuleParser)]
    pub rule: Option<Rule>,
    /// The charset of the names and comments, such as gbk or windows-1251 [default: the file's, or else a guess]
    #[arg(long, value_name = "NAME")]
    pub charset: Option<Charset>,
}

pub struct GameFile<'a> {
    path: &'a Path,
    pub games: Collection,
    /// The games that were asked for, counted from 1.
    pub numbers: RangeInclusive<usize>,
}

impl<'a> GameFile<'a> {
    /// All the games at `path`, or only the one with this `number`.
    pub fn open(path: &'a Path, number: Option<usize>, flags: &ReadFlags) -> Result<Self, Failure> {
        let decoding = Decoding { charset: flags.charset, language: None };
        let games = match link_in(path) {
            Some(link) => Collection::parse(link.as_bytes()).map_err(Failure::bad_input)?,
            None => Collection::open_with(path, decoding).map_err(|error| refusal(path, error))?,
        };
        let games = flags.rule.into_iter().fold(games, Collection::with_rule);
        if games.is_lossy() {
            warn(path, LOSSY);
        }
        let numbers = number.map_or(1..=games.len(), |number| number..=number);
        Ok(Self { path, games, numbers })
    }

    pub fn charset_note(&self) -> String {
        charset_note(self.games.charset())
    }

    pub fn count(&self) -> usize {
        self.numbers.clone().count()
    }

    pub fn read(&self, number: usize) -> Result<Match, RecordError> {
        self.games.game_without_undone(number - 1)
    }

    /// The same, for a command that cannot do without this game.
    pub fn game(&self, number: usize) -> Result<Match, Failure> {
        self.read(number).map_err(|error| self.refuse(&error))
    }

    /// Does `work` on each game and its number, on all cores, and gives the results in the file's order.
    /// They come a batch at a time, since a file can hold a million games.
    pub fn map<Output: Send>(
        &self,
        work: impl Fn(usize, Match) -> Output + Sync,
    ) -> impl Iterator<Item = (usize, Result<Output, RecordError>)> {
        self.numbers.clone().step_by(BATCH).flat_map(move |first| {
            let numbers: Vec<usize> = (first..=*self.numbers.end()).take(BATCH).collect();
            parallel::map(numbers, |it| (it, self.read(it).map(|game| work(it, game))))
        })
    }

    /// The only game that was asked for.
    pub fn single(&self) -> Result<Match, Failure> {
        match self.count() {
            1 => self.game(*self.numbers.start()),
            count => Err(Failure::bad_input(format!(
                "{} holds {count} games; pick one with --game N",
                name(self.path)
            ))),
        }
    }

    pub fn refuse(&self, error: &RecordError) -> Failure {
        let has_other = self.count() > 1 && self.numbers.clone().any(|it| self.read(it).is_ok());
        let advice = if has_other { "; --game N reads another game" } else { "" };
        refusal(self.path, format!("{error}{advice}"))
    }
}

/// A line that names the charset, unless it is UTF-8.
pub fn charset_note(charset: Charset) -> String {
    match charset == Charset::UTF_8 {
        true => String::new(),
        false => format!("Text is read as {charset}; --charset sets another\n"),
    }
}

/// A path that cannot steer the terminal.
pub fn name(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, " ")
}

pub fn warn(path: &Path, message: impl Display) {
    output::warn(&format!("{}: {message}", name(path)));
}

pub fn refusal(path: &Path, cause: impl Display) -> Failure {
    Failure::bad_input(format!("{}: {cause}", name(path)))
}

/// The main line without the passes with which some programs end a game.
pub fn main_moves(game: &Match) -> Vec<Move> {
    let mut moves: Vec<Move> = game.turns_to(game.main_end()).map(|turn| turn.played).collect();
    while moves.pop_if(|played| *played == Move::Pass).is_some() {}
    moves
}

/// The board and its rule, with a word if that is only assumed.
pub fn board(rules: Rules, is_assumed: bool) -> String {
    match is_assumed {
        true => format!("{rules} ({} assumed; --rule sets another)", rules.rule()),
        false => output::board(rules),
    }
}
