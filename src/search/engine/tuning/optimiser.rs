//! Tables of weights that learn by Adam.

use std::collections::HashMap;

use super::vector::Vector;
use crate::search::engine::network::weights::Variant;

/// How one table learns.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// The binary places to which its weights are rounded.
    pub bits: u32,
    /// Its learning rate, as a multiple of the common one.
    pub pace: f32,
    /// How strongly it is pulled back to where it began.
    pub penalty: f32,
}

/// Names something that rows have in common: a kind, and a number within that kind.
pub(super) type Trait = (u8, usize);

#[derive(Clone, Copy, Default)]
struct Parameter {
    value: Vector,
    gradient: Vector,
    mean: Vector,
    square: Vector,
}

/// Rows of `HALVES` vectors for each variant.
///
/// A row is its starting value plus a learned part for each of its traits. Rows share traits, so
/// those that the games hardly ever show still learn. A row with no trait stays as it is.
pub(super) struct Table<const HALVES: usize> {
    /// Rounded as the engine will have them, so that the other weights make up for the rounding.
    pub rows: Vec<[Vector; HALVES]>,
    pub gradient: Vec<[Vector; HALVES]>,
    start: Vec<[Vector; HALVES]>,
    parts: Vec<Vec<u32>>,
    parameters: Vec<[Parameter; HALVES]>,
    habits: Habits,
}

impl<const HALVES: usize> Table<HALVES> {
    /// `traits` gives those of a row, which all variants share. The first `own_traits` of them
    /// also get a part for each variant alone.
    pub fn new(
        length: usize,
        habits: Habits,
        own_traits: usize,
        traits: impl Fn(usize) -> Vec<Trait>,
    ) -> Self {
        let mut numbers = HashMap::new();
        let mut parts = Vec::new();
        for variant in Variant::ALL {
            for row in 0..length {
                let shared = traits(row);
                let own = shared.iter().take(own_traits).map(|&it| (Some(variant as u8), it));
                let all = own.chain(shared.iter().map(|&it| (None, it)));
                parts.push(Vec::from_iter(all.map(|name| {
                    let next = numbers.len() as u32;
                    *numbers.entry(name).or_insert(next)
                })));
            }
        }
        let zeros = vec![[Vector::default(); HALVES]; parts.len()];
        let parameters = vec![[Parameter::default(); HALVES]; numbers.len()];
        Self {
            rows: zeros.clone(),
            gradient: zeros.clone(),
            start: zeros,
            parts,
            parameters,
            habits,
        }
    }

    /// A table in which each row is its own trait.
    pub fn plain(length: usize, habits: Habits) -> Self {
        Self::new(length, habits, 1, |row| vec![(0, row)])
    }

    /// The index of a variant's first row.
    #[inline(always)]
    pub fn first(&self, variant: Variant) -> usize {
        variant as usize * (self.rows.len() / Variant::ALL.len())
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

    /// Sets where one weight begins.
    pub fn set(&mut self, row: usize, lane: usize, weight: i16) {
        let width = Vector::default().0.len();
        let value = f32::from(weight) / (1 << self.habits.bits) as f32;
        self.start[row][lane / width].0[lane % width] = value;
        self.rows[row][lane / width].0[lane % width] = value;
    }

    pub fn get(&self, row: usize, lane: usize) -> i16 {
        let width = Vector::default().0.len();
        (self.rows[row][lane / width].0[lane % width] * (1 << self.habits.bits) as f32) as i16
    }

    /// Follows the gradient summed so far, and clears it.
    pub fn step(&mut self, rate: f32) {
        let Habits { bits, pace, penalty } = self.habits;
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
            *value = *value
                - mean.zip(*square, |mean, square| mean / (square.sqrt() + 1e-3)) * (rate * pace);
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
