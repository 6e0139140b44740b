//! A recorded tree as it is shown: the current step, and what is folded.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use tictactree::render::tree::{Layout, Scene};
use tictactree::textbook::tree::{NodeId, NodeKind, Step, StepKind, Tree};
use tictactree::textbook::{Algorithm, Edge};

/// A new tree shows as many whole levels as hold about this many nodes.
const FIRST_NODES: usize = 130;

/// What is left out of the picture.
#[derive(Clone)]
pub struct Folds {
    /// Nodes at this depth and below are folded, unless they are exceptions.
    pub levels: usize,
    exceptions: HashMap<NodeId, bool>,
    /// The crowded nodes that show all their moves.
    spread: HashSet<NodeId>,
    /// The nodes that are shown whatever the rest says: where the search is, and what a table hit repeats.
    held: Vec<NodeId>,
}

impl Folds {
    fn to(levels: usize) -> Self {
        Self { levels, exceptions: HashMap::new(), spread: HashSet::new(), held: Vec::new() }
    }

    fn is_folded(&self, tree: &Tree, id: NodeId) -> bool {
        self.exceptions.get(&id).copied().unwrap_or(tree.node(id).depth() >= self.levels)
    }

    fn is_thinned(&self, tree: &Tree, id: NodeId) -> bool {
        tree.has_many_moves(id) && !self.spread.contains(&id)
    }

    pub fn layout(&self, tree: &Tree) -> Layout {
        let held =
            |id| self.held.iter().copied().filter(move |&it| tree.node(it).parent() == Some(id));
        let kept = |id| tree.main_moves(id).into_iter().chain(held(id)).collect();
        Layout::thinned(tree, &|id| self.is_folded(tree, id) && held(id).next().is_none(), &|id| {
            self.is_thinned(tree, id).then(|| kept(id))
        })
    }
}

/// Whether a step is a cut-off or a table hit.
fn saves_work(tree: &Tree, Step { kind, node, .. }: Step) -> bool {
    kind == StepKind::Cut || kind == StepKind::Score && tree.node(node).kind() == NodeKind::Repeat
}

pub struct TreeView {
    pub tree: Arc<Tree>,
    pub folds: Folds,
    pub layout: Layout,
    /// The depth of the deepest node.
    pub height: usize,
    /// The index of the latest step taken.
    pub step: usize,
    /// Each node's number in the paper's figure, by its index.
    pub numbers: Option<Vec<usize>>,
    last_cut: Option<usize>,
    /// The steps that arrive at a node.
    arrivals: Vec<usize>,
}

