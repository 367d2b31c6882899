//! Atomic saving: whatever fails, the file holds either the old contents or the new.
#![allow(clippy::disallowed_types, clippy::disallowed_methods, reason = "files belong here")]

mod disk;
mod draft;
mod target;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use crate::base::{Message, message};
use crate::etoys;
use crate::format::{self, Fingerprint};
use crate::model::Document;
use crate::platform::common::errors::{check_size, explain};
use crate::platform::common::saving::{Overwrite, SaveError, Saved};
use disk::{Disk, RealDisk};
use target::Destination;

pub(crate) fn save_project_over(
    path: &Path,
    document: &Document,
    over: Overwrite,
) -> Result<Saved, SaveError> {
    replace_project(&RealDisk, path, format::write_project(document), over)
}

/// Saves a picture, a page or any other output, but never over a project.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    check_output(path, bytes)?;
    overwrite(path, bytes)
}

/// Refuses a path at which `output` would destroy a project.
pub(crate) fn check_output(path: &Path, output: &[u8]) -> Result<(), Message> {
    // Reading a pipe would block, and consume another program's input.
    if !path.is_file() {
        return Ok(());
    }
    let refusal = match disk::read(path) {
        Ok(old) if etoys::is_etoys(&old) => SaveError::Failed(message!("file-is-etoys")),
        // A test holds a copy of its project, and may be recorded again.
        Ok(old) if format::is_test(&old) && format::is_test(output) => return Ok(()),
        Ok(old) if format::holds_project(&old) => SaveError::Failed(message!("file-is-project")),
        Err(error) if error.kind() != ErrorKind::FileTooLarge => error.into(),
        _ => return Ok(()),
    };
    Err(refusal.in_file(path))
}

/// Replaces whatever the file holds, and keeps no previous version.
pub(super) fn overwrite(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let saved = Destination::at(&RealDisk, path).and_then(|place| {
        check_size(bytes.len() as u64)?;
        match place {
            Destination::Stream => Ok(fs::write(path, bytes)?),
            Destination::File(target) => Ok(target.draft(&RealDisk, bytes)?.commit(&RealDisk)?),
        }
    });
    saved.map_err(|error| error.in_file(path))
}

/// What to tell the user once a file is written.
pub(crate) fn saved_notice(path: &Path) -> Message {
    message!("saved-to", file = path.display().to_string())
}

fn replace_project(
    disk: &dyn Disk,
    path: &Path,
    contents: impl AsRef<[u8]>,
    over: Overwrite,
) -> Result<Saved, SaveError> {
    let bytes = contents.as_ref();
    // A file that we write must open again.
    check_size(bytes.len() as u64)?;
    let fingerprint = Fingerprint::of(bytes);
    let Destination::File(target) = Destination::at(disk, path)? else {
        fs::write(path, bytes)?;
        return Ok(Saved { fingerprint, warning: None });
    };
    // The new version comes first, so that the previous one cannot use up the disk.
    let draft = target.draft(disk, bytes)?;
    let is_original = format::is_original(bytes);
    // Both versions of a large project at once would take too much memory.
    drop(contents);
    let previous = match disk::read(&target.path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        // Saving the same contents twice must not replace the backup.
        Ok(old) if Fingerprint::of(&old) == fingerprint => None,
        Ok(old) if etoys::is_etoys(&old) => {
            return Err(SaveError::Failed(message!("file-is-etoys")));
        }
        Ok(old) if format::is_original(&old) && !is_original => {
            return Err(SaveError::Failed(message!("starter-is-original")));
        }
        old => Some(old),
    };
    if let (Some(old), Overwrite::Only(known)) = (&previous, over)
        && !old.as_ref().is_ok_and(|old| Some(Fingerprint::of(old)) == known)
    {
        return Err(SaveError::Changed);
    }
    let failure =
        previous.and_then(|old| old.and_then(|old| target.write_backup(disk, &old)).err());
    draft.commit(disk)?;
    let warning = failure.map(|error| message!("file-previous-not-kept", cause = explain(&error)));
    Ok(Saved { fingerprint, warning })
}
