use std::io::{self, Write};
use std::time::Duration;

use super::method::Method;
use crate::game::Value;
use crate::rules::{Cell, GameState, Rule, Rules, Variant};

/// One run of one method on one position.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// The board.
    #[serde(deserialize_with = "board")]
    pub board: Rules,
    /// Whether only exactly k in a row wins.
    pub exact: bool,
    /// The position's rows from the top.
    pub position: String,
    /// The number of free cells.
    pub free: usize,
    /// The method.
    pub algorithm: Method,
    /// What the run proved for the side to move.
    pub value: Value,
    /// A finished textbook search's score, from X's side.
    pub score: Option<f64>,
    /// The move that a finished run chose.
    pub best: Option<Cell>,
    /// The nodes visited, until the limit if the run is unfinished.
    pub nodes: u64,
    /// The time spent, until the limit if the run is unfinished.
    pub seconds: f64,
    /// Minimax's time over this run's, if both finished.
    pub speedup: Option<f64>,
    /// Whether the run ended before its limit.
    pub finished: bool,
    /// The rule, unless the game is k in a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<Rule>,
}

/// The text has no rule. Other fields hold that.
fn board<'de, In: serde::Deserializer<'de>>(input: In) -> Result<Rules, In::Error> {
    let text: String = serde::Deserialize::deserialize(input)?;
    text.parse().map_err(serde::de::Error::custom)
}

impl Row {
    pub(super) fn new(algorithm: Method, position: &GameState, nodes: u64, time: Duration) -> Self {
        Self {
            board: position.rules(),
            exact: position.rules().is_exact(),
            position: position.to_string(),
            free: position.free_count(),
            algorithm,
            value: Value::Unknown,
            score: None,
            best: None,
            nodes,
            seconds: time.as_secs_f64(),
            speedup: None,
            finished: false,
            rule: other_game(position.rules()),
        }
    }
}

pub(super) fn other_game(rules: Rules) -> Option<Rule> {
    Some(rules.rule()).filter(|rule| !matches!(rule, Rule::Freestyle | Rule::Standard))
}

/// Writes `rows` as CSV with a header line.
///
/// # Errors
/// Writing to `out` fails.
pub fn write_csv(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    // Built in memory, so that a failure to write keeps its own kind.
    let mut table = csv::Writer::from_writer(Vec::new());
    let has_rules = rows.iter().any(|row| row.rule.is_some());
    for row in rows {
        table.serialize(Row { rule: has_rules.then_some(row.board.rule()), ..row.clone() })?;
    }
    out.write_all(&table.into_inner().map_err(io::Error::other)?)
}

/// Writes one JSON object with `rows` and their `summary`.
///
/// # Errors
/// Writing to `out` fails.
pub fn write_json(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", serde_json::json!({ "rows": rows, "summary": super::summarise(rows) }))
}
