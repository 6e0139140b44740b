//! Plays sounds without bevy_audio, which holds one device open for good. When that is unplugged,
//! cpal retries it in a tight loop and sound never comes back. Bevy's cpal also needs macOS 14.2.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Once};
use std::time::Duration;

use bevy::prelude::*;
use rodio::OutputStreamBuilder;
use rodio::buffer::SamplesBuffer;

/// The device stays open this long after a sound starts. Some take a moment to wake.
const LINGER: Duration = Duration::from_secs(20);

pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker::start(open_default_device, LINGER));
}

/// Mixes short sounds on the system's current output. The default is silent.
#[derive(Resource, Default)]
pub struct Speaker(Option<Sender<Event>>);

enum Event {
    Sound(Vec<f32>),
    DeviceFailed,
    Closing,
}

impl Speaker {
    pub const SAMPLE_RATE: u32 = 44_100;

    /// Starts a mono sound and returns at once. With no device, nothing happens.
    pub fn play(&self, samples: Vec<f32>) {
        self.send(Event::Sound(samples));
    }

    fn send(&self, event: Event) {
        if let Some(events) = &self.0 {
            let _ = events.send(event);
        }
    }

    /// `open` gets a way to report the device's failure, and returns a way to play on it.
    fn start<Device: Fn(Vec<f32>)>(
        open: impl Fn(Sender<Event>) -> Option<Device> + Send + 'static,
        linger: Duration,
    ) -> Self {
        let (sender, events) = channel();
        let failures = sender.clone();
        let work = move || {
            // cpal panics on closing a stream whose own thread has panicked.
            let run = || serve(&events, || open(failures.clone()), linger);
            while catch_unwind(AssertUnwindSafe(run)).is_err() {}
        };
        Self(std::thread::Builder::new().name("speaker".into()).spawn(work).ok().map(|_| sender))
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.send(Event::Closing);
    }
}

fn serve<Device: Fn(Vec<f32>)>(
    events: &Receiver<Event>,
    open: impl Fn() -> Option<Device>,
    linger: Duration,
) {
    let mut device = None;
    loop {
        let event = match device {
            Some(_) => events.recv_timeout(linger).ok(),
            None => events.recv().ok(),
        };
        match event {
            Some(Event::Sound(samples)) => {
                device = device.or_else(&open);
                if let Some(play) = &device {
                    play(samples);
                }
            }
            Some(Event::DeviceFailed) | None => device = None,
            Some(Event::Closing) => return,
        }
    }
}

fn open_default_device(failures: Sender<Event>) -> Option<impl Fn(Vec<f32>)> {
    #[cfg(target_os = "linux")]
    silence_alsa();
    let first_error = Arc::new(Once::new());
    let report = move |_| first_error.call_once(|| drop(failures.send(Event::DeviceFailed)));
    let builder = OutputStreamBuilder::from_default_device().ok()?.with_error_callback(report);
    let mut stream = builder.open_stream_or_fallback().ok()?;
    stream.log_on_drop(false);
    Some(move |samples| stream.mixer().add(SamplesBuffer::new(1, Speaker::SAMPLE_RATE, samples)))
}

/// Without a sound card, ALSA would print a page of errors at every move.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    use std::ffi::{c_char, c_int};

    type Text = *const c_char;
    extern "C" fn ignore<List>(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: List) {}
    // SAFETY: the handler reads none of its arguments, and is set for this thread only.
    unsafe { alsa_sys::snd_lib_error_set_local(Some(ignore)) };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::upstream::source;

    /// Only a guard against hanging.
    const PATIENCE: Duration = Duration::from_secs(120);

    /// An opened device. Its channel of sounds ends when it is closed.
    struct Opened {
        sounds: Receiver<Vec<f32>>,
        failures: Sender<Event>,
    }

    impl Opened {
        fn next_sound(&self) -> Option<Vec<f32>> {
            match self.sounds.recv_timeout(PATIENCE) {
                Err(std::sync::mpsc::RecvTimeoutError::Timeout) => panic!("still open"),
                sound => sound.ok(),
            }
        }
    }

    fn speaker(linger: Duration) -> (Speaker, Receiver<Opened>) {
        let (sender, devices) = channel();
        let open = move |failures| {
            let (play, sounds) = channel();
            sender.send(Opened { sounds, failures }).unwrap();
            Some(move |samples| play.send(samples).unwrap())
        };
        (Speaker::start(open, linger), devices)
    }

    #[test]
    fn a_failed_device_is_closed_and_the_next_sound_opens_another() {
        let (speaker, devices) = speaker(10 * PATIENCE);
        for level in [0.1, 0.2] {
            speaker.play(vec![level]);
            speaker.play(vec![-level]);
            let device = devices.recv_timeout(PATIENCE).unwrap();
            assert_eq!(device.next_sound(), Some(vec![level]));
            assert_eq!(device.next_sound(), Some(vec![-level]));
            device.failures.send(Event::DeviceFailed).unwrap();
            assert_eq!(device.next_sound(), None);
        }
    }

    #[test]
    fn an_idle_device_is_closed() {
        let (speaker, devices) = speaker(Duration::ZERO);
        speaker.play(vec![0.1]);
        let device = devices.recv_timeout(PATIENCE).unwrap();
        assert_eq!(device.next_sound(), Some(vec![0.1]));
        assert_eq!(device.next_sound(), None);
    }

    #[test]
    fn upstream_retries_a_failed_device_without_end() {
        let worker = source("cpal", "src/host/alsa/mod.rs");
        let worker: String = worker.split_whitespace().collect();
        assert!(worker.contains("error_callback(err.into());PollDescriptorsFlow::Continue"));
    }

    /// From 0.17, cpal records through process taps, and a program that links to those does not
    /// start before macOS 14.2.
    #[test]
    fn upstream_still_runs_on_the_macos_that_the_bundle_promises() {
        assert!(include_str!("../../../../packaging/Info.plist").contains("<string>11.0</string>"));
        assert!(!source("cpal", "src/host/coreaudio/macos/mod.rs").contains("mod loopback"));
    }
}
