//! Fits the evaluation to what games came to, and the move ordering to what searches chose.

use std::io::{self, Write};

use super::optimiser::{Parameters, PatternRows, add};
use super::samples::{self, Sample};
use crate::engine::score::Score;
use crate::engine::weights::{
    ACTIVATION, HIDDEN, OFFSETS, OUTPUT_DIVISOR, POLICY_SCALE, ThreatLevel, Weights,
};

const BATCH: usize = 2048;
const RATE: f32 = 0.002;
const VALUE_PENALTY: f32 = 2.0;
const POLICY_PENALTY: f32 = 0.02;
/// The linear neuron's weight in the output. It is large so that the neuron stays within 16 bits.
const LINEAR_OUTPUT: f32 = 2.0;
/// One game in this many is held out, to show over-fitting.
const HELD_OUT: usize = 25;

struct Model {
    /// The mover's rows, then the opponent's.
    rows: [PatternRows<HIDDEN>; 2],
    bias: Parameters,
    output: Parameters,
    /// Two numbers for each threat level.
    policy: PatternRows<{ 2 * ThreatLevel::COUNT }>,
    offsets: Parameters,
}

impl Model {
    fn new(rng: &mut fastrand::Rng) -> Self {
        let mut output: Vec<f32> =
            (0..HIDDEN).map(|neuron| if neuron % 2 == 0 { 0.5 } else { -0.5 }).collect();
        output[0] = LINEAR_OUTPUT;
        Self {
            rows: [(); 2].map(|()| PatternRows::new(|| 0.006 * (rng.f32() - 0.5))),
            bias: Parameters::new(
                (0..HIDDEN).map(|neuron| if neuron == 0 { 0.0 } else { 0.3 }).collect(),
            ),
            output: Parameters::new(output),
            policy: PatternRows::new(|| 0.0),
            offsets: Parameters::new(vec![0.0; ThreatLevel::COUNT * 2 * OFFSETS]),
        }
    }

    /// The cross-entropy of the evaluation, whose gradient is added up if the model `learns`.
    fn value_loss(&mut self, sample: &Sample, learns: bool) -> f32 {
        let mut input = [0.0; HIDDEN];
        input.copy_from_slice(&self.bias.values);
        for (rows, patterns) in self.rows.iter().zip(&sample.patterns) {
            for &(pattern, count) in patterns {
                add(&mut input, &rows.rows[usize::from(pattern)], f32::from(count));
            }
        }
        let mut active = input.map(|input| input.clamp(0.0, 1.0));
        active[0] = input[0];
        let logit: f32 = active.iter().zip(&self.output.values).map(|(a, b)| a * b).sum();
        let share = (1.0 / (1.0 + (-logit).exp())).clamp(1e-6, 1.0 - 1e-6);
        if learns {
            let error = share - sample.target;
            let back: [f32; HIDDEN] = std::array::from_fn(|neuron| {
                if active[neuron] == input[neuron] {
                    error * self.output.values[neuron]
                } else {
                    0.0
                }
            });
            add(&mut self.output.gradient[1..], &active[1..], error);
            add(&mut self.bias.gradient, &back, 1.0);
            for (rows, patterns) in self.rows.iter_mut().zip(&sample.patterns) {
                for &(pattern, count) in patterns {
                    add(&mut rows.gradient[usize::from(pattern)], &back, f32::from(count));
                }
            }
        }
        -(sample.target * share.ln() + (1.0 - sample.target) * (1.0 - share).ln())
    }

