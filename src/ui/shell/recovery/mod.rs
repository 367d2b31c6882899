//! Autosave and crash recovery. A window has an autosave record only while it has unsaved work.

mod dialog;
mod schedule;

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use dialog::RecoveryDialog;
use egui::{Context, Id};
use schedule::Schedule;

use super::app::{App, OpenProject};
use super::dialogs::{Dialog, modal};
use super::work::{Snapshot, Version};
use crate::base::{Message, excerpt};
use crate::format;
use crate::platform::Stopwatch;
use crate::platform::recovery::{AutosaveRecord, AutosaveStore, Label, Leftover};
use crate::present::tr;
use crate::ui::command::{Answered, Command, Recovered};

pub(crate) struct Autosave {
    pub store: AutosaveStore,
    schedule: Schedule,
    /// The version of the unsaved work on the last frame.
    last_version: Option<Version>,
    is_failing: bool,
    /// How many records of earlier windows there were at the last look.
    pub leftovers: usize,
    search: Option<Search>,
    /// It waits behind other dialogs until it is answered, so opening a file cannot dismiss it.
    offer: Option<RecoveryDialog>,
    /// To wake the window when a write has ended.
    context: Context,
}

struct Search {
    found: Receiver<Vec<Leftover>>,
    /// If so, finding nothing is said too.
    is_asked_for: bool,
}

impl Autosave {
    pub(crate) fn new(folder: &Path, context: &Context) -> Self {
        let mut autosave = Self {
            store: AutosaveStore::new(folder),
            schedule: Schedule::default(),
            last_version: None,
            is_failing: false,
            leftovers: 0,
            search: None,
            offer: None,
            context: context.clone(),
        };
        autosave.begin_search(false);
        autosave
    }

    fn begin_search(&mut self, is_asked_for: bool) {
        let ((sender, found), window) = (mpsc::channel(), self.context.clone());
        self.search = Some(Search { found, is_asked_for });
        self.store.find_leftovers(move |leftovers| {
            _ = sender.send(leftovers);
            window.request_repaint();
        });
    }

    pub(super) fn show_offer(&mut self, context: &Context) -> Answered {
        let Some(offer) = &mut self.offer else { return ControlFlow::Continue(()) };
        let answered = modal(context, Id::unique("recovery"), |ui| offer.show(ui));
        self.leftovers = offer.remaining();
        self.offer.take_if(|_| answered.is_break());
        answered
    }

    pub(super) fn has_offer(&self) -> bool {
        self.offer.is_some()
    }

    /// Call when the work was saved or discarded. `next` is the record of the work that replaces
    /// it.
    pub(crate) fn restart(&mut self, next: Option<AutosaveRecord>) {
        self.store.replace_record(next);
        self.schedule.forget_changes();
        self.last_version = None;
    }

    fn track_changes(&mut self, project: &OpenProject, now: f64) {
        match Version::unsaved(project) {
            version if version == self.last_version => {}
            None => self.restart(None),
            version => {
                self.last_version = version;
                self.schedule.note_change(now);
            }
        }
    }

    /// Returns why the last write failed, unless the one before it failed too.
    fn take_new_failure(&mut self, now: f64) -> Option<Message> {
        let outcome = self.store.take_outcome()?;
        self.schedule.end_write(now, *outcome.as_ref().unwrap_or(&0.0));
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        outcome.err().filter(|_| !was_failing)
    }

    fn write_if_due(&mut self, context: &Context, project: &OpenProject) {
        let due = self.schedule.due(context.input(|input| input.focused));
        match due.map(|due| due - context.time()) {
            Some(wait) if wait > 0.0 => context.request_repaint_after_secs(wait as f32),
            Some(_) => self.write(project),
            None => {}
        }
    }

    fn write(&mut self, project: &OpenProject) {
        self.write_checked(project, Ok);
    }

