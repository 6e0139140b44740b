//! Fits the value to what games came to, and the policy to what searches chose.

use std::io::{self, Write};

use super::backpropagation::{Pass, Prediction};
use super::model::Model;
use super::record::GameRecord;
use super::samples::{Sample, add_samples};

const BATCH: usize = 2048;
/// The positions of this many games are shuffled together.
const SHUFFLED_GAMES: usize = 2000;
/// The rate rises over the first steps, while Adam's averages settle.
const WARM_UP_STEPS: f32 = 200.0;
/// At most this many games, the last ones, are held out to show over-fitting.
const HELD_OUT_GAMES: usize = 2000;

#[derive(Default)]
struct Losses {
    value: f64,
    policy: f64,
    positions: usize,
}

impl Losses {
    /// The value's Kullback–Leibler divergence, and the policy's cross-entropy.
    fn add(&mut self, sample: &Sample, prediction: Prediction) {
        let [target, share] =
            [sample.target, prediction.share].map(|it| it.clamp(1e-6, 1.0 - 1e-6));
        let term = |target: f32, share: f32| f64::from(target * (target / share).ln());
        self.value += term(target, share) + term(1.0 - target, 1.0 - share);
        self.policy -= f64::from(prediction.chance.ln());
        self.positions += 1;
    }
}

impl std::fmt::Display for Losses {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [value, policy] = [self.value, self.policy].map(|it| it / self.positions as f64);
        write!(f, "{} positions, value {value:.5}, policy {policy:.4}", self.positions)
    }
}

/// Fits the weights file `start`, or random weights, to self-play `games`, and returns the new file.
/// The learning rate falls from `rate` to zero over `epochs` passes.
///
/// # Errors
/// `start` is not a weights file, a line is not a self-play game, or writing to `log` fails.
pub fn fit(
    start: Option<&[u8]>,
    games: &str,
    epochs: usize,
    rate: f32,
    log: &mut dyn Write,
) -> io::Result<Vec<u8>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut model = match start {
        Some(file) => {
            Model::read(file).ok_or(io::Error::other("the weights do not fit this network"))?
        }
        None => Model::random(&mut rng),
    };
    let games = (1..).zip(games.lines()).map(|(number, line)| {
        GameRecord::parse(line)
            .ok_or_else(|| io::Error::other(format!("line {number} is not a self-play game")))
    });
    let mut games = games.collect::<io::Result<Vec<_>>>()?;
    let mut held_out = Vec::new();
    for game in games.split_off(games.len() - HELD_OUT_GAMES.min(games.len() / 10)) {
        add_samples(&game, &mut held_out);
    }

    let mut pass = Pass::new();
    let mut samples = Vec::new();
    let mut steps = 0.0;
    let chunks = games.len().div_ceil(SHUFFLED_GAMES);
    for epoch in 0..epochs {
        rng.shuffle(&mut games);
        let mut trained = Losses::default();
        for (index, chunk) in games.chunks(SHUFFLED_GAMES).enumerate() {
            let progress = (epoch * chunks + index) as f32 / (epochs * chunks) as f32;
            samples.clear();
            chunk.iter().for_each(|game| add_samples(game, &mut samples));
            rng.shuffle(&mut samples);
            for batch in samples.chunks(BATCH) {
                for sample in batch {
                    let prediction = pass.forward(&model, sample);
                    pass.backward(&mut model, sample, prediction);
                    trained.add(sample, prediction);
                }
                steps += 1.0;
                model.step(rate * (1.0 - progress) * f32::min(steps / WARM_UP_STEPS, 1.0));
            }
        }
        let mut tested = Losses::default();
        held_out.iter().for_each(|sample| tested.add(sample, pass.forward(&model, sample)));
        writeln!(log, "epoch {}: {trained}; held out: {tested}", epoch + 1)?;
    }
    Ok(model.file())
}
