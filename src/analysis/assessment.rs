//! What the moves of a position are worth.

use std::time::Duration;

use crate::game::{Estimate, Value};
use crate::rules::Cell;
use crate::search::{Budget, Report};

/// What one move is worth to the side that plays it.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Assessment {
    /// The move.
    #[serde(rename = "move")]
    pub cell: Cell,
    /// What is proven about it.
    pub value: Value,
    /// For a win or loss, a number of plies within which the game ends, this move included.
    pub plies: Option<usize>,
    /// The mover's expected share of the point.
    pub estimate: Estimate,
    /// Best play from here, beginning with this move.
    pub line: Vec<Cell>,
    /// In an [`Analysis`], the move's mirror images.
    #[serde(default)]
    pub same: Vec<Cell>,
}

impl Assessment {
    /// What `report` says of its best move.
    pub fn of(Report { best, value, plies, estimate, line, .. }: Report) -> Option<Self> {
        Some(Self { cell: best?, value, plies, estimate, line, same: Vec::new() })
    }

    /// A proven move without a line.
    pub fn proven(cell: Cell, value: Value, plies: Option<usize>) -> Self {
        Self {
            cell,
            value,
            plies,
            estimate: Estimate::of(value),
            line: vec![cell],
            same: Vec::new(),
        }
    }

    /// Whether no search could add to it: it is a draw, or a win or loss with a bound on its length.
    pub fn is_settled(&self) -> bool {
        self.value == Value::Draw || self.plies.is_some()
    }

    /// Puts the better first: by estimate, then a sooner win or a later loss.
    pub(super) fn order(&self, other: &Self) -> std::cmp::Ordering {
        let length = |it: &Self| {
            let plies = it.plies.map_or(i64::from(u16::MAX), |plies| plies as i64);
            if it.value == Value::Win { plies } else { -plies }
        };
        let by_estimate = other.estimate.share().total_cmp(&self.estimate.share());
        by_estimate.then(length(self).cmp(&length(other)))
    }
}

/// The best lines of a position, as far as they are known.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The best first. A win's or a loss's line runs to the end of the game, unless a limit came first.
    pub lines: Vec<Assessment>,
    /// The other moves that are proven, whose lines may be short.
    pub others: Vec<Assessment>,
    /// How many plies ahead the search has looked.
    pub depth: usize,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

/// The runs of moves that are mirror images of each other.
pub(super) fn images_among(lines: &[Assessment]) -> impl Iterator<Item = &[Assessment]> {
    lines.chunk_by(|a, b| a.same.contains(&b.cell))
}

impl From<Report> for Analysis {
    fn from(report: Report) -> Self {
        let Report { depth, nodes, elapsed, .. } = report;
        let lines = Vec::from_iter(Assessment::of(report));
        Self { lines, others: Vec::new(), depth, nodes, elapsed }
    }
}

impl Analysis {
    /// What is proven about the best move. A move that is still open may be better than a draw.
    pub fn value(&self) -> Value {
        self.lines.first().map_or(Value::Unknown, |best| best.value)
    }

    /// The lines, with only the first of any mirror images.
    pub fn distinct(&self) -> impl Iterator<Item = &Assessment> {
        images_among(&self.lines).map(|images| &images[0])
    }

    pub(super) fn stamped(self, budget: Budget) -> Self {
        Self { nodes: budget.nodes(), elapsed: budget.elapsed(), ..self }
    }

    /// The greater is the better informed.
    pub(super) fn knowledge(&self, is_distinct: bool) -> (usize, bool, usize, usize) {
        let lines: Vec<_> =
            if is_distinct { self.distinct().collect() } else { self.lines.iter().collect() };
        let proofs = lines.iter().filter(|line| line.value != Value::Unknown).count();
        (lines.len(), self.value() != Value::Unknown, proofs, self.depth)
    }
}
