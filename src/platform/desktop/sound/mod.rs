//! Sound on a desktop. A thread opens the device when there is something to play, and closes it
//! after a silence. A device's errors never reach the window.

#[cfg(any(target_os = "windows", target_os = "macos"))]
#[path = "cpal.rs"]
mod device;
#[cfg(target_os = "linux")]
#[path = "pulse.rs"]
mod device;
#[cfg(not(any(target_os = "linux", target_os = "windows", target_os = "macos")))]
mod device {
    use crate::platform::common::microphone::{Capture, MicrophoneError};

    pub(super) fn record(_: &Capture) -> Result<(), MicrophoneError> {
        Err(MicrophoneError::Missing)
    }

    pub(super) fn play(_: super::SharedMixer) -> Result<(), Box<dyn std::error::Error>> {
        Err(std::io::Error::from(std::io::ErrorKind::Unsupported).into())
    }
}
#[cfg(any(target_os = "linux", target_os = "windows", target_os = "macos"))]
mod feed;
pub(crate) mod microphone;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use crate::audio::Mixer;
use crate::platform::common::sound::SharedMixer;

pub(crate) struct Output {
    mixer: SharedMixer,
    /// The thread's end of `wake`, until the thread is started.
    unstarted: Option<Receiver<()>>,
    wake: SyncSender<()>,
}

impl Output {
    pub(crate) fn new(mixer: SharedMixer) -> Self {
        let (wake, woken) = mpsc::sync_channel(1);
        Self { mixer, unstarted: Some(woken), wake }
    }

    /// Call this when the mixer has something to play.
    pub(crate) fn wake(&mut self) {
        if let Some(woken) = self.unstarted.take() {
            let mixer = self.mixer.clone();
            thread::Builder::new().name("sound".into()).spawn(move || serve(&mixer, &woken)).ok();
        }
        // If this fails, the thread is being woken already, or there is none.
        self.wake.try_send(()).ok();
    }
}

/// Runs until the speaker is dropped.
fn serve(mixer: &SharedMixer, woken: &Receiver<()>) {
    const RETRY_DELAY: Duration = Duration::from_secs(2);
    for () in woken {
        let is_silent = mixer.lock().is_silent();
        if !is_silent && device::play(mixer.clone()).is_err() {
            thread::sleep(RETRY_DELAY);
            // Sounds that were missed must not play late, when a device appears.
            *mixer.lock() = Mixer::default();
        }
    }
}
