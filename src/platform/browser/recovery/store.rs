//! Writes one tab's autosave.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;

use super::record::{self, AutosaveRecord, Leftover};
use crate::platform::browser::database::{self, Database, explain};
use crate::platform::clock::Stopwatch;
use crate::platform::common::recovery::{Label, Serializer, WriteOutcome};

/// Owns one tab's record. Calls take effect in the order in which they are made.
pub(crate) struct AutosaveStore {
    database: Database,
    record: RefCell<Option<AutosaveRecord>>,
    outcomes: Rc<RefCell<VecDeque<WriteOutcome>>>,
}

impl AutosaveStore {
    /// In a browser, the "folder" is the name of a database.
    pub(crate) fn default_folder() -> Option<PathBuf> {
        database::default_name().map(PathBuf::from)
    }

    pub(crate) fn new(folder: &Path) -> Self {
        let database = Database::open(folder.display().to_string());
        Self { database, record: RefCell::default(), outcomes: Rc::default() }
    }

    /// Latest first. The leftovers are locked against other tabs until they are dropped.
    pub(crate) fn find_leftovers(&self, when_found: impl FnOnce(Vec<Leftover>) + 'static) {
        let (database, own) = (self.database.clone(), self.record.borrow().clone());
        spawn_local(async move { when_found(record::leftovers(&database, own).await) });
    }

    /// Replaces the record's contents atomically. Calls `when_done` once there is an outcome.
    pub(crate) fn write(
        &self,
        label: Label,
        serialize: Serializer,
        when_done: impl FnOnce() + 'static,
    ) {
        // Recovered work moves to a new key: without locks, another tab may be writing to the old.
        let recovered = self.record.borrow_mut().take_if(|record| record.is_recovered());
        let create = || AutosaveRecord::create_in(&self.database);
        let record = self.record.borrow_mut().get_or_insert_with(create).clone();
        let outcomes = Rc::clone(&self.outcomes);
        spawn_local(async move {
            // Only serializing blocks the window.
            let stopwatch = Stopwatch::start();
            let (serialized, seconds) = (serialize(), stopwatch.seconds());
            let written = match serialized {
                Ok(text) => record.write(&label, &text).await.map_err(|error| explain(&error)),
                Err(cause) => Err(cause),
            };
            if let (Ok(()), Some(recovered)) = (&written, recovered) {
                _ = recovered.remove();
            }
            outcomes.borrow_mut().push_back(written.map(|()| seconds));
            when_done();
        });
    }

    pub(crate) fn take_outcome(&self) -> Option<WriteOutcome> {
        self.outcomes.borrow_mut().pop_front()
    }

    /// Deletes the current record. Later writes go to `next`, or else to a new record.
    pub(crate) fn replace_record(&self, next: Option<AutosaveRecord>) {
        _ = self.record.replace(next).as_ref().map(AutosaveRecord::remove);
    }

    /// A page cannot block, and has no file to name. The browser completes a write that has begun.
    pub(crate) fn finish(&self) -> Option<PathBuf> {
        None
    }
}
