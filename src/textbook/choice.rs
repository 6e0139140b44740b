use super::score::Score;
use crate::board::{Cell, Mark};

/// What a node returns: a score, and the move that gives it unless the node is a leaf.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub score: Score,
    pub cell: Option<Cell>,
}

impl Choice {
    pub fn worst_for(mover: Mark) -> Self {
        Self { score: Score::worst_for(mover), cell: None }
    }
}
