use std::io::{self, Write};

use serde::Serialize;

use super::layout::Layout;
use super::model::Tree;
use super::node::{NodeId, NodeKind};
use crate::board::{Cell, Mark, Rule, Rules};
use crate::search::Value;
use crate::textbook::options::{Algorithm, MoveOrder, Scoring};
use crate::textbook::score::{Bound, Score};
use crate::variants::{GameState, Variant};

#[derive(Serialize)]
struct Document<Entries> {
    board: Rules,
    rule: Rule,
    exact: bool,
    position: String,
    algorithm: Algorithm,
    scoring: Scoring,
    order: MoveOrder,
    depth: Option<usize>,
    finished: bool,
    truncated: bool,
    value: Value,
    score: Option<f64>,
    best: Option<Cell>,
    nodes: u64,
    tree: Entries,
}

#[derive(Serialize)]
struct Entry {
    id: usize,
    parent: Option<usize>,
    #[serde(rename = "move")]
    cell: Option<Cell>,
    position: String,
    depth: usize,
    level: &'static str,
    kind: NodeKind,
    score: Option<f64>,
    bound: Option<Bound>,
    alpha: Option<f64>,
    beta: Option<f64>,
    chosen: bool,
    hidden: u64,
}

/// Serialises node by node, since a million entries would not be cheap to hold.
struct Entries<'a, Root>(&'a Tree<Root>, &'a Layout);

impl<Root: Variant + Into<GameState>> Serialize for Entries<'_, Root> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(tree, layout) = self;
        let chosen = tree.chosen_line();
        serializer.collect_seq(layout.shown().iter().map(|&id| {
            let node = tree.node(id);
            Entry {
                id: id.index(),
                parent: node.parent().map(NodeId::index),
                cell: node.cell(),
                position: tree.position(id).into().to_string(),
                depth: node.depth(),
                level: if tree.turn(id) == Mark::X { "max" } else { "min" },
                kind: node.kind(),
                score: node.result().and_then(|(score, _)| score.points()),
                bound: node.result().map(|(_, bound)| bound),
                alpha: node.window().alpha.points(),
                beta: node.window().beta.points(),
                chosen: chosen.contains(&id),
                hidden: if layout.is_open(id) { 0 } else { tree.hidden(id) },
            }
        }))
    }
}

pub(super) fn write(
    tree: &Tree<impl Variant + Into<GameState>>,
    layout: &Layout,
    out: &mut dyn Write,
) -> io::Result<()> {
    let document = Document {
        board: tree.root.rules(),
        rule: tree.root.rules().rule(),
        exact: tree.root.rules().is_exact(),
        position: tree.root.clone().into().to_string(),
        algorithm: tree.algorithm,
        scoring: tree.options.scoring,
        order: tree.options.order,
        depth: tree.options.depth,
        finished: tree.answer.score.is_some(),
        truncated: tree.truncated,
        value: tree.answer.value,
        score: tree.answer.score.and_then(Score::points),
        best: tree.answer.best,
        nodes: tree.answer.nodes,
        tree: Entries(tree, layout),
    };
    serde_json::to_writer(&mut *out, &document)?;
    writeln!(out)
}