    /// The same for the choice of move.
    fn policy_loss(&mut self, sample: &Sample, learns: bool) -> f32 {
        let neuron = |side: usize| 2 * sample.threat_level + side;
        let offset = |side: usize, class: u8| neuron(side) * OFFSETS + usize::from(class);
        let odds = sample.moves.iter().map(|(patterns, offsets)| {
            let term = |side: usize| {
                self.policy.rows[usize::from(patterns[side])][neuron(side)]
                    + self.offsets.values[offset(side, offsets[side])]
            };
            (term(0) + term(1)).exp()
        });
        let odds: Vec<f32> = odds.collect();
        let total: f32 = odds.iter().sum();
        for (rank, (patterns, offsets)) in sample.moves.iter().enumerate().filter(|_| learns) {
            let error = odds[rank] / total - f32::from(rank == 0);
            for side in 0..2 {
                self.policy.gradient[usize::from(patterns[side])][neuron(side)] += error;
                self.offsets.gradient[offset(side, offsets[side])] += error;
            }
        }
        -(odds[0] / total).ln()
    }

    fn step(&mut self, rate: f32, with_policy: bool) {
        self.rows.iter_mut().for_each(|rows| rows.step(rate, VALUE_PENALTY));
        self.bias.step(2.0 * rate, 0.0);
        self.output.step(2.0 * rate, 0.0);
        if with_policy {
            self.policy.step(8.0 * rate, POLICY_PENALTY);
            self.offsets.step(8.0 * rate, POLICY_PENALTY);
        }
    }

    fn rounded(&self) -> Weights {
        let round = |value: f32, scale: f32| (value * scale).round() as i16;
        let activation = f32::from(ACTIVATION);
        let policy_scale = POLICY_SCALE as f32;
        let mut weights = Weights::zero();
        for neuron in 0..HIDDEN {
            weights.bias[neuron] = round(self.bias.values[neuron], activation);
            let scale = Score::SCALE * OUTPUT_DIVISOR as f32 / activation;
            weights.output[neuron] = round(self.output.values[neuron], scale);
        }
        for side in 0..2 {
            for (pattern, row) in self.rows[side].rows.iter().enumerate() {
                weights.rows[pattern].0[side] = row.map(|value| round(value, activation));
            }
            for (threat_level, policy) in weights.policy.iter_mut().enumerate() {
                let neuron = 2 * threat_level + side;
                for (pattern, row) in self.policy.rows.iter().enumerate() {
                    policy.patterns[side][pattern] = round(row[neuron], policy_scale);
                }
                let offsets = &self.offsets.values[neuron * OFFSETS..];
                policy.offsets[side] =
                    std::array::from_fn(|class| round(offsets[class], policy_scale));
            }
        }
        weights
    }
}

/// Fits new weights to self-play `games` and returns the weights file.
///
/// # Errors
/// A line is not a self-play game, or writing to `log` fails.
pub fn fit(games: &str, epochs: usize, log: &mut dyn Write) -> io::Result<Vec<u8>> {
    let mut samples = samples::read(games)?;
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut model = Model::new(&mut rng);
    for epoch in 0..epochs {
        rng.shuffle(&mut samples);
        // The ordering is linear, and needs far fewer passes.
        let with_policy = (epochs - 1 - epoch).is_multiple_of(4);
        let mut trained = 0.0;
        for (index, batch) in samples.chunks(BATCH).enumerate() {
            for sample in batch {
                trained += f64::from(model.value_loss(sample, true));
                if with_policy {
                    model.policy_loss(sample, true);
                }
            }
            let progress =
                (epoch as f32 + (index * BATCH) as f32 / samples.len() as f32) / epochs as f32;
            model.step(RATE * (1.01 - progress), with_policy);
        }
        let mut mean = |loss: fn(&mut Model, &Sample, bool) -> f32| {
            held_out.iter().map(|sample| loss(&mut model, sample, false)).sum::<f32>()
                / held_out.len() as f32
        };
        let value = mean(Model::value_loss);
        let policy = mean(Model::policy_loss);
        let count = samples.len();
        let trained = trained / samples.len() as f64;
        writeln!(
            log,
            "epoch {epoch}, {count} positions: value {trained:.4}; held out: value {value:.4}, moves {policy:.4}"
        )?;
    }
    Ok(model.rounded().numbers().flat_map(|number| number.to_le_bytes()).collect())
}
