//! Save where there is a library: into that, and then to the project's file or as a download.

use std::path::Path;

use crate::base::{Message, message};
use crate::format;
use crate::platform::in_file;
use crate::platform::library::{
    Bytes, Entry, Library, LinkedFile, Naming, Place, ProjectId, free_name,
};
use crate::present::{say, tr};
use crate::ui::command::{Command, Destination, file_name};
use crate::ui::panels::library::{SaveDialog, thumbnail};
use crate::ui::shell::app::{App, OpenProject};
use crate::ui::shell::dialogs::Dialog;
use crate::ui::shell::work::{SavedState, Snapshot};

/// Where the open project is saved.
#[derive(Default)]
pub(crate) struct LibraryLink {
    /// It has none until it is named.
    place: Option<Place>,
    file: Option<LinkedFile>,
    /// Whose it was when it was autosaved.
    pub recovered_owner: String,
    pub is_saving: bool,
    /// Whether Save was pressed again meanwhile.
    is_save_waiting: bool,
}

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
    delivery: Result<Delivery, Message>,
}

impl OpenProject {
    /// Empty if nobody has said.
    pub(crate) fn owner(&self) -> String {
        let link = &self.saves.library;
        match &link.place {
            Some(place) => place.naming.owner.clone(),
            None => self.session.world().pupil().unwrap_or(&link.recovered_owner).to_owned(),
        }
    }

    /// Its name in the library, or else its file's.
    pub(super) fn library_name(&self) -> Option<String> {
        let of_file = || Some(self.file.as_ref()?.file_stem()?.to_string_lossy().into_owned());
        self.saves.library.place.as_ref().map(|it| it.naming.name.clone()).or_else(of_file)
    }

    pub(super) fn link_to(&mut self, entry: &Entry) {
        self.set_place(Place { naming: entry.naming.clone(), base: Some(entry.latest.id) });
    }

    fn set_place(&mut self, place: Place) {
        self.file = Some(file_name(&place.naming.name, ".json").into());
        self.saves.library.place = Some(place);
    }

    fn is_linked_to(&self, id: ProjectId) -> bool {
        let base = self.saves.library.place.as_ref().and_then(|place| place.base);
        base.is_some_and(|base| base.project == id)
    }

    pub(super) fn follow_renaming(&mut self, entries: &[Entry]) {
        if let Some(entry) = entries.iter().find(|entry| self.is_linked_to(entry.id())) {
            let base = self.saves.library.place.as_ref().and_then(|place| place.base);
            self.set_place(Place { naming: entry.naming.clone(), base });
        }
    }

    /// If this is the project that was deleted, the window now has the only copy.
    pub(super) fn note_deletion(&mut self, id: ProjectId) {
        if self.is_linked_to(id) {
            self.saved = None;
        }
    }
}

impl App {
    /// Lets Save write to the file that the open project has just been read from, if the host can.
    pub(in crate::ui) fn link_opened_file(&mut self) {
        let (Some(tasks), Some(project)) = (self.library_tasks(), &mut self.project) else {
            return;
        };
        let (Some(name), contents @ Some(_)) = (&project.file, project.on_disk) else { return };
        let handle = tasks.library.storage.take_opened_file(name);
        project.saves.library.file = handle.map(|handle| LinkedFile { handle, contents });
    }

    pub(in crate::ui) fn save_to_library(&mut self, then: Option<Destination>) {
        let Some(project) = &self.project else { return };
        match project.saves.library.place.clone() {
            Some(place) => self.begin_library_save(place, false, then),
            None => self.ask_for_name(false, then),
        }
    }

    pub(in crate::ui) fn ask_for_name(&mut self, asks_for_file: bool, then: Option<Destination>) {
        let (Some(library), Some(project)) = (&self.library, &self.project) else { return };
        let owner = Some(project.owner()).filter(|it| !it.is_empty());
        let owner = owner.unwrap_or_else(|| library.last_owner.clone());
        let free = |name: &str| free_name(name, |it| self.listing.named(it, &owner).is_some());
        let name = match project.library_name() {
            Some(name) if !asks_for_file => name,
            Some(name) => free(&name),
            None => free(&project.title()),
        };
        let dialog = SaveDialog::new(Naming { name, owner }, asks_for_file, then);
        self.dialog = Some(Dialog::Naming(dialog));
        self.refresh_library();
    }

    pub(super) fn save_under_name(
        &mut self,
        place: Place,
        asks_for_file: bool,
        then: Option<Destination>,
    ) {
        let (Some(library), Some(project)) = (&mut self.library, &mut self.project) else { return };
        library.last_owner.clone_from(&place.naming.owner);
        if asks_for_file || project.library_name().as_ref() != Some(&place.naming.name) {
            project.saves.library.file = None;
        }
        self.begin_library_save(place, asks_for_file, then);
    }

    fn begin_library_save(&mut self, place: Place, asks_for_file: bool, then: Option<Destination>) {
        let (Some(tasks), Some(project)) = (self.library_tasks(), &mut self.project) else {
            return;
        };
        self.dialog = then.clone().map(Dialog::Saving).or(self.dialog.take());
        if project.saves.library.is_saving {
            project.saves.library.is_save_waiting = true;
            return;
        }
        let (state, (document, painting)) =
            (SavedState::of(project), Snapshot::of(project).to_document());
        if let Err(cause) = painting {
            return self.dialog = Some(Dialog::SaveFailed(cause, then));
        }
        let target = match project.saves.library.file.take() {
            Some(file) => Target::File(file),
            None if asks_for_file => Target::FileToChoose,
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
            let is_copy = |entry: &Entry| {
                base.is_none_or(|it| it.project != entry.id()) && entry.naming != place.naming
            };
            (kept.as_ref().is_ok_and(is_copy), Outcome { kept, delivery })
        };
        tasks.run(work, |app, (is_copy, outcome)| app.end_library_save(outcome, is_copy, state));
    }

    /// A download may never arrive, so by itself it leaves the work unsaved.
    fn end_library_save(&mut self, outcome: Outcome, is_copy: bool, state: SavedState) {
        self.refresh_library();
        let project = self.project.as_mut().filter(|it| it.saves.library.is_saving);
        let (Some(project), Outcome { kept, delivery }) = (project, outcome) else { return };
        project.saves.library.is_saving = false;
        let is_save_waiting = std::mem::take(&mut project.saves.library.is_save_waiting);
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
        if is_save_waiting && project.has_unsaved_work() {
            self.commands.push_back(Command::Save { then });
        } else {
            self.commands.extend(then.map(Command::Leave));
        }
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
