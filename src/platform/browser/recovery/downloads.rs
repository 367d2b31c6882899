//! Spare copies of downloaded projects. A page is never told whether a download arrived.

use std::cell::{Cell, OnceCell, RefCell};
use std::path::Path;

use js_sys::{Date, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use super::database::{self, Database};
use super::record::{self, DOWNLOAD_PREFIX};
use crate::base::excerpt;
use crate::format::Fingerprint;
use crate::model::Document;
use crate::platform::browser::dom::JsResult;
use crate::platform::common::recovery::Label;
use crate::platform::common::saving::Overwrite;

const MAX_COPIES: usize = 10;

thread_local! {
    static DATABASE: OnceCell<Option<Database>> = const { OnceCell::new() };
    /// Resolves to whether the latest download has been stored.
    static STORING: RefCell<Option<Promise>> = const { RefCell::new(None) };
    /// The latest download, until it has been stored.
    static UNSTORED: Cell<Option<Fingerprint>> = const { Cell::new(None) };
}

/// Stores a copy of a download. It replaces the copy of the version that `over` names.
pub(crate) fn keep(path: &Path, document: &Document, project: String, over: Overwrite) {
    let title = match document.present.definitions().settings.title.as_str() {
        "" => path.file_stem().unwrap_or_default().to_string_lossy(),
        own => own.into(),
    };
    let label = Label { title: Some(excerpt(&title).to_owned()), file: Some(path.to_owned()) };
    let previous = if let Overwrite::Only(known) = over { known } else { None };
    let own = Fingerprint::of(project.as_bytes());
    UNSTORED.set(Some(own));
    STORING.set(Some(future_to_promise(async move {
        let is_kept = store(&label, &project, own, previous).await.is_ok();
        UNSTORED.set(UNSTORED.get().filter(|latest| !is_kept || *latest != own));
        Ok(is_kept.into())
    })));
}

/// Whether closing the tab now would leave the latest download as the only copy.
pub(crate) fn has_unstored_download() -> bool {
    UNSTORED.get().is_some()
}

/// Whether there has been a download since the last call, and it could not be stored.
pub(super) fn take_failure() -> impl Future<Output = bool> {
    let storing = STORING.take();
    async move {
        let Some(storing) = storing else { return false };
        !JsFuture::from(storing).await.is_ok_and(|is_kept| is_kept.is_truthy())
    }
}

async fn store(
    label: &Label,
    project: &str,
    own: Fingerprint,
    previous: Option<Fingerprint>,
) -> JsResult<()> {
    let open = || database::default_name().map(Database::open);
    let database =
        DATABASE.with(|cell| cell.get_or_init(open).clone()).ok_or(JsValue::UNDEFINED)?;
    // With the time first, the oldest key sorts first.
    let key = format!("{DOWNLOAD_PREFIX}{}-{own}", Date::now());
    database.set(&key, Some(&record::to_js(label, project)?)).await?;

    let endings: Vec<_> = previous.iter().chain([&own]).map(|print| format!("-{print}")).collect();
    let keys = database.keys().await.unwrap_or_default();
    let (replaced, others): (Vec<_>, Vec<_>) = keys
        .iter()
        .filter(|other| other.starts_with(DOWNLOAD_PREFIX) && **other < key)
        .partition(|other| endings.iter().any(|ending| other.ends_with(ending)));
    for old in replaced.iter().chain(others.iter().rev().skip(MAX_COPIES - 1)) {
        _ = database.set(old, None).await;
    }
    Ok(())
}
