//! Files on a disk.
#![allow(clippy::disallowed_types, reason = "files belong here")]

#[cfg(feature = "gui")]
pub(crate) mod import;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::base::{Message, limits};
use crate::platform::common::errors::check_size;

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len())?;
    // A pipe does not tell its size beforehand.
    let mut bytes = Vec::new();
    file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64).and(Ok(bytes))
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
