//! The forward and backward pass for one example.

use super::model::Model;
use super::samples::Sample;
use super::vector::{Pair, Vector, add_to, dot};
use crate::rules::Cell;
use crate::search::engine::network::features::{AROUND_STONE, LINK_REACH, Slot};
use crate::search::engine::network::weights::{CELL_BITS, CHANNELS, LAYER_BITS, Variant, WIDTH};
use crate::search::engine::square::Square;

/// What the sum of the cells is multiplied by.
const POOLING: f32 = 1.0 / (1 << (LAYER_BITS - CELL_BITS)) as f32;
/// How much an error of the policy counts, beside one of the value.
const POLICY_WEIGHT: f32 = 0.15;
/// Below this share of the point, the search's choice says little.
const HOPELESS: f32 = 0.02;

/// The model's outputs for one example.
#[derive(Clone, Copy)]
pub(super) struct Prediction {
    /// The mover's expected share of the point.
    pub share: f32,
    /// The probability that it gave the search's choice.
    pub chance: f32,
}

/// The activations that the backward pass needs. A layer is kept as it was before its clip.
pub(super) struct Pass {
    cells: Box<[Pair; Slot::COUNT]>,
    cell_errors: Box<[Pair; Slot::COUNT]>,
    /// The pooled cells and the two hidden layers.
    layers: [Pair; 3],
    /// What the policy multiplies a cell's numbers by.
    factors: Pair,
    chances: Vec<f32>,
}

#[inline(always)]
fn clipped(pair: Pair) -> Pair {
    [pair[0].clipped(), pair[1].clipped()]
}

#[inline(always)]
fn rectified(pair: Pair) -> Pair {
    [pair[0].rectified(), pair[1].rectified()]
}

/// The slots of each row of the board.
#[inline(always)]
fn slots(sample: &Sample) -> impl Iterator<Item = std::ops::Range<usize>> {
    (0..sample.rules.height()).map(|row| {
        let first = Slot::of(Square::of(Cell::at(0, row))).index();
        first..first + sample.rules.width()
    })
}

#[inline(always)]
fn dense(rows: &[Pair], input: Pair, mut sum: Pair) -> Pair {
    for (index, &row) in rows[..WIDTH].iter().enumerate() {
        add_to(&mut sum, row, input[index / CHANNELS].0[index % CHANNELS]);
    }
    sum
}

/// Adds to a layer's gradient, and returns the error of its input.
#[inline(always)]
fn dense_back(model: &mut Model, mover: Variant, layer: usize, input: Pair, error: Pair) -> Pair {
    let mut back = Pair::default();
    for index in 0..WIDTH {
        let (row, half, lane) = (layer * WIDTH + index, index / CHANNELS, index % CHANNELS);
        add_to(&mut model.layers.gradient(mover)[row], error, input[half].0[lane]);
        back[half].0[lane] = dot(model.layers.rows(mover)[row], error);
    }
    back
}

impl Pass {
    pub fn new() -> Self {
        let cells = Box::new([Pair::default(); Slot::COUNT]);
        let (layers, factors) = Default::default();
        Self { cell_errors: cells.clone(), cells, layers, factors, chances: Vec::new() }
    }

    pub fn forward(&mut self, model: &Model, sample: &Sample) -> Prediction {
        let pooled = self.fill_cells(model, sample);
        let mover = sample.variants[0];
        let biases = model.biases.rows(mover);
        let outputs = model.outputs.rows(mover);
        let layers = model.layers.rows(mover);
        self.layers[0] = biases[0];
        add_to(&mut self.layers[0], pooled, POOLING);
        let mut log_odds = dot(self.layers[0], outputs[0]);
        for layer in 1..3 {
            let input = clipped(self.layers[layer - 1]);
            self.layers[layer] = dense(&layers[(layer - 1) * WIDTH..], input, biases[layer]);
            log_odds += dot(clipped(self.layers[layer]), outputs[layer]);
        }

        let level = sample.threat_level as usize;
        let bias = model.policy_biases.rows(mover)[level];
        self.factors = dense(&layers[2 * WIDTH..], clipped(self.layers[1]), bias);
        let patterns = model.policy_patterns.rows(mover);
        let offsets = model.policy_offsets.rows(mover);
        self.chances.clear();
        self.chances.extend(sample.choices.iter().map(|choice| {
            let term = |term: usize| {
                patterns[choice.patterns[term].index()][0].0[2 * level + term]
                    + offsets[usize::from(choice.offsets[term])][0].0[2 * level + term]
            };
            dot(rectified(self.cells[choice.slot.index()]), self.factors) + term(0) + term(1)
        }));
        let highest = self.chances.iter().fold(f32::MIN, |highest, &it| highest.max(it));
        self.chances.iter_mut().for_each(|it| *it = (*it - highest).max(-30.0).exp());
        let scale = self.chances.iter().sum::<f32>().recip();
        self.chances.iter_mut().for_each(|it| *it *= scale);
        Prediction { share: 1.0 / (1.0 + (-log_odds).exp()), chance: self.chances[0] }
    }

