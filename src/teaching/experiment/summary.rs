use std::collections::BTreeMap;

use super::method::Method;
use super::row::{Row, other_game};
use crate::rules::{Rule, Rules};

/// The least, middle and greatest of some runs. Each is `None` if it falls on an unfinished run.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Spread {
    pub min: Option<f64>,
    pub median: Option<f64>,
    pub max: Option<f64>,
}

impl Spread {
    /// An unfinished run would have taken longer than any finished one, so it sorts last.
    fn of(rows: &[&Row], measure: impl Fn(&Row) -> f64) -> Self {
        let mut finished: Vec<f64> =
            rows.iter().filter(|row| row.finished).map(|row| measure(row)).collect();
        finished.sort_by(f64::total_cmp);
        let at = |rank: usize| finished.get(rank).copied();
        let middle = at((rows.len() - 1) / 2).zip(at(rows.len() / 2));
        Self {
            min: at(0),
            median: middle.map(|(low, high)| low.midpoint(high)),
            max: at(rows.len() - 1),
        }
    }
}

/// The runs of one method on one board with one number of free cells.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The board.
    pub board: Rules,
    /// Whether only exactly k in a row wins.
    pub exact: bool,
    /// The number of free cells.
    pub free: usize,
    /// The method.
    pub algorithm: Method,
    /// The number of runs.
    pub runs: usize,
    /// How many of them finished.
    pub finished: usize,
    /// Their nodes.
    pub nodes: Spread,
    /// Their times.
    pub seconds: Spread,
    /// The rule, unless the game is k in a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<Rule>,
}

/// Groups `rows` by board, free cells and method, in that order.
pub fn summarise(rows: &[Row]) -> Vec<Summary> {
    let mut groups: BTreeMap<_, Vec<&Row>> = BTreeMap::new();
    for row in rows {
        groups.entry((row.board, row.free, row.algorithm)).or_default().push(row);
    }
    let summary = |((board, free, algorithm), rows): ((Rules, _, _), Vec<&Row>)| Summary {
        board,
        exact: board.is_exact(),
        free,
        algorithm,
        runs: rows.len(),
        finished: rows.iter().filter(|row| row.finished).count(),
        nodes: Spread::of(&rows, |row| row.nodes as f64),
        seconds: Spread::of(&rows, |row| row.seconds),
        rule: other_game(board),
    };
    groups.into_iter().map(summary).collect()
}
