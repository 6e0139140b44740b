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
        Self {
            scene,
            notation: scene.tree.root().notation(language),
            text: Messages::new(language),
        }
    }

    fn join(&self, parts: impl IntoIterator<Item = Option<Phrase>>, joint: &str) -> String {
        parts.into_iter().flatten().map(|part| self.text.say(part)).collect::<Vec<_>>().join(joint)
    }

    /// What was searched, and what came of it. Before the last step, it does not give that away.
    pub fn title(&self) -> String {
        let Scene { tree, step, .. } = *self.scene;
        let mut parts = vec![
            Some(phrase(format!("player-{}", tree.algorithm()))),
            tree.root().state().map(|state| game(state.rules())),
            tree.options().depth.map(|depth| phrase("caption-depth").count("depth", depth)),
        ];
        if self.scene.is_over() {
            let score = tree.answer().score.map(|score| self.notation.score(score));
            let nodes = self.text.nodes(tree.answer().nodes, score.is_some());
            let result =
                score.map_or(phrase("caption-unfinished"), |score| match tree.best_move() {
                    Some(best) => phrase("caption-best").with("cell", best).with("score", score),
                    None => phrase("caption-score").with("score", score),
                });
            let truncated = tree.is_truncated().then(|| phrase("caption-truncated"));
            parts.extend([Some(nodes), Some(result), truncated]);
        } else {
            let steps = tree.steps().len();
            parts.push(Some(phrase("caption-step").count("step", step + 1).count("steps", steps)));
        }
        self.join(parts, " · ")
    }

    /// How to read the picture.
    pub fn legend(&self) -> String {
        let tree = self.scene.tree;
        let nodes = tree.root().state().map_or("caption-triangles", |_| "caption-scores");
        let chosen = self.scene.is_over().then(|| phrase("caption-chosen"));
        let pruning = (tree.algorithm() == Algorithm::AlphaBeta)
            .then(|| phrase("caption-pruning").with("sign", tree.options().ties.sign()));
        self.join([Some(phrase(nodes)), chosen, pruning], " ")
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
