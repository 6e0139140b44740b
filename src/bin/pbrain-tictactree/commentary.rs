//! What a manager is told during a search, if it has asked with `show_detail` or `YXNBEST`.

use std::io::{self, Write};

use tictactree::analysis::{Analysis, Assessment};
use tictactree::rules::format_moves;
use tictactree::{Rules, Value};

use crate::dialect::Dialect;

/// From this `show_detail`, the manager is the fork of Yixin-Board that reads `INFO` lines. The
/// original would take them for moves.
const FORK_DETAIL: i64 = 2;
const PROVEN_POINTS: i32 = 10_000;
const POINTS_PER_LOGIT: f32 = 200.0;

pub struct Commentary {
    pub dialect: Dialect,
    pub rules: Rules,
    pub detail: i64,
}

fn score(report: &Assessment) -> i32 {
    let share = report.estimate.share().clamp(0.001, 0.999);
    match report.value {
        Value::Win => PROVEN_POINTS,
        Value::Loss => -PROVEN_POINTS,
        _ => (POINTS_PER_LOGIT * (share / (1.0 - share)).ln()).round() as i32,
    }
}

/// `+M7` for a proven win within seven plies, or else the score.
fn evaluation(report: &Assessment) -> String {
    match (report.value, report.plies) {
        (Value::Win, Some(plies)) => format!("+M{plies}"),
        (Value::Loss, Some(plies)) => format!("-M{plies}"),
        _ => score(report).to_string(),
    }
}

impl Commentary {
    /// Tells of one iteration. A manager that has gone is noticed when the move is sent.
    pub fn tell(&self, analysis: &Analysis) {
        let _ = self.write(&mut io::stdout().lock(), analysis);
    }

    fn write(&self, out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
        let Analysis { lines: reports, depth, nodes, elapsed, .. } = analysis;
        let text = |cell| self.dialect.point(self.rules, cell);
        if let Some(leader) = reports.first().filter(|_| self.detail > 0) {
            writeln!(out, "MESSAGE REALTIME REFRESH")?;
            for (report, cell) in reports.iter().map(|it| (it, text(it.cell))) {
                writeln!(out, "MESSAGE REALTIME POS {cell}\nMESSAGE REALTIME DONE {cell}")?;
                if report.value == Value::Loss {
                    writeln!(out, "MESSAGE REALTIME LOSE {cell}")?;
                }
            }
            writeln!(out, "MESSAGE REALTIME BEST {}", text(leader.cell))?;
            writeln!(out, "MESSAGE REALTIME VAL {}", score(leader))?;
            writeln!(out, "MESSAGE REALTIME PV {}", format_moves(&leader.line))?;
        }
        for (rank, report) in reports.iter().enumerate() {
            let place = if reports.len() > 1 { format!("({}) ", rank + 1) } else { String::new() };
            let (evaluation, share) = (evaluation(report), report.estimate.share());
            let chances = match report.value {
                Value::Unknown => format!(" (~{:.0}%)", 100.0 * share),
                _ => String::new(),
            };
            write!(out, "MESSAGE {place}depth {depth} | value {evaluation}{chances} | ")?;
            let (time, line) = (elapsed.as_millis(), format_moves(&report.line));
            writeln!(out, "{nodes} nodes, {time} ms | {line}")?;
            if self.detail >= FORK_DETAIL {
                let points = self.dialect.points(self.rules, &report.line);
                writeln!(out, "INFO PV {rank}\nINFO NUMPV {}\nINFO DEPTH {depth}", reports.len())?;
                writeln!(out, "INFO EVAL {evaluation}\nINFO WINRATE {share:.3}")?;
                writeln!(out, "INFO BESTLINE {points}\nINFO PV DONE")?;
            }
        }
        Ok(())
    }
}
