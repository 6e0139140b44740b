use super::score::Score;
use crate::rules::Mark;

/// What a node returns: a score, and the move that gives it unless the node is a leaf.
#[derive(Clone, Copy)]
pub(super) struct Choice<Move> {
    pub score: Score,
    pub played: Option<Move>,
}

impl<Move> Choice<Move> {
    pub fn worst_for(mover: Mark) -> Self {
        Self { score: Score::worst_for(mover), played: None }
    }
}
