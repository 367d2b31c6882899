//! Hands the mixer's samples to a device's callback, and tells when a device can be closed.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use crate::platform::clock::Stopwatch;
use crate::platform::common::microphone::{Capture, MicrophoneError};
use crate::platform::common::sound::SharedMixer;

/// A device that asks for no samples for this long is taken to be gone.
pub(super) const TIMEOUT: Duration = Duration::from_secs(5);
/// A device stays open through a short silence, so that the next sound is not late.
const IDLE_SECONDS: f64 = 3.0;

/// The half that the device's callback owns.
pub(super) struct Feed {
    mixer: SharedMixer,
    samples: Vec<f32>,
    silent_seconds: f64,
    is_idle: SyncSender<bool>,
}

/// The half that the thread which opened the device waits on.
pub(super) struct Watchdog(Receiver<bool>);

impl Feed {
    pub(super) fn new(mixer: SharedMixer) -> (Self, Watchdog) {
        let (is_idle, reports) = mpsc::sync_channel(1);
        (Self { mixer, samples: Vec::new(), silent_seconds: 0.0, is_idle }, Watchdog(reports))
    }

    /// The next `count` mono samples, at `rate` samples a second.
    pub(super) fn render(&mut self, count: usize, rate: u32) -> &[f32] {
        let mut mixer = self.mixer.lock();
        self.silent_seconds = match mixer.is_silent() {
            true => self.silent_seconds + count as f64 / f64::from(rate),
            false => 0.0,
        };
        self.samples.resize(count, 0.0);
        mixer.render(&mut self.samples, rate);
        _ = self.is_idle.try_send(self.silent_seconds > IDLE_SECONDS);
        &self.samples
    }
}

impl Watchdog {
    /// Fails if the device stops asking for samples first.
    pub(super) fn wait_until_idle(&self) -> Result<(), RecvTimeoutError> {
        while !self.0.recv_timeout(TIMEOUT)? {}
        Ok(())
    }
}

/// Fails if the microphone stops giving samples first.
pub(super) fn wait_until_ended(capture: &Capture) -> Result<(), MicrophoneError> {
    let (mut count, mut stalled) = (0, Stopwatch::start());
    while let Some(now) = capture.progress() {
        if now > count {
            (count, stalled) = (now, Stopwatch::start());
        } else if stalled.seconds() > TIMEOUT.as_secs_f64() {
            return Err(MicrophoneError::Broken);
        }
        thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}
