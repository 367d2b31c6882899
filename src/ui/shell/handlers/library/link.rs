//! What ties the open project to its entry in the library, and to a file.

use crate::platform::library::{Entry, LinkedFile, Place};
use crate::ui::command::{SaveKind, file_name};
use crate::ui::shell::app::{App, OpenProject};

/// Where the open project is saved.
#[derive(Default)]
pub(crate) struct LibraryLink {
    /// It has none until it is named.
    pub(super) place: Option<Place>,
    pub(super) file: Option<LinkedFile>,
    /// Whose it was when it was autosaved.
    pub recovered_owner: String,
    pub is_saving: bool,
    pub(super) next_save: Option<NextSave>,
}

/// A save that was asked for while another was being written.
pub(super) enum NextSave {
    Again,
    UnderName(Place, SaveKind),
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

    pub(super) fn set_place(&mut self, place: Place) {
        self.file = Some(file_name(&place.naming.name, ".json").into());
        self.saves.library.place = Some(place);
    }

    /// Takes the name that its entry has now. If that is gone, the window may have the only copy.
    pub(super) fn follow_entry(&mut self, entries: &[Entry]) {
        let Some(base) = self.saves.library.place.as_ref().and_then(|it| it.base) else { return };
        match entries.iter().find(|entry| entry.id() == base.project) {
            Some(entry) => self.set_place(Place { naming: entry.naming.clone(), base: Some(base) }),
            None => self.saved = None,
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
}
