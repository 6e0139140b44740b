//! How a recorded search is told: who chooses where, the nodes' names, and whose scores are shown.

use super::model::Tree;
use super::node::NodeId;
use super::role::Role;
use crate::game::Algorithm;
use crate::rules::{Mark, Variant};
use crate::search::textbook::edge::Edge;
use crate::search::textbook::notation::ScoreNotation;
use crate::search::textbook::odds::Odds;
use crate::support::language::Language;

impl Tree {
    /// What a node does with the scores of its children.
    pub fn role(&self, id: NodeId) -> Role {
        let is_chance = match self.root.abstract_tree().zip(self.vertex(id)) {
            Some((tree, vertex)) => tree.is_chance(vertex),
            None => self.algorithm == Algorithm::Expectimax && self.turn(id) != self.root.turn(),
        };
        if is_chance { Role::Chance } else { Role::of(self.turn(id)) }
    }

    /// The role whose shape a node is drawn in. Under negamax every node takes the highest.
    pub fn shape(&self, id: NodeId) -> Role {
        if self.options.negamax { Role::Max } else { self.role(id) }
    }

    /// The role of all the nodes on a level. `None` if they differ, or are an abstract tree's leaves.
    pub fn level(&self, depth: usize) -> Option<Role> {
        self.levels.get(depth).copied().flatten()
    }

    pub(super) fn with_levels(mut self) -> Self {
        let mut roles: Vec<Vec<Role>> = Vec::new();
        for id in self.ids().filter(|&id| !self.is_given(id)) {
            let (depth, role) = (self.node(id).depth(), self.role(id));
            roles.resize(roles.len().max(depth + 1), Vec::new());
            if !roles[depth].contains(&role) {
                roles[depth].push(role);
            }
        }
        self.levels =
            roles.iter().map(|it| it.first().copied().filter(|_| it.len() == 1)).collect();
        self
    }

    /// Whether a node is a leaf of an abstract tree.
    pub fn is_given(&self, id: NodeId) -> bool {
        let place = self.root.abstract_tree().zip(self.vertex(id));
        place.is_some_and(|(tree, vertex)| tree.children(vertex).len() == 0)
    }

    /// What is written in such a leaf: its number, or the letter of an unknown one.
    pub fn given(&self, id: NodeId, language: Language) -> Option<String> {
        let (tree, vertex) = self.root.abstract_tree().zip(self.vertex(id))?;
        let number = tree.leaf(vertex).map(|score| self.notation(id, language).score(score));
        number.or(tree.unknown(vertex).map(String::from))
    }

    /// The number of a node's moves, whether or not the search has tried them.
    pub fn move_count(&self, id: NodeId) -> usize {
        match self.root.abstract_tree().zip(self.vertex(id)) {
            Some((tree, vertex)) => tree.children(vertex).len(),
            None => self.state_at(id).map_or(0, |state| state.legal_cells().count()),
        }
    }

    /// The odds of a chance node's child.
    pub fn odds(&self, id: NodeId) -> Option<Odds> {
        let parent = self.node(id).parent().filter(|&it| self.role(it) == Role::Chance)?;
        match self.root.abstract_tree().zip(self.vertex(id)) {
            Some((tree, vertex)) => tree.odds(vertex),
            None => Some(Odds::one_in(self.move_count(parent))),
        }
    }

    /// A cell, or the name of an abstract tree's node.
    pub fn edge_name(&self, edge: Edge) -> String {
        match (edge, self.root.abstract_tree()) {
            (Edge::Vertex(vertex), Some(tree)) => tree.name(vertex),
            _ => edge.to_string(),
        }
    }

    /// The same for the move into a node. A position's root has no name.
    pub fn name(&self, id: NodeId) -> String {
        let edge = self.vertex(id).map(Edge::Vertex).or(self.node(id).edge());
        edge.map(|edge| self.edge_name(edge)).unwrap_or_default()
    }

    /// The same for the move that the root has chosen.
    pub fn best_name(&self) -> Option<String> {
        self.best_move().map(|edge| self.edge_name(edge))
    }

    /// Whether a node's scores are shown from O's side.
    pub fn is_negated(&self, id: NodeId) -> bool {
        self.options.negamax && self.turn(id) == Mark::O
    }

    /// How a node's scores are written.
    pub fn notation(&self, id: NodeId, language: Language) -> ScoreNotation {
        ScoreNotation { is_negated: self.is_negated(id), ..self.root.notation(language) }
    }
}
