use std::io::{self, Write};

use serde::Serialize;

use super::layout::Layout;
use crate::game::Value;
use crate::rules::{Rule, Rules, Variant};
use crate::search::textbook::tree::{NodeId, NodeKind, Role, Tree};
use crate::search::textbook::{Algorithm, Bound, Options, Score, Tally, Window};

#[derive(Serialize)]
struct Document<'a> {
    board: Option<Rules>,
    rule: Option<Rule>,
    exact: bool,
    position: String,
    algorithm: Algorithm,
    #[serde(flatten)]
    options: Options,
    finished: bool,
    truncated: bool,
    value: Value,
    score: Option<Number>,
    best: Option<String>,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pruned: Option<Vec<usize>>,
    tree: Entries<'a>,
}

#[derive(Serialize)]
struct Entry {
    id: usize,
    parent: Option<usize>,
    #[serde(rename = "move")]
    edge: Option<String>,
    position: String,
    depth: usize,
    level: Role,
    kind: NodeKind,
    score: Option<Number>,
    bound: Option<Bound>,
    alpha: Option<Number>,
    beta: Option<Number>,
    chosen: bool,
    hidden: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<f64>,
    #[serde(flatten)]
    tally: Option<Tally>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ucb: Option<f64>,
}

/// JSON has no infinity, so that is written as in a tree: `"inf"` or `"-inf"`.
struct Number(Score);

impl Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.points() {
            Some(points) => serializer.serialize_f64(points),
            None => serializer.serialize_str(if self.0 > Score::DRAW { "inf" } else { "-inf" }),
        }
    }
}

/// A position's rows, or the lists of an abstract tree.
fn text(tree: &Tree, id: NodeId) -> String {
    let lists = tree.root().abstract_tree().zip(tree.vertex(id)).map(|(tree, at)| tree.text(at));
    lists.or_else(|| Some(tree.state_at(id)?.to_string())).unwrap_or_default()
}

/// Serialises node by node, since a million entries would not be cheap to hold.
struct Entries<'a>(&'a Tree, &'a Layout);

impl Serialize for Entries<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(tree, layout) = self;
        let chosen = tree.chosen_line();
        // A cut move is listed, but not what a completed tree has below it.
        let is_listed =
            |&&id: &&NodeId| tree.node(id).kind() != NodeKind::Pruned || tree.is_cut(id);
        serializer.collect_seq(layout.shown().iter().filter(is_listed).map(|&id| {
            let node = tree.node(id);
            Entry {
                id: id.index(),
                parent: node.parent().map(NodeId::index),
                edge: node.edge().map(|edge| tree.edge_name(edge)),
                position: text(tree, id),
                depth: node.depth(),
                level: tree.role(id),
                kind: node.kind(),
                score: node.result().map(|(score, _)| Number(score)),
                bound: node.result().map(|(_, bound)| bound),
                alpha: Some(node.window().alpha).filter(|&it| it != Window::FULL.alpha).map(Number),
                beta: Some(node.window().beta).filter(|&it| it != Window::FULL.beta).map(Number),
                chosen: chosen.contains(&id),
                hidden: if layout.is_open(id) && !tree.is_cut(id) { 0 } else { tree.hidden(id) },
                repeats: node.repeats().map(NodeId::index),
                odds: tree.odds(id).map(|odds| odds.probability()),
                tally: (tree.algorithm() == Algorithm::Mcts).then(|| tree.tally(id, usize::MAX)),
                ucb: tree.ucb(id, usize::MAX),
            }
        }))
    }
}

pub(super) fn write(tree: &Tree, layout: &Layout, out: &mut dyn Write) -> io::Result<()> {
    let rules = tree.root().state().map(Variant::rules);
    let answer = tree.answer();
    let is_whole_abstract_tree = rules.is_none() && tree.is_complete();
    let document = Document {
        board: rules,
        rule: rules.map(Rules::rule),
        exact: rules.is_some_and(Rules::is_exact),
        position: text(tree, NodeId::ROOT),
        algorithm: tree.algorithm(),
        options: match tree.algorithm() {
            // A limit may have ended it early.
            Algorithm::Mcts => {
                tree.options().with_playouts(tree.playouts(usize::MAX).len(), tree.options().seed)
            }
            _ => tree.options(),
        },
        finished: answer.score.is_some(),
        truncated: tree.is_truncated(),
        value: answer.value,
        score: answer.score.map(Number),
        best: tree.best_name(),
        nodes: answer.nodes,
        pruned: is_whole_abstract_tree.then(|| tree.pruned_leaves()),
        tree: Entries(tree, layout),
    };
    serde_json::to_writer(&mut *out, &document)?;
    writeln!(out)
}
