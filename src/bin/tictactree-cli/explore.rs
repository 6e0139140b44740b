//! `explore`

use std::path::PathBuf;

use serde_json::json;
use tictactree::formats::{Catalogue, GamesFromHere};
use tictactree::game::Standing;
use tictactree::{Control, GameState, Match, Move, Variant};

use crate::failure::Failure;
use crate::game_file::{self, GameFile, ReadFlags, refusal};
use crate::output::{self, Output};
use crate::progress;

/// How many games' numbers the text shows for each move.
const NUMBERS_SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A file of games
    file: PathBuf,
    /// The moves that lead to the position, on the board and under the rule of the file's first game
    #[arg(long, value_name = "MOVES", default_value = "")]
    moves: String,
    #[command(flatten)]
    flags: ReadFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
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
