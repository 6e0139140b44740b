//! The lab's results in the player's language, as they go into a report.

use tictactree::Value;
use tictactree::experiment::{Method, Row, Spread, Summary};
use tictactree::textbook::Algorithm;
use tictactree::textbook::tree::{Captions, Tree};
use tictactree::{GameState, Variant};

use crate::app::services::phrase::phrase;
use crate::app::theme::localization::Localization;
use crate::app::theme::names;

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
        (_, Value::Unknown) => format!("≈ {}", row.score.unwrap_or(0.0)),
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

pub fn table(text: &Localization, rows: &[Row]) -> String {
    let head = line(["column-algorithm"].into_iter().chain(COLUMNS).map(|key| text.say(key)));
    let body = rows
        .iter()
        .map(|row| line([method_name(text, row.algorithm)].into_iter().chain(figures(text, row))));
    [head].into_iter().chain(body).collect()
}

/// What the sweep's plot shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plotted {
    pub board: tictactree::Rules,
    pub measure: Measure,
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

    /// One method's results by the number of free cells.
    pub fn spreads(self, summary: &[Summary], method: Method) -> Vec<(usize, Spread)> {
        let own = summary.iter().filter(|it| (it.board, it.algorithm) == (self.board, method));
        own.map(|it| (it.free, if self.measure == Measure::Time { it.seconds } else { it.nodes }))
            .collect()
    }

    /// The medians, with a row for each number of free cells and a column for each method.
    pub fn table(self, text: &Localization, summary: &[Summary]) -> String {
        let columns: Vec<_> =
            Method::ALL.iter().map(|&method| self.spreads(summary, method)).collect();
        let names = Method::ALL.iter().map(|&method| method_name(text, method));
        let mut table = line([text.say("free-cells")].into_iter().chain(names));
        for free in 1..=columns.iter().flatten().map(|&(free, _)| free).max().unwrap_or(0) {
            let medians = columns.iter().map(|column| {
                let median = column.iter().find(|it| it.0 == free).and_then(|it| it.1.median);
                median.map_or("—".into(), |median| self.measure.format(text, median))
            });
            table += &line([free.to_string()].into_iter().chain(medians));
        }
        table
    }
}

pub fn captions(text: &Localization, tree: &Tree<GameState>) -> Captions {
    let (answer, mut captions) = (tree.answer(), tree.captions());
    let mut parts = vec![
        text.say(format!("player-{}", tree.algorithm())),
        text.say(names::board_or_game(tree.root().rules())),
    ];
    parts.extend(
        tree.options().depth.map(|depth| text.say(phrase("caption-depth").count("depth", depth))),
    );
    parts.push(text.say(names::nodes(text, answer.nodes, answer.score.is_some())));
    parts.extend(answer.best.zip(answer.score).map(|(cell, score)| {
        text.say(phrase("caption-best").with("cell", cell).with("score", score))
    }));
    parts.extend(tree.is_truncated().then(|| text.say("caption-truncated")));
    captions.title = parts.join(" · ");
    captions.legend = text.say("caption-legend");
    if tree.algorithm() == Algorithm::AlphaBeta {
        captions.legend += &format!(" {}", text.say("caption-pruning"));
    }
    (captions.cut, captions.more) = (text.say("caption-cut"), text.say("caption-more"));
    captions
}
