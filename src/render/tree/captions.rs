//! The words in a picture of a tree.

use super::scene::Scene;
use crate::rules::{Rules, Variant};
use crate::search::textbook::tree::{NodeId, NodeState};
use crate::search::textbook::{Algorithm, ScoreNotation};
use crate::support::language::{Language, Messages, Phrase, phrase};

pub(super) struct Captions<'a> {
    scene: &'a Scene<'a>,
    pub notation: ScoreNotation,
    text: Messages,
}

impl<'a> Captions<'a> {
    pub fn new(scene: &'a Scene, language: Language) -> Self {
        let notation = scene.tree.root().notation(language);
        Self { scene, notation, text: Messages::new(language) }
    }

    fn join(&self, parts: Vec<Phrase>, separator: &str) -> String {
        parts.into_iter().map(|part| self.text.say(part)).collect::<Vec<_>>().join(separator)
    }

    /// What was searched, and what came of it. Before the last step, it does not give that away.
    pub fn title(&self) -> String {
        let Scene { tree, step, .. } = *self.scene;
        let mut parts = vec![phrase(format!("player-{}", tree.algorithm()))];
        parts.extend(tree.root().state().map(|state| game(state.rules())));
        parts.extend(tree.options().depth.map(|it| phrase("caption-depth").count("depth", it)));
        if self.scene.is_over() {
            let score = tree.answer().score.map(|score| self.notation.score(score));
            parts.push(self.text.nodes(tree.answer().nodes, score.is_some()));
            parts.push(match (score, tree.best_move()) {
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
        let nodes =
            if tree.root().state().is_some() { "caption-scores" } else { "caption-triangles" };
        let mut parts = vec![phrase(nodes)];
        parts.extend(self.scene.is_over().then(|| phrase("caption-chosen")));
        if tree.algorithm() == Algorithm::AlphaBeta {
            parts.push(phrase("caption-pruning").with("sign", tree.options().ties.sign()));
        }
        self.join(parts, " ")
    }

    /// A node's score so far, with its bound.
    pub fn score(&self, id: NodeId) -> String {
        match self.scene.state(id) {
            NodeState::Ahead => String::new(),
            NodeState::Pruned => self.text.say("caption-cut"),
            NodeState::Done { score, bound, .. } => self.notation.bounded((score, bound)),
            NodeState::Open { .. } if self.scene.is_over() => "?".to_owned(),
            NodeState::Open { best, .. } => {
                best.map_or("…".to_owned(), |best| format!("{} …", self.notation.score(best)))
            }
        }
    }

    /// What stands for `count` nodes that are not drawn.
    pub fn more(&self, count: u64) -> String {
        format!("{count} {}", self.text.say("caption-more"))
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