impl TreeView {
    pub fn new(tree: Tree, is_numbered: bool) -> Self {
        let mut folds = Folds::to(tree.levels_within(FIRST_NODES));
        if tree.has_many_moves(NodeId::ROOT) {
            // Large boards need room, so only the chosen line stands open.
            folds.levels = 1;
            folds.exceptions.extend(tree.chosen_line().into_iter().map(|id| (id, false)));
        }
        let steps = || tree.steps().iter().enumerate();
        Self {
            layout: folds.layout(&tree),
            folds,
            height: tree.levels_within(usize::MAX),
            step: 0,
            numbers: is_numbered.then(|| tree.numbers()),
            last_cut: tree.steps().iter().rposition(|&step| saves_work(&tree, step)),
            arrivals: steps().filter(|(_, it)| it.kind == StepKind::Enter).map(|it| it.0).collect(),
            tree: Arc::new(tree),
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene {
            tree: &self.tree,
            layout: &self.layout,
            step: self.step,
            is_numbered: self.numbers.is_some(),
        }
    }

    pub fn current(&self) -> Step {
        self.tree.steps()[self.step]
    }

    /// The node at which the search stands. When a score is weighed, that is the parent.
    pub fn focus(&self) -> NodeId {
        let Step { kind, node, .. } = self.current();
        let weighs = matches!(kind, StepKind::Improve | StepKind::Keep | StepKind::Add);
        self.tree.node(node).parent().filter(|_| weighs).unwrap_or(node)
    }

    /// The same, or the folded node that hides it.
    pub fn shown_focus(&self) -> NodeId {
        self.tree.ancestry(self.focus()).find(|&id| self.layout.shows(id)).unwrap_or(NodeId::ROOT)
    }

    pub fn last_step(&self) -> usize {
        self.tree.steps().len() - 1
    }

    pub fn is_over(&self) -> bool {
        self.step == self.last_step()
    }

    /// The nodes that the search has visited so far.
    pub fn visited(&self) -> u64 {
        match self.is_over() {
            true => self.tree.answer().nodes,
            false if self.tree.algorithm() == Algorithm::Mcts => {
                self.tree.playouts(self.step).last().map_or(1, |playout| playout.visited)
            }
            false => self.arrivals.partition_point(|&step| step <= self.step) as u64,
        }
    }

    /// Whether a node's score is a guess at the depth limit.
    pub fn is_guess(&self, id: NodeId) -> bool {
        self.tree.node(id).kind() == NodeKind::Leaf && self.tree.is_guess(id)
    }

    /// The nodes that the current step's playout passes, if the tree has them.
    pub fn playout_nodes(&self) -> Vec<NodeId> {
        let Step { kind, node, .. } = self.current();
        let is_shown = kind == StepKind::PlayOut && self.tree.is_complete();
        let playout = self.tree.playouts(self.step).last().filter(|_| is_shown);
        let follow = |at: &mut NodeId, &edge: &Edge| {
            *at = self.tree.children(*at).find(|&it| self.tree.node(it).edge() == Some(edge))?;
            Some(*at)
        };
        playout.into_iter().flat_map(|it| &it.moves).scan(node, follow).collect()
    }

    pub fn has_cut_ahead(&self) -> bool {
        self.last_cut > Some(self.step)
    }

    pub fn next_cut(&self) -> Option<usize> {
        let ahead = self.tree.steps()[self.step + 1..]
            .iter()
            .position(|&step| saves_work(&self.tree, step))?;
        Some(self.step + 1 + ahead)
    }

    pub fn seek(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        let (tree, Step { kind, node, .. }) = (&self.tree, self.current());
        // A cut-off is shown by the node's children.
        let cut = tree.children(node).filter(|_| kind == StepKind::Cut).find(|&it| tree.is_cut(it));
        let repeated = tree.node(node).repeats().filter(|_| kind != StepKind::Enter);
        let wanted =
            [cut.or(Some(node)), repeated].into_iter().flatten().flat_map(|id| tree.ancestry(id));
        let is_tucked_away = |&id: &NodeId| {
            let parent = tree.node(id).parent();
            parent
                .is_some_and(|it| self.folds.is_folded(tree, it) || self.folds.is_thinned(tree, it))
        };
        let held: Vec<NodeId> = wanted.filter(is_tucked_away).collect();
        if held != self.folds.held {
            self.folds.held = held;
            self.lay_out();
        }
    }

    /// Whether a click was meant for this tree, and not for the one before it.
    pub fn has(&self, id: NodeId) -> bool {
        id.index() < self.tree.ids().len()
    }

    pub fn toggle(&mut self, id: NodeId) {
        self.folds.exceptions.insert(id, self.layout.is_open(id));
        self.folds.spread.remove(&id);
        self.folds.held.retain(|&held| self.tree.node(held).parent() != Some(id));
        self.lay_out();
    }

    pub fn spread(&mut self, id: NodeId) {
        self.folds.spread.insert(id);
        self.lay_out();
    }

    pub fn show_levels(&mut self, levels: usize) {
        self.folds = Folds::to(levels);
        self.lay_out();
    }

    fn lay_out(&mut self) {
        self.layout = self.folds.layout(&self.tree);
    }
}
