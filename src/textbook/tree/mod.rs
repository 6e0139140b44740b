//! A recorded search: every node with its score, and every step in order.

mod captions;
mod dot;
mod json;
mod layout;
mod node;
mod recorder;
mod svg;

use std::io::{self, Write};

pub use captions::Captions;
// Shared with this package's window, and no part of the stable interface.
#[doc(hidden)]
pub use layout::Layout;
pub use node::{Node, NodeId, NodeKind, NodeState, Step, StepKind};
pub use recorder::Extent;
use recorder::Recorder;

use super::run::run_observed;
use super::search::Search;
use super::{Algorithm, Answer, Options, Score};
use crate::board::{Cell, Mark, Position};
use crate::named::named_enum;
use crate::search::{Control, Limits};

named_enum! {
    /// A file format for a tree.
    pub enum TreeFormat("a tree format") {
        /// A picture.
        Svg = "svg",
        /// A graph for Graphviz.
        Dot = "dot",
        /// A list of nodes.
        Json = "json",
    }
}

/// A textbook search, recorded as it ran.
///
/// Methods that take a [`NodeId`] panic if it comes from a larger tree.
#[derive(Clone, Debug)]
pub struct Tree {
    root: Position,
    algorithm: Algorithm,
    options: Options,
    answer: Answer,
    /// In the order of the search, so a node's descendants follow it without a gap.
    nodes: Vec<Node>,
    steps: Vec<Step>,
    truncated: bool,
}

impl Tree {
    /// Runs `algorithm` on `position`, and records as much as `extent` and the memory limit allow.
    pub fn record(
        algorithm: Algorithm,
        position: &Position,
        options: Options,
        extent: Extent,
        limits: Limits,
        control: &Control,
    ) -> Self {
        let recorder = Recorder::new(position, extent.within(limits.memory));
        let mut search = Search::new(position, options, limits, control, recorder);
        let answer = run_observed(algorithm, &mut search, position, options);
        let (nodes, steps, truncated) = search.observer.finish();
        Self { root: position.clone(), algorithm, options, answer, nodes, steps, truncated }
    }

    /// The position that was searched.
    pub fn root(&self) -> &Position {
        &self.root
    }

    /// The algorithm that searched it.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// How it searched.
    pub fn options(&self) -> Options {
        self.options
    }

    /// The search's result, which is the same as without recording.
    pub fn answer(&self) -> Answer {
        self.answer
    }

    /// Whether the recording ran out of room before the search ended.
    pub fn is_truncated(&self) -> bool {
        self.truncated
    }

    /// The steps of the search, in order. There is at least one.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Every recorded node, pruned moves included, parents before their children.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// The node with this id.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    /// A node's moves in the order of the search, the pruned ones last.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let end = self.node(id).end;
        let within = move |child: NodeId| (child < end).then_some(child);
        std::iter::successors(within(NodeId(id.0 + 1)), move |&child| within(self.node(child).end))
    }

    /// A node, its parent, and so on up to the root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.node(id).parent())
    }

    /// The number of recorded nodes below this one.
    pub fn descendants(&self, id: NodeId) -> usize {
        self.node(id).end.index() - id.index() - 1
    }

    /// The nodes below this one, those on levels that were not recorded included.
    fn hidden(&self, id: NodeId) -> u64 {
        let own = &self.nodes[id.index()..self.node(id).end.index()];
        self.descendants(id) as u64 + own.iter().map(|node| node.unrecorded).sum::<u64>()
    }

    /// The position at a node.
    pub fn position(&self, id: NodeId) -> Position {
        let moves: Vec<Cell> = self.ancestry(id).filter_map(|id| self.node(id).cell()).collect();
        let mut position = self.root.clone();
        moves.into_iter().rev().for_each(|cell| position.put(cell));
        position
    }

    /// The side to move at a node: X on MAX levels and O on MIN levels.
    pub fn turn(&self, id: NodeId) -> Mark {
        let first = self.root.turn();
        if self.node(id).depth().is_multiple_of(2) { first } else { first.opponent() }
    }

    /// The root, the move that it chose, the reply that that node chose, and so on.
    pub fn chosen_line(&self) -> Vec<NodeId> {
        std::iter::successors(Some(NodeId::ROOT), |&id| {
            let best = self.node(id).best?;
            self.children(id).find(|&child| self.node(child).cell() == Some(best))
        })
        .collect()
    }

    /// What the search knew of a node once it had taken the step with this index.
    pub fn state(&self, id: NodeId, step: usize) -> NodeState {
        let node = self.node(id);
        if step < node.first_step() {
            return NodeState::Ahead;
        }
        if node.kind() == NodeKind::Pruned {
            return NodeState::Pruned;
        }
        let weighed = self.children(id).filter_map(|child| self.node(child).weighing);
        let latest = weighed.take_while(|weighing| weighing.step as usize <= step).last();
        let window = latest.map_or(node.window(), |weighing| weighing.window);
        match node.result() {
            Some((score, bound)) if step >= node.last_step as usize => {
                NodeState::Done { score, bound, window }
            }
            _ => NodeState::Open { best: latest.map(|weighing| weighing.best), window },
        }
    }

    /// Writes the tree, down to `levels` plies below the root if that is given.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn export(
        &self,
        format: TreeFormat,
        levels: Option<usize>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let levels = levels.unwrap_or(usize::MAX);
        self.export_folded(format, &|id| self.node(id).depth() >= levels, &self.captions(), out)
    }

    /// Writes the tree without the descendants of folded nodes.
    ///
    /// # Errors
    /// Writing to `out` fails.
    pub fn export_folded(
        &self,
        format: TreeFormat,
        is_folded: &dyn Fn(NodeId) -> bool,
        captions: &Captions,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let layout = Layout::new(self, is_folded);
        match format {
            TreeFormat::Svg => svg::write(self, &layout, captions, out),
            TreeFormat::Dot => dot::write(self, &layout, captions, out),
            TreeFormat::Json => json::write(self, &layout, out),
        }
    }

    /// The most levels below the root, at least one, that hold no more than `nodes` nodes.
    pub fn levels_within(&self, nodes: usize) -> usize {
        let mut widths = Vec::new();
        for node in &self.nodes {
            widths.resize(widths.len().max(node.depth() + 1), 0);
            widths[node.depth()] += 1;
        }
        let totals = widths.iter().scan(0, |total, width| {
            *total += width;
            Some(*total)
        });
        totals.take_while(|&total| total <= nodes).count().max(2) - 1
    }

    /// A node's score with its bound, as the exports show it.
    fn score_label(&self, id: NodeId, captions: &Captions) -> String {
        match (self.node(id).kind(), self.node(id).result()) {
            (NodeKind::Pruned, _) => captions.cut.clone(),
            (_, Some((score, bound))) => bound.label(score),
            (_, None) => "?".to_owned(),
        }
    }

    /// Alpha and beta as a node last held them, or the pair that pruned it.
    fn last_window(&self, id: NodeId) -> (Score, Score) {
        let window = match self.state(id, usize::MAX) {
            NodeState::Open { window, .. } | NodeState::Done { window, .. } => window,
            _ => self.node(id).window(),
        };
        (window.alpha, window.beta)
    }
}
