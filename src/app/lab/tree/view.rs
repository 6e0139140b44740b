//! A recorded tree as it is shown: the current step, and what is folded.

use std::collections::HashMap;
use std::sync::Arc;

use tictactree::GameState;
use tictactree::textbook::tree::{Layout, NodeId, Step, StepKind, Tree};

/// A new tree shows as many whole levels as hold about this many nodes.
const FIRST_NODES: usize = 100;

#[derive(Clone)]
pub struct Folds {
    /// Nodes at this depth and below are folded, unless they are exceptions.
    pub levels: usize,
    exceptions: HashMap<NodeId, bool>,
}

impl Folds {
    pub fn hides_children(&self, tree: &Tree<GameState>, id: NodeId) -> bool {
        let exception =
            if self.exceptions.is_empty() { None } else { self.exceptions.get(&id).copied() };
        exception.unwrap_or(tree.node(id).depth() >= self.levels)
    }
}

pub struct TreeView {
    pub tree: Arc<Tree<GameState>>,
    pub chosen: Vec<NodeId>,
    pub folds: Folds,
    pub layout: Layout,
    /// The depth of the deepest node.
    pub height: usize,
    last_cut: Option<usize>,
    /// The index of the latest step taken.
    pub step: usize,
    /// The folded nodes that stand open because the search is inside them.
    held_open: Vec<NodeId>,
}

impl TreeView {
    pub fn new(tree: Tree<GameState>) -> Self {
        let folds = Folds { levels: tree.levels_within(FIRST_NODES), exceptions: HashMap::new() };
        let layout = Layout::new(&tree, &|id| folds.hides_children(&tree, id));
        let (chosen, height) = (tree.chosen_line(), tree.levels_within(usize::MAX));
        let last_cut = tree.steps().iter().rposition(|step| step.kind == StepKind::Cut);
        Self {
            tree: Arc::new(tree),
            last_cut,
            chosen,
            folds,
            layout,
            height,
            step: 0,
            held_open: Vec::new(),
        }
    }

    pub fn current(&self) -> Step {
        self.tree.steps()[self.step]
    }

    /// The node at which the search stands. When a score is weighed, that is the parent.
    pub fn focus(&self) -> NodeId {
        let Step { kind, node, .. } = self.current();
        let weighs = matches!(kind, StepKind::Improve | StepKind::Keep);
        self.tree.node(node).parent().filter(|_| weighs).unwrap_or(node)
    }

    pub fn last_step(&self) -> usize {
        self.tree.steps().len() - 1
    }

    pub fn has_cut_ahead(&self) -> bool {
        self.last_cut > Some(self.step)
    }

    pub fn next_cut(&self) -> Option<usize> {
        let ahead = self.tree.steps()[self.step + 1..]
            .iter()
            .position(|step| step.kind == StepKind::Cut)?;
        Some(self.step + 1 + ahead)
    }

    pub fn seek(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        let Step { kind, node, .. } = self.current();
        // A cut-off is shown by the node's children.
        let inside = self.tree.ancestry(node).skip(usize::from(kind != StepKind::Cut));
        let held_open: Vec<NodeId> =
            inside.filter(|&id| self.folds.hides_children(&self.tree, id)).collect();
        if held_open != self.held_open {
            self.held_open = held_open;
            self.lay_out();
        }
    }

    pub fn toggle(&mut self, id: NodeId) {
        // A click may have been meant for the tree before this one.
        if id.index() < self.tree.ids().len() {
            self.folds.exceptions.insert(id, self.layout.is_open(id));
            self.held_open.retain(|&other| other != id);
            self.lay_out();
        }
    }

    pub fn show_levels(&mut self, levels: usize) {
        self.folds = Folds { levels, exceptions: HashMap::new() };
        self.held_open.clear();
        self.lay_out();
    }

    fn lay_out(&mut self) {
        self.layout = Layout::new(&self.tree, &|id| {
            self.folds.hides_children(&self.tree, id) && !self.held_open.contains(&id)
        });
    }
}
