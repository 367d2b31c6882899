//! What can be asked of My projects.

use super::Destination;
use crate::platform::library::{Naming, Place, ProjectId, Whose};

#[derive(Clone, Debug)]
pub(crate) enum LibraryCommand {
    Show,
    /// The open project, under the name that it has just been given.
    Save {
        place: Place,
        kind: SaveKind,
        then: Option<Destination>,
    },
    Rename(ProjectId, Naming),
    Duplicate(ProjectId),
    Delete(ProjectId),
    UndoDelete(ProjectId),
    Download(ProjectId),
    /// As a zip, with any unsaved work.
    DownloadAll(Whose),
    /// Also removes their autosaves, and closes the open project if it is theirs.
    Clear(Whose),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveKind {
    /// Also to the project's file, or else as a download.
    Plain,
    /// Also to a file that is asked for.
    As,
}

impl From<LibraryCommand> for super::Command {
    fn from(command: LibraryCommand) -> Self {
        Self::Library(command)
    }
}
