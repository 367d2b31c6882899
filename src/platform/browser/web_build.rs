//! The script and the program that this page runs, from which a shared page is made.

use std::path::Path;
use std::sync::OnceLock;

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

use crate::base::{Message, message};
use crate::format::page::WebBuild;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ticktoysSounds, js_name = wasm)]
    fn sound_decoders() -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(js_namespace = ticktoysSounds, js_name = fetch)]
    fn fetch_sound_decoders() -> Promise;
}

static OWN_BUILD: OnceLock<(String, Vec<u8>)> = OnceLock::new();

pub(crate) fn set_own_build(script: String, wasm: Vec<u8>) {
    _ = OWN_BUILD.set((script, wasm));
}

pub(crate) fn find(
    _named: Option<&Path>,
    _preferences: Option<&Path>,
) -> Result<WebBuild, Message> {
    let (script, wasm) = OWN_BUILD.get().cloned().ok_or_else(|| message!("web-build-missing"))?;
    let sound_decoders = sound_decoders().map_err(|_| message!("sound-no-decoder"))?;
    WebBuild::new(script, wasm, sound_decoders)
}

/// A page needs no build but its own.
pub(crate) fn keep(_zip: &Path, _preferences: &Path) -> Result<(), Message> {
    Ok(())
}

/// Waits until the sound decoders have arrived or have failed to, since reading a file cannot wait.
pub(super) async fn await_sound_decoders() {
    _ = JsFuture::from(fetch_sound_decoders()).await;
}
