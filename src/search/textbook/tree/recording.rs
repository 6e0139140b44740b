//! The ways to record a search.

use super::model::Tree;
use super::node::{Node, NodeId, NodeKind};
use super::recorder::{Extent, Recorder};
use crate::game::{Algorithm, Value};
use crate::rules::GameState;
use crate::search::textbook::abstract_tree::walk::Walk;
use crate::search::textbook::boards::with_tree;
use crate::search::textbook::game_tree::GameTree;
use crate::search::textbook::options::Options;
use crate::search::textbook::problem::Problem;
use crate::search::textbook::run::run_observed;
use crate::search::textbook::search::Search;
use crate::search::{Control, Limits};

struct Recording<'a> {
    algorithm: Algorithm,
    problem: &'a Problem,
    extent: Extent,
    limits: Limits,
    control: &'a Control,
}

impl Recording<'_> {
    fn run(&self, options: Options) -> Tree {
        match self.problem {
            Problem::Position(state) => with_tree!(state, options, game => self.run_on(game)),
            Problem::Abstract(tree) => {
                let mut recorded = self.run_on(Walk::new(tree, options));
                // Its numbers are not wins and losses.
                recorded.answer.value = Value::Unknown;
                recorded
            }
        }
    }

    fn run_on(&self, game: impl GameTree) -> Tree {
        let options = game.options();
        let recorder = Recorder::new(game.turn(), self.extent.within(self.limits.memory));
        let mut search = Search::new(game, self.limits, self.control, recorder);
        let answer = run_observed(self.algorithm, &mut search);
        let (nodes, steps, truncated) = search.observer.finish();
        Tree {
            root: self.problem.clone(),
            algorithm: self.algorithm,
            options,
            answer,
            nodes,
            steps,
            truncated,
            is_complete: false,
        }
    }
}

impl Tree {
    /// Runs `algorithm`, and records as much as `extent` and the memory limit allow.
    /// The search of an abstract tree is [completed](Self::completed).
    pub fn record(
        algorithm: Algorithm,
        problem: impl Into<Problem>,
        options: Options,
        extent: Extent,
        limits: Limits,
        control: &Control,
    ) -> Self {
        let problem = &problem.into();
        let tree = Recording { algorithm, problem, extent, limits, control }.run(options);
        match problem {
            Problem::Abstract(_) => tree.completed(extent).unwrap_or(tree),
            Problem::Position(_) => tree,
        }
    }

    /// Iterative deepening: a search to depth 1, then to 2, and so on, each of which tries the last
    /// one's best move first. It ends with a proof, at the options' depth, or when a pass is cut short.
    /// The limit of time is for all passes together.
    pub fn record_passes(
        algorithm: Algorithm,
        state: &GameState,
        options: Options,
        extent: Extent,
        limits: Limits,
        control: &Control,
    ) -> Vec<Self> {
        let problem = &state.into();
        let mut recording = Recording { algorithm, problem, extent, limits, control };
        let mut passes: Vec<Self> = Vec::new();
        for depth in 1..=options.depth.unwrap_or(usize::MAX).max(1) {
            let first = passes.last().and_then(|pass| pass.answer.best);
            let pass = recording.run(Options { first, ..options.with_depth(Some(depth)) });
            let answer = pass.answer;
            // A game in which positions recur has a limit of its own.
            let is_deepest = pass.options.depth < Some(depth);
            passes.extend((!is_deepest).then_some(pass));
            if is_deepest || answer.score.is_none() || answer.value != Value::Unknown {
                break;
            }
            recording.limits.time =
                recording.limits.time.map(|it| it.saturating_sub(answer.elapsed));
        }
        passes
    }

    /// The same search, with what lies below each cut move. `None` if the whole tree does not fit
    /// `extent`, or the search did not finish.
    pub fn completed(&self, extent: Extent) -> Option<Self> {
        if self.is_complete {
            return Some(self.clone());
        }
        let is_whole = |tree: &Self| !tree.truncated && tree.answer.score.is_some();
        let limits = Limits::new().with_nodes(Extent::MAX_NODES as u64);
        let control = &Control::new();
        let (algorithm, problem) = (Algorithm::Minimax, &self.root);
        let minimax = Recording { algorithm, problem, extent, limits, control };
        let whole = is_whole(self).then(|| minimax.run(self.options)).filter(is_whole)?;
        let mut grafting =
            Grafting { search: self, whole: &whole, nodes: Vec::new(), moved: Vec::new() };
        grafting.copy(NodeId::ROOT, NodeId::ROOT, NodeId::ROOT);
        let Grafting { nodes, moved, .. } = grafting;
        let mut steps = self.steps.clone();
        steps.iter_mut().for_each(|step| step.node = moved[step.node.index()]);
        Some(Self { nodes, steps, is_complete: true, ..self.clone() })
    }
}

/// Copies a search, with minimax's branches in place of its pruned moves.
struct Grafting<'a> {
    search: &'a Tree,
    whole: &'a Tree,
    nodes: Vec<Node>,
    /// Where each node of the search now is.
    moved: Vec<NodeId>,
}

impl Grafting<'_> {
    fn next_id(&self) -> NodeId {
        NodeId(self.nodes.len() as u32)
    }

    /// `twin` is the same node in minimax's tree.
    fn copy(&mut self, id: NodeId, twin: NodeId, parent: NodeId) {
        let (node, copied) = (self.search.node(id), self.next_id());
        self.moved.push(copied);
        if node.kind == NodeKind::Pruned {
            return self.graft(twin, parent, node);
        }
        let repeats = node.repeats.map(|earlier| self.moved[earlier.index()]);
        self.nodes.push(Node { parent, repeats, ..node.clone() });
        for (child, twin) in self.search.children(id).zip(self.whole.children(twin)) {
            self.copy(child, twin, copied);
        }
        self.nodes[copied.index()].end = self.next_id();
    }

    fn graft(&mut self, twin: NodeId, parent: NodeId, cut: &Node) {
        let &Node { edge, depth, result, unrecorded, .. } = self.whole.node(twin);
        let copied = self.next_id();
        self.nodes.push(Node { parent, edge, depth, result, unrecorded, ..cut.clone() });
        for child in self.whole.children(twin) {
            self.graft(child, copied, cut);
        }
        self.nodes[copied.index()].end = self.next_id();
    }
}
