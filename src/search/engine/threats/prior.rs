//! First guesses at proof numbers, from the network's value and policy. They affect only speed.

use super::graph::{Edge, Numbers, UNVISITED};
use crate::search::engine::square::Square;

/// The binary logarithm of a number, as a sum.
struct Guess {
    /// For a four, a three, a closed three and any other move.
    base: [f32; 4],
    /// For each unit of log-odds by which the policy prefers another move.
    per_gap: f32,
    /// For each unit of the mover's log-odds of winning.
    per_value: f32,
}

/// How one side's moves are guessed at.
pub(super) struct Side {
    proof: Guess,
    disproof: Guess,
    /// Multiplies the move's proof number for good, so the policy still counts after a visit.
    weight: Guess,
    /// How much of the node's disproof number is the sum over its moves. The rest is their maximum,
    /// since the sum counts a transposition many times.
    pub sum_share: f32,
    /// The most fours that the quick search for a VCF tries.
    pub fours: u32,
}

pub(super) struct Priors {
    pub attack: Side,
    pub defence: Side,
    /// The same as a side's `fours`, after a pass.
    pub threat_fours: u32,
    /// The defender's numbers after a move that threatens nothing.
    quiet_proof: [f32; 2],
    quiet_disproof: [f32; 2],
    /// An attacking move that makes not even a closed three is left out beyond this gap.
    pub quiet_gap: f32,
    /// The same gap grows by this much at the root, and less with each ply.
    pub root_gap: f32,
    pub max_value: f32,
    /// How much worse than its best rival a move may look before the search leaves it.
    pub patience: f32,
}

pub(super) static PRIORS: Priors = Priors {
    attack: Side {
        proof: Guess { base: [3.72, 2.47, 4.4, 4.94], per_gap: 0.48, per_value: -0.64 },
        disproof: Guess { base: [0.93, 1.5, -0.67, -0.68], per_gap: -0.37, per_value: 0.84 },
        weight: Guess { base: [0.15, 0.28, 0.19, 0.17], per_gap: 0.19, per_value: 0.01 },
        sum_share: 0.3,
        fours: 25,
    },
    defence: Side {
        proof: Guess { base: [2.01, -0.74, -0.28, 0.78], per_gap: 1.35, per_value: -1.05 },
        disproof: Guess { base: [-0.49, -0.39, -0.13, -0.16], per_gap: -1.05, per_value: 0.93 },
        weight: Guess { base: [-0.08, 0.08, 0.06, 0.01], per_gap: 0.16, per_value: 0.0 },
        sum_share: 0.77,
        fours: 3,
    },
    threat_fours: 14,
    quiet_proof: [-6.81, -0.46],
    quiet_disproof: [11.19, 0.67],
    quiet_gap: 2.54,
    root_gap: 7.59,
    max_value: 4.78,
    patience: 1.4,
};

impl Side {
    /// `kind` indexes [`Guess::base`].
    pub(super) fn edge(&self, square: Square, kind: usize, gap: f32, value: f32) -> Edge {
        let guess = |it: &Guess| exp2(it.base[kind] + it.per_gap * gap + it.per_value * value);
        let numbers = Numbers { proof: guess(&self.proof), disproof: guess(&self.disproof) };
        Edge { square, numbers, weight: guess(&self.weight), child: UNVISITED }
    }
}

impl Priors {
    pub(super) fn quiet(&self, value: f32) -> Numbers {
        let guess = |[base, per_value]: [f32; 2]| exp2(base + per_value * value);
        Numbers { proof: guess(self.quiet_proof), disproof: guess(self.quiet_disproof) }
    }
}

/// About two to the power of `exponent`, with the same bits on every machine.
fn exp2(exponent: f32) -> f32 {
    f32::from_bits(((exponent.clamp(-30.0, 30.0) + 127.0) * (1 << 23) as f32) as u32)
}
