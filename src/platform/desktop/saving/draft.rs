//! Replacing a file in one step: a draft is written beside it, synced, and renamed over it.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::disk::{self, Disk};

const DRAFT_SUFFIX: &str = ".ticktoys-draft";

/// New contents that are safely on the disk, under a hidden name. Dropping deletes the file.
pub(super) struct Draft {
    /// Locked, unlike a draft that a killed process left behind.
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// The draft gets the owner and the permissions of `like`.
    pub(super) fn write(
        disk: &dyn Disk,
        target: &Path,
        bytes: &[u8],
        like: Option<&Metadata>,
    ) -> io::Result<Self> {
        remove_abandoned_drafts(target);
        let file = loop {
            let file = tempfile::Builder::new()
                .prefix(&draft_prefix(target))
                .suffix(DRAFT_SUFFIX)
                .make_in(folder_of(target), |path| disk.create(path))?;
            // Before the file was locked, another process may have removed it as abandoned.
            if file.as_file().lock().is_err() || file.path().try_exists()? {
                break file;
            }
        };
        if let Some(like) = like {
            // Errors are ignored, since a memory stick has neither owners nor permissions.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                _ = fchown(file.as_file(), None, Some(like.gid()));
                _ = fchown(file.as_file(), Some(like.uid()), None);
            }
            _ = file.as_file().set_permissions(like.permissions());
        }
        disk.write(file.as_file(), bytes)?;
        disk::sync(disk, file.as_file())?;
        Ok(Self { file, target: target.to_owned() })
    }

    pub(super) fn commit(mut self, disk: &dyn Disk) -> io::Result<()> {
        disk::retry_while_busy(|| disk.rename(self.file.path(), &self.target))?;
        self.file.disable_cleanup(true);
        disk::sync_folder(disk, folder_of(&self.target))
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn draft_prefix(target: &Path) -> String {
    // The target's own name may already be as long as a name can be.
    const MAX_BYTES: usize = 100;
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    format!(".{}.", &name[..name.floor_char_boundary(MAX_BYTES)])
}

/// Only the drafts of `target`, since a lock may not reach another machine that shares the folder.
fn remove_abandoned_drafts(target: &Path) {
    let prefix = draft_prefix(target);
    let is_draft = |name: &str| name.starts_with(&prefix) && name.ends_with(DRAFT_SUFFIX);
    for entry in fs::read_dir(folder_of(target)).into_iter().flatten().flatten() {
        if is_draft(&entry.file_name().to_string_lossy())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::options().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
