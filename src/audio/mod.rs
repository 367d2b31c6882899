//! Decodes sound files, and turns a tick's sound cues into samples at any rate. Devices belong to `platform`.

mod animals;
mod decoder;
mod downmix;
mod mixer;
mod source;
mod stock;
mod stream;
mod synth;
#[cfg(test)]
pub(crate) mod tests;
mod voice;

pub(crate) use decoder::{DecodeError, Decoder};
pub(crate) use mixer::{Mixer, MixerCommand, audio_named};
