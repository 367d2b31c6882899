//! The commands of My projects. Its storage answers later, so each is a task with a continuation.

mod clearing;
mod link;
mod opening;
mod saving;

use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};

use egui::{Context, Event};
pub(crate) use link::LibraryLink;

use crate::base::Message;
use crate::platform::library::{Library, ProjectId, Storage};
use crate::present::tr;
use crate::ui::command::{Command, LibraryCommand, file_name};
use crate::ui::panels::library::LibraryDialog;
use crate::ui::shell::app::App;
use crate::ui::shell::dialogs::Dialog;

type Continuation = Box<dyn FnOnce(&mut App)>;

/// The window's connection to the library.
pub(crate) struct MyProjects {
    tasks: Tasks,
    finished: Receiver<Continuation>,
    /// Who saved last in this window. It is not stored, since the next pupil is someone else.
    last_owner: String,
}

#[derive(Clone)]
struct Tasks {
    library: Library,
    finished: Sender<Continuation>,
    context: Context,
}

impl MyProjects {
    pub(crate) fn new(storage: Rc<dyn Storage>, context: &Context) -> Self {
        let (sender, finished) = mpsc::channel();
        let tasks =
            Tasks { library: Library { storage }, finished: sender, context: context.clone() };
        tasks.refresh();
        Self { tasks, finished, last_owner: String::new() }
    }
}

impl Tasks {
    /// `then` runs at the start of the first frame after `work` has ended.
    fn run<T: 'static>(
        &self,
        work: impl AsyncFnOnce(&Library) -> T + 'static,
        then: impl FnOnce(&mut App, T) + 'static,
    ) {
        let Self { library, finished, context } = self.clone();
        self.library.storage.spawn(Box::pin(async move {
            let output = work(&library).await;
            _ = finished.send(Box::new(|app| then(app, output)));
            context.request_repaint();
        }));
    }

    /// Like [`Self::run`], for what the dialog asks. It then shows the outcome.
    fn request<T: 'static>(
        &self,
        work: impl AsyncFnOnce(&Library) -> Result<T, Message> + 'static,
        then: impl FnOnce(&mut App, T) + 'static,
    ) {
        let tasks = self.clone();
        self.run(work, move |app, outcome| {
            app.listing.problem = outcome.map(|output| then(app, output)).err();
            tasks.refresh();
        });
    }

    fn refresh(&self) {
        self.run(
            async |library| library.entries().await,
            |app, entries| match entries {
                Ok(entries) => {
                    if let Some(project) = &mut app.project {
                        project.follow_entry(&entries);
                    }
                    app.listing.set_entries(entries);
                }
                Err(cause) => app.listing.problem = Some(cause),
            },
        );
    }
}

impl App {
    pub(in crate::ui) fn follow_library(&mut self, context: &Context) {
        // Another tab may have changed it.
        if context.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.refresh_library();
        }
        while let Some(then) = self.library.as_ref().and_then(|it| it.finished.try_recv().ok()) {
            then(self);
        }
    }

    pub(super) fn refresh_library(&self) {
        if let Some(tasks) = self.library_tasks() {
            tasks.refresh();
        }
    }

    fn library_tasks(&self) -> Option<Tasks> {
        self.library.as_ref().map(|it| it.tasks.clone())
    }

    pub(super) fn run_library_command(&mut self, command: LibraryCommand) {
        let Some(tasks) = self.library_tasks() else { return };
        match command {
            LibraryCommand::Show => {
                // Deleted projects take memory, so only the last can still be brought back.
                self.listing.deleted = self.listing.deleted.pop().into_iter().collect();
                self.listing.problem = None;
                self.dialog = Some(Dialog::Library(LibraryDialog::default()));
                tasks.refresh();
            }
            LibraryCommand::Save { place, kind, then } => {
                self.save_under_name(place, kind, then);
            }
            LibraryCommand::Rename(id, naming) => {
                tasks.request(async move |library| library.rename(id, naming).await, |_, ()| {});
            }
            LibraryCommand::Duplicate(id) => {
                tasks.request(async move |library| library.duplicate(id).await, |_, ()| {});
            }
            LibraryCommand::Delete(id) => tasks.request(
                async move |library| library.delete(id).await,
                |app, deleted| app.listing.deleted.push(deleted.into()),
            ),
            LibraryCommand::UndoDelete(id) => self.undo_delete(&tasks, id),
            LibraryCommand::Download(id) => tasks.request(
                async move |library| {
                    let entry = library.entry(id).await?;
                    let name = file_name(&entry.naming.name, ".json");
                    let text = library.text(entry.latest.id).await?;
                    library.storage.download(&name, &text).map(|()| name)
                },
                Self::note_download,
            ),
            LibraryCommand::DownloadAll(whose) => self.download_all(tasks, whose),
            LibraryCommand::Clear(whose) => self.clear_library(&tasks, whose),
        }
    }

    fn undo_delete(&self, tasks: &Tasks, id: ProjectId) {
        let Some(deleted) = self.listing.deleted.iter().find(|it| it.entry.id() == id).cloned()
        else {
            return;
        };
        tasks.request(
            async move |library| library.restore(&deleted).await,
            move |app, ()| app.listing.deleted.retain(|it| it.entry.id() != id),
        );
    }

    fn note_download(&mut self, file: String) {
        self.commands.push_back(Command::Notice(tr!("browser-downloaded", file = file)));
    }
}
