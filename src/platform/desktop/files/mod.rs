//! Files on a disk.
#![allow(clippy::disallowed_types, reason = "files belong here")]

#[cfg(feature = "gui")]
pub(crate) mod import;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::base::{Message, limits, message};
use crate::platform::common::errors::{cannot_read, check_class_size, check_size};

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len())?;
    // A pipe does not tell its size beforehand.
    let mut bytes = Vec::new();
    file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64).and(Ok(bytes))
}

/// One of a class's files, to be read later.
#[derive(Clone)]
pub(crate) struct UnreadFile(PathBuf);

impl UnreadFile {
    pub(crate) fn of(path: &Path) -> Self {
        Self(path.to_owned())
    }

    /// Refuses a pipe or a device, whose reading might never end.
    pub(crate) fn read(&self, limit: u64) -> Result<Vec<u8>, Message> {
        let metadata = self.0.metadata().map_err(|error| cannot_read(&error))?;
        if !metadata.is_file() {
            return Err(message!("class-not-a-file"));
        }
        check_class_size(metadata.len(), limit)?;
        read(&self.0).map_err(|error| cannot_read(&error))
    }
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The files at any depth in order, and the folders that cannot be read. `None` if it is no folder.
pub(crate) fn files_in(folder: &Path) -> Option<impl Iterator<Item = (PathBuf, io::Result<()>)>> {
    // Editors and archivers leave hidden files behind.
    let is_visible = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let found = entries.filter_entry(is_visible).filter_map(|entry| match entry {
        Ok(entry) => (!entry.file_type().is_dir()).then(|| (entry.into_path(), Ok(()))),
        Err(error) => Some((error.path().unwrap_or(folder).to_owned(), Err(error.into()))),
    });
    is_folder(folder).then_some(found)
}

/// Resolves the path of a test's project, which is relative to the test's folder.
pub(crate) fn project_of_test(test: &Path, project: &str) -> Result<PathBuf, Message> {
    Ok(test.parent().unwrap_or(test).join(project))
}

/// A path by which a later run can open the same file.
pub(crate) fn reopenable_path(file: &Path) -> Option<PathBuf> {
    Some(std::path::absolute(file).unwrap_or_else(|_| file.to_owned()))
}

/// True after `> x.csv`, and false for a terminal or a pipe.
pub(crate) fn is_stdout_an_empty_file() -> bool {
    #[cfg(unix)]
    let stdout = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let stdout = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    stdout
        .and_then(|handle| File::from(handle).metadata())
        .is_ok_and(|file| file.is_file() && file.len() == 0)
}
