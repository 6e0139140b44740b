//! The observer that builds a tree.

use std::collections::HashMap;

use super::node::{Backup, Node, NodeId, NodeKind, Step, StepKind};
use crate::rules::Mark;
use crate::search::textbook::edge::Edge;
use crate::search::textbook::observer::Observer;
use crate::search::textbook::score::{Bound, Choice, Score, Window};

/// How much of a search is recorded. The rest is still searched and counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[must_use]
pub struct Extent {
    nodes: usize,
    levels: usize,
}

impl Extent {
    pub(super) const MAX_NODES: usize = 1_000_000;

    /// Every level, and up to a million nodes, pruned moves included.
    pub const FULL: Self = Self { nodes: Self::MAX_NODES, levels: usize::MAX };

    /// About this many nodes at most, if that is fewer.
    pub fn with_nodes(self, nodes: usize) -> Self {
        Self { nodes: nodes.clamp(1, self.nodes), ..self }
    }

    /// Only this many levels below the root.
    pub const fn with_levels(self, levels: usize) -> Self {
        Self { levels, ..self }
    }

    pub(super) fn within(self, bytes: usize) -> Self {
        // Growing lists can take twice their content, which also leaves room for a layout.
        self.with_nodes(bytes / (2 * (size_of::<Node>() + 3 * size_of::<Step>())))
    }
}

pub(super) struct Recorder {
    extent: Extent,
    nodes: Vec<Node>,
    steps: Vec<Step>,
    truncated: bool,
    /// The open nodes. Those past the cap are followed too, as recorded bounds depend on them.
    path: Vec<Frame>,
    first_mover: Mark,
    next_move: Option<Edge>,
    /// The node that last wrote each entry of the table.
    writers: HashMap<u64, NodeId>,
    /// The node that has just returned.
    returned: (Option<NodeId>, Bound),
}

struct Frame {
    id: Option<NodeId>,
    mover: Mark,
    window: Window,
    /// `None` until a move has been tried.
    best: Option<Score>,
    /// The mover is sure to get the best score.
    attained: bool,
    /// No move, tried or pruned, can be better for the mover than the best score.
    unsurpassed: bool,
    /// The bound with which the table has settled the node.
    recalled: Option<Bound>,
}

impl Frame {
    /// The bound that says "the mover gets at least this".
    fn at_least(&self) -> Bound {
        if self.mover == Mark::X { Bound::Lower } else { Bound::Upper }
    }

    fn at_most(&self) -> Bound {
        if self.mover == Mark::X { Bound::Upper } else { Bound::Lower }
    }

    fn bound(&self) -> Bound {
        self.recalled.unwrap_or(match (self.attained, self.unsurpassed) {
            (true, true) => Bound::Exact,
            (true, false) => self.at_least(),
            (false, _) => self.at_most(),
        })
    }
}

impl Recorder {
    pub fn new(first_mover: Mark, extent: Extent) -> Self {
        Self {
            extent,
            nodes: Vec::new(),
            steps: Vec::new(),
            truncated: false,
            path: Vec::new(),
            first_mover,
            next_move: None,
            writers: HashMap::new(),
            returned: (None, Bound::Exact),
        }
    }

    /// The nodes, the steps, and whether the cap was reached.
    pub fn finish(mut self) -> (Vec<Node>, Vec<Step>, bool) {
        // A stopped search leaves its path open.
        let end = NodeId(self.nodes.len() as u32);
        for id in self.path.iter().filter_map(|frame| frame.id) {
            self.nodes[id.index()].end = end;
        }
        (self.nodes, self.steps, self.truncated)
    }

    fn add_step(&mut self, kind: StepKind, node: NodeId) -> u32 {
        self.steps.push(Step { kind, node });
        self.steps.len() as u32 - 1
    }

    fn add_node(&mut self, edge: Option<Edge>, kind: NodeKind, window: Window, step: u32) {
        let parent = self.path.last().and_then(|frame| frame.id).unwrap_or(NodeId::ROOT);
        let node = Node::new(NodeId(self.nodes.len() as u32), parent, edge, self.path.len(), kind);
        self.nodes.push(Node { window, first_step: step, ..node });
    }

