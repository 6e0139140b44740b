use std::collections::VecDeque;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::vertex::Vertex;
use crate::rules::Mark;
use crate::search::textbook::score::Score;

/// A game tree that is nothing but its shape and the numbers at its leaves.
///
/// ```
/// use tictactree::textbook::tree::{Extent, Tree};
/// use tictactree::textbook::{AbstractTree, Algorithm, Options};
/// use tictactree::{Control, Limits};
///
/// let tree: AbstractTree = "[[3,12,8],[2,4,6],[14,5,2]]".parse()?;
/// let (options, limits) = (Options::new(), Limits::new());
/// let search = Tree::record(Algorithm::AlphaBeta, tree, options, Extent::FULL, limits, &Control::new());
/// assert_eq!(search.answer().score.and_then(|score| score.points()), Some(3.0));
/// assert_eq!(search.pruned_leaves(), [4, 5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Methods that take a [`Vertex`] panic if it comes from a larger tree.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct AbstractTree {
    /// Level by level, so a node's children stand together.
    entries: Arc<[Entry]>,
    first: Mark,
}

#[derive(Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
struct Entry {
    parent: Option<Vertex>,
    children: Range<u32>,
    /// A leaf's number.
    score: Option<Score>,
}

/// The form in which a tree is read and edited. No list is empty.
pub(super) enum Nested {
    Leaf(Score),
    List(Vec<Nested>),
}

impl AbstractTree {
    /// The most nodes, leaves included.
    pub const MAX_NODES: usize = 100_000;
    /// The most levels below the root.
    pub const MAX_DEPTH: usize = 32;

    pub(super) fn from_nested(root: Nested, first: Mark) -> Self {
        let mut entries = Vec::new();
        let mut waiting = VecDeque::from([(None, root)]);
        while let Some((parent, nested)) = waiting.pop_front() {
            let vertex = Vertex(entries.len() as u32);
            let start = vertex.0 + 1 + waiting.len() as u32;
            entries.push(match nested {
                Nested::Leaf(score) => Entry { parent, children: 0..0, score: Some(score) },
                Nested::List(list) => {
                    let children = start..start + list.len() as u32;
                    waiting.extend(list.into_iter().map(|child| (Some(vertex), child)));
                    Entry { parent, children, score: None }
                }
            });
        }
        Self { entries: entries.into(), first }
    }

    /// A tree whose leaves all lie `depth` levels down. `leaf` gives their numbers from the left.
    pub(crate) fn even(depth: usize, branching: usize, leaf: &mut dyn FnMut() -> Score) -> Self {
        fn grow(depth: usize, branching: usize, leaf: &mut dyn FnMut() -> Score) -> Nested {
            if depth == 0 {
                return Nested::Leaf(leaf());
            }
            Nested::List((0..branching).map(|_| grow(depth - 1, branching, leaf)).collect())
        }
        Self::from_nested(grow(depth, branching, leaf), Mark::X)
    }

    /// X if the root is MAX, as it is by default, and O if it is MIN.
    pub fn first(&self) -> Mark {
        self.first
    }

    /// The same tree with another side at the root.
    #[must_use]
    pub fn with_first(self, first: Mark) -> Self {
        Self { first, ..self }
    }

    /// Every node, level by level.
    pub fn vertices(&self) -> impl DoubleEndedIterator<Item = Vertex> + ExactSizeIterator + use<> {
        (0..self.entries.len() as u32).map(Vertex)
    }

    /// The node above; `None` at the root.
    pub fn parent(&self, vertex: Vertex) -> Option<Vertex> {
        self.entries[vertex.index()].parent
    }

    /// The nodes below, from the left.
    pub fn children(
        &self,
        vertex: Vertex,
    ) -> impl DoubleEndedIterator<Item = Vertex> + ExactSizeIterator + use<> {
        self.entries[vertex.index()].children.clone().map(Vertex)
    }

    /// A leaf's number; `None` for any other node.
    pub fn leaf(&self, vertex: Vertex) -> Option<Score> {
        self.entries[vertex.index()].score
    }

    /// The leaves from the left.
    pub fn leaves(&self) -> Vec<Vertex> {
        let mut leaves = Vec::new();
        let mut waiting = vec![Vertex::ROOT];
        while let Some(vertex) = waiting.pop() {
            leaves.extend(self.leaf(vertex).map(|_| vertex));
            waiting.extend(self.children(vertex).rev());
        }
        leaves
    }

    /// The levels between the root and a node.
    pub fn depth(&self, vertex: Vertex) -> usize {
        std::iter::successors(self.parent(vertex), |&it| self.parent(it)).count()
    }

    pub(super) fn turn(&self, vertex: Vertex) -> Mark {
        if self.depth(vertex).is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    /// A node and all below it as nested lists, which are also JSON.
    pub fn text(&self, vertex: Vertex) -> String {
        match self.leaf(vertex).and_then(Score::points) {
            Some(points) => points.to_string(),
            None => {
                let children: Vec<_> = self.children(vertex).map(|it| self.text(it)).collect();
                format!("[{}]", children.join(","))
            }
        }
    }
}

/// The nested lists. They do not say who is at the root.
impl fmt::Display for AbstractTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Vertex::ROOT))
    }
}
