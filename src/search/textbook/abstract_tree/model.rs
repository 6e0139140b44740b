use std::collections::{HashSet, VecDeque};
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::vertex::Vertex;
use crate::rules::Mark;
use crate::search::textbook::odds::Odds;
use crate::search::textbook::score::Score;

/// A game tree that is nothing but its shape, the numbers at its leaves, and any odds of chance.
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
    has_chance: bool,
}

#[derive(Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
struct Entry {
    parent: Option<Vertex>,
    children: Range<u32>,
    label: Label,
    /// The side that is not at the root chooses here, or next.
    is_second: bool,
    /// Another node has been given this one's letter as its name.
    is_primed: bool,
}

/// What is written at a node.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Label {
    pub name: Option<Box<str>>,
    /// Below a chance node, unless all are equal.
    pub odds: Option<Odds>,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) enum Content {
    Number(Score),
    /// `?` or a letter.
    Unknown(Box<str>),
    Choice,
    Chance,
}

/// The form in which a tree is read and edited. Only a leaf has no children.
pub(crate) struct Nested {
    pub(super) label: Label,
    pub(super) children: Vec<Nested>,
}

impl Nested {
    pub(super) fn new(content: Content, children: Vec<Self>) -> Self {
        Self { label: Label { name: None, odds: None, content }, children }
    }

    pub fn leaf(score: Score) -> Self {
        Self::new(Content::Number(score), Vec::new())
    }

    pub fn choice(children: impl Iterator<Item = Self>) -> Self {
        Self::new(Content::Choice, children.collect())
    }

    pub fn chance(outcomes: impl Iterator<Item = (Odds, Self)>) -> Self {
        let with_odds =
            |(odds, it): (Odds, Self)| Self { label: Label { odds: Some(odds), ..it.label }, ..it };
        Self::new(Content::Chance, outcomes.map(with_odds).collect())
    }
}

impl AbstractTree {
    /// The most nodes, leaves included.
    pub const MAX_NODES: usize = 100_000;
    /// The most levels below the root.
    pub const MAX_DEPTH: usize = 32;

    pub(crate) fn from_nested(root: Nested, first: Mark) -> Self {
        let mut entries = Vec::new();
        let mut waiting = VecDeque::from([(None, false, root)]);
        while let Some((parent, is_second, Nested { label, children })) = waiting.pop_front() {
            let vertex = Vertex(entries.len() as u32);
            let start = vertex.0 + 1 + waiting.len() as u32;
            let range = start..start + children.len() as u32;
            let below = is_second != (label.content != Content::Chance);
            waiting.extend(children.into_iter().map(|child| (Some(vertex), below, child)));
            entries.push(Entry { parent, children: range, label, is_second, is_primed: false });
        }
        let names: HashSet<_> = entries.iter().filter_map(|it| it.label.name.clone()).collect();
        for (index, entry) in (0..).zip(&mut entries).filter(|_| !names.is_empty()) {
            entry.is_primed = names.contains(Vertex(index).to_string().as_str());
        }
        let has_chance = entries.iter().any(|it| it.label.content == Content::Chance);
        Self { entries: entries.into(), first, has_chance }
    }

    /// A tree whose leaves all lie `depth` levels down. `leaf` gives their numbers from the left.
    pub(crate) fn even(depth: usize, branching: usize, leaf: &mut dyn FnMut() -> Score) -> Self {
        fn grow(depth: usize, branching: usize, leaf: &mut dyn FnMut() -> Score) -> Nested {
            if depth == 0 {
                return Nested::leaf(leaf());
            }
            Nested::choice((0..branching).map(|_| grow(depth - 1, branching, leaf)))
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

    pub(super) fn label(&self, vertex: Vertex) -> &Label {
        &self.entries[vertex.index()].label
    }

    /// A leaf's number; `None` for an unknown leaf, and for any other node.
    pub fn leaf(&self, vertex: Vertex) -> Option<Score> {
        match self.label(vertex).content {
            Content::Number(score) => Some(score),
            _ => None,
        }
    }

    /// The `?` or the letter of a leaf that has no number.
    pub fn unknown(&self, vertex: Vertex) -> Option<&str> {
        match &self.label(vertex).content {
            Content::Unknown(symbol) => Some(symbol),
            _ => None,
        }
    }

    /// Whether chance picks one of the node's children.
    pub fn is_chance(&self, vertex: Vertex) -> bool {
        self.label(vertex).content == Content::Chance
    }

    /// Whether it does at any node.
    pub fn has_chance(&self) -> bool {
        self.has_chance
    }

    /// The odds of a chance node's child.
    pub fn odds(&self, vertex: Vertex) -> Option<Odds> {
        let parent = self.parent(vertex).filter(|&parent| self.is_chance(parent))?;
        Some(self.label(vertex).odds.unwrap_or(Odds::one_in(self.children(parent).len())))
    }

    /// The name that a node was given, or else its letter.
    pub fn name(&self, vertex: Vertex) -> String {
        match &self.entries[vertex.index()] {
            Entry { label: Label { name: Some(name), .. }, .. } => name.to_string(),
            Entry { is_primed: true, .. } => format!("{vertex}′"),
            _ => vertex.to_string(),
        }
    }

    /// The leaves from the left.
    pub fn leaves(&self) -> Vec<Vertex> {
        let mut leaves = Vec::new();
        let mut waiting = vec![Vertex::ROOT];
        while let Some(vertex) = waiting.pop() {
            leaves.extend((self.children(vertex).len() == 0).then_some(vertex));
            waiting.extend(self.children(vertex).rev());
        }
        leaves
    }

    /// The levels between the root and a node.
    pub fn depth(&self, vertex: Vertex) -> usize {
        std::iter::successors(self.parent(vertex), |&it| self.parent(it)).count()
    }

    /// The side that chooses at a node, or after a chance node.
    pub fn turn(&self, vertex: Vertex) -> Mark {
        if self.entries[vertex.index()].is_second { self.first.opponent() } else { self.first }
    }

    /// A node and all below it as nested lists. With nothing but finite numbers they are also JSON.
    pub fn text(&self, vertex: Vertex) -> String {
        let Label { name, content, .. } = self.label(vertex);
        let child = |it| match self.label(it).odds {
            Some(odds) => format!("{odds}:{}", self.text(it)),
            None => self.text(it),
        };
        let list = || self.children(vertex).map(child).collect::<Vec<_>>().join(",");
        let text = match content {
            Content::Number(score) => match score.points() {
                Some(points) => points.to_string(),
                None => if *score > Score::DRAW { "inf" } else { "-inf" }.to_owned(),
            },
            Content::Unknown(symbol) => symbol.to_string(),
            Content::Choice => format!("[{}]", list()),
            Content::Chance => format!("chance[{}]", list()),
        };
        name.as_ref().map(|name| format!("{name}={text}")).unwrap_or(text)
    }
}

/// The nested lists. They do not say who is at the root.
impl fmt::Display for AbstractTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Vertex::ROOT))
    }
}
