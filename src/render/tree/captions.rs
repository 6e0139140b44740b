//! The words in a picture of a tree.

use super::scene::Scene;
use crate::rules::{Rules, Variant};
use crate::search::textbook::Algorithm;
use crate::search::textbook::tree::{NodeId, NodeState, Role};
use crate::support::language::{Language, Messages, Phrase, phrase};

pub(super) struct Captions<'a> {
    scene: &'a Scene<'a>,
    pub language: Language,
    text: Messages,
}

impl<'a> Captions<'a> {
    pub fn new(scene: &'a Scene, language: Language) -> Self {
        Self { scene, language, text: Messages::new(language) }
    }

    fn join(&self, parts: Vec<Phrase>, separator: &str) -> String {
        parts.into_iter().map(|part| self.text.say(part)).collect::<Vec<_>>().join(separator)
    }

    /// What was searched, and what came of it. Before the last step, it does not give that away.
    pub fn title(&self) -> String {
        let Scene { tree, step, .. } = *self.scene;
        let mut parts = vec![phrase(format!("player-{}", tree.algorithm()))];
        parts.extend(tree.options().negamax.then(|| phrase("negamax")));
        parts.extend(tree.root().state().map(|state| game(state.rules())));
        parts.extend(tree.options().depth.map(|it| phrase("caption-depth").count("depth", it)));
        if self.scene.is_over() {
            let (notation, playouts) =
                (tree.notation(NodeId::ROOT, self.language), tree.playouts(step).len());
            // The mean of playouts is an estimate, even where all of them were won.
            let sign = if playouts > 0 { "≈ " } else { "" };
            let score = tree.answer().score.map(|it| format!("{sign}{}", notation.score(it)));
            parts.extend(
                (playouts > 0).then(|| phrase("caption-playouts").count("count", playouts)),
            );
            parts.push(self.text.nodes(tree.answer().nodes, score.is_some()));
            parts.push(match (score, tree.best_name()) {
                (None, _) => phrase("caption-unfinished"),
                (Some(score), None) => phrase("caption-score").with("score", score),
                (Some(score), Some(best)) => {
                    phrase("caption-best").with("cell", best).with("score", score)
                }
            });
            parts.extend(tree.is_truncated().then(|| phrase("caption-truncated")));
        } else {
            let steps = tree.steps().len();
            parts.push(phrase("caption-step").count("step", step + 1).count("steps", steps));
        }
        self.join(parts, " · ")
    }

    /// How to read the picture.
    pub fn legend(&self) -> String {
        let tree = self.scene.tree;
        let mut parts = vec![phrase(match tree.root().state() {
            _ if tree.algorithm() == Algorithm::Mcts => "caption-tallies",
            _ if tree.options().negamax => "caption-negamax",
            Some(_) => "caption-scores",
            None => "caption-triangles",
        })];
        parts.extend(
            tree.ids().any(|id| tree.role(id) == Role::Chance).then(|| phrase("caption-chance")),
        );
        parts.extend(self.scene.is_over().then(|| phrase("caption-chosen")));
        if tree.algorithm() == Algorithm::AlphaBeta {
            parts.push(phrase("caption-pruning").with("sign", tree.options().ties.sign()));
        }
        self.join(parts, " ")
    }

    /// A node's score so far, with its bound.
    pub fn score(&self, id: NodeId) -> String {
        match self.scene.state(id) {
            NodeState::Pruned => self.text.say("caption-cut"),
            NodeState::Open { .. } if self.scene.is_over() => "?".to_owned(),
            NodeState::Open { best: None, .. } => "…".to_owned(),
            _ => self.scene.score_label(id, self.language).unwrap_or_default(),
        }
    }

    /// What stands for `count` nodes that are not drawn.
    pub fn more(&self, count: u64) -> String {
        self.text.say(phrase("caption-more").with("count", count))
    }
}

fn game(rules: Rules) -> Phrase {
    let named = match rules.rule() {
        rule if rule.is_in_a_row() => phrase("board-name"),
        rule if rule.has_fixed_board() => phrase(format!("game-{rule}")),
        rule => phrase("caption-game").nest("game", phrase(format!("game-{rule}"))),
    };
    named.count("width", rules.width()).count("height", rules.height()).count("k", rules.k())
}
