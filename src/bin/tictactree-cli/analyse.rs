//! `analyse`

use std::io::{self, Write};
use std::time::Duration;

use serde_json::json;
use tictactree::analysis::Analysis;
use tictactree::rules::format_moves;
use tictactree::{Control, Level, Searcher, Value, Variant};

use crate::failure::Failure;
use crate::inputs::{LimitFlags, positive};
use crate::output::{self, Output};
use crate::position::PositionFlags;
use crate::progress;

const DEFAULT_TIME: Duration = Duration::from_secs(3);
/// The first iterations come faster than anyone can read.
const QUIET_TIME: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Args {
    /// How many moves to show
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = positive)]
    lines: usize,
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
        let limits = match self.depth {
            Some(depth) => self.limits.limits().with_depth(depth),
            None if self.forever => self.limits.limits(),
            None if self.limits.seed.is_some() => {
                self.limits.repeatable(Level::master_nodes(position.rules()))
            }
            None => self.limits.limits_or(DEFAULT_TIME),
        };
        let is_streamed = !out.json;
        if is_streamed {
            writeln!(
                out.text,
                "{}, {} to move; ~ marks an estimate",
                output::board(position.rules()),
                position.turn()
            )?;
        }
        let mut printed = Vec::new();
        let mut search = |control: &Control| {
            Searcher::new().with_control(control).analyse(
                &position,
                self.lines,
                limits,
                |analysis| {
                    if is_streamed && analysis.elapsed > QUIET_TIME && analysis.lines != printed {
                        printed.clone_from(&analysis.lines);
                        // Nobody is reading any more.
                        if describe(out.text, analysis).and_then(|()| out.text.flush()).is_err() {
                            control.stop();
                        }
                    }
                },
            )
        };
        let analysis =
            if is_streamed { search(&progress::interruptible()) } else { progress::spin(search) };
        let object = json!({
            "turn": position.turn(),
            "lines": analysis.lines,
            "depth": analysis.depth,
            "nodes": analysis.nodes,
            "seconds": analysis.elapsed.as_secs_f64(),
            "nodes_per_second": speed(&analysis),
        });
        out.print(
            object,
            |out| if analysis.lines == printed { Ok(()) } else { describe(out, &analysis) },
        )
    }
}

fn speed(analysis: &Analysis) -> u64 {
    (analysis.nodes as f64 / analysis.elapsed.as_secs_f64().max(1e-6)) as u64
}

fn describe(out: &mut dyn Write, analysis: &Analysis) -> io::Result<()> {
    let [nodes, speed] = [analysis.nodes, speed(analysis)].map(output::count);
    writeln!(
        out,
        "\ndepth {}, {nodes} nodes, {}, {speed} a second",
        analysis.depth,
        output::time(analysis.elapsed.as_secs_f64())
    )?;
    for (rank, it) in (1..).zip(&analysis.lines) {
        let prospects = match it.value {
            Value::Unknown => format!("~{:.0}%", 100.0 * it.estimate.share()),
            proven => output::value(proven, it.plies),
        };
        writeln!(out, "{rank}. {prospects:<5} {}", format_moves(&it.line))?;
    }
    Ok(())
}
