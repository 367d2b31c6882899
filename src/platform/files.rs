//! Reading files. Every refusal from here names its file.
#![allow(clippy::disallowed_methods, reason = "files belong here")]

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::host::files::{named_by_test, read};
use crate::base::{Message, limits, message};
use crate::etoys;
use crate::format::{self, Fingerprint, Opened, Test, TestedProject, review};

/// One of ours, or one from Etoys, whatever the file is called.
pub(crate) fn open_project(path: &Path) -> Result<Opened, Message> {
    let bytes = read(path).map_err(|error| unreadable(path, &error))?;
    if etoys::is_etoys(&bytes) {
        return convert(path, &bytes);
    }
    let opened = format::read_project(&bytes).map_err(|cause| in_file(path, cause))?;
    let warnings = opened.warnings.into_iter().map(|warning| in_file(path, warning));
    let fingerprint = Some(Fingerprint::of(&bytes));
    Ok(Opened { warnings: warnings.collect(), fingerprint, ..opened })
}

pub(crate) fn open_etoys(path: &Path) -> Result<Opened, Message> {
    convert(path, &read(path).map_err(|error| unreadable(path, &error))?)
}

fn convert(path: &Path, bytes: &[u8]) -> Result<Opened, Message> {
    // Etoys puts a version after the name, as in Car.003.pr.
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let title = name.split('.').next().unwrap_or_default();
    etoys::import(bytes, title).map_err(|cause| in_file(path, cause))
}

/// Whether two paths lead to the same file.
pub(crate) fn are_one_file(first: &Path, second: &Path) -> bool {
    fs::canonicalize(first).is_ok_and(|first| fs::canonicalize(second).is_ok_and(|it| it == first))
}

/// Reads a file with one of the readers of `format`, which gives a result and warnings.
pub(crate) fn open<T>(
    path: &Path,
    interpret: impl FnOnce(&[u8]) -> Result<(T, Vec<Message>), Message>,
) -> Result<(T, Vec<Message>), Message> {
    let bytes = read(path).map_err(|error| unreadable(path, &error))?;
    let (result, warnings) = interpret(&bytes).map_err(|cause| in_file(path, cause))?;
    Ok((result, warnings.into_iter().map(|warning| in_file(path, warning)).collect()))
}

/// A test, with the project that it names or holds, and the warnings of both.
pub(crate) fn open_test(path: &Path) -> Result<(Opened, Test), Message> {
    let ((project, test), mut warnings) = open(path, format::read_test)?;
    let in_test = |cause| in_file(path, cause);
    let document = match project {
        TestedProject::Inline(document) => {
            warnings.extend(review::broken_tiles(&document.present).into_iter().map(in_test));
            *document
        }
        TestedProject::Path(relative) => {
            let project = named_by_test(path, &relative);
            let opened = project.and_then(|it| open_project(&it)).map_err(in_test)?;
            warnings.extend(opened.warnings);
            opened.document
        }
    };
    Ok((Opened::new(document, warnings), test))
}

/// Whether a file is named as tests are, or as a browser names the second download of one.
pub(crate) fn is_test(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_of_a_count = |it: char| it.is_ascii_digit() || " ()".contains(it);
    name.strip_suffix(".json").is_some_and(|stem| {
        let bare = if stem.ends_with(')') { stem.trim_end_matches(is_of_a_count) } else { stem };
        bare.ends_with(".test")
    })
}

/// The path itself, or for a folder every `.test.json` in it at any depth, in order.
pub(crate) fn test_files(path: &Path) -> Result<Vec<PathBuf>, Message> {
    files_under(path, |name| is_test(name.as_ref()), message!("test-none-here"))
}

/// Like [`test_files`], for every other `.json`.
pub(crate) fn project_files(path: &Path) -> Result<Vec<PathBuf>, Message> {
    let is_project = |name: &str| name.ends_with(".json") && !is_test(name.as_ref());
    files_under(path, is_project, message!("class-none-here"))
}

/// Fails for a pipe or a device, whose reading might never end.
pub(crate) fn plain_file_size(path: &Path) -> Result<u64, Message> {
    let metadata = fs::metadata(path).map_err(|error| unreadable(path, &error))?;
    let size = metadata.is_file().then_some(metadata.len());
    size.ok_or_else(|| in_file(path, message!("class-not-a-file")))
}

fn files_under(
    path: &Path,
    is_wanted: fn(&str) -> bool,
    if_none: Message,
) -> Result<Vec<PathBuf>, Message> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let (mut found, mut folders) = (Vec::new(), vec![path.to_owned()]);
    while let Some(folder) = folders.pop() {
        let entries = fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        for entry in entries.map_err(|error| unreadable(&folder, &error))? {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            // Links to folders are not followed, since they could lead in a circle. Hidden files
            // are those that editors and archivers leave behind.
            if name.starts_with('.') {
                continue;
            } else if entry.file_type().is_ok_and(|it| it.is_dir()) {
                folders.push(entry.path());
            } else if is_wanted(&name) {
                found.push(entry.path());
            }
        }
    }
    found.sort();
    if found.is_empty() { Err(in_file(path, if_none)) } else { Ok(found) }
}

pub(crate) fn in_file(path: &Path, cause: Message) -> Message {
    message!("file-named", file = path.display().to_string(), cause = cause)
}

pub(super) fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > limits::FILE_BYTES { Err(ErrorKind::FileTooLarge.into()) } else { Ok(()) }
}

fn unreadable(path: &Path, error: &io::Error) -> Message {
    in_file(path, message!("file-cannot-read", cause = explain(error)))
}

pub(crate) fn explain(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("io-not-found"),
        ErrorKind::PermissionDenied => message!("io-denied"),
        ErrorKind::IsADirectory => message!("io-folder"),
        ErrorKind::StorageFull => message!("io-full"),
        ErrorKind::QuotaExceeded => message!("io-quota"),
        ErrorKind::ReadOnlyFilesystem => message!("io-read-only-disk"),
        ErrorKind::FileTooLarge if error.raw_os_error().is_none() => {
            message!("io-too-large", limit = limits::FILE_BYTES >> 20)
        }
        _ => message!("io-other", cause = error.to_string()),
    }
}
