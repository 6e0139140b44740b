//! Short, soft sounds, synthesised from their notes.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tictactree::Mark;

use crate::app::platform::Speaker;
use crate::app::services::settings::Settings;

const VOLUME: f32 = 0.16;

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_observer(play);
}

/// Trigger one to play it.
#[derive(Event, Clone, Copy, Debug)]
pub enum Sound {
    Placed(Mark),
    TakenBack,
    ShortOfTime,
    Won,
    Lost,
    Drawn,
    /// A step of a puzzle.
    Right,
    Wrong,
}

/// A note's start in seconds, its pitch in hertz, and the seconds in which it dies away.
type Note = (f32, f32, f32);

impl Sound {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Placed(Mark::X) => &[(0.0, 587.3, 0.12)],
            Self::Placed(Mark::O) => &[(0.0, 440.0, 0.14)],
            Self::TakenBack => &[(0.0, 392.0, 0.08), (0.05, 293.7, 0.1)],
            Self::ShortOfTime => &[(0.0, 987.8, 0.1), (0.16, 987.8, 0.1), (0.32, 987.8, 0.14)],
            // A fanfare that climbs a major chord, and lands on the whole of it.
            Self::Won => &[
                (0.22, 392.0, 0.25),
                (0.33, 523.3, 0.25),
                (0.44, 659.3, 0.25),
                (0.55, 784.0, 0.45),
                (0.77, 659.3, 0.2),
                (0.88, 784.0, 0.25),
                (1.0, 1046.5, 0.9),
                (1.02, 659.3, 0.8),
                (1.04, 261.6, 0.9),
            ],
            Self::Right => &[(0.1, 659.3, 0.2), (0.19, 880.0, 0.3)],
            Self::Wrong => &[(0.1, 233.1, 0.25), (0.22, 207.7, 0.35)],
            Self::Lost => &[(0.22, 392.0, 0.4), (0.38, 311.1, 0.4), (0.54, 261.6, 0.7)],
            Self::Drawn => &[(0.22, 440.0, 0.35), (0.4, 440.0, 0.5)],
        }
    }

    fn samples(self) -> Vec<f32> {
        let rate = Speaker::SAMPLE_RATE as f32;
        let mut samples = Vec::new();
        for &(start, pitch, length) in self.notes() {
            let (first, end) = ((start * rate) as usize, ((start + length) * rate) as usize);
            samples.resize(samples.len().max(end), 0.0);
            for (index, sample) in samples[first..end].iter_mut().enumerate() {
                let age = index as f32 / rate;
                // A few milliseconds of attack avoid a click; the overtone makes it wooden.
                let envelope = (age / 0.004).min(1.0) * (-7.0 * age / length).exp();
                let overtone = 0.25 * envelope * (4.0 * TAU * pitch * age).sin();
                *sample += VOLUME * envelope * ((TAU * pitch * age).sin() + overtone);
            }
        }
        samples
    }
}

fn play(sound: On<Sound>, settings: Res<Settings>, speaker: Res<Speaker>) {
    if settings.sound {
        speaker.play(sound.samples());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_soft_short_and_free_of_clicks() {
        use Sound::*;
        for sound in [
            Placed(Mark::X),
            Placed(Mark::O),
            TakenBack,
            ShortOfTime,
            Won,
            Lost,
            Drawn,
            Right,
            Wrong,
        ] {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.05..0.4).contains(&peak), "{peak}");
            assert!(samples.len() < 2 * Speaker::SAMPLE_RATE as usize);
            assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 0.001);
        }
    }
}
