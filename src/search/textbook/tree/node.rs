use crate::rules::Cell;
use crate::search::textbook::edge::Edge;
use crate::search::textbook::mcts::Tally;
use crate::search::textbook::score::{Bound, Score, Window};

/// A node's place in its [`Tree`](super::Tree).
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    /// The position that was searched.
    pub const ROOT: Self = Self(0);

    /// The node's number in the order of the search, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What the search did with a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum NodeKind {
    /// Tried its moves.
    Branch,
    /// Scored it at once: the game is over, or the depth limit is reached.
    Leaf,
    /// Never visited it, because of a cut-off above it.
    Pruned,
    /// Found its score in the transposition table.
    Repeat,
}

/// What a parent held just after it had backed up one child's score.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(super) struct Backup {
    pub step: u32,
    pub best: Score,
    pub window: Window,
}

/// A position in a recorded search.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Node {
    pub(super) parent: NodeId,
    /// The first node after this one's descendants.
    pub(super) end: NodeId,
    pub(super) edge: Option<Edge>,
    pub(super) best: Option<Edge>,
    pub(super) repeats: Option<NodeId>,
    pub(super) depth: u16,
    pub(super) kind: NodeKind,
    pub(super) window: Window,
    /// In a completed tree, a pruned node has its minimax value here.
    pub(super) result: Option<(Score, Bound)>,
    pub(super) first_step: u32,
    pub(super) last_step: u32,
    pub(super) backup: Option<Backup>,
    /// On the last level that is recorded, the nodes below this one.
    pub(super) unrecorded: u64,
}

impl Node {
    /// The step of what never happens.
    pub(super) const NEVER: u32 = u32::MAX;

    /// One that has no children yet, and that the search has not reached.
    pub(super) fn new(
        id: NodeId,
        parent: NodeId,
        edge: Option<Edge>,
        depth: usize,
        kind: NodeKind,
    ) -> Self {
        Self {
            parent,
            end: NodeId(id.0 + 1),
            edge,
            best: None,
            repeats: None,
            depth: depth as u16,
            kind,
            window: Window::FULL,
            result: None,
            first_step: Self::NEVER,
            last_step: Self::NEVER,
            backup: None,
            unrecorded: 0,
        }
    }

    /// The node above; `None` at the root.
    pub fn parent(&self) -> Option<NodeId> {
        self.edge.map(|_| self.parent)
    }

    /// The move that leads here; `None` at the root, and in an abstract tree.
    pub fn cell(&self) -> Option<Cell> {
        self.edge?.cell()
    }

    /// What leads here; `None` at the root.
    pub fn edge(&self) -> Option<Edge> {
        self.edge
    }

    /// For a [repeat](NodeKind::Repeat), the node that last wrote its entry in the table, if that is recorded.
    pub fn repeats(&self) -> Option<NodeId> {
        self.repeats
    }

    /// The plies below the root.
    pub fn depth(&self) -> usize {
        self.depth.into()
    }

    /// What the search did here.
    pub fn kind(&self) -> NodeKind {
        self.kind
    }

    /// Alpha and beta on arrival, or for a pruned move the pair that cut it.
    pub fn window(&self) -> Window {
        self.window
    }

    /// The score that the node returned; `None` if it was pruned or the search was stopped in it.
    pub fn result(&self) -> Option<(Score, Bound)> {
        self.result.filter(|_| self.kind != NodeKind::Pruned)
    }

    /// The index of the step that reaches the node, or that prunes it.
    pub fn first_step(&self) -> usize {
        self.first_step as usize
    }
}

/// A node part-way through the search.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the variants document their fields")]
pub enum NodeState {
    /// Not reached yet.
    Ahead,
    /// Being searched, with the best score or a chance node's sum so far, and the current alpha and beta.
    Open { best: Option<Score>, window: Window },
    /// Finished, with its score and the last alpha and beta that it held.
    Done { score: Score, bound: Bound, window: Window },
    /// Cut off.
    Pruned,
    /// In the tree of a Monte Carlo search, with its tally for the side that chose it.
    Sampled(Tally),
}

/// One thing that the search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// What it did.
    pub kind: StepKind,
    /// Where it did it.
    pub node: NodeId,
}

/// The things that a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum StepKind {
    /// Arrives at the node.
    Enter,
    /// Scores the node as a leaf, or from the table.
    Score,
    /// The node's parent takes the node's score as its best so far.
    Improve,
    /// The node's parent keeps an earlier score that is at least as good.
    Keep,
    /// Skips the node's remaining moves.
    Cut,
    /// Returns the node's best score.
    Return,
    /// The node's parent, a chance node, adds the node's share to its sum.
    Add,
    /// Monte Carlo tree search goes on to the node, which is already in its tree.
    Select,
    /// Adds the node to that tree.
    Expand,
    /// Plays at random from the node to the end.
    PlayOut,
    /// Counts the result at the node and at all above it.
    BackUp,
}
