//! `analyse`

use std::io::{self, Write};
use std::time::Duration;

use serde_json::json;
use tictactree::analysis::Analysis;
use tictactree::flags::PositionFlags;
use tictactree::rules::format_moves;
use tictactree::{Control, GameState, Level, Searcher, Value, Variant};

use crate::failure::Failure;
use crate::inputs::{LimitFlags, positive};
use crate::output::{self, Output};
use crate::progress::{self, INTERRUPTIBLE};

const DEFAULT_TIME: Duration = Duration::from_secs(3);
/// The first iterations come faster than anyone can read.
const QUIET_TIME: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Args {
    /// How many moves to show. Mirror images count as one
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = positive)]
    lines: usize,
    /// Look for the most even move instead, or with 2 for the most even pair, as in Swap2
    #[arg(long, value_name = "STONES", value_parser = clap::value_parser!(u8).range(1..=2), conflicts_with_all = ["depth", "forever"])]
    even: Option<u8>,
    /// Stop after this depth
    #[arg(long, value_name = "PLIES", value_parser = positive)]
    depth: Option<usize>,
    /// Go on until Ctrl-C, or until the lines are proven [default: 3 seconds]
    #[arg(long, conflicts_with_all = ["time", "depth"])]
    forever: bool,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let position = self.position.unfinished_position()?;
        if let Some(stones) = self.even {
            return self.show_even(&position, stones == 2, out);
        }
        let limits = match self.depth {
            Some(depth) => self.limits.limits().with_depth(depth),
            None if self.forever => self.limits.limits(),
            None if self.limits.seed.given.is_some() => {
                self.limits.repeatable(Level::master_nodes(position.rules()))
            }
            None => self.limits.limits_or(DEFAULT_TIME),
        };
        let is_streamed = !out.json;
        if is_streamed {
            writeln!(out.text, "{}; ~ marks an estimate", output::heading(&position))?;
        }
        let mut printed = Vec::new();
        let mut stream = |analysis: &Analysis| {
            if is_streamed && analysis.elapsed > QUIET_TIME && analysis.lines != printed {
                printed.clone_from(&analysis.lines);
                // Nobody is reading any more.
                if describe(out.text, analysis).and_then(|()| out.text.flush()).is_err() {
                    INTERRUPTIBLE.stop();
                }
            }
        };
        let mut searcher = Searcher::new();
        let mut search = |control: &Control| {
            searcher.with_control(control).rank(&position, self.lines, limits, &mut stream)
        };
        let analysis = if is_streamed { search(&INTERRUPTIBLE) } else { progress::spin(search) };
        let seconds = analysis.elapsed.as_secs_f64();
        let object = json!({
            "turn": position.turn(),
            "lines": analysis.distinct().collect::<Vec<_>>(),
            "depth": analysis.depth,
            "nodes": analysis.nodes,
            "seconds": seconds,
            "nodes_per_second": output::speed(analysis.nodes, seconds),
        });
        let is_printed = analysis.lines == printed;
        out.print(object, |out| if is_printed { Ok(()) } else { describe(out, &analysis) })
    }

    fn show_even(
        &self,
        position: &GameState,
        is_pair: bool,
        out: &mut Output,
    ) -> Result<(), Failure> {
        if !position.rules().rule().is_in_a_row() {
            return Err(Failure::bad_input("--even needs a game of k in a row"));
        }
        let mut lines = progress::spin(|control| {
            Searcher::new().with_control(control).even_lines(
                position,
                is_pair,
                self.limits.limits(),
            )
        });
        lines.truncate(self.lines);
        out.print(json!({ "turn": position.turn(), "lines": lines }), |out| {
            writeln!(out, "{}; ~ marks an estimate", output::heading(position))?;
            (1..).zip(&lines).try_for_each(|(rank, it)| {
                let prospects = output::prospects(Value::Unknown, None, it.estimate);
                writeln!(out, "{rank}. {prospects:<5} {}", format_moves(&it.line))
            })
        })
    }
}

fn describe(out: &mut dyn Write, analysis: &Analysis) -> io::Result<()> {
    let &Analysis { depth, nodes, elapsed, .. } = analysis;
    let speed = output::count(output::speed(nodes, elapsed.as_secs_f64()));
    writeln!(out, "\ndepth {depth}, {}, {speed} a second", output::effort(nodes, elapsed))?;
    for (rank, it) in (1..).zip(analysis.distinct()) {
        let prospects = output::prospects(it.value, it.plies, it.estimate);
        let same = output::images(&it.same);
        writeln!(out, "{rank}. {prospects:<5} {}{same}", format_moves(&it.line))?;
    }
    Ok(())
}
