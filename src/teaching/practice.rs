//! A search to be done by hand.

use super::entry::Field;
use crate::rules::{Mark, format_moves};
use crate::search::textbook::tree::{Extent, NodeId, Role, Tree};
use crate::search::textbook::{Algorithm, Feature, Options, Problem, Weights};
use crate::search::{Control, Limits};
use crate::support::language::{Language, Phrase, phrase};

/// What a node is called in a sentence: its name, or the moves that lead to it.
pub fn node_name(tree: &Tree, id: NodeId) -> Phrase {
    match tree.vertex(id) {
        Some(_) => phrase("verbatim").with("text", tree.name(id)),
        None if id == NodeId::ROOT => phrase("name-root"),
        None => phrase("name-line").with("moves", format_moves(&tree.line_to(id))),
    }
}

/// What a side is called. In an abstract tree the sides have no marks.
pub fn side_name(tree: &Tree, side: Mark) -> String {
    if tree.root().state().is_some() { side.to_string() } else { Role::of(side).label().into() }
}

/// How the last playout up to a step has ended, such as "a win for X".
pub fn playout_result(tree: &Tree, step: usize, language: Language) -> Phrase {
    match tree.playouts(step).last().map_or(0.5, |playout| playout.share) {
        1.0 => phrase("playout-won").with("side", side_name(tree, Mark::X)),
        0.0 => phrase("playout-won").with("side", side_name(tree, Mark::O)),
        0.5 => phrase("playout-drawn"),
        share => phrase("playout-shared").with("share", tree.root().notation(language).ucb(share)),
    }
}

/// Gives a message the weights as `$w1` to `$w6`.
pub(super) fn with_weights(message: Phrase, weights: Weights) -> Phrase {
    let named = ["w1", "w2", "w3", "w4", "w5", "w6"].into_iter().zip(Feature::ALL);
    named.fold(message, |message, (name, feature)| message.with(name, weights.of(feature)))
}

/// A search that is small enough to do by hand. It checks a student's work, or asks questions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Practice {
    /// The fail-soft search with every branch, or the tree that a Monte Carlo search has grown.
    pub tree: Tree,
}

impl Practice {
    /// Depth 4 with three moves a node has 121, and depth 6 with two has 127.
    pub const MAX_NODES: usize = 130;

    /// A Monte Carlo search stops after so many playouts.
    pub const MAX_PLAYOUTS: usize = 25;

    pub(super) fn record(
        algorithm: Algorithm,
        problem: &Problem,
        options: Options,
        limits: Limits,
    ) -> Tree {
        let (problem, control) = (problem.clone(), &Control::new());
        match algorithm {
            Algorithm::Mcts => Tree::sampled(problem, options, false, limits, control),
            _ => Tree::record(algorithm, problem, options, Extent::FULL, limits, control),
        }
    }

    /// `None` if the whole tree has more than [`MAX_NODES`](Self::MAX_NODES), has nothing to ask
    /// for, or has an [obstacle](Tree::obstacle).
    pub fn new(algorithm: Algorithm, problem: &Problem, options: Options) -> Option<Self> {
        let playouts = options.playouts.min(Self::MAX_PLAYOUTS);
        let options = options.with_table(false).with_playouts(playouts, options.seed);
        let tree = match (algorithm, problem.abstract_tree()) {
            (Algorithm::Mcts, Some(tree))
                if tree.vertices().any(|it| tree.unknown(it).is_some()) =>
            {
                return None;
            }
            (Algorithm::Mcts, _) => Self::record(algorithm, problem, options, Limits::new()),
            (_, Some(tree)) if tree.vertices().len() > Self::MAX_NODES => return None,
            (_, Some(_)) => Self::record(algorithm, problem, options, Limits::new()),
            (_, None) => {
                let limits = Limits::new().with_nodes(Self::MAX_NODES as u64);
                let whole = Self::record(Algorithm::Minimax, problem, options, limits);
                whole.answer().score.filter(|_| whole.ids().len() <= Self::MAX_NODES)?;
                Self::record(algorithm, problem, options, limits).completed(Extent::FULL)?
            }
        };
        let practice = Self { tree };
        let has_boxes = practice.tree.ids().any(|id| !practice.boxes(id, false).is_empty());
        (has_boxes && practice.tree.obstacle().is_none()).then_some(practice)
    }

    /// The boxes that a node has. `in_full` adds α and β, or else the guesses at the depth limit.
    pub fn boxes(&self, id: NodeId, in_full: bool) -> &'static [Field] {
        let tree = &self.tree;
        let is_compared = |parent| {
            tree.role(parent) != Role::Chance
                && tree.children(parent).count() == tree.move_count(parent)
        };
        let has_value = match tree.descendants(id) {
            _ if self.samples() => tree.node(id).parent().is_some_and(is_compared),
            0 => in_full && self.counts_guesses() && tree.is_guess(id),
            _ if in_full && self.prunes() => return &[Field::Value, Field::Alpha, Field::Beta],
            _ => true,
        };
        if has_value { &[Field::Value] } else { &[] }
    }

    /// Whether the move into a node can be marked: as cut, or in a Monte Carlo tree as selected.
    pub fn has_switch(&self, id: NodeId) -> bool {
        id != NodeId::ROOT && (self.prunes() || self.samples() && !self.boxes(id, false).is_empty())
    }

    /// Whether its guesses can be asked for. Only those of k in a row can be counted by hand.
    pub fn counts_guesses(&self) -> bool {
        let is_in_a_row = self.tree.root().state().is_some_and(|it| it.position().is_some());
        is_in_a_row && !self.prunes() && self.tree.options().depth.is_some()
    }

    /// The moves that the next round of a Monte Carlo search would select.
    pub fn selection(&self) -> Vec<NodeId> {
        let ucb = |id| self.tree.ucb(id, usize::MAX);
        let next = |&id: &NodeId| {
            let compared =
                self.tree.children(id).filter(|&it| self.samples() && self.has_switch(it));
            compared.reduce(|best, it| if ucb(it) > ucb(best) { it } else { best })
        };
        std::iter::successors(next(&NodeId::ROOT), next).collect()
    }

    /// Whether the search is a Monte Carlo search.
    pub fn samples(&self) -> bool {
        self.tree.algorithm() == Algorithm::Mcts
    }

    /// What the student is to do.
    pub fn task(&self, in_full: bool) -> Phrase {
        let options = self.tree.options();
        let key = match self.tree.algorithm() {
            Algorithm::AlphaBeta if options.negamax => "practice-task-negamax",
            Algorithm::AlphaBeta => "practice-task",
            _ if in_full && self.counts_guesses() => "practice-task-evaluation",
            _ if options.negamax => "practice-task-plain-negamax",
            algorithm => &format!("practice-task-{algorithm}"),
        };
        let task = with_weights(phrase(key), options.weights).with("sign", options.ties.sign());
        if in_full && self.prunes() {
            phrase("practice-task-windows").nest("task", task)
        } else {
            task
        }
    }

    /// Whether the search is alpha-beta.
    pub fn prunes(&self) -> bool {
        self.tree.algorithm() == Algorithm::AlphaBeta
    }
}
