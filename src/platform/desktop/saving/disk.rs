//! The system calls of a save, and how to cope with disks that lack or delay them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use backon::{BlockingRetryable, ExponentialBuilder};

use crate::platform::desktop::files;

/// A trait, so that a test can fail each step.
pub(super) trait Disk {
    fn forbids_writing(&self, file: &Path) -> bool {
        // Only the system knows what owners, groups and access lists come to.
        let opened = File::options().write(true).open(file);
        opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
    }

    fn create(&self, path: &Path) -> io::Result<File> {
        File::create_new(path)
    }

    fn write(&self, mut file: &File, bytes: &[u8]) -> io::Result<()> {
        file.write_all(bytes)
    }

    fn sync(&self, file: &File) -> io::Result<()> {
        file.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        File::open(folder)?.sync_all()
    }
}

pub(super) struct RealDisk;

impl Disk for RealDisk {}

pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    retry_while_busy(|| files::read(path))
}

/// Syncs as far as the disk is able to.
pub(super) fn sync(disk: &dyn Disk, file: &File) -> io::Result<()> {
    let synced = disk.sync(file);
    // On macOS `sync_all` also empties the drive's own cache, which a network share cannot do.
    #[cfg(target_os = "macos")]
    let synced = match synced {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        other => other,
    };
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Windows, some network drives and write-only folders cannot sync a folder, which is no failure.
pub(super) fn sync_folder(disk: &dyn Disk, folder: &Path) -> io::Result<()> {
    match disk.sync_folder(folder) {
        Err(error) if is_unsupported(&error) || error.kind() == ErrorKind::PermissionDenied => {
            Ok(())
        }
        other => other,
    }
}

/// Virus scanners and cloud folders hold a file for a moment. This waits 2.5 seconds at most.
pub(super) fn retry_while_busy<T>(step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let waits = ExponentialBuilder::new().with_min_delay(Duration::from_millis(10));
    step.retry(waits.with_max_times(8)).sleep(std::thread::sleep).when(is_busy).call()
}

fn is_busy(error: &io::Error) -> bool {
    /// `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
    const CODES: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };
    error.kind() == ErrorKind::ResourceBusy || has_code(error, CODES)
}

fn is_unsupported(error: &io::Error) -> bool {
    const CODES: &[i32] = if cfg!(windows) {
        // `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
        &[1, 50]
    } else if cfg!(target_os = "macos") {
        // `ENOTTY` and `ENOTSUP`.
        &[25, 45]
    } else {
        &[]
    };
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || has_code(error, CODES)
}

/// For errors that have no `ErrorKind` of their own.
fn has_code(error: &io::Error, codes: &[i32]) -> bool {
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}
