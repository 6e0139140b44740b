//! Changes to one node of a tree.

use super::model::{AbstractTree, Content, Nested};
use super::vertex::Vertex;
use crate::search::textbook::score::Score;

/// A change to a node. A chance node that gains or loses a child gets equal odds.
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
    /// Makes it a chance node, or a player's again.
    ToggleChance,
}

impl AbstractTree {
    /// Whether `edit` can be made at `vertex`.
    pub fn allows(&self, vertex: Vertex, edit: Edit) -> bool {
        if vertex.index() >= self.vertices().len() {
            return false;
        }
        let siblings = || self.parent(vertex).into_iter().flat_map(|it| self.children(it));
        match edit {
            Edit::SetLeaf(_) => self.children(vertex).len() == 0,
            Edit::ToggleChance => self.children(vertex).len() > 0,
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
            Edit::SetLeaf(_) | Edit::AddChild | Edit::ToggleChance => vertex,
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
        let (mut label, count) = (self.label(at).clone(), children.len());
        let number = |vertex| self.leaf(vertex).unwrap_or(Score::DRAW);
        match (edit, self.children(at).position(|child| child == target)) {
            (Edit::SetLeaf(new), _) if at == target => label.content = Content::Number(new),
            (Edit::AddChild, _) if at == target => children.push(Nested::leaf(number(at))),
            (Edit::ToggleChance, _) if at == target => {
                label.content = if self.is_chance(at) { Content::Choice } else { Content::Chance };
            }
            (Edit::Remove, Some(place)) => _ = children.remove(place),
            (Edit::MoveLeft, Some(place)) => children.swap(place, place - 1),
            (Edit::MoveRight, Some(place)) => children.swap(place, place + 1),
            _ => {}
        }
        match (count, children.len()) {
            (0, 1..) => label.content = Content::Choice,
            (1.., 0) => label.content = Content::Number(number(target)),
            _ => {}
        }
        if children.len() != count || label.content != Content::Chance {
            children.iter_mut().for_each(|child| child.label.odds = None);
        }
        Nested { label, children }
    }
}