    fn write_checked(
        &mut self,
        project: &OpenProject,
        check: fn(String) -> Result<String, Message>,
    ) {
        let stopwatch = Stopwatch::start();
        let (snapshot, context) = (Snapshot::of(project), self.context.clone());
        self.schedule.begin_write(context.time(), stopwatch.seconds());
        let when_done = move || context.request_repaint();
        let title = Some(excerpt(&project.title()).to_owned());
        let text = move || check(format::write_project(&snapshot.to_document().0));
        let label = Label { title, file: project.file.clone(), owner: project.owner() };
        self.store.write(label, Box::new(text), when_done);
    }

    /// Writes the latest work, waits for the write, and returns the path of the record.
    fn write_after_crash(&mut self, project: &OpenProject) -> Option<PathBuf> {
        self.store.finish();
        // A panic may leave the project in any state. Keep the last record if it does not parse.
        _ = catch_unwind(AssertUnwindSafe(|| {
            self.take_new_failure(0.0);
            self.track_changes(project, 0.0);
            if self.last_version.is_some() && (self.schedule.has_changes() || self.is_failing) {
                self.write_checked(project, |text| {
                    format::read_document(text.as_bytes()).and(Ok(text))
                });
            }
        }));
        self.store.finish()
    }
}

impl App {
    pub(crate) fn update_autosave(&mut self, context: &Context) {
        let Some(autosave) = &mut self.autosave else { return };
        if self.may_close {
            autosave.restart(None);
            // Some systems end the process as soon as its window closes.
            autosave.store.finish();
            return;
        }
        if let Some(search) = &autosave.search
            && let Ok(leftovers) = search.found.try_recv()
        {
            if leftovers.is_empty() && search.is_asked_for {
                self.notice = Some((tr!("recovery-none"), context.time()));
            }
            (autosave.leftovers, autosave.search) = (0, None);
            autosave.offer = RecoveryDialog::of(leftovers);
            context.request_repaint();
        }
        if let Some(cause) = autosave.take_new_failure(context.time()) {
            self.notice = Some((tr!("autosave-failed", cause = cause), context.time()));
        }
        if let Some(project) = &self.project {
            autosave.track_changes(project, context.time());
            autosave.write_if_due(context, project);
        }
    }

    pub(crate) fn has_leftovers(&self) -> bool {
        self.autosave.as_ref().is_some_and(|autosave| autosave.leftovers > 0)
    }

    pub(crate) fn offer_recovery(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.begin_search(true);
        }
    }

    /// Writes without waiting for the schedule, because the window may get no more frames.
    pub(crate) fn autosave_now(&mut self) {
        if let (Some(autosave), Some(project)) = (&mut self.autosave, &self.project)
            && autosave.schedule.has_changes()
        {
            autosave.write(project);
        }
    }

    pub(crate) fn show_recovered(&mut self, recovered: Recovered) {
        let Recovered { leftover, document, warnings, others } = recovered;
        let on_disk = leftover.unchanged_file_fingerprint();
        let mut project = OpenProject::new(document, leftover.label.file);
        (project.saved, project.on_disk) = (None, on_disk);
        project.saves.library.recovered_owner = leftover.label.owner;
        self.show_project(project);
        if let Some(autosave) = &mut self.autosave {
            autosave.leftovers = others;
            autosave.restart(Some(leftover.record));
            autosave.last_version = self.project.as_ref().and_then(Version::unsaved);
        }
        self.commands.push_back(Command::Notice(tr!("recovered", others = others)));
        self.dialog = (!warnings.is_empty())
            .then(|| Dialog::Report { title: tr!("open-warnings"), lines: warnings });
    }
}

/// A window that ends without being closed has panicked, or has lost its display.
impl Drop for App {
    fn drop(&mut self) {
        if let (false, Some(autosave), Some(project)) =
            (self.may_close, &mut self.autosave, &self.project)
            && let Some(path) = autosave.write_after_crash(project)
        {
            eprintln!("{}", tr!("autosave-rescued", file = path.display().to_string()));
        }
    }
}
