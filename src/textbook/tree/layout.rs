use std::ops::Range;

use super::model::Tree;
use super::node::NodeId;
use crate::variants::Variant;

/// Where a tree's nodes go. Each shown node without shown children gets a column of its own, and
/// a parent stands midway between its first and last child.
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
    open: bool,
}

impl Layout {
    /// Lays out `tree` without the descendants of folded nodes.
    pub fn new(tree: &Tree<impl Variant>, is_folded: &dyn Fn(NodeId) -> bool) -> Self {
        let mut places = vec![Place::default(); tree.nodes.len()];
        let mut shown = Vec::new();
        let mut column = 0;
        let mut id = NodeId::ROOT;
        while let Some(node) = tree.nodes.get(id.index()) {
            let open = tree.descendants(id) > 0 && !is_folded(id);
            let centre = f64::from(column) + 0.5;
            places[id.index()] =
                Place { first: column, end: column + 1, centre, deepest: node.depth, open };
            shown.push(id);
            column += u32::from(!open);
            id = if open { NodeId(id.0 + 1) } else { node.end };
        }
        for &id in shown.iter().rev() {
            if places[id.index()].open {
                let first = places[id.index() + 1];
                let last = tree.children(id).last().map_or(first, |last| places[last.index()]);
                let deepest = tree.children(id).map(|child| places[child.index()].deepest).max();
                let place = &mut places[id.index()];
                place.deepest = deepest.unwrap_or(place.deepest);
                (place.end, place.centre) = (last.end, first.centre.midpoint(last.centre));
            }
        }
        Self { places, shown }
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
