//! The result of the system's file dialog.

use std::path::PathBuf;

#[derive(Debug)]
pub(crate) enum DialogAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// On Linux the dialog is another program, and `rfd` reports a missing one as it does Cancel.
    CancelledOrFailed,
}
