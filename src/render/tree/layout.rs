use std::ops::Range;

use crate::search::textbook::tree::{NodeId, NodeKind, Tree};

/// A node with more moves than this can be thinned to the few that matter.
const MANY_MOVES: usize = 12;
/// Of the visited moves of a thinned node, so many stay.
const KEPT_MOVES: usize = 3;

/// Where a tree's nodes go. Each shown node without shown children gets a column of its own, and
/// a parent stands midway between its first and last child. The moves that are left out of a
/// thinned node share one more column.
pub struct Layout {
    places: Vec<Place>,
    shown: Vec<NodeId>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    first: u32,
    end: u32,
    centre: f64,
    deepest: u16,
    left_out: u16,
    open: bool,
}

impl Tree {
    /// Whether a node has too many moves to draw side by side. An abstract tree is drawn as it was given.
    pub fn has_many_moves(&self, id: NodeId) -> bool {
        self.root().state().is_some() && self.children(id).nth(MANY_MOVES).is_some()
    }

    /// The moves to keep where there are too many: the most visited, or the last that were the best so far, the
    /// runners-up if those are too few, and one that was cut.
    pub fn main_moves(&self, id: NodeId) -> Vec<NodeId> {
        let (mut visited, pruned): (Vec<NodeId>, Vec<NodeId>) =
            self.children(id).partition(|&child| self.node(child).kind() != NodeKind::Pruned);
        let mover = self.turn(id);
        visited.sort_by_cached_key(|&child| {
            let worth = self.node(child).result().map(|(score, _)| score.worth_to(mover));
            std::cmp::Reverse((self.tally(child, usize::MAX).visits, self.was_best(child), worth))
        });
        visited.into_iter().take(KEPT_MOVES).chain(pruned.first().copied()).collect()
    }
}

impl Layout {
    /// Lays out `tree` without the descendants of folded nodes.
    pub fn new(tree: &Tree, is_folded: &dyn Fn(NodeId) -> bool) -> Self {
        Self::thinned(tree, is_folded, &|_| None)
    }

    /// The same, with only the moves that `kept` lists for a node, if it lists any.
    pub fn thinned(
        tree: &Tree,
        is_folded: &dyn Fn(NodeId) -> bool,
        kept: &dyn Fn(NodeId) -> Option<Vec<NodeId>>,
    ) -> Self {
        let mut layout =
            Self { places: vec![Place::default(); tree.ids().len()], shown: Vec::new() };
        layout.place(tree, NodeId::ROOT, 0, is_folded, kept);
        layout
    }

    /// Places a node and its descendants, from the column `first` on.
    fn place(
        &mut self,
        tree: &Tree,
        id: NodeId,
        first: u32,
        is_folded: &dyn Fn(NodeId) -> bool,
        kept: &dyn Fn(NodeId) -> Option<Vec<NodeId>>,
    ) -> Place {
        self.shown.push(id);
        let centre = f64::from(first) + 0.5;
        let deepest = tree.node(id).depth() as u16;
        let mut place = Place { first, end: first + 1, centre, deepest, left_out: 0, open: false };
        if tree.descendants(id) > 0 && !is_folded(id) {
            (place.end, place.open) = (first, true);
            let (moves, mut centres) = (kept(id), Vec::new());
            for child in tree.children(id) {
                if moves.as_ref().is_some_and(|moves| !moves.contains(&child)) {
                    place.left_out += 1;
                    continue;
                }
                let below = self.place(tree, child, place.end, is_folded, kept);
                (place.end, place.deepest) = (below.end, place.deepest.max(below.deepest));
                centres.push(below.centre);
            }
            if place.left_out > 0 {
                centres.push(f64::from(place.end) + 0.5);
                place.end += 1;
            }
            place.centre = centres[0].midpoint(centres[centres.len() - 1]);
        }
        self.places[id.index()] = place;
        place
    }

    /// How many of a node's moves are left out, and the middle of the column that stands for them.
    pub fn left_out(&self, id: NodeId) -> Option<(usize, f64)> {
        let place = self.places[id.index()];
        (place.left_out > 0).then(|| (place.left_out.into(), f64::from(place.end) - 0.5))
    }

    /// Whether a node is drawn.
    pub fn shows(&self, id: NodeId) -> bool {
        !self.span(id).is_empty()
    }

    /// The shown nodes, parents before their children.
    pub fn shown(&self) -> &[NodeId] {
        &self.shown
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.span(NodeId::ROOT).end
    }

    /// The number of levels, the root's included.
    pub fn levels(&self) -> usize {
        self.deepest(NodeId::ROOT) + 1
    }

    /// The middle of a shown node, in columns from the left edge.
    pub fn centre(&self, id: NodeId) -> f64 {
        self.places[id.index()].centre
    }

    /// The columns that a node and its descendants take; empty if it is not shown.
    pub fn span(&self, id: NodeId) -> Range<usize> {
        let place = self.places[id.index()];
        place.first as usize..place.end as usize
    }

    /// The depth of the deepest shown node among a node and its descendants.
    pub fn deepest(&self, id: NodeId) -> usize {
        self.places[id.index()].deepest.into()
    }

    /// Whether a node's children are shown.
    pub fn is_open(&self, id: NodeId) -> bool {
        self.places[id.index()].open
    }
}
