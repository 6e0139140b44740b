//! Parameters that learn by Adam.

use crate::engine::pattern::Pattern;
use crate::engine::shape::Shape;

pub(super) struct Parameters {
    pub values: Vec<f32>,
    pub gradient: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
}

impl Parameters {
    pub fn new(values: Vec<f32>) -> Self {
        let zeros = vec![0.0; values.len()];
        Self { values, gradient: zeros.clone(), mean: zeros.clone(), square: zeros }
    }

    /// Follows the gradient summed so far, with `penalty` pulling towards zero, and clears it.
    pub fn step(&mut self, rate: f32, penalty: f32) {
        for index in 0..self.values.len() {
            let gradient = std::mem::take(&mut self.gradient[index]) + penalty * self.values[index];
            // The tiny term keeps unused parameters clear of slow subnormal numbers.
            self.mean[index] = 0.9 * self.mean[index] + 0.1 * gradient + 1e-20;
            self.square[index] = 0.99 * self.square[index] + 0.01 * gradient * gradient + 1e-20;
            self.values[index] -= rate * self.mean[index] / (self.square[index].sqrt() + 1e-3);
        }
    }
}

/// A row of numbers for each pattern: its own part, plus a part for each pair of its shapes.
///
/// The shared parts give sensible rows to patterns that the games hardly ever show.
pub(super) struct PatternRows<const WIDTH: usize> {
    pub rows: Vec<[f32; WIDTH]>,
    pub gradient: Vec<[f32; WIDTH]>,
    own: Parameters,
    shared: Parameters,
    pairs: Vec<[usize; 6]>,
}

impl<const WIDTH: usize> PatternRows<WIDTH> {
    pub fn new(mut initial: impl FnMut() -> f32) -> Self {
        let kinds = Shape::ALL.len();
        let pairs = Pattern::all_shapes().map(|shapes| {
            [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
                .map(|(a, b)| shapes[a] as usize * kinds + shapes[b] as usize)
        });
        let mut rows = Self {
            rows: vec![[0.0; WIDTH]; Pattern::COUNT],
            gradient: vec![[0.0; WIDTH]; Pattern::COUNT],
            own: Parameters::new(vec![0.0; Pattern::COUNT * WIDTH]),
            shared: Parameters::new((0..kinds * kinds * WIDTH).map(|_| initial()).collect()),
            pairs: pairs.collect(),
        };
        rows.step(0.0, 0.0);
        rows
    }

    pub fn step(&mut self, rate: f32, penalty: f32) {
        for (pattern, pairs) in self.pairs.iter().enumerate() {
            let gradient = std::mem::replace(&mut self.gradient[pattern], [0.0; WIDTH]);
            self.own.gradient[pattern * WIDTH..][..WIDTH].copy_from_slice(&gradient);
            for pair in pairs {
                add(&mut self.shared.gradient[pair * WIDTH..][..WIDTH], &gradient, 1.0);
            }
        }
        self.own.step(rate, penalty);
        self.shared.step(rate / 3.0, penalty / 10.0);
        // Pattern 0 stands for taken cells, and stays zero.
        for (pattern, pairs) in self.pairs.iter().enumerate().skip(1) {
            self.rows[pattern].copy_from_slice(&self.own.values[pattern * WIDTH..][..WIDTH]);
            for pair in pairs {
                add(&mut self.rows[pattern], &self.shared.values[pair * WIDTH..][..WIDTH], 1.0);
            }
        }
    }
}

#[inline]
pub(super) fn add(sum: &mut [f32], row: &[f32], factor: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}
