//! Saving as a download. That replaces nothing, so there is nothing to check.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

use super::dom::{self, JsResult};
use crate::base::{Message, message};
use crate::format::{self, Fingerprint};
use crate::model::Document;
use crate::platform::clock::Stopwatch;
use crate::platform::common::errors::check_size;
use crate::platform::common::saving::{Overwrite, SaveError, Saved};

pub(crate) fn save_project_over(
    path: &Path,
    document: &Document,
    _over: Overwrite,
) -> Result<Saved, SaveError> {
    let text = format::write_project(document);
    download_once(path, text.as_bytes())?;
    Ok(Saved { fingerprint: Fingerprint::of(text.as_bytes()), warning: None })
}

pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    download(path, bytes).map_err(|error| error.in_file(path))
}

pub(crate) fn check_output(_path: &Path, _output: &[u8]) -> Result<(), Message> {
    Ok(())
}

pub(crate) fn saved_notice(path: &Path) -> Message {
    message!("browser-downloaded", file = path.display().to_string())
}

/// A double click, or a key that is held down, must not fill the user's folder with copies.
pub(super) fn download_once(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    const SECONDS: f64 = 0.7;
    thread_local! {
        static LATEST: Cell<Option<((PathBuf, Fingerprint), Stopwatch)>> = const { Cell::new(None) };
    }
    let file = (path.to_owned(), Fingerprint::of(bytes));
    match LATEST.replace(Some((file.clone(), Stopwatch::start()))) {
        Some((same, since)) if same == file && since.seconds() < SECONDS => Ok(()),
        _ => download(path, bytes),
    }
}

fn download(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    check_size(bytes.len() as u64)?;
    click_download_link(&path.to_string_lossy(), bytes)
        .map_err(|error| SaveError::Failed(message!("io-other", cause = dom::describe(&error))))
}

fn click_download_link(name: &str, bytes: &[u8]) -> JsResult<()> {
    /// The browser may first ask the user whether to allow the download.
    const URL_LIFETIME_MS: u32 = 600_000;
    // With any other type, some browsers add an ending of their own to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = dom::create("a")?;
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(URL_LIFETIME_MS, move || _ = Url::revoke_object_url(&address)).forget();
    Ok(())
}
