//! The result of the system's file dialog.

use std::path::PathBuf;

/// What a dialog asks for.
pub(crate) enum DialogKind {
    File,
    /// A file that Save may write to again.
    Project,
    /// With the name to offer.
    NewFile(String),
    Class(ClassSource),
}

#[derive(Debug)]
pub(crate) enum DialogAnswer {
    Chosen(PathBuf),
    /// The files or the folder of a class.
    Class(Vec<PathBuf>),
    Cancelled,
    /// On Linux the dialog is another program, and `rfd` reports a missing one as it does Cancel.
    CancelledOrFailed,
}

/// No dialog offers both at once on every system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClassSource {
    Files,
    Folder,
}
