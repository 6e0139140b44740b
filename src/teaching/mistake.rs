//! A wrong entry, and why it is wrong, with the numbers that apply there.

use super::entry::Field;
use super::practice::{Practice, node_name};
use crate::rules::Mark;
use crate::search::textbook::tree::NodeId;
use crate::search::textbook::{Bound, Score, Window};
use crate::support::language::{Language, Phrase, phrase};

/// The first thing that is wrong or missing in a student's work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Where it is.
    pub node: NodeId,
    /// What it is.
    pub fault: Fault,
    /// The node's own search, or for a cut that of the node that decides on it.
    visit: Visit,
}

/// The kinds of mistake. A score in one is what the student gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The box is empty.
    Empty(Field),
    /// The box holds no number.
    Unreadable(Field),
    /// The search returns another value.
    WrongValue(Score),
    /// The number is right, but not its sign.
    WrongSign,
    /// Alpha or beta is wrong.
    WrongWindow(Field, Score),
    /// The move into the node is marked, but the search takes it.
    WrongCut,
    /// The move into the node is cut, but not marked.
    MissedCut,
    /// The node has a value, but was cut.
    NeverVisited,
}

impl Fault {
    /// The box that it is in, unless it is about a cut.
    pub fn field(self) -> Option<Field> {
        match self {
            Self::Empty(field) | Self::Unreadable(field) | Self::WrongWindow(field, _) => {
                Some(field)
            }
            Self::WrongValue(_) | Self::WrongSign | Self::NeverVisited => Some(Field::Value),
            Self::WrongCut | Self::MissedCut => None,
        }
    }
}

/// What the search knows at a node so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Visit {
    fails_hard: bool,
    arrival: Window,
    pub window: Window,
    /// What its children have returned, and the best of that.
    pub seen: Vec<Score>,
    pub best: Score,
    pub has_cut: bool,
    /// Its true value lies between these.
    pub low: Score,
    pub high: Score,
}

impl Visit {
    pub fn new(window: Window, mover: Mark, fails_hard: bool) -> Self {
        let best = Score::worst_for(mover);
        let (arrival, seen, low, high) = (window, Vec::new(), best, best);
        Self { fails_hard, arrival, window, seen, best, has_cut: false, low, high }
    }

    fn clamped(&self) -> Score {
        self.best.clamp(self.arrival.alpha, self.arrival.beta)
    }

    /// What the node returns.
    pub fn score(&self) -> Score {
        if self.fails_hard { self.clamped() } else { self.best }
    }

    /// Whether the search has shown that the score is a bound of this kind.
    pub fn has_shown(&self, bound: Bound) -> bool {
        let score = self.score();
        match bound {
            Bound::Exact => self.low == score && self.high == score,
            Bound::Upper => self.high <= score && score <= self.arrival.alpha,
            Bound::Lower => self.low >= score && score >= self.arrival.beta,
        }
    }

    pub fn mistake(&self, node: NodeId, fault: Fault) -> Mistake {
        Mistake { node, fault, visit: self.clone() }
    }
}

impl Practice {
    /// Says what is wrong, and why.
    pub fn explain(&self, mistake: &Mistake, language: Language) -> Phrase {
        let (tree, &Mistake { node: id, fault, ref visit }) = (&self.tree, mistake);
        let notation = tree.root().notation(language);
        let maximises = tree.turn(id) == Mark::X;
        let side = if maximises { "max" } else { "min" };
        let seen: Vec<String> = visit.seen.iter().map(|&score| notation.score(score)).collect();
        let list_joint = if seen.iter().any(|it| it.contains(',')) { "; " } else { ", " };
        let window = if fault.field().is_some() { visit.arrival } else { visit.window };

        let key = match fault {
            Fault::Empty(Field::Value) => "fault-empty",
            Fault::Empty(_) => "fault-empty-window",
            Fault::Unreadable(_) => "fault-unreadable",
            Fault::WrongValue(_) if visit.score() != visit.best => "fault-value-hard",
            Fault::WrongValue(given) if given == visit.clamped() => "fault-value-soft",
            Fault::WrongValue(_) if visit.has_cut => &format!("fault-value-cut-{side}"),
            Fault::WrongValue(_) => &format!("fault-value-{side}"),
            Fault::WrongSign if visit.has_shown(Bound::Exact) => "fault-sign-exact",
            Fault::WrongSign if visit.has_shown(Bound::Upper) => "fault-sign-at-most",
            Fault::WrongSign => "fault-sign-at-least",
            Fault::WrongWindow(field, _) if maximises == (field == Field::Alpha) => {
                &format!("fault-own-{side}")
            }
            Fault::WrongWindow(..) => "fault-inherited",
            Fault::WrongCut if !self.prunes() => "fault-cut-minimax",
            Fault::WrongCut if seen.is_empty() => "fault-cut-first",
            Fault::WrongCut if window.alpha == window.beta => "fault-cut-tie",
            Fault::WrongCut => "fault-cut",
            Fault::MissedCut => "fault-missed-cut",
            Fault::NeverVisited => "fault-never-visited",
        };
        let mut sentence = phrase(key)
            .nest("node", node_name(tree, id))
            .nest("parent", node_name(tree, tree.node(id).parent().unwrap_or(id)))
            .with("level", side.to_uppercase())
            .with("seen", seen.join(list_joint))
            .with("score", notation.score(visit.score()))
            .with("alpha", notation.score(window.alpha))
            .with("beta", notation.score(window.beta))
            .with("sign", tree.options().ties.sign());
        if let Fault::WrongValue(given) | Fault::WrongWindow(_, given) = fault {
            sentence = sentence.with("given", notation.score(given));
        }
        let Fault::WrongWindow(field, _) = fault else { return sentence };
        sentence
            .with("letter", if field == Field::Alpha { "α" } else { "β" })
            .with("first", notation.score(field.of(visit.arrival)))
            .with("last", notation.score(field.of(visit.window)))
    }
}
