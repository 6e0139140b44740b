//! `move`

use serde_json::json;
use tictactree::textbook::Algorithm;
use tictactree::{Computer, Control, GameState, Level, Report, Variant, format_moves};

use crate::failure::Failure;
use crate::inputs::{LimitFlags, level, positive};
use crate::output::{self, Output};
use crate::position::PositionFlags;
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// beginner, easy, medium, hard, master, or a rating such as 1200
    #[arg(long, default_value = "master", value_parser = level, allow_negative_numbers = true, conflicts_with = "algorithm")]
    level: Computer,
    /// minimax or alpha-beta, instead of a level
    #[arg(long)]
    algorithm: Option<Algorithm>,
    /// The algorithm's depth limit
    #[arg(long, value_name = "PLIES", value_parser = positive, requires = "algorithm", conflicts_with = "level")]
    depth: Option<usize>,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

fn with_whole_line(mut report: Report, position: &GameState, control: &Control) -> Report {
    let is_whole = report.plies == Some(report.line.len()) && position.is_ended_by(&report.line);
    let first = report.best.filter(|_| !is_whole);
    if let Some(line) =
        first.and_then(|first| position.winning_line(first, report.value, report.plies, control))
    {
        report.plies = report.plies.map(|plies| plies.max(line.len()));
        report.line = line;
    }
    report
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let position = self.position.unfinished_position()?;
        let (computer, seed, limits) = match self.algorithm {
            Some(algorithm) => {
                (Computer::Textbook(algorithm, self.depth), self.limits.seed, self.limits.limits())
            }
            None => {
                let seed = self.limits.seed.unwrap_or_else(|| fastrand::u64(..));
                (self.level, Some(seed), self.limits.repeatable(Level::MASTER_NODES))
            }
        };
        let report = progress::spin(|control| {
            with_whole_line(position.choose(computer, seed, limits, control), &position, control)
        });
        if self.algorithm.is_some() && report.depth == 0 {
            output::warn("the search is unfinished, so the move is a guess; give it a --depth");
        }
        let seconds = report.elapsed.as_secs_f64();
        let object = json!({
            "best": report.best,
            "value": report.value,
            "plies": report.plies,
            "reason": report.best.and_then(|best| position.reason(best)),
            "line": report.line,
            "depth": report.depth,
            "finished": self.algorithm.is_none() || report.depth > 0,
            "nodes": report.nodes,
            "seconds": seconds,
        });
        out.print(object, |out| {
            writeln!(out, "{} plays {}", position.turn(), output::cell(report.best))?;
            writeln!(out, "value: {}", output::value(report.value, report.plies))?;
            if report.line.len() > 1 {
                writeln!(out, "line: {}", format_moves(&report.line))?;
            }
            writeln!(
                out,
                "depth {}, {} nodes, {}",
                report.depth,
                output::count(report.nodes),
                output::time(seconds)
            )
        })
    }
}
