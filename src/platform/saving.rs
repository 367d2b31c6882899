//! What a save may replace, and how it can end. The writing itself is the host's.

use std::io;
use std::path::Path;

use super::files::{explain, in_file};
use super::host::saving::save_project_over;
use crate::base::{Message, message};
use crate::format::Fingerprint;
use crate::model::Document;

/// Follows the whole name of a project, so that nothing takes the file for a `.json`.
pub(super) const PREVIOUS_ENDING: &str = ".bak";

/// What a save may take the place of.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Over {
    Anything,
    /// The contents that were opened or last saved, if they are known.
    Only(Option<Fingerprint>),
}

#[derive(Debug)]
pub(crate) struct Saved {
    pub fingerprint: Fingerprint,
    /// Why the previous version was not kept.
    pub warning: Option<Message>,
}

#[derive(Debug)]
pub(crate) enum NotSaved {
    /// The file is not what [`Over::Only`] allows.
    Changed,
    Failed(Message),
}

impl NotSaved {
    pub(crate) fn in_file(self, path: &Path) -> Message {
        let cause = match self {
            Self::Changed => message!("file-changed"),
            Self::Failed(cause) => cause,
        };
        in_file(path, message!("file-cannot-write", cause = cause))
    }
}

impl From<io::Error> for NotSaved {
    fn from(error: io::Error) -> Self {
        Self::Failed(explain(&error))
    }
}

/// On a disk, the version that it replaces is kept beside the file.
pub(crate) fn save_project(path: &Path, document: &Document) -> Result<(), Message> {
    let copy = document.marked_as_original(false);
    save_project_over(path, &copy, Over::Anything).map(drop).map_err(|it| it.in_file(path))
}

/// Whether a file is named as the previous version of a project is.
pub(crate) fn is_previous_version(path: &Path) -> bool {
    path.to_string_lossy().to_lowercase().ends_with(PREVIOUS_ENDING)
}
