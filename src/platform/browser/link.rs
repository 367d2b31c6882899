//! The file that the page's address names after `?open=`. `web/link.js` fetches it.

use std::path::PathBuf;

use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::files::fetch_batch;
use crate::base::{Message, excerpt, message};

#[wasm_bindgen]
extern "C" {
    type Link;

    #[wasm_bindgen(js_name = ticktoysLink)]
    fn follow() -> Promise;
    #[wasm_bindgen(method, getter)]
    fn address(this: &Link) -> String;
    #[wasm_bindgen(method, getter)]
    fn file(this: &Link) -> Option<File>;
    #[wasm_bindgen(method, getter, js_name = isElsewhere)]
    fn is_elsewhere(this: &Link) -> Option<bool>;
    /// Of a refusal by the server.
    #[wasm_bindgen(method, getter)]
    fn status(this: &Link) -> Option<u32>;
}

/// The path to read the linked file by, or why there is none. `None` if nothing is linked.
pub(crate) async fn linked_file() -> Option<Result<PathBuf, Message>> {
    let link: Link =
        JsFuture::from(follow()).await.ok().filter(JsValue::is_object)?.unchecked_into();
    let Some(file) = link.file() else { return Some(Err(explain(&link))) };
    fetch_batch(vec![file]).await.pop().map(Ok)
}

fn explain(link: &Link) -> Message {
    let address = excerpt(&link.address()).to_owned();
    match link.status() {
        _ if link.is_elsewhere() == Some(true) => message!("link-elsewhere", address = address),
        Some(404 | 410) => message!("link-missing", address = address),
        Some(status) => message!("link-refused", address = address, status = status.to_string()),
        None => message!("link-unreachable", address = address),
    }
}
