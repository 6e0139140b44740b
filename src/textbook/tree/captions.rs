use super::model::Tree;
use super::node::{NodeId, NodeKind};
use crate::textbook::options::Algorithm;
use crate::variants::Variant;

/// The words in a picture of a tree, for a program that speaks another language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Captions {
    /// What was searched, and what came of it.
    pub title: String,
    /// How to read the picture.
    pub legend: String,
    /// What stands under a pruned move.
    pub cut: String,
    /// What follows the number of nodes that a fold hides.
    pub more: String,
}

impl<Root: Variant> Tree<Root> {
    /// The English words for a picture of this tree.
    pub fn captions(&self) -> Captions {
        let mut legend = "Scores are from X's side. Green is the chosen line.".to_owned();
        if self.algorithm == Algorithm::AlphaBeta {
            legend += " ≤ and ≥ mark bounds; grey moves were cut because α ≥ β.";
        }
        Captions { title: self.title(), legend, cut: "cut".into(), more: "more".into() }
    }

    /// A node's score with its bound, as the exports show it.
    pub(super) fn score_label(&self, id: NodeId, captions: &Captions) -> String {
        match (self.node(id).kind(), self.node(id).result()) {
            (NodeKind::Pruned, _) => captions.cut.clone(),
            (_, Some((score, bound))) => bound.label(score),
            (_, None) => "?".to_owned(),
        }
    }

    fn title(&self) -> String {
        let Self { algorithm, options, answer, .. } = self;
        let depth = options.depth.map(|depth| format!(", depth {depth}")).unwrap_or_default();
        let result = match (answer.score, answer.best) {
            (Some(score), Some(best)) => format!("score {score}, best move {best}"),
            (Some(score), None) => format!("score {score}"),
            (None, _) => "unfinished".to_owned(),
        };
        let cap = if self.truncated { "; recording stopped at its cap" } else { "" };
        let rule = self.root.rules().rule();
        let game = if rule.is_in_a_row() { String::new() } else { format!("{rule} ") };
        format!(
            "{algorithm} on {game}{}{depth}: {} nodes, {result}{cap}",
            self.root.rules(),
            answer.nodes
        )
    }
}
