//! Changes to one node of a tree.

use super::model::{AbstractTree, Nested};
use super::vertex::Vertex;
use crate::search::textbook::score::Score;

/// A change to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Gives a leaf this number.
    SetLeaf(Score),
    /// Adds a leaf after the node's other children. A leaf hands its number down to the new one.
    AddChild,
    /// Removes the node with all below it. A parent that is left without children becomes a leaf.
    Remove,
    /// Exchanges the node with its sibling on the left.
    MoveLeft,
    /// The same on the right.
    MoveRight,
}

impl AbstractTree {
    /// Whether `edit` can be made at `vertex`.
    pub fn allows(&self, vertex: Vertex, edit: Edit) -> bool {
        if vertex.index() >= self.vertices().len() {
            return false;
        }
        let siblings = || self.parent(vertex).into_iter().flat_map(|it| self.children(it));
        match edit {
            Edit::SetLeaf(score) => self.leaf(vertex).is_some() && score.points().is_some(),
            Edit::AddChild => {
                self.vertices().len() < Self::MAX_NODES && self.depth(vertex) < Self::MAX_DEPTH
            }
            Edit::Remove => self.depth(vertex) > 1 || siblings().count() > 1,
            Edit::MoveLeft => siblings().any(|sibling| sibling < vertex),
            Edit::MoveRight => siblings().any(|sibling| sibling > vertex),
        }
    }

    /// The tree after an edit that it [allows](Self::allows), and where the node is in it then.
    /// For a node that is removed, that is its parent.
    pub fn edited(&self, vertex: Vertex, edit: Edit) -> Option<(Self, Vertex)> {
        if !self.allows(vertex, edit) {
            return None;
        }
        let mut path = self.path(vertex);
        let mut root = self.nested(Vertex::ROOT);
        match edit {
            Edit::SetLeaf(score) => *root.at(&path) = Nested::Leaf(score),
            Edit::AddChild => match root.at(&path) {
                Nested::List(children) => children.push(Nested::Leaf(Score::DRAW)),
                leaf => *leaf = Nested::List(vec![leaf.clone()]),
            },
            Edit::Remove => {
                let place = path.pop()?;
                match root.at(&path) {
                    Nested::List(children) if children.len() > 1 => _ = children.remove(place),
                    parent => *parent = Nested::Leaf(self.leaf(vertex).unwrap_or(Score::DRAW)),
                }
            }
            Edit::MoveLeft | Edit::MoveRight => {
                let place = path.pop()?;
                let other = if edit == Edit::MoveLeft { place - 1 } else { place + 1 };
                if let Nested::List(children) = root.at(&path) {
                    children.swap(place, other);
                }
                path.push(other);
            }
        }
        let tree = Self::from_nested(root, self.first());
        let moved =
            path.iter().try_fold(Vertex::ROOT, |at, &place| tree.children(at).nth(place))?;
        Some((tree, moved))
    }

    /// Which child to take at each level, from the root down.
    fn path(&self, vertex: Vertex) -> Vec<usize> {
        let Some(parent) = self.parent(vertex) else { return Vec::new() };
        let mut path = self.path(parent);
        path.push(self.children(parent).take_while(|&child| child != vertex).count());
        path
    }

    fn nested(&self, vertex: Vertex) -> Nested {
        match self.leaf(vertex) {
            Some(score) => Nested::Leaf(score),
            None => Nested::List(self.children(vertex).map(|child| self.nested(child)).collect()),
        }
    }
}

impl Nested {
    fn at(&mut self, path: &[usize]) -> &mut Self {
        match (self, path) {
            (Self::List(children), [place, rest @ ..]) => children[*place].at(rest),
            (node, _) => node,
        }
    }
}
