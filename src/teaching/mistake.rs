//! A wrong entry, and why it is wrong, with the numbers that apply there.

use super::entry::Field;
use super::practice::{Practice, node_name};
use crate::rules::Mark;
use crate::search::textbook::tree::NodeId;
use crate::search::textbook::{Bound, Score};
use crate::support::language::{Language, Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub node: NodeId,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty(Field),
    Unreadable(Field),
    WrongValue(Score),
    /// The number is right, but not its sign.
    WrongSign,
    WrongWindow(Field, Score),
    /// The move into the node is marked, but the search takes it.
    WrongCut,
    MissedCut,
}

impl Fault {
    /// The box that it is in, unless it is about a cut.
    pub fn field(self) -> Option<Field> {
        match self {
            Self::Empty(field) | Self::Unreadable(field) | Self::WrongWindow(field, _) => {
                Some(field)
            }
            Self::WrongValue(_) | Self::WrongSign => Some(Field::Value),
            Self::WrongCut | Self::MissedCut => None,
        }
    }
}

impl Practice {
    pub fn explain(&self, Mistake { node: id, fault }: Mistake, language: Language) -> Phrase {
        let tree = &self.tree;
        let spelling = tree.root().spelling(language);
        let (node, maximises) = (tree.node(id), tree.turn(id) == Mark::X);
        let side = |maximises| if maximises { "max" } else { "min" };
        let results = tree.children(id).filter_map(|child| tree.node(child).result());
        let seen: Vec<String> = results.map(|(score, _)| spelling.score(score)).collect();
        let list_joint = if seen.iter().any(|it| it.contains(',')) { "; " } else { ", " };
        let last = tree.window_at(id, usize::MAX);

        let sentence = match fault {
            Fault::Empty(Field::Value) => phrase("fault-empty"),
            Fault::Empty(_) => phrase("fault-empty-window"),
            Fault::Unreadable(_) => phrase("fault-unreadable"),
            Fault::WrongValue(given) => {
                let has_cut = tree.children(id).any(|child| tree.is_cut(child));
                let key = if has_cut { "fault-value-cut" } else { "fault-value" };
                phrase(format!("{key}-{}", side(maximises))).with("given", spelling.score(given))
            }
            Fault::WrongSign => phrase(match node.result() {
                Some((_, Bound::Upper)) => "fault-sign-upper",
                Some((_, Bound::Lower)) => "fault-sign-lower",
                _ => "fault-sign-exact",
            }),
            Fault::WrongWindow(field, given) => {
                let (letter, first, last) = match field {
                    Field::Alpha => ("α", node.window().alpha, last.alpha),
                    _ => ("β", node.window().beta, last.beta),
                };
                let is_own = maximises == (field == Field::Alpha);
                phrase(if is_own {
                    format!("fault-own-{}", side(maximises))
                } else {
                    "fault-inherited".into()
                })
                .with("letter", letter)
                .with("level", side(maximises).to_uppercase())
                .with("first", spelling.score(first))
                .with("last", spelling.score(last))
                .with("given", spelling.score(given))
            }
            Fault::WrongCut if !self.prunes() => phrase("fault-cut-minimax"),
            Fault::WrongCut
                if node.parent().and_then(|it| tree.children(it).next()) == Some(id) =>
            {
                phrase("fault-cut-first")
            }
            Fault::WrongCut if node.window().alpha == node.window().beta => phrase("fault-cut-tie"),
            Fault::WrongCut => phrase("fault-cut"),
            // It is the side above the parent that has a better choice.
            Fault::MissedCut => {
                phrase("fault-missed-cut").with("level", side(maximises).to_uppercase())
            }
        };
        sentence
            .nest("node", node_name(tree, id))
            .nest("parent", node_name(tree, node.parent().unwrap_or(id)))
            .with("seen", seen.join(list_joint))
            .with("score", node.result().map(|it| spelling.score(it.0)).unwrap_or_default())
            .with("alpha", spelling.score(node.window().alpha))
            .with("beta", spelling.score(node.window().beta))
            .with("sign", tree.options().ties.sign())
    }
}
