//! Spare copies of downloaded projects. A page is never told whether a download arrived.

use std::cell::{Cell, OnceCell, RefCell};
use std::path::Path;

use js_sys::{Date, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use super::database::Database;
use super::{Store, record};
use crate::base::excerpt;
use crate::format::Fingerprint;
use crate::model::Document;
use crate::platform::browser::page::Attempt;
use crate::platform::recovery::Label;
use crate::platform::saving::Over;

/// A key is this, the time and the fingerprint, so the oldest comes first.
const PREFIX: &str = "download-";
const MOST_COPIES: usize = 10;

thread_local! {
    static DATABASE: OnceCell<Option<Database>> = const { OnceCell::new() };
    /// Gives whether the latest download has been stored.
    static STORING: RefCell<Option<Promise>> = const { RefCell::new(None) };
    /// The latest download, until it has been stored.
    static UNKEPT: Cell<Option<Fingerprint>> = const { Cell::new(None) };
}

/// It takes the place of the copy of the same project as that was opened or last downloaded.
pub(crate) fn keep(path: &Path, document: &Document, project: String, over: Over) {
    let title = match document.present.definitions().settings.title.as_str() {
        "" => path.file_stem().unwrap_or_default().to_string_lossy(),
        own => own.into(),
    };
    let label = Label { title: Some(excerpt(&title).to_owned()), file: Some(path.to_owned()) };
    let previous = if let Over::Only(known) = over { known } else { None };
    let own = Fingerprint::of(project.as_bytes());
    UNKEPT.set(Some(own));
    STORING.set(Some(future_to_promise(async move {
        let is_kept = store(&label, &project, own, previous).await.is_ok();
        UNKEPT.set(UNKEPT.get().filter(|latest| !is_kept || *latest != own));
        Ok(is_kept.into())
    })));
}

/// Whether closing the tab now would leave the latest download as the only copy.
pub(crate) fn has_unkept_download() -> bool {
    UNKEPT.get().is_some()
}

/// Whether there has been a download since the last call, and it could not be stored.
pub(super) fn take_failure() -> impl Future<Output = bool> {
    let storing = STORING.take();
    async move {
        let Some(storing) = storing else { return false };
        !JsFuture::from(storing).await.is_ok_and(|is_kept| is_kept.is_truthy())
    }
}

pub(super) fn is_key(key: &str) -> bool {
    key.starts_with(PREFIX)
}

async fn store(
    label: &Label,
    project: &str,
    own: Fingerprint,
    previous: Option<Fingerprint>,
) -> Attempt<()> {
    let open = || Store::usual_folder().map(|it| Database::open(it.display().to_string()));
    let database = DATABASE.with(|it| it.get_or_init(open).clone()).ok_or(JsValue::UNDEFINED)?;
    let key = format!("{PREFIX}{}-{own}", Date::now());
    database.set(&key, Some(&record::entry(label, project)?)).await?;

    let endings: Vec<_> = previous.iter().chain([&own]).map(|it| format!("-{it}")).collect();
    let keys = database.keys().await.unwrap_or_default();
    let (replaced, others): (Vec<_>, Vec<_>) = keys
        .iter()
        .filter(|it| is_key(it) && **it < key)
        .partition(|it| endings.iter().any(|ending| it.ends_with(ending)));
    for old in replaced.iter().chain(others.iter().rev().skip(MOST_COPIES - 1)) {
        _ = database.set(old, None).await;
    }
    Ok(())
}
