//! The loudspeaker: the window sends cues to a mixer, which the host plays.

use super::common::sound::SharedMixer;
use super::host::sound::Output;
use crate::audio::MixerCommand;
use crate::model::{Cue, World};

pub(crate) struct Speaker {
    mixer: SharedMixer,
    output: Option<Output>,
}

impl Speaker {
    pub(crate) fn new(may_open_device: bool) -> Self {
        let mixer = SharedMixer::default();
        Self { output: may_open_device.then(|| Output::new(mixer.clone())), mixer }
    }

    /// Call this on every frame, with cues or without, so that tones follow their players.
    pub(crate) fn play(&mut self, cues: impl IntoIterator<Item = Cue>, world: &World) {
        let commands: Vec<_> = cues
            .into_iter()
            .filter_map(|cue| MixerCommand::from_cue(cue, world.definitions()))
            .collect();
        let mut mixer = self.mixer.lock();
        for command in commands {
            mixer.apply(command);
        }
        mixer.update_tones(world);
        if let Some(output) = self.output.as_mut().filter(|_| !mixer.is_silent()) {
            output.wake();
        }
    }

    #[cfg(test)]
    pub(crate) fn mixer(&self) -> std::sync::MutexGuard<'_, crate::audio::Mixer> {
        self.mixer.lock()
    }
}
