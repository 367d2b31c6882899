//! Opening a project from the library.

use std::sync::mpsc::{self, Receiver};
use std::task::Poll;

use crate::base::{Job, Message, ShouldYield};
use crate::format::{self, Opened};
use crate::platform::library::{Entry, Library, ProjectId, VersionId};
use crate::present::tr;
use crate::ui::command::Command;
use crate::ui::shell::app::{App, OpenProject};

/// Waits for a task, so that the project which is being left cannot be edited meanwhile.
struct Awaiting<T>(Receiver<T>);

impl<T> Job for Awaiting<T> {
    type Output = T;

    fn advance(&mut self, _: ShouldYield<'_>) -> Poll<T> {
        self.0.try_recv().map_or(Poll::Pending, Poll::Ready)
    }
}

impl App {
    /// Without a `version`, the latest.
    pub(in crate::ui) fn open_from_library(&mut self, id: ProjectId, version: Option<u64>) {
        let Some(tasks) = self.library_tasks() else { return };
        let (sender, receiver) = mpsc::channel();
        let work = async move |library: &Library| _ = sender.send(read(library, id, version).await);
        tasks.run(work, |app, ()| app.refresh_library());
        self.begin_job(tr!("library-opening"), None, Awaiting(receiver), move |app, outcome| {
            let (entry, Opened { document, warnings, unfinished, .. }) = match outcome {
                Ok(read) => read,
                Err(cause) => return app.report(tr!("open-failed"), vec![cause]),
            };
            let mut project = OpenProject::new(document, None);
            project.link_to(&entry);
            app.show_project(project);
            app.warn_on_opening(tr!("open-warnings"), warnings, &unfinished);
            app.commands.extend(version.map(|_| Command::Notice(tr!("library-earlier-opened"))));
        });
    }
}

async fn read(
    library: &Library,
    project: ProjectId,
    version: Option<u64>,
) -> Result<(Entry, Opened), Message> {
    let entry = library.entry(project).await?;
    let version = version.map_or(entry.latest.id, |number| VersionId { project, number });
    Ok((entry, format::read_project(&library.text(version).await?)?))
}
