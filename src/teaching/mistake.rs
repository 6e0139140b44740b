//! A wrong entry, and why it is wrong, with the numbers that apply there.

use super::entry::Field;
use super::practice::{Practice, node_name};
use crate::rules::Mark;
use crate::search::textbook::tree::{NodeId, Role};
use crate::search::textbook::{Bound, Guess, Score, Window};
use crate::support::language::{Language, Phrase, phrase};
use crate::support::named::named_enum;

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
    /// The move into the node is marked, but the next round does not select it.
    WrongSelection,
    /// It selects that move, which is not marked.
    MissedSelection,
}

impl Fault {
    /// The box that it is in, unless it is about a move.
    pub fn field(self) -> Option<Field> {
        match self {
            Self::Empty(field) | Self::Unreadable(field) | Self::WrongWindow(field, _) => {
                Some(field)
            }
            Self::WrongValue(_) | Self::WrongSign | Self::NeverVisited => Some(Field::Value),
            Self::WrongCut | Self::MissedCut | Self::WrongSelection | Self::MissedSelection => None,
        }
    }
}

named_enum! {
    /// The misunderstanding that a mistake most likely comes from.
    #[allow(missing_docs, reason = "the message `slip-NAME` describes each")]
    pub enum Slip("a kind of error") {
        Unfinished = "unfinished",
        Unreadable = "unreadable",
        WrongSide = "wrong-side",
        PastCut = "past-cut",
        MixedStyles = "mixed-styles",
        Negation = "negation",
        Average = "average",
        Guess = "guess",
        Ucb = "ucb",
        Selection = "selection",
        Value = "value",
        Sign = "sign",
        Window = "window",
        MissedCut = "missed-cut",
        Tie = "tie",
        NeedlessCut = "needless-cut",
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

    /// Gives it an exact score.
    pub fn settle(&mut self, score: Score) {
        (self.best, self.low, self.high) = (score, score, score);
    }

    fn clamped(&self) -> Score {
        self.best.max(self.arrival.alpha).min(self.arrival.beta)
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
    /// What a mistake most likely comes from.
    pub fn slip(&self, &Mistake { node: id, fault, ref visit }: &Mistake) -> Slip {
        let (tree, [least, most]) =
            (&self.tree, [visit.seen.iter().min(), visit.seen.iter().max()]);
        let is_unnegated = |given: Score| given == -visit.score() || Some(&-given) == least;
        match fault {
            Fault::Empty(_) => Slip::Unfinished,
            Fault::Unreadable(_) => Slip::Unreadable,
            Fault::WrongValue(_) if self.samples() => Slip::Ucb,
            Fault::WrongValue(_) if tree.descendants(id) == 0 => Slip::Guess,
            Fault::WrongValue(_) if tree.role(id) == Role::Chance => Slip::Average,
            Fault::WrongValue(given) if given == visit.best || given == visit.clamped() => {
                Slip::MixedStyles
            }
            Fault::WrongValue(given) if tree.options().negamax && is_unnegated(given) => {
                Slip::Negation
            }
            Fault::WrongValue(given) if [least, most].contains(&Some(&given)) => Slip::WrongSide,
            Fault::WrongValue(_) if visit.has_cut => Slip::PastCut,
            Fault::WrongValue(_) => Slip::Value,
            Fault::WrongSign => Slip::Sign,
            Fault::WrongWindow(..) => Slip::Window,
            Fault::WrongCut | Fault::MissedCut if visit.window.alpha == visit.window.beta => {
                Slip::Tie
            }
            Fault::WrongCut => Slip::NeedlessCut,
            Fault::MissedCut | Fault::NeverVisited => Slip::MissedCut,
            Fault::WrongSelection | Fault::MissedSelection => Slip::Selection,
        }
    }

    /// The sum that gives a node's UCB, its expected value or its guess.
    pub(super) fn working(&self, id: NodeId, language: Language) -> Option<String> {
        let (tree, notation) = (&self.tree, self.tree.root().notation(language));
        if self.samples() {
            return tree.ucb_working(id, usize::MAX, language);
        } else if tree.descendants(id) == 0 {
            let guess = Guess::of(&tree.state_at(id)?, tree.options().weights)?;
            let [x, o] = Mark::BOTH.map(|mark| guess.total(mark));
            return Some(format!("{x} − {o} → {}", tree.notation(id, language).score(guess.score)));
        }
        let term = |child| {
            let score = notation.score(tree.node(child).result()?.0).replace('+', "");
            let score = if score.starts_with('−') { format!("({score})") } else { score };
            Some(format!("{} × {score}", notation.odds(tree.odds(child)?)))
        };
        let terms = tree.children(id).map(term).collect::<Option<Vec<_>>>()?;
        Some(format!("{} = {}", terms.join(" + "), notation.score(tree.node(id).result()?.0)))
    }

    /// Says what is wrong, and why.
    pub fn explain(&self, mistake: &Mistake, language: Language) -> Phrase {
        let (tree, &Mistake { node: id, fault, ref visit }) = (&self.tree, mistake);
        let notation = tree.root().notation(language);
        let (maximises, is_negamax) = (tree.shape(id) == Role::Max, tree.options().negamax);
        let side = if is_negamax {
            "negamax"
        } else if maximises {
            "max"
        } else {
            "min"
        };
        let (level, working) = (Role::of(tree.turn(id)).label(), self.working(id, language));
        let seen: Vec<String> = visit.seen.iter().map(|&score| notation.score(score)).collect();
        let list_joint = if seen.iter().any(|it| it.contains(',')) { "; " } else { ", " };
        let window = if fault.field().is_some() { visit.arrival } else { visit.window };

        let key = match fault {
            Fault::Empty(_) if self.samples() => "fault-empty-ucb",
            Fault::Empty(Field::Value) => "fault-empty",
            Fault::Empty(_) => "fault-empty-window",
            Fault::Unreadable(_) => "fault-unreadable",
            Fault::WrongValue(_) if working.is_some() => &format!("fault-{}", self.slip(mistake)),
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
            Fault::WrongWindow(..) if is_negamax => "fault-inherited-negamax",
            Fault::WrongWindow(..) => "fault-inherited",
            Fault::WrongCut if !self.prunes() => "fault-cut-minimax",
            Fault::WrongCut if seen.is_empty() => "fault-cut-first",
            Fault::WrongCut if window.alpha == window.beta => "fault-cut-tie",
            Fault::WrongCut => "fault-cut",
            Fault::MissedCut => "fault-missed-cut",
            Fault::NeverVisited => "fault-never-visited",
            Fault::WrongSelection => "fault-selection",
            Fault::MissedSelection => "fault-missed-selection",
        };
        let mut sentence = phrase(key)
            .nest("node", node_name(tree, id))
            .nest("parent", node_name(tree, tree.node(id).parent().unwrap_or(id)))
            .with("level", level)
            .with("gainer", if is_negamax { level } else { Role::Max.label() })
            .with("working", working.unwrap_or_default())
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
