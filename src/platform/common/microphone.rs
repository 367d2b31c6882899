//! What a microphone has heard, shared between the host's sound input and the window.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::audio::Downmix;
use crate::base::{Message, limits, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MicrophoneError {
    Missing,
    Refused,
    /// It is there, but does not start, or has stopped.
    Broken,
}

/// Why a recording has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Stopped,
    Full,
    Failed(MicrophoneError),
}

/// The host fills it, and releases the device once it has ended.
#[derive(Clone, Default)]
pub(crate) struct Capture(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    downmix: Option<Downmix>,
    unread: Vec<i16>,
    /// All samples so far, read or not.
    count: usize,
    ending: Option<Ending>,
}

/// What has happened since the window last asked.
pub(crate) struct Heard {
    /// `None` until the device has started.
    pub rate: Option<u32>,
    pub samples: Vec<i16>,
    pub ending: Option<Ending>,
}

impl Capture {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `levels` are interleaved. The limit is kept here, since a hidden window draws no frames.
    pub(crate) fn push(&self, levels: &[f32], channels: usize, rate: u32) {
        let State { downmix, unread, count, ending: ending @ None } = &mut *self.lock() else {
            return;
        };
        let (downmix, before) = (downmix.get_or_insert_with(|| Downmix::new(rate)), unread.len());
        let most = (downmix.rate() * limits::MICROPHONE_SECONDS) as usize;
        downmix.append(levels, channels, unread);
        unread.truncate(before + most - *count);
        *count += unread.len() - before;
        *ending = (*count == most).then_some(Ending::Full);
    }

    /// The first ending counts.
    pub(crate) fn end(&self, ending: Ending) {
        self.lock().ending.get_or_insert(ending);
    }

    /// How many samples have come. `None` once it has ended.
    pub(crate) fn progress(&self) -> Option<usize> {
        let state = self.lock();
        state.ending.is_none().then_some(state.count)
    }

    pub(in crate::platform) fn read(&self) -> Heard {
        let mut state = self.lock();
        let (rate, ending) = (state.downmix.as_ref().map(Downmix::rate), state.ending);
        Heard { rate, samples: std::mem::take(&mut state.unread), ending }
    }
}

impl From<MicrophoneError> for Message {
    fn from(error: MicrophoneError) -> Self {
        match error {
            MicrophoneError::Missing => message!("microphone-missing"),
            MicrophoneError::Refused if cfg!(target_arch = "wasm32") => {
                message!("microphone-refused-browser")
            }
            MicrophoneError::Refused => message!("microphone-refused"),
            MicrophoneError::Broken => message!("microphone-broken"),
        }
    }
}
