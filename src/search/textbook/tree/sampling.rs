//! The record of a Monte Carlo search: the tree that it grew, and each tally as it changed.

use super::model::Tree;
use super::node::{Node, NodeId, NodeKind, Step, StepKind};
use super::playout::Playout;
use super::role::Role;
use crate::game::Algorithm;
use crate::rules::Mark;
use crate::search::textbook::abstract_tree::{AbstractTree, Vertex, Walk};
use crate::search::textbook::boards::with_tree;
use crate::search::textbook::edge::Edge;
use crate::search::textbook::game_tree::GameTree;
use crate::search::textbook::mcts::{Grown, Round, Tally, favourite};
use crate::search::textbook::options::Options;
use crate::search::textbook::problem::Problem;
use crate::search::textbook::run::{sample, sampling};
use crate::search::{Control, Limits};
use crate::support::language::Language;

/// Of a playout's moves, so many are kept.
const KEPT_MOVES: usize = 9;
/// A round takes about this many bytes in the record.
const ROUND_BYTES: usize = 700;

/// Adds the nodes of `tree` that the search has not reached, and puts all in their order.
fn complete(nodes: &mut Vec<Grown<Vertex>>, tree: &AbstractTree, is_whole: bool) {
    let vertex = |node: &Grown<Vertex>| node.from.map_or(Vertex::ROOT, |(_, vertex)| vertex);
    let mut at = 0;
    while at < nodes.len() {
        let mut children = std::mem::take(&mut nodes[at].children);
        let grown: std::collections::HashSet<_> =
            children.iter().map(|&it| vertex(&nodes[it])).collect();
        for child in tree.children(vertex(&nodes[at])).filter(|it| is_whole && !grown.contains(it))
        {
            children.push(nodes.len());
            nodes.push(Grown::new(Some((at, child)), tree.children(child).len() == 0));
        }
        children.sort_by_key(|&it| vertex(&nodes[it]));
        nodes[at].children = children;
        at += 1;
    }
}

impl Tree {
    /// With `is_whole`, an abstract tree keeps the nodes that the search never added.
    pub(crate) fn sampled(
        root: Problem,
        options: Options,
        is_whole: bool,
        limits: Limits,
        control: &Control,
    ) -> Self {
        let options = options.used_by(Algorithm::Mcts);
        let tree = match root.clone() {
            Problem::Position(state) => with_tree!(state, sampling(options), game => {
                Self::grow(root, options, game, limits, control, |_| {})
            }),
            Problem::Abstract(tree) => {
                let walk = Walk::new(&tree, options);
                let fill = |nodes: &mut _| complete(nodes, &tree, is_whole);
                Self {
                    is_complete: is_whole,
                    ..Self::grow(root, options, walk, limits, control, fill)
                }
            }
        };
        tree.with_levels()
    }

    fn grow<Game: GameTree>(
        root: Problem,
        options: Options,
        game: Game,
        limits: Limits,
        control: &Control,
        fill: impl FnOnce(&mut Vec<Grown<Game::Move>>),
    ) -> Self {
        let (mut rounds, playouts) =
            (Vec::new(), options.playouts.min(limits.memory / ROUND_BYTES).max(1));
        let (mut grown, answer) = sample(game, playouts, limits, control, |round| {
            let Round { node, playout, share, visited } = round;
            let moves = playout.iter().take(KEPT_MOVES).map(|&it| it.into()).collect();
            rounds.push((node, Playout { moves, length: playout.len(), share, visited, step: 0 }));
        });
        fill(&mut grown);
        let mut tree = Self::begun(root, Algorithm::Mcts, options, answer);
        let mut ids = vec![NodeId::ROOT; grown.len()];
        tree.copy(&grown, 0, 0, &mut ids);
        tree.sampling.histories = vec![Vec::new(); grown.len()];
        tree.nodes[0].first_step = tree.add_step(StepKind::Enter, NodeId::ROOT);
        rounds.into_iter().for_each(|(node, playout)| tree.add_round(ids[node], playout));
        let last =
            if tree.sampling.playouts.is_empty() { StepKind::Score } else { StepKind::Return };
        tree.add_step(last, NodeId::ROOT);
        tree
    }

