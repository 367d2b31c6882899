//! Looking through folders, with the system's own dialog or for ours.

use std::path::{Path, PathBuf};

use super::files::{explain, in_file};
pub(crate) use super::host::chooser::ask_system;
use crate::base::Message;

/// A folder, or a file of a kind that is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listed {
    pub name: String,
    pub is_folder: bool,
}

/// Folders first, and each kind by name. Hidden ones are left out.
pub(crate) fn list_folder(
    folder: &Path,
    is_wanted: impl Fn(&Path) -> bool,
) -> Result<Vec<Listed>, Message> {
    let entries = folder.read_dir().map_err(|error| in_file(folder, explain(&error)))?.flatten();
    let listed = entries.filter_map(|it| {
        Some(Listed { name: it.file_name().into_string().ok()?, is_folder: it.path().is_dir() })
    });
    let mut listed: Vec<_> = listed
        .filter(|it| !it.name.starts_with('.') && (it.is_folder || is_wanted(it.name.as_ref())))
        .collect();
    listed.sort_by_cached_key(|it| (!it.is_folder, it.name.to_lowercase()));
    Ok(listed)
}

/// Where a person's projects are likely to be.
pub(crate) fn documents_folder() -> PathBuf {
    let home = std::env::home_dir().unwrap_or_else(|| ".".into());
    Some(home.join("Documents")).filter(|it| it.is_dir()).unwrap_or(home)
}

#[derive(Debug)]
pub(crate) enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// On Linux the dialog is another program. One that is missing or broken gives no reason.
    CancelledOrFailed,
}
