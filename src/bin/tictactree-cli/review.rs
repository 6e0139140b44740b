//! `review`

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;
use tictactree::{Control, Estimate, Review, Value};

use crate::failure::Failure;
use crate::inputs::{LimitFlags, open, positive};
use crate::output::{self, Output};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// An SGF or psq file
    file: PathBuf,
    /// The game to review, counted from 1 [default: 1]
    #[arg(long, value_name = "N", value_parser = positive)]
    game: Option<usize>,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let records = open(&self.file, self.game)?;
        if records.len() > 1 {
            output::warn(&format!(
                "reviewing the first of {} games; pick another with --game N",
                records.len()
            ));
        }
        let mut game = records[0].game();
        game.forget_undone();
        let review = progress::watch(Some(game.ply()), Control::done, |control| {
            tictactree::review(&game, self.limits.repeatable(Review::NODES), control)
        });
        let review = review.ok_or_else(|| Failure::Other("the review was interrupted".into()))?;
        let review = review.with_given_moves(records[0].given_moves(&game));
        let decisive = review.decisive.map(|index| {
            json!({ "number": index + 1, "move": review.moves[index].cell, "better": review.moves[index].better })
        });
        let (result, result_in_words) = output::result(game.position());
        let object = json!({
            "board": game.rules(), "exact": game.rules().is_exact(),
            "result": result, "moves": review.moves, "decisive": decisive,
        });
        out.print(object, |out| {
            writeln!(
                out,
                "{}, {} moves, {result_in_words}",
                output::board(game.rules()),
                game.ply()
            )?;
            describe(out, &review)
        })
    }
}

fn prospects(value: Value, estimate: Estimate) -> String {
    match value {
        Value::Unknown => format!("~{:.0}%", 100.0 * estimate.share()),
        proven => proven.to_string(),
    }
}

fn describe(out: &mut dyn Write, review: &Review) -> io::Result<()> {
    writeln!(out, "      move   before  after   grade")?;
    for (number, entry) in (1..).zip(&review.moves) {
        let before = prospects(entry.value_before, entry.estimate_before);
        let after = prospects(entry.value_after, entry.estimate_after);
        let better = entry.better.map(|cell| format!(", {cell} was better")).unwrap_or_default();
        writeln!(
            out,
            "{number:>4}. {} {:<4} {before:<7} {after:<7} {}{better}",
            entry.mark, entry.cell, entry.grade
        )?;
    }
    writeln!(out, "Values are for the side that moved; ~ marks an estimate.")?;
    match review.decisive.map(|index| (index + 1, &review.moves[index])) {
        Some((number, entry)) => {
            writeln!(
                out,
                "Move {number}, {} at {}, decided the game; {} was better.",
                entry.mark,
                entry.cell,
                output::cell(entry.better)
            )
        }
        None => writeln!(out, "No single move decided the game."),
    }
}
