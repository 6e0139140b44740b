//! `show`

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;
use tictactree::rules::{Ending, GameResult};
use tictactree::{Mark, Match, Move, Variant};

use crate::failure::Failure;
use crate::game_file::{self, GameFile, ReadFlags, main_moves};
use crate::inputs::positive;
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// A game file: SGF, psq, rec, lib, XML, sav, pos, PlayOK's text or a list of moves. Or a link
    file: PathBuf,
    /// Show only this game, counted from 1
    #[arg(long, value_name = "N", value_parser = positive)]
    game: Option<usize>,
    #[command(flatten)]
    flags: ReadFlags,
}

/// `game` stands at the end of its main line.
fn object(number: usize, game: &Match) -> serde_json::Value {
    let (rules, details, start, end) = (game.rules(), game.details(), game.start(), game.state());
    let recorded = game.declared_result();
    json!({
        "number": number,
        "board": rules,
        "rule": rules.rule(),
        "rule_assumed": game.is_rule_assumed(),
        "exact": rules.is_exact(),
        "given": game.given_moves(),
        "start": start.marks().next().map(|_| start.to_string()),
        "first": start.turn(),
        "moves": main_moves(game),
        "result": output::result(end.outcome()).0,
        "reason": end.outcome().and(end.result()).map(|result| result.ending),
        "recorded": recorded.map(|result| output::result(Some(result.outcome)).0),
        "recorded_reason": recorded.and_then(reason),
        "title": details.title(),
        "event": details.event,
        "round": details.round,
        "date": details.date,
        "opening": game.renju_opening().map(|it| it.to_string()),
        "x": details.name_of(Mark::X),
        "o": details.name_of(Mark::O),
    })
}

fn describe(number: usize, game: &Match, out: &mut dyn Write) -> io::Result<()> {
    let (start, end, moves) = (game.start(), game.state(), main_moves(game));
    let title = game.details().title().map(|title| format!(", {title}")).unwrap_or_default();
    let board = game_file::board(game.rules(), game.is_rule_assumed());
    let count = moves.iter().filter(|played| played.is_numbered()).count();
    write!(out, "Game {number}{title}: {board}, {count} moves")?;
    if !start.text_gives_turn() {
        write!(out, ", {} first", start.turn())?;
    }
    write!(out, ", {}", output::result(end.outcome()).1)?;
    if end.result().is_some_and(|result| result.ending == Ending::Foul) {
        write!(out, " by a foul")?;
    }
    if let Some(recorded) = game.declared_result().filter(|it| Some(it.outcome) != end.outcome()) {
        let reason = reason(recorded).map(|it| format!(" ({it})")).unwrap_or_default();
        let outcome = output::result(Some(recorded.outcome)).1;
        write!(out, " on the board; the file says: {outcome}{reason}")?;
    }
    let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
    writeln!(out, "\n{}", moves.join(" "))?;
    output::diagram(out, end, |_| ".".into())
}

fn reason(result: GameResult) -> Option<Ending> {
    Some(result.ending).filter(|&ending| ending != Ending::Unstated)
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let file = GameFile::open(&self.file, self.game, &self.flags)?;
        if let Err(error) = file.read(*file.numbers.start())
            && file.numbers.clone().all(|number| file.read(number).is_err())
        {
            return Err(file.refuse(&error));
        }
        let is_json = out.json;
        let texts = file.map(|number, mut game| {
            if game.cursor() != game.main_end() {
                game.go_to(game.main_end());
            }
            let mut text = Vec::new();
            match is_json {
                true => serde_json::to_writer(&mut text, &object(number, &game))?,
                false => describe(number, &game, &mut text)?,
            }
            io::Result::Ok(text)
        });
        let (mut skipped, mut separator) = (Vec::new(), r#"{"games":["#);
        for (number, text) in texts {
            match text {
                Ok(text) => {
                    if is_json {
                        write!(out.text, "{}", std::mem::replace(&mut separator, ","))?;
                    }
                    out.text.write_all(&text?)?;
                }
                Err(error) => {
                    game_file::warn(&self.file, format!("{error}; it is skipped"));
                    skipped.push(number);
                }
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
