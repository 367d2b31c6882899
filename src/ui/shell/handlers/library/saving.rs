//! Save where there is a library: into that, and then to the project's file or as a download.

use std::path::Path;

use super::link::NextSave;
use crate::base::{Message, message};
use crate::format;
use crate::platform::in_file;
use crate::platform::library::{Bytes, Entry, Library, LinkedFile, Naming, Place, free_name};
use crate::present::{say, tr};
use crate::ui::command::{Command, Destination, LibraryCommand, SaveKind, file_name};
use crate::ui::panels::library::{SaveDialog, thumbnail};
use crate::ui::shell::app::App;
use crate::ui::shell::dialogs::Dialog;
use crate::ui::shell::work::{SavedState, Snapshot};

/// Where a save goes besides the library.
enum Target {
    Download,
    File(LinkedFile),
    FileToChoose,
}

enum Delivery {
    /// With the reason, if the project's file could not be written.
    Download {
        name: String,
        instead: Option<Message>,
    },
    File(LinkedFile),
    Cancelled,
}

struct Outcome {
    kept: Result<Entry, Message>,
    /// Whether the library gave it another name, since another tab got there first.
    is_copy: bool,
    delivery: Result<Delivery, Message>,
}

impl App {
    pub(in crate::ui) fn save_to_library(&mut self, then: Option<Destination>) {
        let Some(project) = &mut self.project else { return };
        let link = &mut project.saves.library;
        match link.place.clone() {
            None => self.ask_for_name(SaveKind::Plain, then),
            Some(_) if link.is_saving => {
                link.next_save.get_or_insert(NextSave::Again);
                self.wait_for_save(then);
            }
            Some(place) => self.begin_library_save(place, SaveKind::Plain, then),
        }
    }

    pub(in crate::ui) fn ask_for_name(&mut self, kind: SaveKind, then: Option<Destination>) {
        let (Some(library), Some(project)) = (&self.library, &self.project) else { return };
        let owner = Some(project.owner()).filter(|it| !it.is_empty());
        let owner = owner.unwrap_or_else(|| library.last_owner.clone());
        let free = |name: &str| free_name(name, |it| self.listing.named(it, &owner).is_some());
        let name = match project.library_name() {
            Some(name) if kind == SaveKind::Plain => name,
            Some(name) => free(&name),
            None => free(&project.title()),
        };
        let dialog = SaveDialog::new(Naming { name, owner }, kind, then);
        self.dialog = Some(Dialog::Naming(dialog));
        self.refresh_library();
    }

    pub(super) fn save_under_name(
        &mut self,
        place: Place,
        kind: SaveKind,
        then: Option<Destination>,
    ) {
        let (Some(library), Some(project)) = (&mut self.library, &mut self.project) else { return };
        if project.saves.library.is_saving {
            project.saves.library.next_save = Some(NextSave::UnderName(place, kind));
            return self.wait_for_save(then);
        }
        library.last_owner.clone_from(&place.naming.owner);
        if kind == SaveKind::As || project.library_name().as_ref() != Some(&place.naming.name) {
            project.saves.library.file = None;
        }
        self.begin_library_save(place, kind, then);
    }

    /// Goes on to `then` once the project has been saved.
    fn wait_for_save(&mut self, then: Option<Destination>) {
        self.dialog = then.map(Dialog::Saving).or(self.dialog.take());
    }

