//! Fits the evaluation to what games came to, and the move ordering to what searches chose.

use std::io::{self, Write};

use super::optimiser::{Parameters, PatternRows, add};
use super::samples::{self, Sample};
use crate::engine::score::Score;
use crate::engine::weights::{
    ACTIVATION, APPEAL_SCALE, LANES, OFFSETS, OUTPUT_DIVISOR, Pressure, Weights,
};

const BATCH: usize = 2048;
const RATE: f32 = 0.002;
const VALUE_PENALTY: f32 = 2.0;
const APPEAL_PENALTY: f32 = 0.02;
/// The linear lane's weight in the output. It is large so that the lane stays within 16 bits.
const LINEAR_OUTPUT: f32 = 2.0;
/// One game in this many is held out, to show over-fitting.
const HELD_OUT: usize = 25;

struct Model {
    /// The mover's lanes, then the waiter's.
    rows: [PatternRows<LANES>; 2],
    bias: Parameters,
    output: Parameters,
    /// Two numbers for each kind of pressure.
    appeal: PatternRows<{ 2 * Pressure::COUNT }>,
    offsets: Parameters,
}

impl Model {
    fn new(rng: &mut fastrand::Rng) -> Self {
        let mut output: Vec<f32> =
            (0..LANES).map(|lane| if lane % 2 == 0 { 0.5 } else { -0.5 }).collect();
        output[0] = LINEAR_OUTPUT;
        Self {
            rows: [(); 2].map(|()| PatternRows::new(|| 0.006 * (rng.f32() - 0.5))),
            bias: Parameters::new(
                (0..LANES).map(|lane| if lane == 0 { 0.0 } else { 0.3 }).collect(),
            ),
            output: Parameters::new(output),
            appeal: PatternRows::new(|| 0.0),
            offsets: Parameters::new(vec![0.0; Pressure::COUNT * 2 * OFFSETS]),
        }
    }

    /// The cross-entropy of the evaluation, whose gradient is added up if the model `learns`.
    fn value_loss(&mut self, sample: &Sample, learns: bool) -> f32 {
        let mut input = [0.0; LANES];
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
            let back: [f32; LANES] = std::array::from_fn(|lane| {
                if active[lane] == input[lane] { error * self.output.values[lane] } else { 0.0 }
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
    fn appeal_loss(&mut self, sample: &Sample, learns: bool) -> f32 {
        let lane = |side: usize| 2 * sample.pressure + side;
        let offset = |side: usize, class: u8| lane(side) * OFFSETS + usize::from(class);
        let odds = sample.moves.iter().map(|(patterns, offsets)| {
            let term = |side: usize| {
                self.appeal.rows[usize::from(patterns[side])][lane(side)]
                    + self.offsets.values[offset(side, offsets[side])]
            };
            (term(0) + term(1)).exp()
        });
        let odds: Vec<f32> = odds.collect();
        let total: f32 = odds.iter().sum();
        for (rank, (patterns, offsets)) in sample.moves.iter().enumerate().filter(|_| learns) {
            let error = odds[rank] / total - f32::from(rank == 0);
            for side in 0..2 {
                self.appeal.gradient[usize::from(patterns[side])][lane(side)] += error;
                self.offsets.gradient[offset(side, offsets[side])] += error;
            }
        }
        -(odds[0] / total).ln()
    }

    fn step(&mut self, rate: f32, with_appeal: bool) {
        self.rows.iter_mut().for_each(|rows| rows.step(rate, VALUE_PENALTY));
        self.bias.step(2.0 * rate, 0.0);
        self.output.step(2.0 * rate, 0.0);
        if with_appeal {
            self.appeal.step(8.0 * rate, APPEAL_PENALTY);
            self.offsets.step(8.0 * rate, APPEAL_PENALTY);
        }
    }

    fn rounded(&self) -> Weights {
        let round = |value: f32, scale: f32| (value * scale).round() as i16;
        let (activation, appeal_scale) = (f32::from(ACTIVATION), APPEAL_SCALE as f32);
        let mut weights = Weights::zero();
        for lane in 0..LANES {
            weights.bias[lane] = round(self.bias.values[lane], activation);
            let scale = Score::SCALE * OUTPUT_DIVISOR as f32 / activation;
            weights.output[lane] = round(self.output.values[lane], scale);
        }
        for side in 0..2 {
            for (pattern, row) in self.rows[side].rows.iter().enumerate() {
                weights.rows[pattern].0[side] = row.map(|value| round(value, activation));
            }
            for (pressure, appeal) in weights.appeal.iter_mut().enumerate() {
                let lane = 2 * pressure + side;
                for (pattern, row) in self.appeal.rows.iter().enumerate() {
                    appeal.patterns[side][pattern] = round(row[lane], appeal_scale);
                }
                let offsets = &self.offsets.values[lane * OFFSETS..];
                appeal.offsets[side] =
                    std::array::from_fn(|class| round(offsets[class], appeal_scale));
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
        let with_appeal = (epochs - 1 - epoch).is_multiple_of(4);
        let mut trained = 0.0;
        for (index, batch) in samples.chunks(BATCH).enumerate() {
            for sample in batch {
                trained += f64::from(model.value_loss(sample, true));
                if with_appeal {
                    model.appeal_loss(sample, true);
                }
            }
            let progress =
                (epoch as f32 + (index * BATCH) as f32 / samples.len() as f32) / epochs as f32;
            model.step(RATE * (1.01 - progress), with_appeal);
        }
        let mut mean = |loss: fn(&mut Model, &Sample, bool) -> f32| {
            held_out.iter().map(|sample| loss(&mut model, sample, false)).sum::<f32>()
                / held_out.len() as f32
        };
        let (value, appeal) = (mean(Model::value_loss), mean(Model::appeal_loss));
        let (count, trained) = (samples.len(), trained / samples.len() as f64);
        writeln!(
            log,
            "epoch {epoch}, {count} positions: value {trained:.4}; held out: value {value:.4}, moves {appeal:.4}"
        )?;
    }
    Ok(model.rounded().numbers().flat_map(|number| number.to_le_bytes()).collect())
}
