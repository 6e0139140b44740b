//! `compare`

use std::io::{self, Write};
use std::time::Duration;

use tictactree::flags::PositionFlags;
use tictactree::teaching::experiment::{self, Method, Row, Spread, Sweep};
use tictactree::{Control, Rules};

use crate::failure::Failure;
use crate::inputs::{LimitFlags, TextbookFlags, positive};
use crate::output::{self, Output};
use crate::progress;

const DEFAULT_TIME: Duration = Duration::from_secs(10);
const DEFAULT_SWEEP_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    /// Vary the free cells, on --board or else on 3x3k3, 4x4k4 and 5x5k5, or another game's usual board
    #[arg(long, conflicts_with_all = ["position", "turn", "moves"])]
    sweep: bool,
    /// Positions for each number of free cells [default: 5]
    #[arg(long, value_name = "N", value_parser = positive, requires = "sweep")]
    samples: Option<usize>,
    /// Print every run as CSV
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    textbook: TextbookFlags,
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        if self.csv && out.json {
            return Err(Failure::bad_input("--csv and --json exclude each other"));
        }
        let (options, mut rows) = (self.textbook.options(), Vec::new());
        if self.sweep {
            let (sweep, limits) = (self.sweep()?, self.limits.limits_or(DEFAULT_SWEEP_TIME));
            let missing = progress::watch(Some(sweep.steps()), Control::done, |control| {
                sweep.run(options, limits, control, &mut |row| rows.push(row))
            });
            let shortage = format!(
                "for {missing} of the {} positions, random play found none without a win in one",
                sweep.steps()
            );
            match missing {
                0 => {}
                _ if rows.is_empty() => {
                    return Err(Failure::bad_input(format!("{shortage}; try a smaller board")));
                }
                _ => output::warn(&shortage),
            }
        } else {
            let (position, limits) =
                (self.position.unfinished_position()?, self.limits.limits_or(DEFAULT_TIME));
            progress::watch(Some(Method::all_for(options).count()), Control::done, |control| {
                experiment::compare(&position, options, limits, control, &mut |row| rows.push(row));
            });
        }
        let write = match (out.json, self.csv, self.sweep) {
            (true, ..) => experiment::write_json,
            (_, true, _) => experiment::write_csv,
            (.., true) => write_summary,
            _ => write_table,
        };
        Ok(write(&rows, out.text)?)
    }

    fn sweep(&self) -> Result<Sweep, Failure> {
        let rule = self.position.rule()?;
        let mut sweep = Sweep::default();
        sweep.boards = match self.position.board()? {
            Some(board) => vec![board],
            None if rule.is_in_a_row() => {
                sweep.boards.iter().filter_map(|it| it.with_rule(rule).ok()).collect()
            }
            None => vec![Rules::usual(rule)],
        };
        sweep.samples = self.samples.unwrap_or(sweep.samples);
        sweep.seed = self.limits.seed.given.unwrap_or(sweep.seed);
        Ok(sweep)
    }
}

fn write_table(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let mut line = |[name, value, best, nodes, time, speedup]: [&str; 6]| {
        writeln!(out, "{name:<19} {value:<11} {best:<4} {nodes:>16} {time:>11} {speedup:>10}")
    };
    line(["algorithm", "value", "move", "nodes", "time", "speed-up"])?;
    for row in rows {
        let (value, more) =
            if row.finished { (row.value.to_string(), "") } else { ("unfinished".into(), "> ") };
        let [nodes, time] = [output::count(row.nodes), output::time(row.seconds)]
            .map(|figure| format!("{more}{figure}"));
        let speedup = row.speedup.map_or("-".into(), |speedup| match speedup {
            ..0.05 => "<0.1×".into(),
            _ => format!("{speedup:.1}×"),
        });
        line([row.algorithm.name(), &value, &output::cell(row.best), &nodes, &time, &speedup])?;
    }
    Ok(())
}

fn spread(spread: Spread, show: impl Fn(f64) -> String) -> String {
    let [min, median, max] = [spread.min, spread.median, spread.max]
        .map(|figure| figure.map_or("unfinished".into(), &show));
    if spread.min.is_some() { format!("{median} ({min} to {max})") } else { median }
}

fn write_summary(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let mut line = |[board, free, name, finished, nodes, time]: [&str; 6]| {
        writeln!(out, "{board:<7} {free:>4}  {name:<19} {finished:<8} {nodes:<42} {time}")
    };
    let (nodes, time) = ("nodes: median (range)", "time: median (range)");
    line(["board", "free", "algorithm", "finished", nodes, time])?;
    for group in experiment::summarise(rows) {
        line([
            &group.board.to_string(),
            &group.free.to_string(),
            group.algorithm.name(),
            &format!("{}/{}", group.finished, group.runs),
            &spread(group.nodes, |nodes| output::count(nodes as u64)),
            &spread(group.seconds, output::time),
        ])?;
    }
    Ok(())
}
