//! Short, soft sounds, synthesised from their notes.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::audio::{AddAudioSource, ChannelCount, SampleRate, Source};
use bevy::prelude::*;
use tictactree::{Mark, Outcome};

use crate::app::Stage;
use crate::app::session::Session;
use crate::app::settings::Settings;
use crate::app::turn::Happening;

const SAMPLE_RATE: SampleRate = SampleRate::new(44_100).unwrap();
const VOLUME: f32 = 0.16;
/// By then any sound is over. Without a sound device, nothing else would remove its entity.
const LIFETIME: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Chime>()
        .add_systems(Update, (play_sounds, clear_sounds).in_set(Stage::Present));
}

/// A note's start in seconds, its pitch in hertz, and the seconds in which it dies away.
type Note = (f32, f32, f32);

const PLACED: [&[Note]; 2] = [&[(0.0, 587.3, 0.12)], &[(0.0, 440.0, 0.14)]];
const TAKEN_BACK: &[Note] = &[(0.0, 392.0, 0.08), (0.05, 293.7, 0.1)];
const WON: &[Note] =
    &[(0.22, 523.3, 0.4), (0.32, 659.3, 0.4), (0.42, 784.0, 0.4), (0.52, 1046.5, 0.7)];
const LOST: &[Note] = &[(0.22, 392.0, 0.4), (0.38, 311.1, 0.4), (0.54, 261.6, 0.7)];
const DRAWN: &[Note] = &[(0.22, 440.0, 0.35), (0.4, 440.0, 0.5)];

#[derive(Asset, TypePath, Clone)]
struct Chime {
    notes: &'static [Note],
    sample: u32,
}

impl Iterator for Chime {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let time = self.sample as f32 / SAMPLE_RATE.get() as f32;
        self.sample += 1;
        let struck = |&(start, pitch, length): &Note| {
            let age = (time - start).max(0.0);
            // A few milliseconds of attack avoid a click; the overtone makes it wooden.
            let envelope = (age / 0.004).min(1.0) * (-7.0 * age / length).exp();
            envelope
                * ((TAU * pitch * age).sin() + 0.25 * envelope * (4.0 * TAU * pitch * age).sin())
        };
        let sounding = self.notes.iter().any(|&(start, _, length)| time < start + length);
        sounding.then(|| VOLUME * self.notes.iter().map(struck).sum::<f32>())
    }
}

impl Source for Chime {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Chime {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

#[derive(Component)]
struct Expires(Duration);

fn ending(session: &Session) -> Option<&'static [Note]> {
    Some(match session.result? {
        Outcome::Draw => DRAWN,
        Outcome::Win(winner) if session.lone_person().map(Mark::opponent) == Some(winner) => LOST,
        Outcome::Win(_) => WON,
    })
}

fn play_sounds(
    mut commands: Commands,
    mut happenings: MessageReader<Happening>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut chimes: ResMut<Assets<Chime>>,
) {
    let notes = happenings.read().filter_map(|happening| match happening {
        Happening::Placed(mark) => Some(PLACED[mark.index()]),
        Happening::TakenBack => Some(TAKEN_BACK),
        Happening::Concluded(session) => ending(session),
    });
    for notes in notes.filter(|_| settings.sound) {
        commands.spawn((
            AudioPlayer(chimes.add(Chime { notes, sample: 0 })),
            Expires(time.elapsed() + LIFETIME),
        ));
    }
}

fn clear_sounds(mut commands: Commands, sounds: Query<(Entity, &Expires)>, time: Res<Time<Real>>) {
    for (entity, _) in sounds.iter().filter(|(_, expires)| expires.0 < time.elapsed()) {
        commands.entity(entity).despawn();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_soft_short_and_free_of_clicks() {
        for notes in [PLACED[0], PLACED[1], TAKEN_BACK, WON, LOST, DRAWN] {
            let samples: Vec<f32> = Chime { notes, sample: 0 }.collect();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.05..0.4).contains(&peak), "{peak}");
            assert!((samples.len() as f32) < LIFETIME.as_secs_f32() * SAMPLE_RATE.get() as f32);
            assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 0.001);
        }
    }
}
