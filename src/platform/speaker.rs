//! The loudspeaker: a mixer that the window gives orders to, and that the host plays.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::host::sound::Output;
use crate::audio::{Mixer, Order};
use crate::model::{Cue, World};

pub(crate) struct Speaker {
    mixer: SharedMixer,
    output: Option<Output>,
}

#[derive(Clone, Default)]
pub(crate) struct SharedMixer(Arc<Mutex<Mixer>>);

impl Speaker {
    pub(crate) fn new(may_open_device: bool) -> Self {
        let mixer = SharedMixer::default();
        Self { output: may_open_device.then(|| Output::new(mixer.clone())), mixer }
    }

    /// Call this on every frame, with cues or without, so that tones follow their players.
    pub(crate) fn play(&mut self, cues: impl IntoIterator<Item = Cue>, world: &World) {
        let orders: Vec<_> =
            cues.into_iter().filter_map(|cue| Order::of(cue, world.definitions())).collect();
        let mut mixer = self.mixer.lock();
        orders.into_iter().for_each(|order| mixer.obey(order));
        mixer.follow(world);
        if let Some(output) = self.output.as_mut().filter(|_| !mixer.is_silent()) {
            output.wake();
        }
    }

    #[cfg(test)]
    pub(crate) fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock()
    }
}

impl SharedMixer {
    pub(super) fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
