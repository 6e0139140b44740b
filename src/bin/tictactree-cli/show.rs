//! `show`

use std::path::PathBuf;

use serde_json::json;
use tictactree::{Mark, Record, format_moves};

use crate::failure::Failure;
use crate::inputs::{open, positive};
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    /// An SGF or psq file
    file: PathBuf,
    /// Show only this game, counted from 1
    #[arg(long, value_name = "N", value_parser = positive)]
    game: Option<usize>,
}

fn describe(record: &Record) -> serde_json::Value {
    let game = record.game();
    json!({
        "board": game.rules(),
        "exact": game.rules().is_exact(),
        "start": (game.start().mark_count() > 0).then(|| game.start().to_string()),
        "moves": game.played(),
        "result": output::result(game.position()).0,
        "title": record.title(),
        "x": record.player(Mark::X),
        "o": record.player(Mark::O),
    })
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let records = open(&self.file, self.game)?;
        out.print(json!({ "games": records.iter().map(describe).collect::<Vec<_>>() }), |out| {
            for (number, record) in (self.game.unwrap_or(1)..).zip(&records) {
                let (game, title) = (
                    record.game(),
                    record.title().map(|title| format!(", {title}")).unwrap_or_default(),
                );
                let (board, result) =
                    (output::board(game.rules()), output::result(game.position()).1);
                writeln!(out, "Game {number}{title}: {board}, {} moves, {result}", game.ply())?;
                writeln!(out, "{}", format_moves(game.played()))?;
                output::diagram(out, game.position(), |_| ".".into())?;
            }
            Ok(())
        })
    }
}
