//! What the window needs for choosing a file: the system's dialog, listings for its own picker,
//! and what the chosen file holds.

use std::path::{Path, PathBuf};

use super::Background;
use super::common::errors::{cannot_read, explain, in_file};
pub(crate) use super::common::file_dialog::{ClassSource, DialogAnswer, DialogKind};
use super::files::read_own;
pub(crate) use super::host::file_dialog::show_system_dialog;
use super::host::files::{import, read};
use crate::base::Message;
use crate::format;
use crate::format::foreign::{FileKind, Imported};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FolderEntry {
    pub name: String,
    pub is_folder: bool,
}

/// The folders and then the wanted files, each sorted by name. Hidden entries are left out.
pub(crate) fn list_folder(
    folder: &Path,
    is_wanted: impl Fn(&Path) -> bool,
) -> Result<Vec<FolderEntry>, Message> {
    let entries = folder.read_dir().map_err(|error| in_file(folder, explain(&error)))?.flatten();
    let listed = entries.filter_map(|entry| {
        Some(FolderEntry {
            name: entry.file_name().into_string().ok()?,
            is_folder: entry.path().is_dir(),
        })
    });
    let mut listed: Vec<_> = listed
        .filter(|entry| !entry.name.starts_with('.'))
        .filter(|entry| entry.is_folder || is_wanted(entry.name.as_ref()))
        .collect();
    listed.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(listed)
}

/// The folder of the first of `files` whose folder still exists, or else the user's documents.
pub(crate) fn starting_folder<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> PathBuf {
    let folder_of = |file| Some(std::path::absolute(file).ok()?.parent()?.to_owned());
    let folders = files.into_iter().filter_map(folder_of);
    let mut folders = folders.chain(dirs::document_dir()).chain(dirs::home_dir());
    folders.find(|folder| folder.is_dir()).unwrap_or_else(|| ".".into())
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

/// Refuses a file that is no project at all. One that is damaged passes.
pub(crate) fn check_is_project(path: &Path) -> Result<(), Message> {
    let bytes = read_own(path)?;
    match FileKind::of(&bytes) {
        FileKind::Project => Ok(()),
        _ => format::read_project(&bytes).map(drop).map_err(|cause| in_file(path, cause)),
    }
}

/// Reads a file that is to be brought into a project. Its messages do not name the file.
pub(crate) fn read_import(path: PathBuf) -> Background<Result<Imported, Message>> {
    import::decode(move || read(&path).map_err(|error| cannot_read(&error)))
}
