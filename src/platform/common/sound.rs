//! The mixer, shared between the window and the host's sound output.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::audio::Mixer;

#[derive(Clone, Default)]
pub(crate) struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub(crate) fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
