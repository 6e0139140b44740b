use super::model::Tree;
use super::node::NodeId;
use crate::game::Algorithm;
use crate::rules::Variant;
use crate::search::textbook::problem::Problem;
use crate::support::language::{Language, Messages, Phrase, phrase};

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
    /// Whose decimal sign the scores have.
    pub language: Language,
}

impl<Root> Tree<Root> {
    /// The English words for a picture of this tree.
    pub fn captions(&self) -> Captions {
        self.captions_in(Language::En)
    }

    /// The words for a picture of this tree.
    pub fn captions_in(&self, language: Language) -> Captions {
        self.captions_at(usize::MAX, language)
    }

    /// The same at a step. Before the last, the title does not give the result away.
    #[doc(hidden)]
    pub fn captions_at(&self, step: usize, language: Language) -> Captions {
        let text = Messages::new(language);
        let is_over = step >= self.steps.len() - 1;
        let mut title = vec![phrase(format!("player-{}", self.algorithm))];
        title.extend(self.problem.state().map(|state| game(state.rules())));
        title.extend(self.options.depth.map(|depth| phrase("caption-depth").count("depth", depth)));
        if is_over {
            title.extend(self.findings(&text));
        } else {
            title.push(
                phrase("caption-step").count("step", step + 1).count("steps", self.steps.len()),
            );
        }
        let mut legend = vec![match self.problem {
            Problem::Position(_) => phrase("caption-scores"),
            Problem::Abstract(_) => phrase("caption-triangles"),
        }];
        legend.extend(is_over.then(|| phrase("caption-chosen")));
        if self.algorithm == Algorithm::AlphaBeta {
            legend.push(phrase("caption-pruning").with("sign", self.options.ties.sign()));
        }
        let join = |parts: Vec<Phrase>, joint| {
            parts.into_iter().map(|part| text.say(part)).collect::<Vec<_>>().join(joint)
        };
        Captions {
            title: join(title, " · "),
            legend: join(legend, " "),
            cut: text.say("caption-cut"),
            more: text.say("caption-more"),
            language,
        }
    }

    fn findings(&self, text: &Messages) -> impl Iterator<Item = Phrase> {
        let score = self.answer.score.map(|it| self.problem.spelling(text.language).score(it));
        let best = self.node(NodeId::ROOT).best.or(self.answer.best.map(Into::into));
        let result = score.map_or(phrase("caption-unfinished"), |score| match best {
            Some(best) => phrase("caption-best").with("cell", best).with("score", score),
            None => phrase("caption-score").with("score", score),
        });
        let nodes = text.nodes(self.answer.nodes, self.answer.score.is_some());
        [Some(nodes), Some(result), self.truncated.then(|| phrase("caption-truncated"))]
            .into_iter()
            .flatten()
    }
}

fn game(rules: crate::rules::Rules) -> Phrase {
    let named = match rules.rule() {
        rule if rule.is_in_a_row() => phrase("board-name"),
        rule if rule.has_fixed_board() => phrase(format!("game-{rule}")),
        rule => phrase("caption-game").nest("game", phrase(format!("game-{rule}"))),
    };
    named.count("width", rules.width()).count("height", rules.height()).count("k", rules.k())
}