    fn copy<Move: Copy + Into<Edge>>(
        &mut self,
        grown: &[Grown<Move>],
        at: usize,
        depth: usize,
        ids: &mut [NodeId],
    ) {
        let (id, Grown { from, is_final, .. }) = (NodeId(self.nodes.len() as u32), &grown[at]);
        let (parent, edge) = from.map(|(parent, played)| (ids[parent], played.into())).unzip();
        let kind = if *is_final { NodeKind::Leaf } else { NodeKind::Branch };
        ids[at] = id;
        self.nodes.push(Node::new(id, parent.unwrap_or(NodeId::ROOT), edge, depth, kind));
        grown[at].children.iter().for_each(|&child| self.copy(grown, child, depth + 1, ids));
        let best = self.role(id).mover().and_then(|mover| grown[favourite(grown, at, mover)?].from);
        self.nodes[id.index()].best = best.map(|(_, played)| played.into());
        self.nodes[id.index()].end = NodeId(self.nodes.len() as u32);
    }

    fn add_step(&mut self, kind: StepKind, node: NodeId) -> u32 {
        self.steps.push(Step { kind, node });
        self.steps.len() as u32 - 1
    }

    fn add_round(&mut self, last: NodeId, playout: Playout) {
        let path: Vec<NodeId> = self.ancestry(last).collect();
        for &id in path.iter().rev().skip(1) {
            match self.node(id).first_step {
                Node::NEVER => {
                    self.nodes[id.index()].first_step = self.add_step(StepKind::Expand, id)
                }
                _ => _ = self.add_step(StepKind::Select, id),
            }
        }
        let step = self.add_step(StepKind::PlayOut, last);
        let counted = self.add_step(StepKind::BackUp, last);
        for id in path {
            let history = &mut self.sampling.histories[id.index()];
            history.push((counted, history.last().map_or(0.0, |it| it.1) + playout.share));
        }
        self.sampling.playouts.push(Playout { step, ..playout });
    }

    /// The playouts up to the step with this index.
    pub fn playouts(&self, step: usize) -> &[Playout] {
        let all = &self.sampling.playouts;
        &all[..all.partition_point(|playout| playout.step as usize <= step)]
    }

    /// The side whose wins a node counts: the last that chose above it, or else the root's.
    pub fn counts_for(&self, id: NodeId) -> Mark {
        self.ancestry(id).skip(1).find_map(|it| self.role(it).mover()).unwrap_or(self.root.turn())
    }

    /// That side's wins through the node, and its visits, after the step with this index.
    pub fn tally(&self, id: NodeId, step: usize) -> Tally {
        let history = self.sampling.histories.get(id.index()).map_or(&[][..], Vec::as_slice);
        let counted = &history[..history.partition_point(|it| it.0 as usize <= step)];
        let wins = counted.last().map_or(0.0, |it| it.1);
        Tally { wins, visits: counted.len() as u32 }.seen_by(self.counts_for(id))
    }

    /// What a player's move is selected by after that step, once it has had a visit.
    pub fn ucb(&self, id: NodeId, step: usize) -> Option<f64> {
        let parent = self.node(id).parent().filter(|&it| self.role(it) != Role::Chance)?;
        let tally = Some(self.tally(id, step)).filter(|tally| tally.visits > 0)?;
        Some(tally.ucb(self.tally(parent, step).visits))
    }

    /// The same as a sum, such as `3/5 + √(2 ln 9 / 5) = 1.54`.
    pub fn ucb_working(&self, id: NodeId, step: usize, language: Language) -> Option<String> {
        let (own, notation) = (self.tally(id, step), self.root.notation(language));
        let all = self.tally(self.node(id).parent()?, step).visits;
        let (share, ucb) = (notation.tally(own), notation.ucb(self.ucb(id, step)?));
        Some(format!("{share} + √(2 ln {all} / {}) = {ucb}", own.visits))
    }
}
