//! Unsaved work in the browser's storage.

mod database;
pub(super) mod downloads;
mod lock;
mod record;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use database::Database;
pub(crate) use record::Record;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::DomException;

use super::page;
use crate::base::{Message, message};
use crate::platform::Stopwatch;
use crate::platform::recovery::{Compose, Label, Leftover, Outcome};

/// One tab's record, which is changed in the order of asking.
pub(crate) struct Store {
    database: Database,
    record: RefCell<Option<Record>>,
    outcomes: Rc<RefCell<VecDeque<Outcome>>>,
}

impl Store {
    /// Each page has its own, so that a shared project does not offer the work on another.
    pub(crate) fn usual_folder() -> Option<PathBuf> {
        let path = page::window().ok()?.location().pathname().ok()?;
        Some(format!("ticktoys:{}", path.trim_end_matches("index.html")).into())
    }

    pub(crate) fn new(folder: &Path) -> Self {
        let database = Database::open(folder.display().to_string());
        Self { database, record: RefCell::default(), outcomes: Rc::default() }
    }

    /// Latest first. No other tab finds them until they are dropped.
    pub(crate) fn find_leftovers(&self, when_found: impl FnOnce(Vec<Leftover>) + 'static) {
        let database = self.database.clone();
        spawn_local(async move { when_found(record::leftovers(&database).await) });
    }

    /// Replaces the record, or leaves it whole. Calls `when_done` once there is an outcome.
    pub(crate) fn write(&self, label: Label, compose: Compose, when_done: impl FnOnce() + 'static) {
        let create = || Record::create_in(&self.database);
        let record = self.record.borrow_mut().get_or_insert_with(create).clone();
        let outcomes = Rc::clone(&self.outcomes);
        spawn_local(async move {
            // Only composing holds up the window.
            let stopwatch = Stopwatch::start();
            let (composed, seconds) = (compose(), stopwatch.seconds());
            let written = match composed {
                Ok(text) => record.write(&label, &text).await.map_err(|error| explain(&error)),
                Err(cause) => Err(cause),
            };
            outcomes.borrow_mut().push_back(written.map(|()| seconds));
            when_done();
        });
    }

    pub(crate) fn take_outcome(&self) -> Option<Outcome> {
        self.outcomes.borrow_mut().pop_front()
    }

    /// Removes the record, and goes on with `next` or with none.
    pub(crate) fn change_record(&self, next: Option<Record>) {
        let (old, failure) = (self.record.replace(next), downloads::take_failure());
        spawn_local(async move {
            // After a download, the record goes only once that has a copy of its own.
            if !failure.await {
                _ = old.as_ref().map(Record::remove);
            }
        });
    }

    /// A page cannot wait, and its work is in no file. The browser ends a write that has begun.
    pub(crate) fn finish(&self) -> Option<PathBuf> {
        None
    }
}

fn explain(error: &JsValue) -> Message {
    match error.dyn_ref().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => message!("browser-storage-full"),
        _ => message!("browser-storage-refused"),
    }
}
