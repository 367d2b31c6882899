//! Downloading and clearing all the work of one person or of everyone, unsaved work included.

use super::Tasks;
use crate::base::message;
use crate::format;
use crate::model::Document;
use crate::platform::library::{Bytes, Library, Naming, Whose, free_name, is_same_name, zip};
use crate::platform::recovery::Leftover;
use crate::present::tr;
use crate::ui::command::{Command, file_name};
use crate::ui::panels::welcome::Welcome;
use crate::ui::shell::app::App;
use crate::ui::shell::work::Snapshot;

impl App {
    pub(super) fn download_all(&self, tasks: Tasks, whose: Whose) {
        let open =
            self.open_projects().filter(|it| it.has_unsaved_work() && whose.includes(&it.owner()));
        let open = Vec::from_iter(open.map(|it| {
            let name = it.library_name().unwrap_or_else(|| it.title());
            unsaved(&name, it.owner(), text_of(&Snapshot::of(it).to_document().0))
        }));
        self.with_leftovers_of(whose.clone(), move |leftovers| {
            let download = async move |library: &Library| {
                let mut work = open;
                for Leftover { record, label, .. } in leftovers {
                    let name = label.title.unwrap_or_else(|| tr!("recovery-unnamed"));
                    let text = record.read().map(|it| text_of(&it.document));
                    work.push(unsaved(&name, label.owner, text.or_else(|_| record.contents())?));
                }
                for entry in library.entries().await? {
                    if whose.includes(&entry.naming.owner) {
                        work.push((entry.naming, library.text(entry.latest.id).await?));
                    }
                }
                if work.is_empty() {
                    return Err(message!("library-nothing-to-download"));
                }
                let name = match whose {
                    Whose::Owner(owner) if !owner.is_empty() => file_name(&owner, ".zip"),
                    _ => file_name(&tr!("library"), ".zip"),
                };
                library.storage.download(&name, &zip(&with_paths(work))?).map(|()| name)
            };
            tasks.request(download, Self::note_download);
        });
    }

    pub(super) fn clear_library(&mut self, tasks: &Tasks, whose: Whose) {
        while self.project.take_if(|project| whose.includes(&project.owner())).is_some() {
            (self.welcome, self.tour) = (Some(Welcome::default()), None);
            if let Some(autosave) = &mut self.autosave {
                autosave.restart(None);
            }
            // Behind a pupil's project, the teacher's is open too.
            self.return_to_starter();
            self.class = None;
        }
        self.listing.deleted.retain(|it| !whose.includes(&it.entry.naming.owner));
        if let Some(library) = self.library.as_mut().filter(|it| whose.includes(&it.last_owner)) {
            library.last_owner.clear();
        }
        let tasks = tasks.clone();
        self.with_leftovers_of(whose.clone(), move |leftovers| {
            let clear = async move |library: &Library| {
                leftovers.iter().try_for_each(|it| it.record.remove())?;
                library.clear(&whose).await.map(|()| leftovers.len())
            };
            tasks.request(clear, |app, removed| {
                if let Some(autosave) = &mut app.autosave {
                    autosave.leftovers = autosave.leftovers.saturating_sub(removed);
                }
                app.commands.push_back(Command::Notice(tr!("library-cleared")));
            });
        });
    }

    fn with_leftovers_of(&self, whose: Whose, then: impl FnOnce(Vec<Leftover>) + 'static) {
        let Some(autosave) = &self.autosave else { return then(Vec::new()) };
        autosave.store.find_leftovers(move |mut leftovers| {
            leftovers.retain(|it| whose.includes(&it.label.owner));
            then(leftovers);
        });
    }
}

/// Work on a starter is a pupil's, and marking leaves out originals.
fn text_of(document: &Document) -> Vec<u8> {
    format::write_project(&document.marked_as_original(false)).into_bytes()
}

fn unsaved(name: &str, owner: String, text: Vec<u8>) -> (Naming, Bytes) {
    let name = tr!("library-unsaved-file", name = name);
    (Naming { name, owner }, text.into())
}

/// Gives each project a path of its own, in a folder for its owner.
fn with_paths(work: Vec<(Naming, Bytes)>) -> Vec<(String, Bytes)> {
    let mut files: Vec<(String, Bytes)> = Vec::new();
    for (Naming { name, owner }, text) in work {
        let folder = if owner.is_empty() { owner } else { file_name(&owner, "") + "/" };
        let path = |stem: &str| format!("{folder}{stem}.json");
        let is_taken = |stem: &str| files.iter().any(|(other, _)| is_same_name(other, &path(stem)));
        let stem = free_name(&file_name(&name, ""), is_taken);
        files.push((path(&stem), text));
    }
    files
}
