//! `explore`

use std::path::PathBuf;

use serde_json::json;
use tictactree::formats::{Catalogue, GamesFromHere};
use tictactree::game::Standing;
use tictactree::support::printable;
use tictactree::{Control, GameState, Match, Move, Variant};

use crate::book_file::{self, BookFile};
use crate::failure::Failure;
use crate::game_file::{self, GameFile, ReadFlags, refusal};
use crate::output::{self, Output};
use crate::progress;

/// How many games' numbers the text shows for each move.
const NUMBERS_SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A book, or a file of games
    file: PathBuf,
    /// The moves that lead to the position, on the board and under the rule of the file's first game
    #[arg(long, value_name = "MOVES", default_value = "")]
    moves: String,
    #[command(flatten)]
    flags: ReadFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        if let Some(file) = BookFile::open_if_book(&self.file, &self.flags)? {
            return branches(&file, &self.moves, out);
        }
        let file = GameFile::open(&self.file, None, &self.flags)?;
        let (catalogue, is_whole) = progress::watch(Some(file.count()), Control::done, |control| {
            (Catalogue::new(&file.games, control), !control.is_stopped())
        });
        if !is_whole {
            return Err(Failure::Other("the reading was interrupted".into()));
        }
        let (rules, is_assumed) = match catalogue.summaries().next() {
            Some((_, first)) => (first.rules, first.is_rule_assumed),
            None => (file.read(1).map_err(|error| refusal(&self.file, error))?.rules(), false),
        };
        catalogue.first_error().inspect(|error| {
            output::warn(&format!("games that are not legal play are left out: {error}"))
        });
        let start = GameState::new(rules);
        let moves = Move::parse_list_at(&self.moves, &start).map_err(Failure::bad_input)?;
        let here = Match::from_moves(start, &moves).map_err(Failure::bad_input)?;
        let found = GamesFromHere::find(here.state(), catalogue.summaries());
        let is_assumed = is_assumed || found.is_rule_assumed;
        let entries = found.moves.iter().map(|it| {
            let games: Vec<usize> = it.games.iter().map(|passage| passage.game + 1).collect();
            json!({ "move": it.cell, "games": games, "wins": it.standing.wins, "draws": it.standing.draws, "losses": it.standing.losses })
        });
        let object = json!({
            "board": rules,
            "rule": rules.rule(),
            "rule_assumed": is_assumed,
            "charset": file.games.charset().to_string(),
            "turn": here.state().turn(),
            "moves": entries.collect::<Vec<_>>(),
            "under_other_rules": found.under_other_rules,
        });
        out.print(object, |out| {
            let board = game_file::board(rules, is_assumed);
            writeln!(out, "{board}, {} to move", here.state().turn())?;
            writeln!(out, "move    games     won   drawn    lost  first games")?;
            for it in &found.moves {
                let shown = it.games.iter().take(NUMBERS_SHOWN);
                let numbers: Vec<_> = shown.map(|passage| (passage.game + 1).to_string()).collect();
                let name = it.cell.map_or("end".into(), |cell| cell.to_string());
                let (games, numbers) = (it.games.len(), numbers.join(" "));
                let Standing { wins, draws, losses, .. } = it.standing;
                writeln!(out, "{name:<4} {games:>8}{wins:>8}{draws:>8}{losses:>8}  {numbers}")?;
            }
            write!(out, "{}", file.charset_note())?;
            match found.under_other_rules {
                0 => Ok(()),
                count => writeln!(out, "Games under other rules: {count}"),
            }
        })
    }
}

fn branches(file: &BookFile, moves: &str, out: &mut Output) -> Result<(), Failure> {
    let here = file.game_after(moves)?;
    let (entry, opening) = (file.book.entry(here.state()), here.renju_opening());
    let text = |text: &String| Some(text.clone()).filter(|it| !it.is_empty());
    let objects = entry.branches.iter().map(|it| {
        let mut object = json!({
            "move": it.played, "same": it.same, "label": text(&it.label), "comment": text(&it.comment),
            "transposes": it.transposes, "continues": it.continues,
            // A book is one game to those who count games.
            "games": Vec::from_iter(it.is_written.then_some(1)), "wins": 0, "draws": 0, "losses": 0,
        });
        if let (Some(fields), serde_json::Value::Object(verdict)) = (object.as_object_mut(), json!(it.verdict)) {
            fields.extend(verdict);
        }
        object
    });
    let object = file.object(json!({
        "turn": here.state().turn(),
        "opening": opening.map(|it| it.to_string()),
        "comment": text(&entry.comment),
        "moves": objects.collect::<Vec<_>>(),
        "under_other_rules": 0,
    }));
    out.print(object, |out| {
        let opening = opening.map(|it| format!(", {it}")).unwrap_or_default();
        writeln!(out, "{}{opening}, {} to move", file.board(), here.state().turn())?;
        entry.comment.lines().try_for_each(|line| writeln!(out, "> {}", printable(line)))?;
        match entry.branches.is_empty() {
            true if entry.is_written => writeln!(out, "The book ends here")?,
            true => writeln!(out, "The book does not have this position")?,
            false => writeln!(out, "move  {:<24} label  comment", "verdict")?,
        }
        for it in &entry.branches {
            let verdict = it.verdict.map(book_file::verdict).unwrap_or_default();
            let (label, same) = (printable(&it.label), output::images(&it.same));
            let comment = printable(it.comment.lines().next().unwrap_or_default());
            let line = format!("{:<5} {verdict:<24} {label:<6} {comment}{same}", it.played);
            writeln!(out, "{}", line.trim_end())?;
        }
        write!(out, "{}", game_file::charset_note(file.book.library().charset()))
    })
}
