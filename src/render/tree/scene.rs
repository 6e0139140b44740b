use super::layout::Layout;
use crate::search::textbook::Algorithm;
use crate::search::textbook::tree::{NodeId, NodeKind, NodeState, Tree};
use crate::support::Language;

/// What a picture shows of a recorded search at one of its steps.
pub struct Scene<'a> {
    /// The search.
    pub tree: &'a Tree,
    /// Where its nodes go.
    pub layout: &'a Layout,
    /// The index of the latest step taken; any past the last stands for that.
    pub step: usize,
    /// Nodes carry their numbers, as in the paper's figure.
    pub is_numbered: bool,
}

impl<'a> Scene<'a> {
    /// The search after its last step.
    pub fn finished(tree: &'a Tree, layout: &'a Layout) -> Self {
        Self { tree, layout, step: usize::MAX, is_numbered: false }
    }

    /// Whether the last step has been taken.
    pub fn is_over(&self) -> bool {
        self.step >= self.tree.steps().len() - 1
    }

    /// What the search knows of a node.
    pub fn state(&self, id: NodeId) -> NodeState {
        self.tree.state(id, self.step)
    }

    /// Whether a node can be drawn without giving away what the search will do. A recorded tree
    /// has nothing below its cut moves, so a node's moves appear only once it has been reached.
    pub fn reveals(&self, id: NodeId) -> bool {
        let is_reached = |id| self.tree.node(id).first_step() <= self.step;
        let lists_all = |parent| {
            self.tree.algorithm() != Algorithm::Mcts
                && is_reached(parent)
                && self.layout.left_out(parent).is_none()
        };
        self.tree.is_complete()
            || is_reached(id)
            || self.tree.node(id).parent().is_some_and(lists_all)
    }

    /// The nodes that are drawn, parents before their children.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.layout.shown().iter().copied().filter(|&id| self.reveals(id))
    }

    /// The moves of a thinned node that are not drawn, and the column that stands for them.
    pub fn left_out(&self, id: NodeId) -> Option<(usize, f64)> {
        let (_, column) =
            self.layout.left_out(id).filter(|_| self.state(id) != NodeState::Ahead)?;
        let is_drawn = |&child: &NodeId| self.layout.shows(child) && self.reveals(child);
        let is_there =
            |&child: &NodeId| self.tree.algorithm() != Algorithm::Mcts || self.reveals(child);
        let moves =
            self.tree.children(id).filter(|child| is_there(child) && !is_drawn(child)).count();
        (moves > 0).then_some((moves, column))
    }

    /// The nodes that a fold hides, once it gives nothing away to say so.
    pub fn folded(&self, id: NodeId) -> Option<u64> {
        let is_settled = match self.state(id) {
            NodeState::Done { .. } => true,
            _ => self.is_over() || self.tree.is_complete(),
        };
        let hidden = (is_settled && !self.layout.is_open(id)).then(|| self.tree.hidden(id));
        hidden.filter(|&nodes| nodes > 0)
    }

    /// The drawn node that a table hit repeats, once the hit has happened.
    pub fn repeated(&self, id: NodeId) -> Option<NodeId> {
        let earlier = self.tree.node(id).repeats().filter(|&earlier| self.layout.shows(earlier))?;
        matches!(self.state(id), NodeState::Done { .. }).then_some(earlier)
    }

    /// The chosen line, which shows once the search is over.
    pub fn chosen(&self) -> Vec<NodeId> {
        if self.is_over() { self.tree.chosen_line() } else { Vec::new() }
    }

    /// A node's score or tally so far. `…` marks one that will still change.
    pub fn score_label(&self, id: NodeId, language: Language) -> Option<String> {
        let notation = self.tree.notation(id, language);
        match self.state(id) {
            NodeState::Done { score, bound, .. } => Some(notation.bounded((score, bound))),
            NodeState::Open { best, .. } => Some(format!("{} …", notation.score(best?))),
            NodeState::Sampled(tally) => Some(notation.tally(tally)),
            NodeState::Ahead | NodeState::Pruned => None,
        }
    }

    /// What stands under that: the node's UCB, its alpha and beta, or the pair that cut it.
    pub fn window_label(&self, id: NodeId, language: Language) -> Option<String> {
        let (tree, node) = (self.tree, self.tree.node(id));
        let (window, notation) = (tree.window_at(id, self.step), tree.notation(id, language));
        match self.state(id) {
            NodeState::Sampled(_) => {
                Some(format!("UCB {}", notation.ucb(tree.ucb(id, self.step)?)))
            }
            _ if tree.algorithm() != Algorithm::AlphaBeta => None,
            NodeState::Pruned if tree.is_cut(id) => {
                Some(tree.notation(node.parent()?, language).cutoff(window, tree.options().ties))
            }
            NodeState::Open { .. } | NodeState::Done { .. } if node.kind() == NodeKind::Branch => {
                Some(notation.window(window))
            }
            _ => None,
        }
    }

    /// The odds on the edge into a chance node's child.
    pub fn odds_label(&self, id: NodeId, language: Language) -> Option<String> {
        Some(self.tree.notation(id, language).odds(self.tree.odds(id)?))
    }
}
