//! Saving. Whatever fails, the file is the old one or the new one, and the refusal names it.
#![allow(clippy::disallowed_types, clippy::disallowed_methods, reason = "files belong here")]

mod disk;
mod replace;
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
use crate::platform::files::{check_size, explain};
use crate::platform::saving::{NotSaved, Over, Saved};
use disk::{Disk, RealDisk};
use target::Place;

pub(crate) fn save_project_over(
    path: &Path,
    document: &Document,
    over: Over,
) -> Result<Saved, NotSaved> {
    replace_project(&RealDisk, path, format::write_project(document), over)
}

/// For a picture, a page or any other output. It never takes the place of a project.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    check_output(path, bytes)?;
    overwrite(path, bytes)
}

/// Refuses a path at which `output` would destroy a project.
pub(crate) fn check_output(path: &Path, output: &[u8]) -> Result<(), Message> {
    // Reading a pipe would wait, and take what is meant for another.
    if !path.is_file() {
        return Ok(());
    }
    let refusal = match disk::read(path) {
        Ok(old) if etoys::is_etoys(&old) => NotSaved::Failed(message!("file-is-etoys")),
        // A test holds a copy of its project, and may be recorded again.
        Ok(old) if format::is_test(&old) && format::is_test(output) => return Ok(()),
        Ok(old) if format::holds_project(&old) => NotSaved::Failed(message!("file-is-project")),
        Err(error) if error.kind() != ErrorKind::FileTooLarge => error.into(),
        _ => return Ok(()),
    };
    Err(refusal.in_file(path))
}

/// Replaces whatever the file holds, and keeps no previous version.
pub(super) fn overwrite(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let saved = Place::at(&RealDisk, path).and_then(|place| {
        check_size(bytes.len() as u64)?;
        match place {
            Place::Stream => Ok(fs::write(path, bytes)?),
            Place::File(target) => Ok(target.draft(&RealDisk, bytes)?.commit(&RealDisk)?),
        }
    });
    saved.map_err(|it| it.in_file(path))
}

/// What to tell the person once a file is written.
pub(crate) fn saved_notice(path: &Path) -> Message {
    message!("saved-to", file = path.display().to_string())
}

fn replace_project(
    disk: &dyn Disk,
    path: &Path,
    contents: impl AsRef<[u8]>,
    over: Over,
) -> Result<Saved, NotSaved> {
    let bytes = contents.as_ref();
    // A file that we write must open again.
    check_size(bytes.len() as u64)?;
    let fingerprint = Fingerprint::of(bytes);
    let Place::File(target) = Place::at(disk, path)? else {
        fs::write(path, bytes)?;
        return Ok(Saved { fingerprint, warning: None });
    };
    // The new version comes first, so that the previous one cannot take the last of the room.
    let draft = target.draft(disk, bytes)?;
    let is_original = format::is_original(bytes);
    // Both versions of a large project at once would take too much memory.
    drop(contents);
    let previous = match disk::read(&target.path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        // Saving twice must not push out the version that differs.
        Ok(old) if Fingerprint::of(&old) == fingerprint => None,
        Ok(old) if etoys::is_etoys(&old) => {
            return Err(NotSaved::Failed(message!("file-is-etoys")));
        }
        Ok(old) if format::is_original(&old) && !is_original => {
            return Err(NotSaved::Failed(message!("starter-is-original")));
        }
        old => Some(old),
    };
    if let (Some(old), Over::Only(known)) = (&previous, over)
        && !old.as_ref().is_ok_and(|old| Some(Fingerprint::of(old)) == known)
    {
        return Err(NotSaved::Changed);
    }
    let failure = previous.and_then(|old| old.and_then(|old| target.keep(disk, &old)).err());
    draft.commit(disk)?;
    let warning = failure.map(|error| message!("file-previous-not-kept", cause = explain(&error)));
    Ok(Saved { fingerprint, warning })
}
