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
        // Nodes are numbered level by level, so none before the edited one gets another number.
        let selected = match edit {
            Edit::SetLeaf(_) | Edit::AddChild => vertex,
            Edit::Remove => self.parent(vertex)?,
            Edit::MoveLeft => Vertex(vertex.0 - 1),
            Edit::MoveRight => Vertex(vertex.0 + 1),
        };
        Some((Self::from_nested(self.copy(Vertex::ROOT, vertex, edit), self.first()), selected))
    }

    /// The node `at` and all below it, with `edit` made at `target`.
    fn copy(&self, at: Vertex, target: Vertex, edit: Edit) -> Nested {
        let mut children: Vec<_> =
            self.children(at).map(|it| self.copy(it, target, edit)).collect();
        let mut score = self.leaf(at).unwrap_or(Score::DRAW);
        match (edit, self.children(at).position(|child| child == target)) {
            (Edit::SetLeaf(new), _) if at == target => score = new,
            (Edit::AddChild, _) if at == target => children.push(Nested::Leaf(score)),
            (Edit::Remove, Some(place)) => {
                children.remove(place);
                score = self.leaf(target).unwrap_or(Score::DRAW);
            }
            (Edit::MoveLeft, Some(place)) => children.swap(place, place - 1),
            (Edit::MoveRight, Some(place)) => children.swap(place, place + 1),
            _ => {}
        }
        if children.is_empty() { Nested::Leaf(score) } else { Nested::List(children) }
    }
}
