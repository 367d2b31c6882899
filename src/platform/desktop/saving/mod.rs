//! Saving. Whatever fails, the file is the old one or the new one, and the refusal names it.
#![allow(clippy::disallowed_types, clippy::disallowed_methods, reason = "files belong here")]

mod replace;
#[cfg(test)]
mod tests;

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files::read;
use crate::base::{Message, message};
use crate::etoys;
use crate::format::{self, Fingerprint};
use crate::model::Document;
use crate::platform::files::{check_size, explain};
use crate::platform::saving::{NotSaved, Over, PREVIOUS_ENDING, Saved};
use replace::{Disk, Draft, RealDisk};

pub(crate) fn save_project_over(
    path: &Path,
    document: &Document,
    over: Over,
) -> Result<Saved, NotSaved> {
    replace_project(&RealDisk, path, format::write_project(document).as_bytes(), over)
}

/// For any other file. No previous version is kept.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let saved = Place::at(path).and_then(|place| {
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
    bytes: &[u8],
    over: Over,
) -> Result<Saved, NotSaved> {
    // A file that we write must open again.
    check_size(bytes.len() as u64)?;
    let fingerprint = Fingerprint::of(bytes);
    let Place::File(target) = Place::at(path)? else {
        fs::write(path, bytes)?;
        return Ok(Saved { fingerprint, warning: None });
    };
    // The new version comes first, so that the previous one cannot take the last of the room.
    let draft = target.draft(disk, bytes)?;
    let previous = match read(&target.path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        // Saving twice must not push out the version that differs.
        Ok(old) if old == bytes => None,
        Ok(old) if etoys::is_etoys(&old) => {
            return Err(NotSaved::Failed(message!("file-is-etoys")));
        }
        Ok(old) if format::is_original(&old) && !format::is_original(bytes) => {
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

enum Place {
    /// A pipe or a device is there to be written to, not replaced.
    Stream,
    File(Box<Target>),
}

struct Target {
    path: PathBuf,
    old: Option<Metadata>,
}

impl Place {
    fn at(path: &Path) -> Result<Self, NotSaved> {
        match fs::metadata(path).ok() {
            Some(old) if !old.is_file() => Ok(Self::Stream),
            // Renaming over a file would take no notice of that.
            Some(old) if old.permissions().readonly() => {
                Err(NotSaved::Failed(message!("io-read-only-file")))
            }
            old => {
                // A link stays a link: it is its target that is replaced.
                let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
                Ok(Self::File(Box::new(Target { path, old })))
            }
        }
    }
}

impl Target {
    fn draft(&self, disk: &dyn Disk, bytes: &[u8]) -> Result<Draft, NotSaved> {
        Draft::write(disk, &self.path, bytes, self.old.as_ref()).map_err(|it| match it.kind() {
            ErrorKind::PermissionDenied => NotSaved::Failed(message!("io-read-only-folder")),
            _ => it.into(),
        })
    }

    fn keep(&self, disk: &dyn Disk, previous: &[u8]) -> io::Result<()> {
        let mut path = self.path.clone();
        path.as_mut_os_string().push(PREVIOUS_ENDING);
        Draft::write(disk, &path, previous, self.old.as_ref())?.commit(disk)
    }
}
