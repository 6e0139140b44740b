//! The network in real numbers, as it is while it learns.

use super::optimiser::{Habits, Table, Trait};
use crate::search::engine::network::features::{
    LINK_REACH, Link, OFFSETS, STONE_CLASSES, ThreatLevel,
};
use crate::search::engine::network::weights::{
    CELL_BITS, CHANNELS, LAYER_BITS, POLICY_BITS, Row, Side, Variant, WIDTH,
};
use crate::search::engine::pattern::Pattern;
use crate::search::engine::shape::Shape;

const CELLS: Habits = Habits { bits: CELL_BITS, pace: 0.4, penalty: 0.1 };
const LAYERS: Habits = Habits { bits: LAYER_BITS, pace: 1.0, penalty: 0.01 };
const POLICY: Habits = Habits { bits: POLICY_BITS, pace: 2.0, penalty: 0.01 };

/// The tables of [`Side`]. A row of a layer holds one input's weights.
pub(super) struct Model {
    pub patterns: Table<2>,
    pub stones: Table<2>,
    pub links: Table<1>,
    pub cell_bias: Table<1>,
    pub biases: Table<2>,
    pub layers: Table<2>,
    pub outputs: Table<2>,
    pub policy_biases: Table<2>,
    /// In these two, the lane is twice the threat level, plus one for the second of the two terms.
    pub policy_patterns: Table<1>,
    pub policy_offsets: Table<1>,
}

/// Each pair of a pattern's shapes, then the pattern itself.
fn pattern_traits(index: usize, shapes: [Shape; 4]) -> Vec<Trait> {
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
        .map(|(a, b)| (0, shapes[a] as usize * Shape::ALL.len() + shapes[b] as usize));
    pairs.into_iter().chain([(1, index)]).collect()
}

fn link_traits(row: usize) -> Vec<Trait> {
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
        let traits = |row: usize| pattern_traits(row, shapes[row]);
        // Cells far from any stone add nothing, so that one network suits every size of board.
        let unless_far = |row: usize| match shapes[row].iter().all(|&it| it <= Shape::OpenOne) {
            true => Vec::new(),
            false => traits(row),
        };
        Self {
            patterns: Table::new(Pattern::COUNT, CELLS, 6, unless_far),
            stones: Table::plain(STONE_CLASSES, CELLS),
            links: Table::new(Link::COUNT * LINK_REACH, CELLS, 2, link_traits),
            cell_bias: Table::plain(1, Habits { pace: 0.2, ..CELLS }),
            biases: Table::plain(3, Habits { pace: 0.5, ..LAYERS }),
            layers: Table::plain(3 * WIDTH, LAYERS),
            outputs: Table::plain(3, LAYERS),
            policy_biases: Table::plain(ThreatLevel::COUNT, Habits { pace: 2.0, ..LAYERS }),
            policy_patterns: Table::new(Pattern::COUNT, POLICY, 6, traits),
            policy_offsets: Table::plain(OFFSETS, POLICY),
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
            model.exchange(Flow::In, variant, &mut *Side::read(file, variant)?);
        }
        Some(model)
    }

    pub fn side(&mut self, variant: Variant) -> Box<Side> {
        let mut side = Side::zero();
        self.exchange(Flow::Out, variant, &mut side);
        side
    }

    pub fn file(&mut self) -> Vec<u8> {
        let mut sides = Variant::ALL.map(|variant| self.side(variant));
        sides.iter_mut().flat_map(|side| side.numbers()).flat_map(|it| it.to_le_bytes()).collect()
    }

    fn exchange(&mut self, flow: Flow, variant: Variant, side: &mut Side) {
        let port = Port { flow, variant };
        port.rows(&mut self.patterns, &mut side.patterns[..Pattern::COUNT]);
        port.rows(&mut self.stones, &mut side.stones);
        port.rows(&mut self.biases, &mut side.biases);
        port.rows(&mut self.outputs, &mut side.outputs);
        port.rows(&mut self.policy_biases, side.policies.iter_mut().map(|it| &mut it.bias));
        for lane in 0..CHANNELS {
            port.weight(&mut self.cell_bias, 0, lane, &mut side.cell_bias.0[lane]);
            for (row, half) in side.links.as_flattened_mut().iter_mut().enumerate() {
                port.weight(&mut self.links, row, lane, &mut half.0[lane]);
            }
        }
        for (pair, halves) in side.layers.iter_mut().flat_map(|layer| &mut layer.0).enumerate() {
            for (at, weight) in halves.iter_mut().flat_map(|half| &mut half.0).enumerate() {
                port.weight(&mut self.layers, 2 * pair + at % 2, at / 2, weight);
            }
        }
        for (level, policy) in side.policies.iter_mut().enumerate() {
            for term in 0..2 {
                for (row, weight) in policy.patterns[term][..Pattern::COUNT].iter_mut().enumerate()
                {
                    port.weight(&mut self.policy_patterns, row, 2 * level + term, weight);
                }
                for (row, weight) in policy.offsets[term].iter_mut().enumerate() {
                    port.weight(&mut self.policy_offsets, row, 2 * level + term, weight);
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

#[derive(Clone, Copy)]
enum Flow {
    In,
    Out,
}

/// Copies one variant's integer weights into the model, or out of it.
#[derive(Clone, Copy)]
struct Port {
    flow: Flow,
    variant: Variant,
}

impl Port {
    fn weight<const HALVES: usize>(
        self,
        table: &mut Table<HALVES>,
        row: usize,
        lane: usize,
        weight: &mut i16,
    ) {
        let row = table.first(self.variant) + row;
        match self.flow {
            Flow::In => table.set(row, lane, *weight),
            Flow::Out => *weight = table.get(row, lane),
        }
    }

    fn rows<'a>(self, table: &mut Table<2>, rows: impl IntoIterator<Item = &'a mut Row>) {
        for (index, row) in rows.into_iter().enumerate() {
            for (lane, weight) in row.0.iter_mut().flat_map(|half| &mut half.0).enumerate() {
                self.weight(table, index, lane, weight);
            }
        }
    }
}
