//! What a Monte Carlo search leaves beside its nodes.

use crate::search::textbook::edge::Edge;

/// A random game from a node to the end.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Playout {
    /// Its first moves.
    pub moves: Vec<Edge>,
    /// The number of all its moves.
    pub length: usize,
    /// X's share of the point.
    pub share: f64,
    /// The positions that the search has visited by its end.
    pub visited: u64,
    pub(super) step: u32,
}

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(super) struct Sampling {
    pub playouts: Vec<Playout>,
    /// For each node, the steps that counted a visit, and X's wins after each.
    pub histories: Vec<Vec<(u32, f64)>>,
}
