//! The ways to record a search.

use super::model::Tree;
use super::node::{Node, NodeId, NodeKind};
use super::recorder::{Extent, Recorder};
use crate::game::{Algorithm, Value};
use crate::rules::GameState;
use crate::search::textbook::abstract_tree::Walk;
use crate::search::textbook::boards::with_tree;
use crate::search::textbook::game_tree::GameTree;
use crate::search::textbook::options::Options;
use crate::search::textbook::problem::Problem;
use crate::search::textbook::run::{Answer, run_observed};
use crate::search::{Control, Limits};

/// The search as it ran, with nothing below its cut moves.
fn record_search(
    algorithm: Algorithm,
    root: Problem,
    options: Options,
    extent: Extent,
    limits: Limits,
    control: &Control,
) -> Tree {
    let mut recorder = Recorder::new(root.turn(), extent);
    let (options, answer) = match &root {
        Problem::Position(state) => with_tree!(state, options, game => {
            let random = Some(game.turn().opponent());
            (game.options(), run_observed(algorithm, game, random, limits, control, &mut recorder))
        }),
        Problem::Abstract(tree) => {
            let walk = Walk::new(tree, options);
            let options = walk.options();
            let answer = run_observed(algorithm, walk, None, limits, control, &mut recorder);
            // Its numbers are not wins and losses.
            (options, Answer { value: Value::Unknown, ..answer })
        }
    };
    let (nodes, steps, truncated) = recorder.finish();
    Tree { nodes, steps, truncated, ..Tree::begun(root, algorithm, options, answer) }
}

impl Tree {
    pub(super) fn begun(
        root: Problem,
        algorithm: Algorithm,
        options: Options,
        answer: Answer,
    ) -> Self {
        Self {
            root,
            algorithm,
            options,
            answer,
            nodes: Vec::new(),
            steps: Vec::new(),
            truncated: false,
            is_complete: false,
            obstacle: None,
            sampling: Default::default(),
            levels: Vec::new(),
        }
    }

    /// Runs `algorithm`, and records as much as `extent` and the memory limit allow.
    ///
    /// A Monte Carlo search is recorded whole. So is any search of an abstract tree, which is also
    /// [completed](Self::completed). Expectimax stands in for an algorithm that does not
    /// [suit](Problem::suits) the tree.
    pub fn record(
        algorithm: Algorithm,
        problem: impl Into<Problem>,
        options: Options,
        extent: Extent,
        limits: Limits,
        control: &Control,
    ) -> Self {
        let root: Problem = problem.into();
        let algorithm = if root.suits(algorithm) { algorithm } else { Algorithm::Expectimax };
        let options = options.used_by(algorithm);
        match (algorithm, &root) {
            (Algorithm::Mcts, _) => {
                Self::sampled(root, options, true, limits, control).stopped_at_obstacle()
            }
            (_, Problem::Position(_)) => {
                let extent = extent.within(limits.memory);
                record_search(algorithm, root, options, extent, limits, control).with_levels()
            }
            (_, Problem::Abstract(_)) => {
                let tree = record_search(algorithm, root, options, Extent::FULL, limits, control);
                tree.completed(Extent::FULL).unwrap_or(tree).with_levels().stopped_at_obstacle()
            }
        }
    }

    /// Iterative deepening: a search to depth 1, then to 2, and so on, each of which tries the last
    /// one's best move first. It ends with a proof, at the options' depth, or when a pass is cut short.
    /// The limit of time is for all passes together. The searches that prove nothing have one pass.
    pub fn record_passes(
        algorithm: Algorithm,
        state: &GameState,
        options: Options,
        extent: Extent,
        mut limits: Limits,
        control: &Control,
    ) -> Vec<Self> {
        if !algorithm.is_minimax() {
            return vec![Self::record(algorithm, state, options, extent, limits, control)];
        }
        let mut passes: Vec<Self> = Vec::new();
        for depth in 1..=options.depth.unwrap_or(usize::MAX).max(1) {
            let first = passes.last().and_then(|pass| pass.answer.best);
            let options = Options { first, depth: Some(depth), ..options };
            let pass = Self::record(algorithm, state, options, extent, limits, control);
            let answer = pass.answer;
            // A game in which positions recur has a limit of its own.
            let is_deepest = pass.options.depth < Some(depth);
            passes.extend((!is_deepest).then_some(pass));
            if is_deepest || answer.score.is_none() || answer.value != Value::Unknown {
                break;
            }
            limits.time = limits.time.map(|it| it.saturating_sub(answer.elapsed));
        }
        passes
    }

    /// The same search, with what lies below each cut move. `None` if the whole tree does not fit
    /// `extent`, or the search did not finish or is a Monte Carlo search.
    pub fn completed(&self, extent: Extent) -> Option<Self> {
        if self.is_complete {
            return Some(self.clone());
        }
        let is_whole = |tree: &Self| {
            tree.algorithm != Algorithm::Mcts && !tree.truncated && tree.answer.score.is_some()
        };
        let limits = Limits::new().with_nodes(Extent::MAX_NODES as u64);
        let (root, control) = (self.root.clone(), &Control::new());
        let uncut = if self.algorithm == Algorithm::AlphaBeta {
            Algorithm::Minimax
        } else {
            self.algorithm
        };
        let minimax = || record_search(uncut, root, self.options, extent, limits, control);
        let whole = &is_whole(self).then(minimax).filter(is_whole)?;
        let mut merge = Merge { search: self, whole, nodes: Vec::new(), moved: Vec::new() };
        merge.copy(NodeId::ROOT, NodeId::ROOT, NodeId::ROOT);
        let mut steps = self.steps.clone();
        steps.iter_mut().for_each(|step| step.node = merge.moved[step.node.index()]);
        Some(Self { nodes: merge.nodes, steps, is_complete: true, ..self.clone() }.with_levels())
    }
}

/// Copies a search, with minimax's branches in place of its pruned moves.
struct Merge<'a> {
    search: &'a Tree,
    whole: &'a Tree,
    nodes: Vec<Node>,
    /// Where each node of the search now is.
    moved: Vec<NodeId>,
}

impl Merge<'_> {
    fn next_id(&self) -> NodeId {
        NodeId(self.nodes.len() as u32)
    }

    /// `in_whole` is the same node in minimax's tree.
    fn copy(&mut self, id: NodeId, in_whole: NodeId, parent: NodeId) {
        let (node, copied) = (self.search.node(id), self.next_id());
        self.moved.push(copied);
        if node.kind == NodeKind::Pruned {
            return self.copy_pruned(in_whole, parent, node);
        }
        let repeats = node.repeats.map(|earlier| self.moved[earlier.index()]);
        self.nodes.push(Node { parent, repeats, ..node.clone() });
        for (child, in_whole) in self.search.children(id).zip(self.whole.children(in_whole)) {
            self.copy(child, in_whole, copied);
        }
        self.nodes[copied.index()].end = self.next_id();
    }

    fn copy_pruned(&mut self, in_whole: NodeId, parent: NodeId, cut: &Node) {
        let &Node { edge, depth, result, unrecorded, .. } = self.whole.node(in_whole);
        let copied = self.next_id();
        self.nodes.push(Node { parent, edge, depth, result, unrecorded, ..cut.clone() });
        for child in self.whole.children(in_whole) {
            self.copy_pruned(child, copied, cut);
        }
        self.nodes[copied.index()].end = self.next_id();
    }
}
