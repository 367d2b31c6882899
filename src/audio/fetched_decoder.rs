//! `decoder` as the browser version has it. The codecs are half a megabyte gzipped, and most projects
//! need none, so `web/sounds` builds that module into a file of its own.

use std::sync::Arc;

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::decode_error::DecodeError;

#[wasm_bindgen]
extern "C" {
    type Exported;

    #[wasm_bindgen(catch, js_namespace = ticktoysSounds)]
    fn decoder(file: &[u8]) -> Result<Exported, JsValue>;
    #[wasm_bindgen(method)]
    fn rate(this: &Exported) -> u32;
    #[wasm_bindgen(method, catch)]
    fn stated_seconds(this: &Exported) -> Result<Option<f64>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn has_other_tracks(this: &Exported) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn has_lost_sound(this: &Exported) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn read(this: &Exported) -> Result<Option<Vec<i16>>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn free(this: &Exported) -> Result<(), JsValue>;
}

/// If a codec panics, every later call throws, and the sound ends there.
pub(crate) struct Decoder(Exported);

impl Decoder {
    pub(crate) fn new(file: Arc<[u8]>) -> Result<Self, DecodeError> {
        use DecodeError::{Damaged, NoSound, Unavailable, UnknownCodec};
        decoder(&file).map(Self).map_err(|thrown| {
            let mut known = [Damaged, UnknownCodec, NoSound].into_iter();
            known.find(|&error| thrown == error as u8).unwrap_or(Unavailable)
        })
    }

    pub(crate) fn rate(&self) -> u32 {
        self.0.rate()
    }

    pub(crate) fn stated_seconds(&self) -> Option<f64> {
        self.0.stated_seconds().ok()?
    }

    pub(crate) fn has_other_tracks(&self) -> bool {
        self.0.has_other_tracks().unwrap_or(true)
    }

    pub(crate) fn has_lost_sound(&self) -> bool {
        self.0.has_lost_sound().unwrap_or(true)
    }

    pub(crate) fn read(&mut self, samples: &mut Vec<i16>) -> bool {
        self.0.read().ok().flatten().map(|more| samples.extend(more)).is_some()
    }
}

impl Drop for Decoder {
    fn drop(&mut self) {
        _ = self.0.free();
    }
}
