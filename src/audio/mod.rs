//! Decodes sound files, and turns a tick's sound cues into samples at any rate. Devices belong to `platform`.

mod animals;
mod decode_error;
#[cfg(not(target_arch = "wasm32"))]
mod decoder;
mod downmix;
#[cfg(target_arch = "wasm32")]
mod fetched_decoder;
mod mixer;
#[cfg(not(target_arch = "wasm32"))]
mod source;
mod stock;
mod stream;
mod synth;
#[cfg(test)]
pub(crate) mod tests;
mod voice;

pub(crate) use decode_error::DecodeError;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use decoder::Decoder;
#[cfg(feature = "gui")]
pub(crate) use downmix::Downmix;
pub(crate) use downmix::HIGHEST_RATE;
#[cfg(target_arch = "wasm32")]
pub(crate) use fetched_decoder::Decoder;
pub(crate) use mixer::{Mixer, MixerCommand, audio_named};
