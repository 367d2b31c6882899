//! The file that a path leads to, and whether it may be replaced.

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind};
use std::iter;
use std::path::{Path, PathBuf};

use super::disk::Disk;
use super::draft::Draft;
use crate::base::message;
use crate::platform::common::saving::{BACKUP_SUFFIX, SaveError};

pub(super) enum Destination {
    /// A pipe or a device is there to be written to, not replaced.
    Stream,
    File(Box<Target>),
}

pub(super) struct Target {
    pub path: PathBuf,
    old: Option<Metadata>,
}

impl Destination {
    pub(super) fn at(disk: &dyn Disk, path: &Path) -> Result<Self, SaveError> {
        let old = match fs::metadata(path) {
            Ok(old) if !old.is_file() => return Ok(Self::Stream),
            Ok(old) if old.permissions().readonly() || disk.forbids_writing(path) => {
                // Renaming over a file would take no notice of its permissions.
                return Err(SaveError::Failed(message!("io-read-only-file")));
            }
            Ok(old) => Some(old),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error.into()),
        };
        Ok(Self::File(Box::new(Target { path: follow_links(path), old })))
    }
}

impl Target {
    pub(super) fn draft(&self, disk: &dyn Disk, bytes: &[u8]) -> Result<Draft, SaveError> {
        Draft::write(disk, &self.path, bytes, self.old.as_ref()).map_err(|error| {
            match error.kind() {
                ErrorKind::PermissionDenied => SaveError::Failed(message!("io-read-only-folder")),
                _ => error.into(),
            }
        })
    }

    /// Writes the previous version beside the file.
    pub(super) fn write_backup(&self, disk: &dyn Disk, previous: &[u8]) -> io::Result<()> {
        let mut path = self.path.clone();
        path.as_mut_os_string().push(BACKUP_SUFFIX);
        if path.is_file() && disk.forbids_writing(&path) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Draft::write(disk, &path, previous, self.old.as_ref())?.commit(disk)
    }
}

/// Saving writes a link's target, even one that does not exist yet, so that the link survives.
fn follow_links(path: &Path) -> PathBuf {
    /// More than any system follows, so only links that change meanwhile can reach it.
    const MAX_LINKS: usize = 100;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_else(|| path.to_owned())
}
