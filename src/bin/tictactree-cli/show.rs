//! `show`

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;
use tictactree::rules::{Ending, GameResult};
use tictactree::{GameState, Mark, Match, Move, Variant};

use crate::failure::Failure;
use crate::game_file::{self, GameFile, ReadFlags, main_moves};
use crate::inputs::positive;
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// A game file: SGF, psq, rec, lib, XML, sav, pos, PlayOK's text or a list of moves
    file: PathBuf,
    /// Show only this game, counted from 1
    #[arg(long, value_name = "N", value_parser = positive)]
    game: Option<usize>,
    #[command(flatten)]
    flags: ReadFlags,
}

struct Entry<'a> {
    number: usize,
    game: &'a Match,
    moves: Vec<Move>,
    start: &'a GameState,
    end: &'a GameState,
}

impl Entry<'_> {
    fn object(&self) -> serde_json::Value {
        let (rules, details) = (self.game.rules(), self.game.details());
        let recorded = self.game.declared_result();
        json!({
            "number": self.number,
            "board": rules,
            "rule": rules.rule(),
            "rule_assumed": self.game.is_rule_assumed(),
            "exact": rules.is_exact(),
            "given": self.game.given_moves(),
            "start": self.start.marks().next().map(|_| self.start.to_string()),
            "first": self.start.turn(),
            "moves": self.moves,
            "result": output::result(self.end.outcome()).0,
            "reason": self.end.outcome().and(self.end.result()).map(|result| result.ending),
            "recorded": recorded.map(|result| output::result(Some(result.outcome)).0),
            "recorded_reason": recorded.and_then(reason),
            "title": details.title(),
            "event": details.event,
            "x": details.name_of(Mark::X),
            "o": details.name_of(Mark::O),
        })
    }

    fn describe(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "Game {}", self.number)?;
        if let Some(title) = self.game.details().title() {
            write!(out, ", {title}")?;
        }
        let count = self.moves.iter().filter(|played| played.is_numbered()).count();
        write!(
            out,
            ": {}, {count} moves",
            game_file::board(self.game.rules(), self.game.is_rule_assumed())
        )?;
        if !self.start.text_gives_turn() {
            write!(out, ", {} first", self.start.turn())?;
        }
        write!(out, ", {}", output::result(self.end.outcome()).1)?;
        if self.end.result().is_some_and(|result| result.ending == Ending::Foul) {
            write!(out, " by a foul")?;
        }
        let recorded = self.game.declared_result();
        if let Some(recorded) = recorded.filter(|it| Some(it.outcome) != self.end.outcome()) {
            let reason = reason(recorded).map(|it| format!(" ({it})")).unwrap_or_default();
            let outcome = output::result(Some(recorded.outcome)).1;
            write!(out, " on the board; the file says: {outcome}{reason}")?;
        }
        let moves: Vec<String> = self.moves.iter().map(Move::to_string).collect();
        writeln!(out, "\n{}", moves.join(" "))?;
        output::diagram(out, self.end, |_| ".".into())
    }
}

fn reason(result: GameResult) -> Option<Ending> {
    Some(result.ending).filter(|&ending| ending != Ending::Unstated)
}

impl Args {
    /// Each game is printed and dropped before the next is read, since a file can hold a million.
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let file = GameFile::open(&self.file, self.game, &self.flags)?;
        if let Err(error) = file.read(*file.numbers.start())
            && file.numbers.clone().all(|number| file.read(number).is_err())
        {
            return Err(file.refuse(&error));
        }
        let mut skipped = Vec::new();
        let mut separator = r#"{"games":["#;
        for number in file.numbers.clone() {
            let mut game = match file.read(number) {
                Ok(game) => game,
                Err(error) => {
                    game_file::warn(&self.file, format!("{error}; it is skipped"));
                    skipped.push(number);
                    continue;
                }
            };
            game.go_to(game.main_end());
            let (start, end) = (game.start(), game.state());
            let entry = Entry { number, game: &game, moves: main_moves(&game), start, end };
            if out.json {
                write!(out.text, "{separator}{}", entry.object())?;
                separator = ",";
            } else {
                entry.describe(out.text)?;
            }
        }
        if out.json {
            let charset = file.games.charset();
            writeln!(out.text, r#"],"skipped":{},"charset":"{charset}"}}"#, json!(skipped))?;
        } else {
            write!(out.text, "{}", file.charset_note())?;
        }
        Ok(())
    }
}
