//! The lab's results in the player's language, as they go into a report.

use tictactree::Value;
use tictactree::teaching::experiment::{Method, Row, Spread, Summary};

use crate::app::services::phrase::phrase;
use crate::app::theme::localization::Localization;
use crate::app::theme::names;

const METHODS: usize = Method::ALL.len();
/// The messages that head the columns of `figures`.
pub const COLUMNS: [&str; 5] =
    ["column-value", "column-move", "column-nodes", "column-time", "column-speedup"];

pub fn method_name(text: &Localization, method: Method) -> String {
    text.say(format!("method-{method}"))
}

pub fn figures(text: &Localization, row: &Row) -> [String; 5] {
    let more = if row.finished { "" } else { "> " };
    let value = match (row.finished, row.value) {
        (false, _) => text.say("unfinished"),
        (_, Value::Unknown) => format!("≈ {}", text.fixed(row.score.unwrap_or(0.0), 2)),
        (_, value) => text.say(format!("value-{value}")),
    };
    [
        value,
        row.best.map_or("—".into(), |cell| cell.to_string()),
        format!("{more}{}", text.number(row.nodes)),
        format!("{more}{}", text.time(row.seconds)),
        row.speedup.map_or("—".into(), |speedup| format!("{}×", text.decimal(speedup))),
    ]
}

/// Tabs part the cells, which word processors and spreadsheets both take for a table.
fn line(cells: impl IntoIterator<Item = String>) -> String {
    cells.into_iter().collect::<Vec<_>>().join("\t") + "\n"
}

/// A time in milliseconds without its unit, so that a column can be compared and computed with.
fn milliseconds(text: &Localization, seconds: f64) -> String {
    text.fixed(1e3 * seconds, 4)
}

pub fn table(text: &Localization, rows: &[Row]) -> String {
    let keys = COLUMNS.map(|key| if key == "column-time" { "column-milliseconds" } else { key });
    let head = line(["column-algorithm"].into_iter().chain(keys).map(|key| text.say(key)));
    let body = rows.iter().map(|row| {
        let [value, best, ..] = figures(text, row);
        let more = if row.finished { "" } else { "> " };
        line([
            method_name(text, row.algorithm),
            value,
            best,
            format!("{more}{}", row.nodes),
            format!("{more}{}", milliseconds(text, row.seconds)),
            row.speedup.map_or("—".into(), |speedup| text.fixed(speedup, 1)),
        ])
    });
    [head].into_iter().chain(body).collect()
}

/// What the sweep's plot shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plotted {
    pub board: tictactree::Rules,
    pub measure: Measure,
    /// By the method's place in `Method::ALL`.
    pub hidden: [bool; METHODS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Time,
    Nodes,
}

impl Measure {
    pub fn key(self) -> &'static str {
        match self {
            Self::Time => "column-time",
            Self::Nodes => "column-nodes",
        }
    }

    pub fn format(self, text: &Localization, figure: f64) -> String {
        match self {
            Self::Time => text.time(figure),
            Self::Nodes => text.number(figure.round() as u64),
        }
    }
}

impl Plotted {
    pub fn title(self, text: &Localization) -> String {
        text.say(
            phrase("plot-title")
                .nest("measure", phrase(self.measure.key()))
                .nest("board", names::board(self.board)),
        )
    }

    /// The methods that are shown, each with its place among all, which gives its colour.
    pub fn methods(self) -> impl Iterator<Item = (usize, Method)> {
        Method::ALL.iter().copied().enumerate().filter(move |&(index, _)| !self.hidden[index])
    }

    /// One method's results by the number of free cells.
    pub fn spreads(self, summary: &[Summary], method: Method) -> Vec<(usize, Spread)> {
        let own = summary.iter().filter(|it| (it.board, it.algorithm) == (self.board, method));
        own.map(|it| (it.free, if self.measure == Measure::Time { it.seconds } else { it.nodes }))
            .collect()
    }

    /// The medians, with a row for each number of free cells and a column for each method that is
    /// shown. The last column is minimax's median over alpha-beta's.
    pub fn table(self, text: &Localization, summary: &[Summary]) -> String {
        let median = |method, free| {
            self.spreads(summary, method)
                .into_iter()
                .find(|it| it.0 == free)
                .and_then(|it| it.1.median)
        };
        let (unit, figure): (_, fn(&Localization, f64) -> String) = match self.measure {
            Measure::Time => ("column-in-milliseconds", milliseconds),
            Measure::Nodes => ("column-in-nodes", |text, nodes| text.fixed(nodes, 0)),
        };
        let names = self
            .methods()
            .map(|(_, it)| text.say(phrase(unit).with("method", method_name(text, it))));
        let mut table = line(
            [text.say("free-cells")]
                .into_iter()
                .chain(names)
                .chain([text.say("column-pruning-speedup")]),
        );
        let own = summary.iter().filter(|it| it.board == self.board);
        for free in 1..=own.map(|it| it.free).max().unwrap_or(0) {
            let medians = self.methods().map(|(_, it)| median(it, free).map(|it| figure(text, it)));
            let both = median(Method::Minimax, free).zip(median(Method::AlphaBeta, free));
            let speedup =
                both.filter(|it| it.1 > 0.0).map(|(slow, fast)| text.fixed(slow / fast, 1));
            let cells = medians.chain([speedup]).map(|cell| cell.unwrap_or("—".into()));
            table += &line([free.to_string()].into_iter().chain(cells));
        }
        table
    }
}
