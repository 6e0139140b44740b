//! The weights of the evaluation network and of the move-ordering policy.

use std::sync::OnceLock;

use super::board::Board;
use super::pattern::Pattern;
use super::shape::Shape;
use super::square::Square;
use crate::board::Rules;

/// The hidden layer's size. Neuron 0 is linear; the others are clipped to `0..=ACTIVATION`.
pub(super) const HIDDEN: usize = 32;
pub(super) const ACTIVATION: i16 = 1024;
/// Output weights are in this fraction of a score point.
pub(super) const OUTPUT_DIVISOR: i32 = 1024;
/// A difference of this much between two moves' policy scores means odds of e to 1.
pub(super) const POLICY_SCALE: i32 = 64;
/// Distances beyond this all count the same.
const FAR: usize = 5;
pub(super) const OFFSETS: usize = (FAR + 1) * (FAR + 1);

/// What a pattern adds to each neuron: for the side to move, then for its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Row(pub [[i16; HIDDEN]; 2]);

impl Row {
    pub const ZERO: Self = Self([[0; HIDDEN]; 2]);
}

/// The opponent's strongest threat. Each level has its own policy.
#[derive(Clone, Copy)]
pub(super) enum ThreatLevel {
    None,
    /// A four-three or a double three is threatened.
    Combination,
    Fork,
}

impl ThreatLevel {
    pub const COUNT: usize = 3;

    #[inline]
    pub fn on(board: &Board) -> Self {
        let other = board.threat_counts(board.turn().opponent());
        if other.forks() > 0 {
            Self::Fork
        } else if other.four_threes() + other.double_threes() > 0 {
            Self::Combination
        } else {
            Self::None
        }
    }
}

/// How likely a move is to be the best: the sum of four terms, as a logarithm.
#[derive(Clone)]
pub(super) struct Policy {
    /// By the pattern that it makes, and by the pattern that it denies the opponent.
    pub patterns: [[i16; Pattern::SLOTS]; 2],
    /// By its offset from the opponent's last move, and from our own.
    pub offsets: [[i16; OFFSETS]; 2],
}

/// Numbers the offset between two cells, the same under every symmetry.
#[inline]
pub(super) fn offset_class(square: Square, from: Square) -> usize {
    static CLASSES: [u8; 2 * Square::COUNT] = {
        let mut classes = [OFFSETS as u8 - 1; 2 * Square::COUNT];
        let mut step = 0;
        while step < (2 * FAR - 1) * (2 * FAR - 1) {
            let (column, row) = (step % (2 * FAR - 1), step / (2 * FAR - 1));
            let (across, up) = (column.abs_diff(FAR - 1), row.abs_diff(FAR - 1));
            let (short, long) = if across < up { (across, up) } else { (up, across) };
            let index =
                Square::COUNT + row * Square::STRIDE + column - (FAR - 1) * (Square::STRIDE + 1);
            classes[index] = (short * (FAR + 1) + long) as u8;
            step += 1;
        }
        classes
    };
    usize::from(CLASSES[Square::COUNT + square.index() - from.index()]).min(OFFSETS - 1)
}

#[derive(Clone)]
pub(super) struct Weights {
    pub rows: Box<[Row; Pattern::SLOTS]>,
    pub bias: [i16; HIDDEN],
    pub output: [i16; HIDDEN],
    pub policy: Box<[Policy; ThreatLevel::COUNT]>,
}

impl Weights {
    /// The fitted weights where they apply, and the plain ones elsewhere.
    pub fn of(rules: Rules) -> &'static Self {
        static FITTED: OnceLock<Option<Weights>> = OnceLock::new();
        static PLAIN: OnceLock<Weights> = OnceLock::new();
        let like_gomoku = rules.k() == 5 && rules.width().min(rules.height()) >= 9;
        let load = || Self::from_bytes(include_bytes!("../../assets/engine/weights.bin"));
        let fitted = like_gomoku.then(|| FITTED.get_or_init(load).as_ref()).flatten();
        fitted.unwrap_or_else(|| PLAIN.get_or_init(Self::plain))
    }

    pub fn zero() -> Self {
        let policy = Policy { patterns: [[0; Pattern::SLOTS]; 2], offsets: [[0; OFFSETS]; 2] };
        let rows = vec![Row::ZERO; Pattern::SLOTS].try_into();
        Self {
            rows: rows.unwrap_or_else(|_| unreachable!("the length is right")),
            bias: [0; HIDDEN],
            output: [0; HIDDEN],
            policy: Box::new([policy.clone(), policy.clone(), policy]),
        }
    }

    /// A linear evaluation from a rule of thumb, which suits any k.
    pub fn plain() -> Self {
        let mut weights = Self::zero();
        weights.output[0] = OUTPUT_DIVISOR as i16;
        weights.bias[0] = 30;
        for (pattern, shapes) in Pattern::all_shapes().enumerate() {
            let heuristic_value = heuristic_value(shapes);
            weights.rows[pattern].0[0][0] = heuristic_value / 3;
            weights.rows[pattern].0[1][0] = -heuristic_value / 4;
            for policy in weights.policy.iter_mut() {
                policy.patterns[0][pattern] = 4 * heuristic_value;
                policy.patterns[1][pattern] = 3 * heuristic_value;
            }
        }
        weights
    }

    /// Every weight, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut i16> {
        let rows = self.rows[..Pattern::COUNT].iter_mut().flat_map(|row| row.0.as_flattened_mut());
        let policy = self.policy.iter_mut().flat_map(|Policy { patterns, offsets }| {
            let patterns = patterns.iter_mut().flat_map(|side| &mut side[..Pattern::COUNT]);
            patterns.chain(offsets.as_flattened_mut())
        });
        rows.chain(&mut self.bias).chain(&mut self.output).chain(policy)
    }

    /// Reads little-endian 16-bit numbers; `None` if there are too many or too few.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut weights = Self::zero();
        let mut pairs = bytes.chunks(2);
        for number in weights.numbers() {
            *number = i16::from_le_bytes(pairs.next()?.try_into().ok()?);
        }
        pairs.next().is_none().then_some(weights)
    }
}

/// A rule of thumb for a cell: longer and more open lines are better, and crossing ones more so.
pub(super) fn heuristic_value(shapes: [Shape; 4]) -> i16 {
    const BY_SHAPE: [i16; Shape::ALL.len()] = [0, 1, 2, 4, 8, 10, 11, 12, 22, 26, 24, 60, 100];
    let each = shapes.map(|shape| BY_SHAPE[shape as usize]);
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
    let building = |direction: usize| (each[direction] - 2).clamp(0, 26);
    let crossings: i16 = pairs.iter().map(|&(a, b)| building(a) * building(b)).sum();
    each.iter().sum::<i16>() + crossings / 10
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundled_weights_fit_the_network() {
        assert_ne!(Weights::of(Rules::GOMOKU).output, Weights::plain().output);
    }
}