    fn begin_library_save(&mut self, place: Place, kind: SaveKind, then: Option<Destination>) {
        let (Some(tasks), Some(project)) = (self.library_tasks(), &mut self.project) else {
            return;
        };
        let (state, (document, painting)) =
            (SavedState::of(project), Snapshot::of(project).to_document());
        if let Err(cause) = painting {
            return self.dialog = Some(Dialog::SaveFailed(cause, then));
        }
        let target = match project.saves.library.file.take() {
            Some(file) => Target::File(file),
            None if kind == SaveKind::As => Target::FileToChoose,
            None => Target::Download,
        };
        project.set_place(place.clone());
        project.saves.library.is_saving = true;
        let (document, base) = (document.marked_as_original(false), place.base);
        let work = async move |library: &Library| {
            let text: Bytes = format::write_project(&document).into_bytes().into();
            let kept = library.save(&place, text.clone(), thumbnail::of(document)).await;
            let naming = kept.as_ref().map_or(&place.naming, |entry| &entry.naming);
            let delivery = deliver(library, target, file_name(&naming.name, ".json"), &text).await;
            let is_copy = kept.as_ref().is_ok_and(|entry| {
                base.is_none_or(|it| it.project != entry.id()) && entry.naming != place.naming
            });
            Outcome { kept, is_copy, delivery }
        };
        tasks.run(work, |app, outcome| app.end_library_save(outcome, state));
        self.wait_for_save(then);
    }

    /// A download may never arrive, so by itself it leaves the work unsaved.
    fn end_library_save(&mut self, outcome: Outcome, state: SavedState) {
        self.refresh_library();
        let project = self.project.as_mut().filter(|it| it.saves.library.is_saving);
        let (Some(project), Outcome { kept, is_copy, delivery }) = (project, outcome) else {
            return;
        };
        project.saves.library.is_saving = false;
        let next_save = project.saves.library.next_save.take();
        let is_saved = kept.is_ok() || matches!(delivery, Ok(Delivery::File(_)));
        if is_saved {
            project.saved = Some(state);
        }
        let mut problems = Vec::new();
        match &kept {
            Ok(entry) => {
                project.link_to(entry);
                let name = entry.naming.name.as_str();
                problems.extend(is_copy.then(|| message!("library-saved-as-copy", name = name)));
            }
            Err(cause) => problems.push(message!("library-not-kept", cause = cause.clone())),
        }
        let whereabouts = match delivery {
            Ok(Delivery::Download { name, instead }) => {
                problems.extend(instead);
                Some(message!("browser-downloaded", file = name))
            }
            Ok(Delivery::File(file)) => {
                let name = project.saves.library.file.insert(file).handle.name();
                Some(message!("saved-to", file = name))
            }
            Ok(Delivery::Cancelled) => None,
            Err(cause) => {
                problems.push(cause);
                None
            }
        };
        if !problems.is_empty() {
            let title = if is_saved { tr!("library-saved-but") } else { tr!("library-not-saved") };
            return self.report(title, problems.into_iter().chain(whereabouts).collect());
        }
        let notice = [tr!("library-saved")].into_iter().chain(whereabouts.as_ref().map(say));
        self.commands.push_back(Command::Notice(notice.collect::<Vec<_>>().join(" ")));
        let then = match self.dialog.take_if(|it| matches!(it, Dialog::Saving(_))) {
            Some(Dialog::Saving(destination)) => Some(destination),
            _ => None,
        };
        self.commands.extend(match next_save {
            Some(NextSave::UnderName(place, kind)) => {
                Some(LibraryCommand::Save { place, kind, then }.into())
            }
            Some(NextSave::Again) if project.has_unsaved_work() => Some(Command::Save { then }),
            _ => then.map(Command::Leave),
        });
    }
}

/// Downloads it if no file can be written.
async fn deliver(
    library: &Library,
    target: Target,
    name: String,
    text: &[u8],
) -> Result<Delivery, Message> {
    let file = match target {
        Target::Download => None,
        Target::File(file) => Some(file),
        Target::FileToChoose => match library.storage.choose_file(&name).await {
            Ok(None) => return Ok(Delivery::Cancelled),
            chosen => chosen.ok().flatten().map(|handle| LinkedFile { handle, contents: None }),
        },
    };
    let mut instead = None;
    if let Some(file) = file {
        let own = file.handle.name();
        match file.write(text).await {
            Ok(file) => return Ok(Delivery::File(file)),
            Err(cause) => {
                let cause = message!("file-cannot-write", cause = cause);
                instead = Some(in_file(Path::new(&own), cause));
            }
        }
    }
    library.storage.download(&name, text).map(|()| Delivery::Download { name, instead })
}
