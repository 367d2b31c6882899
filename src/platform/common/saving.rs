//! What a save may replace, and how it can end. The host does the writing.

use std::io;
use std::path::Path;

use super::errors::{explain, in_file};
use crate::base::{Message, message};
use crate::format::Fingerprint;

/// Appended to a project's whole file name, so that nothing takes the backup for a `.json`.
pub(crate) const BACKUP_SUFFIX: &str = ".bak";

/// What a save may overwrite.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Overwrite {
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
pub(crate) enum SaveError {
    /// The file is not what [`Overwrite::Only`] allows.
    Changed,
    Failed(Message),
}

impl SaveError {
    pub(crate) fn in_file(self, path: &Path) -> Message {
        let cause = match self {
            Self::Changed => message!("file-changed"),
            Self::Failed(cause) => cause,
        };
        in_file(path, message!("file-cannot-write", cause = cause))
    }
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Failed(explain(&error))
    }
}

/// Whether a file is named like a project's backup.
pub(crate) fn is_previous_version(path: &Path) -> bool {
    path.to_string_lossy().to_lowercase().ends_with(BACKUP_SUFFIX)
}
