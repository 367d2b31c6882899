//! Unsaved work on a disk, written by a thread of its own.

mod record;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

pub(crate) use record::Record;

use crate::base::message;
use crate::platform::recovery::{Compose, Label, Leftover, Outcome};
use crate::platform::workers::STACK_BYTES;

/// Done on the store's thread, with the window's record if there is one.
type Job = Box<dyn FnOnce(&mut Option<Record>) + Send>;

/// One window's record, which a thread changes in the order of asking.
pub(crate) struct Store {
    folder: PathBuf,
    jobs: Sender<Job>,
    outcomes: (Sender<Outcome>, Receiver<Outcome>),
}

impl Store {
    /// In the system's usual folder for what a program keeps between runs.
    pub(crate) fn usual_folder() -> Option<PathBuf> {
        Some(super::settings::own_folder("XDG_STATE_HOME", ".local/state")?.join("recovery"))
    }

    pub(crate) fn new(folder: &Path) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let serve = move || {
            let mut record = None;
            queue.iter().for_each(|job| job(&mut record));
        };
        // With no thread, every write is refused.
        _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(serve);
        Self { folder: folder.to_owned(), jobs, outcomes: mpsc::channel() }
    }

    /// Latest first. No other window finds them until they are dropped.
    pub(crate) fn find_leftovers(&self, when_found: impl FnOnce(Vec<Leftover>) + 'static) {
        when_found(record::leftovers(&self.folder));
    }

    /// Replaces the record, or leaves it whole. Calls `when_done` once there is an outcome.
    pub(crate) fn write(
        &self,
        label: Label,
        compose: Compose,
        when_done: impl FnOnce() + Send + 'static,
    ) {
        let (folder, outcomes) = (self.folder.clone(), self.outcomes.0.clone());
        let job = move |record: &mut Option<Record>| {
            let composed = catch_unwind(AssertUnwindSafe(compose));
            let composed = composed.unwrap_or_else(|_| Err(message!("autosave-broke")));
            let written = composed.and_then(|text| {
                let own = record.take().map_or_else(|| Record::create_in(&folder), Ok)?;
                record.insert(own).write(&label, &text)
            });
            _ = outcomes.send(written.map(|()| 0.0));
            when_done();
        };
        if self.jobs.send(Box::new(job)).is_err() {
            _ = self.outcomes.0.send(Err(message!("autosave-broke")));
        }
    }

    pub(crate) fn take_outcome(&self) -> Option<Outcome> {
        self.outcomes.1.try_recv().ok()
    }

    /// Removes the record, and goes on with `next` or with none.
    pub(crate) fn change_record(&self, next: Option<Record>) {
        // One that cannot be removed is offered again, which loses nothing.
        let job = |record: &mut _| _ = std::mem::replace(record, next).as_ref().map(Record::remove);
        _ = self.jobs.send(Box::new(job));
    }

    /// Waits for all that was asked. Gives where the work is, if any is kept.
    pub(crate) fn finish(&self) -> Option<PathBuf> {
        let (sender, receiver) = mpsc::channel();
        let job = move |record: &mut Option<Record>| {
            _ = sender.send(record.as_ref().map(Record::path).filter(|it| it.is_file()));
        };
        self.jobs.send(Box::new(job)).ok()?;
        receiver.recv().ok()?
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        _ = self.jobs.send(Box::new(|record| *record = None));
        self.finish();
    }
}
