//! Turns cues into samples. It knows no device, and is told the rate.

mod mixer;
mod stock;
mod synth;
#[cfg(test)]
pub(crate) mod tests;
mod voice;

pub(crate) use mixer::{Mixer, Order};
