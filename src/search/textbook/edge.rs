use std::fmt;

use smallvec::SmallVec;

use super::abstract_tree::vertex::Vertex;
use crate::rules::Cell;

pub(crate) type Moves<Move> = SmallVec<[Move; 32]>;

/// What leads to a node: a move in a game, or the choice of a child in an abstract tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Edge {
    /// A mark is put here.
    Cell(Cell),
    /// This child is chosen.
    Vertex(Vertex),
}

impl Edge {
    pub(super) fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::Vertex(_) => None,
        }
    }
}

impl From<Cell> for Edge {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Vertex> for Edge {
    fn from(vertex: Vertex) -> Self {
        Self::Vertex(vertex)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Vertex(vertex) => vertex.fmt(f),
        }
    }
}
