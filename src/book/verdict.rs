//! What our analysis has found about a position.

use std::sync::Arc;

use crate::analysis::Assessment;
use crate::game::{Estimate, Value};
use crate::rules::Move;

/// What a position or a move is worth to the side that is to move, under the book's rule.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// What is proven.
    pub value: Value,
    /// For a win or loss, a number of plies within which the game ends.
    pub plies: Option<usize>,
    /// The expected share of the point.
    pub estimate: Estimate,
    /// How many plies ahead it has been searched.
    pub depth: usize,
}

impl Verdict {
    /// An estimate never claims certainty, and a proof has no other.
    pub(super) fn new(
        value: Value,
        plies: Option<usize>,
        estimate: Estimate,
        depth: usize,
    ) -> Self {
        match value {
            Value::Unknown => {
                Self { value, plies: None, estimate: estimate.short_of_proof(), depth }
            }
            _ => Self { value, plies, estimate: Estimate::of(value), depth },
        }
    }

    pub(super) fn of(it: &Assessment, depth: usize) -> Self {
        Self::new(it.value, it.plies, it.estimate, depth)
    }

    pub(super) fn is_proven(self) -> bool {
        self.value != Value::Unknown
    }

    /// The same share, with nothing proven.
    pub(super) fn unproven(self) -> Self {
        Self::new(Value::Unknown, None, self.estimate, self.depth)
    }

    /// That of the move which leads to this position.
    pub(super) fn of_last_move(self) -> Self {
        let plies = self.plies.map(|it| it + 1);
        Self::new(self.value.flipped(), plies, self.estimate.flipped(), self.depth + 1)
    }

    /// That of the position to which this move leads.
    pub(super) fn after_move(self) -> Self {
        let (plies, depth) =
            (self.plies.map(|it| it.saturating_sub(1)), self.depth.saturating_sub(1));
        Self::new(self.value.flipped(), plies, self.estimate.flipped(), depth)
    }

    /// The greater is the better: a sooner win, a higher share, a later loss.
    pub(super) fn rank(self) -> (u32, i64) {
        let plies = self.plies.map_or(i64::MAX, |it| it as i64);
        (self.estimate.share().to_bits(), if self.value == Value::Win { -plies } else { plies })
    }

    /// A proof replaces an estimate or a longer proof, and an estimate only a shallower one.
    pub(super) fn replaces(self, old: Self) -> bool {
        match (self.is_proven(), old.is_proven()) {
            (true, true) => self.plies.is_some_and(|new| old.plies.is_none_or(|old| new < old)),
            (false, false) => self.depth >= old.depth,
            (is_proven, _) => is_proven,
        }
    }
}

/// A search of the position itself, whose best moves have verdicts of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Searched {
    pub lines: usize,
    pub depth: usize,
    /// No move outside those lines seemed better than this.
    pub rest: Estimate,
}

#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub verdict: Verdict,
    pub searched: Option<Searched>,
    /// Moves that lead to the position, by which a file can name it.
    pub line: Arc<[Move]>,
}