    /// Returns the pooled sum.
    fn fill_cells(&mut self, model: &Model, sample: &Sample) -> Pair {
        let cells = &mut *self.cells;
        let bias = sample.variants.map(|it| model.cell_bias.rows(it)[0][0]);
        slots(sample).for_each(|row| cells[row].fill(bias));
        for (side, variant) in sample.variants.into_iter().enumerate() {
            let mut add = |slot: Slot, row: &Pair| {
                cells[slot.index()][side] += row[0];
                cells[slot.index()][1 - side] += row[1];
            };
            let rows = model.patterns.rows(variant);
            sample.patterns[side].iter().for_each(|&(slot, it)| add(slot, &rows[it.index()]));
            let rows = model.stones.rows(variant);
            for stone in &sample.stones[side] {
                for (step, class) in AROUND_STONE {
                    add(stone.moved(step, 1), &rows[class]);
                }
            }
            let rows = model.links.rows(variant);
            for &(slot, step, link) in &sample.links[side] {
                for (distance, &[row]) in
                    (1..).zip(&rows[link.index() * LINK_REACH..][..LINK_REACH])
                {
                    cells[slot.moved(step, distance).index()][side] += row;
                    cells[slot.moved(step, -distance).index()][side] += row;
                }
            }
        }
        let mut pooled = Pair::default();
        for row in slots(sample) {
            cells[row].iter().for_each(|&cell| add_to(&mut pooled, rectified(cell), 1.0));
        }
        add_to(&mut pooled, rectified(bias), -(sample.rules.area() as f32));
        pooled
    }

    /// Adds the gradient of the latest `forward` to the model's.
    pub fn backward(&mut self, model: &mut Model, sample: &Sample, prediction: Prediction) {
        let mover = sample.variants[0];
        let factor_errors = self.policy_back(model, sample);
        let from_policy = dense_back(model, mover, 2, clipped(self.layers[1]), factor_errors);

        let miss = prediction.share - sample.target;
        let mut errors = [Pair::default(), from_policy, Pair::default()];
        for layer in (0..3).rev() {
            let (input, output) = (self.layers[layer], model.outputs.rows(mover)[layer]);
            let unclipped =
                |error: Pair| [0, 1].map(|half| error[half].where_unclipped(input[half]));
            let mut error = errors[layer];
            if layer == 0 {
                // The pooled cells reach the value unclipped.
                error = unclipped(error);
                add_to(&mut error, output, miss);
                add_to(&mut model.outputs.gradient(mover)[0], input, miss);
            } else {
                add_to(&mut error, output, miss);
                error = unclipped(error);
                add_to(&mut model.outputs.gradient(mover)[layer], clipped(input), miss);
                let below = clipped(self.layers[layer - 1]);
                let back = dense_back(model, mover, layer - 1, below, error);
                add_to(&mut errors[layer - 1], back, 1.0);
            }
            add_to(&mut model.biases.gradient(mover)[layer], error, 1.0);
            errors[layer] = error;
        }
        self.cells_back(model, sample, errors[0].map(|error| error * POOLING));
    }

    /// Returns the error of the factors.
    fn policy_back(&mut self, model: &mut Model, sample: &Sample) -> Pair {
        let (mover, level) = (sample.variants[0], sample.threat_level as usize);
        let weight = POLICY_WEIGHT * if sample.target < HOPELESS { 0.2 } else { 1.0 };
        let patterns = model.policy_patterns.gradient(mover);
        let offsets = model.policy_offsets.gradient(mover);
        let mut factor_errors = Pair::default();
        for (rank, (choice, chance)) in sample.choices.iter().zip(&self.chances).enumerate() {
            let miss = weight * (chance - f32::from(rank == 0));
            add_to(&mut factor_errors, rectified(self.cells[choice.slot.index()]), miss);
            self.cell_errors[choice.slot.index()] =
                [self.factors[0] * miss, self.factors[1] * miss];
            for term in 0..2 {
                patterns[choice.patterns[term].index()][0].0[2 * level + term] += miss;
                offsets[usize::from(choice.offsets[term])][0].0[2 * level + term] += miss;
            }
        }
        add_to(&mut model.policy_biases.gradient(mover)[level], factor_errors, 1.0);
        factor_errors
    }

    fn cells_back(&mut self, model: &mut Model, sample: &Sample, pooled_error: Pair) {
        let errors = &mut *self.cell_errors;
        let mut total = Pair::default();
        for row in slots(sample) {
            for (error, cell) in errors[row.clone()].iter_mut().zip(&self.cells[row]) {
                for side in 0..2 {
                    error[side] = (error[side] + pooled_error[side]).where_positive(cell[side]);
                    total[side] += error[side];
                }
            }
        }
        for (side, variant) in sample.variants.into_iter().enumerate() {
            let [bias] = model.cell_bias.rows(variant)[0];
            let of_empty_board =
                pooled_error[side].where_positive(bias) * -(sample.rules.area() as f32);
            model.cell_bias.gradient(variant)[0][0] += total[side] + of_empty_board;
            let add = |slot: Slot, gradient: &mut Pair| {
                gradient[0] += errors[slot.index()][side];
                gradient[1] += errors[slot.index()][1 - side];
            };
            let rows = model.patterns.gradient(variant);
            for &(slot, pattern) in &sample.patterns[side] {
                add(slot, &mut rows[pattern.index()]);
            }
            let rows = model.stones.gradient(variant);
            for stone in &sample.stones[side] {
                for (step, class) in AROUND_STONE {
                    add(stone.moved(step, 1), &mut rows[class]);
                }
            }
            let rows = model.links.gradient(variant);
            for &(slot, step, link) in &sample.links[side] {
                let rows = &mut rows[link.index() * LINK_REACH..][..LINK_REACH];
                for (distance, [gradient]) in (1..).zip(rows) {
                    let error = |steps| errors[slot.moved(step, steps).index()][side];
                    *gradient += error(distance) + error(-distance);
                }
            }
        }
        slots(sample).for_each(|row| errors[row].fill([Vector::default(); 2]));
    }
}
