//! The desktop's sound decoder, exported to JavaScript. `src/audio/fetched_decoder.rs` calls it.

#[path = "../../src/audio/decode_error.rs"]
mod decode_error;
#[path = "../../src/audio/decoder.rs"]
mod decoder;
#[path = "../../src/audio/downmix.rs"]
mod downmix;
#[path = "../../src/audio/source.rs"]
mod source;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Decoder(decoder::Decoder);

#[wasm_bindgen]
impl Decoder {
    /// Throws the number of a `DecodeError`.
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>) -> Result<Self, u8> {
        decoder::Decoder::new(file.into()).map(Self).map_err(|error| error as u8)
    }

    pub fn rate(&self) -> u32 {
        self.0.rate()
    }

    pub fn stated_seconds(&self) -> Option<f64> {
        self.0.stated_seconds()
    }

    pub fn has_other_tracks(&self) -> bool {
        self.0.has_other_tracks()
    }

    pub fn has_lost_sound(&self) -> bool {
        self.0.has_lost_sound()
    }

    /// The next packet's samples, or nothing at the end.
    pub fn read(&mut self) -> Option<Vec<i16>> {
        let mut samples = Vec::new();
        self.0.read(&mut samples).then_some(samples)
    }
}
