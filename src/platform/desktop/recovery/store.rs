//! Writes one window's autosave on a thread of its own.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::record::{self, AutosaveRecord, Leftover};
use crate::base::message;
use crate::platform::common::recovery::{Label, Serializer, WriteOutcome};
use crate::platform::workers::STACK_BYTES;

/// Runs on the store's thread, with the window's record if there is one.
type Job = Box<dyn FnOnce(&mut Option<AutosaveRecord>) + Send>;

/// Owns one window's record. Calls take effect in the order in which they are made.
pub(crate) struct AutosaveStore {
    folder: PathBuf,
    jobs: Sender<Job>,
    outcomes: (Sender<WriteOutcome>, Receiver<WriteOutcome>),
}

impl AutosaveStore {
    /// Only Linux has a folder for state apart from the one for data.
    pub(crate) fn default_folder() -> Option<PathBuf> {
        Some(dirs::state_dir().or_else(dirs::data_dir)?.join("ticktoys").join("recovery"))
    }

    pub(crate) fn new(folder: &Path) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let serve = move || {
            let mut record = None;
            for job in queue {
                job(&mut record);
            }
        };
        // If the thread cannot start, every write reports a failure.
        _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(serve);
        Self { folder: folder.to_owned(), jobs, outcomes: mpsc::channel() }
    }

    /// Latest first. The leftovers are locked against other windows until they are dropped.
    pub(crate) fn find_leftovers(&self, when_found: impl FnOnce(Vec<Leftover>) + 'static) {
        when_found(record::leftovers(&self.folder));
    }

    /// Replaces the record's contents atomically. Calls `when_done` once there is an outcome.
    pub(crate) fn write(
        &self,
        label: Label,
        serialize: Serializer,
        when_done: impl FnOnce() + Send + 'static,
    ) {
        let (folder, outcomes) = (self.folder.clone(), self.outcomes.0.clone());
        let job = move |record: &mut Option<AutosaveRecord>| {
            let serialized = catch_unwind(AssertUnwindSafe(serialize));
            let serialized = serialized.unwrap_or_else(|_| Err(message!("autosave-broke")));
            let written = serialized.and_then(|text| {
                let own = record.take().map_or_else(|| AutosaveRecord::create_in(&folder), Ok)?;
                record.insert(own).write(&label, &text)
            });
            _ = outcomes.send(written.map(|()| 0.0));
            when_done();
        };
        if self.jobs.send(Box::new(job)).is_err() {
            _ = self.outcomes.0.send(Err(message!("autosave-broke")));
        }
    }

    pub(crate) fn take_outcome(&self) -> Option<WriteOutcome> {
        self.outcomes.1.try_recv().ok()
    }

    /// Deletes the current record. Later writes go to `next`, or else to a new record.
    pub(crate) fn replace_record(&self, next: Option<AutosaveRecord>) {
        // A record that cannot be removed is offered again, which loses nothing.
        let job = |record: &mut _| {
            _ = std::mem::replace(record, next).as_ref().map(AutosaveRecord::remove)
        };
        _ = self.jobs.send(Box::new(job));
    }

    /// Waits for all queued jobs. Returns the autosave's file, if there is one.
    pub(crate) fn finish(&self) -> Option<PathBuf> {
        let (sender, receiver) = mpsc::channel();
        let job = move |record: &mut Option<AutosaveRecord>| {
            _ = sender
                .send(record.as_ref().map(AutosaveRecord::path).filter(|path| path.is_file()));
        };
        self.jobs.send(Box::new(job)).ok()?;
        receiver.recv().ok()?
    }
}

impl Drop for AutosaveStore {
    fn drop(&mut self) {
        _ = self.jobs.send(Box::new(|record| *record = None));
        self.finish();
    }
}
