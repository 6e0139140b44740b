//! Tables of weights that learn by Adam.

use std::collections::HashMap;

use super::vector::Vector;
use crate::search::engine::network::weights::{CHANNELS, Row, Variant};

/// How one table learns.
#[derive(Clone, Copy)]
pub(super) struct Hyperparameters {
    /// The binary places to which its weights are rounded.
    pub bits: u32,
    /// Its learning rate, as a multiple of the common one.
    pub rate_factor: f32,
    /// How strongly it is pulled back to where it began.
    pub penalty: f32,
}

/// A feature factor, which is something that rows have in common: a kind, and a number within that kind.
pub(super) type Factor = (u8, usize);

/// Which way weights are copied between a table and one variant's integers.
#[derive(Clone, Copy)]
pub(super) enum Transfer {
    Load(Variant),
    Save(Variant),
}

#[derive(Clone, Copy, Default)]
struct Parameter {
    value: Vector,
    gradient: Vector,
    mean: Vector,
    square: Vector,
}

/// Rows of `HALVES` vectors for each variant.
///
/// A row is its starting value plus a learned part for each of its factors. Rows share factors, so
/// those that the games hardly ever show still learn. A row with no factor stays as it is.
pub(super) struct WeightTable<const HALVES: usize> {
    /// Rounded as the engine will have them, so that the other weights make up for the rounding.
    rows: Vec<[Vector; HALVES]>,
    gradient: Vec<[Vector; HALVES]>,
    start: Vec<[Vector; HALVES]>,
    parts: Vec<Vec<u32>>,
    parameters: Vec<[Parameter; HALVES]>,
    hyperparameters: Hyperparameters,
}

impl<const HALVES: usize> WeightTable<HALVES> {
    /// `factors` gives those of a row, which all variants share. The first `own_factors` of them
    /// also get a part for each variant alone.
    pub fn new(
        length: usize,
        hyperparameters: Hyperparameters,
        own_factors: usize,
        factors: impl Fn(usize) -> Vec<Factor>,
    ) -> Self {
        let mut numbers = HashMap::new();
        let mut parts = Vec::new();
        for variant in Variant::ALL {
            for row in 0..length {
                let shared = factors(row);
                let own = shared.iter().take(own_factors).map(|&it| (Some(variant as u8), it));
                let all = own.chain(shared.iter().map(|&it| (None, it)));
                parts.push(Vec::from_iter(all.map(|name| {
                    let next = numbers.len() as u32;
                    *numbers.entry(name).or_insert(next)
                })));
            }
        }
        let zeros = vec![[Vector::default(); HALVES]; parts.len()];
        let parameters = vec![[Parameter::default(); HALVES]; numbers.len()];
        let [rows, gradient, start] = std::array::repeat(zeros);
        Self { rows, gradient, start, parts, parameters, hyperparameters }
    }

    /// A table in which each row is its own factor.
    pub fn plain(length: usize, hyperparameters: Hyperparameters) -> Self {
        Self::new(length, hyperparameters, 1, |row| vec![(0, row)])
    }

    /// The index of a variant's first row.
    #[inline(always)]
    fn first(&self, variant: Variant) -> usize {
        variant as usize * (self.rows.len() / Variant::ALL.len())
    }

    #[inline(always)]
    pub fn rows(&self, variant: Variant) -> &[[Vector; HALVES]] {
        &self.rows[self.first(variant)..]
    }

    #[inline(always)]
    pub fn gradient(&mut self, variant: Variant) -> &mut [[Vector; HALVES]] {
        let first = self.first(variant);
        &mut self.gradient[first..]
    }

    /// Gives the parts that all variants share random values, within `spread` of `middle`.
    pub fn scatter(&mut self, middle: f32, spread: f32, rng: &mut fastrand::Rng) {
        let length = self.rows.len() / Variant::ALL.len();
        let mut random =
            || Vector(std::array::from_fn(|_| middle + spread * (2.0 * rng.f32() - 1.0)));
        let draws: Vec<[Vector; HALVES]> =
            self.parameters.iter().map(|_| std::array::from_fn(|_| random())).collect();
        for (row, start) in self.start.iter_mut().enumerate() {
            let parts = &self.parts[row % length];
            for &part in &parts[..parts.len() / 2] {
                (0..HALVES).for_each(|half| start[half] += draws[part as usize][half]);
            }
        }
        self.step(0.0);
    }

    /// Copies one weight from or to its `integer`. A loaded weight is also where learning starts.
    pub fn transfer(&mut self, transfer: Transfer, row: usize, lane: usize, integer: &mut i16) {
        let (Transfer::Load(variant) | Transfer::Save(variant)) = transfer;
        let (row, half, lane) = (self.first(variant) + row, lane / CHANNELS, lane % CHANNELS);
        let weight = &mut self.rows[row][half].0[lane];
        let scale = (1 << self.hyperparameters.bits) as f32;
        match transfer {
            Transfer::Load(_) => {
                *weight = f32::from(*integer) / scale;
                self.start[row][half].0[lane] = *weight;
            }
            Transfer::Save(_) => *integer = (*weight * scale) as i16,
        }
    }

    pub fn transfer_rows<'a>(
        &mut self,
        transfer: Transfer,
        rows: impl IntoIterator<Item = &'a mut Row>,
    ) {
        for (index, row) in rows.into_iter().enumerate() {
            for (lane, integer) in row.numbers().enumerate() {
                self.transfer(transfer, index, lane, integer);
            }
        }
    }

    /// Follows the gradient summed so far, and clears it.
    pub fn step(&mut self, rate: f32) {
        let Hyperparameters { bits, rate_factor, penalty } = self.hyperparameters;
        let rate = rate * rate_factor;
        for (gradient, parts) in self.gradient.iter_mut().zip(&self.parts) {
            let gradient = std::mem::replace(gradient, [Vector::default(); HALVES]);
            for &part in parts {
                for (parameter, gradient) in self.parameters[part as usize].iter_mut().zip(gradient)
                {
                    parameter.gradient += gradient;
                }
            }
        }
        for Parameter { value, gradient, mean, square } in self.parameters.as_flattened_mut() {
            let gradient = std::mem::take(gradient) + *value * penalty;
            // The tiny term keeps unused parameters clear of slow subnormal numbers.
            *mean = mean.zip(gradient, |mean, new| 0.9 * mean + 0.1 * new + 1e-12);
            *square =
                square.zip(gradient, |square, new| 0.995 * square + 0.005 * new * new + 1e-20);
            *value += mean.zip(*square, |mean, square| mean / (square.sqrt() + 1e-3)) * -rate;
        }
        let scale = (1 << bits) as f32;
        for ((row, start), parts) in self.rows.iter_mut().zip(&self.start).zip(&self.parts) {
            let mut sum = *start;
            for &part in parts {
                for (sum, parameter) in sum.iter_mut().zip(&self.parameters[part as usize]) {
                    *sum += parameter.value;
                }
            }
            for (row, sum) in row.iter_mut().zip(sum) {
                *row = sum.map(|value| (value * scale).round_ties_even()) * scale.recip();
            }
        }
    }
}
