//! The games that a command is to read from a file.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;

use tictactree::formats::{Collection, RecordError};
use tictactree::{Match, Move, Rule};

use crate::failure::Failure;
use crate::{output, rule};

#[derive(clap::Args)]
pub struct RuleFlag {
    /// Read the games as played under this rule [default: the file's, or else freestyle]
    #[arg(long, ignore_case = true, value_parser = rule::parser())]
    rule: Option<Rule>,
}

pub struct GameFile<'a> {
    path: &'a Path,
    games: Collection,
    /// The games that were asked for, counted from 1.
    pub numbers: RangeInclusive<usize>,
}

impl<'a> GameFile<'a> {
    /// All the games at `path`, or only the one with this `number`.
    pub fn open(path: &'a Path, number: Option<usize>, flag: &RuleFlag) -> Result<Self, Failure> {
        let games = Collection::open(path).map_err(|error| refusal(path, error))?;
        let games = flag.rule.into_iter().fold(games, Collection::with_rule);
        if games.is_lossy() {
            let path = path.display();
            output::warn(&format!("{path}: some text is not in the file's charset, and is lost"));
        }
        let numbers = number.map_or(1..=games.len(), |number| number..=number);
        Ok(Self { path, games, numbers })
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

    /// The only game that was asked for.
    pub fn single(&self) -> Result<Match, Failure> {
        match self.count() {
            1 => self.game(*self.numbers.start()),
            count => Err(Failure::bad_input(format!(
                "{} holds {count} games; pick one with --game N",
                self.path.display()
            ))),
        }
    }

    pub fn refuse(&self, error: &RecordError) -> Failure {
        let has_other = self.count() > 1 && self.numbers.clone().any(|it| self.read(it).is_ok());
        let advice = if has_other { "; --game N reads another game" } else { "" };
        refusal(self.path, format!("{error}{advice}"))
    }
}

pub fn refusal(path: &Path, cause: impl Display) -> Failure {
    Failure::bad_input(format!("{}: {cause}", path.display()))
}

/// The main line without the passes with which some programs end a game.
pub fn main_moves(game: &Match) -> Vec<Move> {
    let mut moves: Vec<Move> = game.turns_to(game.main_end()).map(|turn| turn.played).collect();
    while moves.pop_if(|played| *played == Move::Pass).is_some() {}
    moves
}

/// The board and its rule, with a word if that is only assumed.
pub fn board(game: &Match) -> String {
    match game.rules() {
        rules if game.is_rule_assumed() => {
            format!("{rules} ({} assumed; --rule sets another)", rules.rule())
        }
        rules => output::board(rules),
    }
}
