//! The network with floating-point weights, for training.

use super::optimiser::{Factor, Hyperparameters, Transfer, WeightTable};
use crate::search::engine::network::features::{
    LINK_REACH, Link, OFFSETS, STONE_CLASSES, ThreatLevel,
};
use crate::search::engine::network::weights::{
    CELL_BITS, CHANNELS, LAYER_BITS, POLICY_BITS, Side, Variant, WIDTH,
};
use crate::search::engine::pattern::Pattern;
use crate::search::engine::shape::Shape;

const CELLS: Hyperparameters = Hyperparameters { bits: CELL_BITS, rate_factor: 0.4, penalty: 0.1 };
const LAYERS: Hyperparameters =
    Hyperparameters { bits: LAYER_BITS, rate_factor: 1.0, penalty: 0.01 };
const POLICY: Hyperparameters =
    Hyperparameters { bits: POLICY_BITS, rate_factor: 2.0, penalty: 0.01 };

/// The tables of [`Side`]. A row of a layer holds one input's weights.
pub(super) struct Model {
    pub patterns: WeightTable<2>,
    pub stones: WeightTable<2>,
    pub links: WeightTable<1>,
    pub cell_bias: WeightTable<1>,
    pub biases: WeightTable<2>,
    pub layers: WeightTable<2>,
    pub outputs: WeightTable<2>,
    pub policy_biases: WeightTable<2>,
    /// In these two, the lane is twice the threat level, plus one for the second of the two terms.
    pub policy_patterns: WeightTable<1>,
    pub policy_offsets: WeightTable<1>,
}

/// Each pair of a pattern's shapes, then the pattern itself.
fn pattern_factors(index: usize, shapes: [Shape; 4]) -> Vec<Factor> {
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
        .map(|(a, b)| (0, shapes[a] as usize * Shape::ALL.len() + shapes[b] as usize));
    pairs.into_iter().chain([(1, index)]).collect()
}

fn link_factors(row: usize) -> Vec<Factor> {
    let [alongs, bests, nexts] = Link::CLASSES;
    let distance = row % LINK_REACH;
    let link = (row / LINK_REACH).checked_sub(1).filter(|&link| link < alongs * bests * nexts);
    link.map_or(Vec::new(), |link| {
        let (along, along_and_best) = (link / (bests * nexts), link / nexts);
        vec![
            (0, along_and_best),
            (1, link % (bests * nexts)),
            (2, along * LINK_REACH + distance),
            (3, along_and_best * LINK_REACH + distance),
            (4, link),
        ]
    })
}

impl Model {
    fn zero() -> Self {
        let shapes: Vec<_> = Pattern::all_shapes().collect();
        let factors = |row: usize| pattern_factors(row, shapes[row]);
        // Cells far from any stone add nothing, so that one network suits every size of board.
        let unless_far = |row: usize| match shapes[row].iter().all(|&it| it <= Shape::OpenOne) {
            true => Vec::new(),
            false => factors(row),
        };
        Self {
            patterns: WeightTable::new(Pattern::COUNT, CELLS, 6, unless_far),
            stones: WeightTable::plain(STONE_CLASSES, CELLS),
            links: WeightTable::new(Link::COUNT * LINK_REACH, CELLS, 2, link_factors),
            cell_bias: WeightTable::plain(1, Hyperparameters { rate_factor: 0.2, ..CELLS }),
            biases: WeightTable::plain(3, Hyperparameters { rate_factor: 0.5, ..LAYERS }),
            layers: WeightTable::plain(3 * WIDTH, LAYERS),
            outputs: WeightTable::plain(3, LAYERS),
            policy_biases: WeightTable::plain(
                ThreatLevel::COUNT,
                Hyperparameters { rate_factor: 2.0, ..LAYERS },
            ),
            policy_patterns: WeightTable::new(Pattern::COUNT, POLICY, 6, factors),
            policy_offsets: WeightTable::plain(OFFSETS, POLICY),
        }
    }

    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let mut model = Self::zero();
        model.patterns.scatter(0.0, 0.03, rng);
        model.stones.scatter(0.0, 0.05, rng);
        model.links.scatter(0.0, 0.02, rng);
        model.biases.scatter(0.3, 0.0, rng);
        model.layers.scatter(0.0, 0.3, rng);
        model.outputs.scatter(0.0, 0.3, rng);
        model.policy_biases.scatter(0.0, 0.3, rng);
        model
    }

    /// `None` if `file` is not a weights file.
    pub fn read(file: &[u8]) -> Option<Self> {
        let mut model = Self::zero();
        for variant in Variant::ALL {
            model.transfer(Transfer::Load(variant), &mut *Side::read(file, variant)?);
        }
        Some(model)
    }

    pub fn file(&mut self) -> Vec<u8> {
        let mut sides = Variant::ALL.map(|_| Side::zero());
        for (variant, side) in Variant::ALL.into_iter().zip(&mut sides) {
            self.transfer(Transfer::Save(variant), side);
        }
        sides.iter_mut().flat_map(|side| side.numbers()).flat_map(|it| it.to_le_bytes()).collect()
    }

    fn transfer(&mut self, transfer: Transfer, side: &mut Side) {
        self.patterns.transfer_rows(transfer, &mut side.patterns[..Pattern::COUNT]);
        self.stones.transfer_rows(transfer, &mut side.stones);
        self.biases.transfer_rows(transfer, &mut side.biases);
        self.outputs.transfer_rows(transfer, &mut side.outputs);
        self.policy_biases.transfer_rows(transfer, side.policies.iter_mut().map(|it| &mut it.bias));
        for lane in 0..CHANNELS {
            self.cell_bias.transfer(transfer, 0, lane, &mut side.cell_bias.0[lane]);
            for (row, half) in side.links.as_flattened_mut().iter_mut().enumerate() {
                self.links.transfer(transfer, row, lane, &mut half.0[lane]);
            }
        }
        for (pair, halves) in side.layers.iter_mut().flat_map(|layer| &mut layer.0).enumerate() {
            for (at, weight) in halves.iter_mut().flat_map(|half| &mut half.0).enumerate() {
                self.layers.transfer(transfer, 2 * pair + at % 2, at / 2, weight);
            }
        }
        for (level, policy) in side.policies.iter_mut().enumerate() {
            for term in 0..2 {
                for (row, weight) in policy.patterns[term][..Pattern::COUNT].iter_mut().enumerate()
                {
                    self.policy_patterns.transfer(transfer, row, 2 * level + term, weight);
                }
                for (row, weight) in policy.offsets[term].iter_mut().enumerate() {
                    self.policy_offsets.transfer(transfer, row, 2 * level + term, weight);
                }
            }
        }
    }

    pub fn step(&mut self, rate: f32) {
        let Self { patterns, stones, biases, layers, outputs, policy_biases, .. } = self;
        for table in [patterns, stones, biases, layers, outputs, policy_biases] {
            table.step(rate);
        }
        let Self { links, cell_bias, policy_patterns, policy_offsets, .. } = self;
        for table in [links, cell_bias, policy_patterns, policy_offsets] {
            table.step(rate);
        }
    }
}