    fn add_backup(&mut self, kind: StepKind, best: Score, window: Window) {
        if let Some(child) = self.returned.0 {
            let step = self.add_step(kind, child);
            self.nodes[child.index()].backup = Some(Backup { step, best, window });
        }
    }

    /// Whether the nodes below the open one lie past the last level. If so, counts `nodes` of them.
    fn count_if_too_deep(&mut self, nodes: usize) -> bool {
        let Some(last) = self.path.get(self.extent.levels) else { return false };
        if let Some(id) = last.id {
            self.nodes[id.index()].unrecorded += nodes as u64;
        }
        true
    }

    fn has_room(&mut self) -> bool {
        self.truncated |= self.nodes.len() >= self.extent.nodes;
        !self.truncated
    }
}

impl<Move: Copy + Into<Edge>> Observer<Move> for &mut Recorder {
    fn trying(&mut self, played: Move) {
        self.next_move = Some(played.into());
    }

    fn entered(&mut self, window: Window) {
        let is_kept = !self.count_if_too_deep(1) && self.has_room();
        let id = is_kept.then_some(NodeId(self.nodes.len() as u32));
        if let Some(id) = id {
            let step = self.add_step(StepKind::Enter, id);
            self.add_node(self.next_move, NodeKind::Branch, window, step);
        }
        let mover = self.path.last().map_or(self.first_mover, |parent| parent.mover.opponent());
        self.path.push(Frame {
            id,
            mover,
            window,
            best: None,
            attained: true,
            unsurpassed: true,
            recalled: None,
        });
    }

    fn backed_up(&mut self, best: Score, window: Window) {
        let Some(frame) = self.path.last_mut() else { return };
        let (_, child_bound) = self.returned;
        let improved = Some(best) != frame.best;
        if improved {
            frame.attained = child_bound != frame.at_most();
        }
        frame.unsurpassed &= child_bound != frame.at_least();
        (frame.best, frame.window) = (Some(best), window);
        self.add_backup(if improved { StepKind::Improve } else { StepKind::Keep }, best, window);
    }

    fn added(&mut self, sum: Score) {
        self.path.last_mut().into_iter().for_each(|frame| frame.best = Some(sum));
        self.add_backup(StepKind::Add, sum, Window::FULL);
    }

    fn cut(&mut self, skipped: &[Move]) {
        let Some(frame) = self.path.last_mut().filter(|_| !skipped.is_empty()) else { return };
        frame.unsurpassed = false;
        let Frame { id, window, .. } = *frame;
        let is_kept = !self.count_if_too_deep(skipped.len()) && !self.truncated;
        if let Some(id) = id.filter(|_| is_kept) {
            let step = self.add_step(StepKind::Cut, id);
            for &played in skipped {
                self.add_node(Some(played.into()), NodeKind::Pruned, window, step);
            }
        }
    }

    fn stored(&mut self, key: u64) {
        match self.path.last().and_then(|frame| frame.id) {
            Some(id) => self.writers.insert(key, id),
            None => self.writers.remove(&key),
        };
    }

    fn recalled(&mut self, key: u64, bound: Bound) {
        let Some(frame) = self.path.last_mut() else { return };
        frame.recalled = Some(bound);
        if let Some(id) = frame.id {
            self.nodes[id.index()].repeats = self.writers.get(&key).copied();
        }
    }

    fn left(&mut self, choice: Choice<Move>) {
        let Some(frame) = self.path.pop() else { return };
        self.returned = (frame.id, frame.bound());
        let Some(id) = frame.id else { return };
        let (kind, step) = match frame.best {
            None if frame.recalled.is_some() => (NodeKind::Repeat, StepKind::Score),
            None => (NodeKind::Leaf, StepKind::Score),
            Some(_) => (NodeKind::Branch, StepKind::Return),
        };
        let last_step = self.add_step(step, id);
        let end = NodeId(self.nodes.len() as u32);
        let node = &mut self.nodes[id.index()];
        (node.kind, node.end, node.last_step) = (kind, end, last_step);
        node.best = choice.played.map(Into::into);
        node.result = Some((choice.score, frame.bound()));
    }
}
