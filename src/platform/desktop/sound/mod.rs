//! A desktop's sound. A thread of its own opens the device when there is something to hear, and
//! closes it after a silence. Whatever goes wrong there, the window sees nothing of it.

#[cfg(any(target_os = "windows", target_os = "macos"))]
#[path = "cpal.rs"]
mod device;
#[cfg(target_os = "linux")]
#[path = "pulse.rs"]
mod device;
#[cfg(not(any(target_os = "linux", target_os = "windows", target_os = "macos")))]
mod device {
    pub(super) fn play(_: super::Feed) -> Result<(), Box<dyn std::error::Error>> {
        Err(std::io::Error::from(std::io::ErrorKind::Unsupported).into())
    }
}

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use crate::audio::Mixer;
use crate::platform::speaker::SharedMixer;

pub(crate) struct Output {
    mixer: SharedMixer,
    /// What the thread will listen to, until it is started.
    unstarted: Option<Receiver<()>>,
    wake: SyncSender<()>,
}

/// The device's end of the mixer.
struct Feed {
    mixer: SharedMixer,
    silent_seconds: f64,
}

impl Output {
    pub(crate) fn new(mixer: SharedMixer) -> Self {
        let (wake, woken) = mpsc::sync_channel(1);
        Self { mixer, unstarted: Some(woken), wake }
    }

    /// There is something to hear.
    pub(crate) fn wake(&mut self) {
        if let Some(woken) = self.unstarted.take() {
            let mixer = self.mixer.clone();
            thread::Builder::new().name("sound".into()).spawn(move || serve(&mixer, &woken)).ok();
        }
        // If this fails, the thread is being woken already, or there is none.
        self.wake.try_send(()).ok();
    }
}

impl Feed {
    fn fill(&mut self, samples: &mut [f32], rate: u32) {
        let mut mixer = self.mixer.lock();
        self.silent_seconds = match mixer.is_silent() {
            true => self.silent_seconds + samples.len() as f64 / f64::from(rate),
            false => 0.0,
        };
        mixer.render(samples, rate);
    }

    /// A device stays open through a short silence, so that the next sound is not late.
    fn has_run_dry(&self) -> bool {
        self.silent_seconds > 3.0
    }
}

/// Runs until the speaker is dropped.
fn serve(mixer: &SharedMixer, woken: &Receiver<()>) {
    const BEFORE_TRYING_AGAIN: Duration = Duration::from_secs(2);
    for () in woken {
        let is_silent = mixer.lock().is_silent();
        if !is_silent && device::play(Feed { mixer: mixer.clone(), silent_seconds: 0.0 }).is_err() {
            thread::sleep(BEFORE_TRYING_AGAIN);
            // What could not be heard in its time must not come out when a device appears.
            *mixer.lock() = Mixer::default();
        }
    }
}
