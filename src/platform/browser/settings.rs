//! Settings in `localStorage`, each under its path.

use std::path::{Path, PathBuf};

use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::dom::{self, JsResult};
use crate::base::{Message, message};

pub(crate) fn folder() -> Option<PathBuf> {
    Some("ticktoys".into())
}

pub(crate) fn read(file: &Path) -> Option<Vec<u8>> {
    storage().ok()?.get_item(file.to_str()?).ok()?.map(String::into_bytes)
}

pub(crate) fn write(file: &Path, text: &str) -> Result<(), Message> {
    let written = storage().and_then(|storage| storage.set_item(&file.to_string_lossy(), text));
    written.map_err(|error| message!("io-other", cause = dom::describe(&error)))
}

fn storage() -> JsResult<Storage> {
    dom::window()?.local_storage()?.ok_or(JsValue::UNDEFINED)
}
