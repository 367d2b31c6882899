//! Turns a tick's sound cues into samples at any rate. Devices belong to `platform`.

mod animals;
mod mixer;
mod stock;
mod synth;
#[cfg(test)]
pub(crate) mod tests;
mod voice;

pub(crate) use mixer::{Mixer, MixerCommand, clip_named};
