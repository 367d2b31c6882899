//! Opens, finds and saves projects and tests. Every error names its file.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::common::errors::{in_file, parse_file, unreadable};
use super::common::saving::Overwrite;
use super::host::files::{project_of_test, read};
use super::host::saving::save_project_over;
use crate::base::{Message, message};
use crate::etoys;
use crate::format::foreign::FileKind;
use crate::format::{self, Fingerprint, Opened, Test, TestedProject, review};
use crate::model::Document;

/// Opens a Ticktoys or an Etoys project. The contents decide which, not the file's name.
pub(crate) fn open_project(path: &Path) -> Result<Opened, Message> {
    let bytes = read_own(path)?;
    if etoys::is_etoys(&bytes) {
        return import_etoys(path, &bytes);
    }
    let opened = format::read_project(&bytes).map_err(|cause| in_file(path, cause))?;
    let warnings = opened.warnings.into_iter().map(|warning| in_file(path, warning));
    let fingerprint = Some(Fingerprint::of(&bytes));
    Ok(Opened { warnings: warnings.collect(), fingerprint, ..opened })
}

pub(crate) fn open_etoys(path: &Path) -> Result<Opened, Message> {
    import_etoys(path, &read_own(path)?)
}

/// Reads a project, a test or an input file. Another program's file is named for what it is.
pub(super) fn read_own(path: &Path) -> Result<Vec<u8>, Message> {
    let bytes = read(path).map_err(|error| unreadable(path, &error))?;
    FileKind::of(&bytes).why_no_project().map_or(Ok(bytes), |cause| Err(in_file(path, cause)))
}

fn import_etoys(path: &Path, bytes: &[u8]) -> Result<Opened, Message> {
    // Etoys puts a version after the name, as in Car.003.pr.
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let title = name.split('.').next().unwrap_or_default();
    etoys::import(bytes, title).map_err(|cause| in_file(path, cause))
}

/// On a disk, the version that is replaced is kept beside the file.
pub(crate) fn save_project(path: &Path, document: &Document) -> Result<(), Message> {
    let copy = document.marked_as_original(false);
    save_project_over(path, &copy, Overwrite::Anything)
        .map(drop)
        .map_err(|error| error.in_file(path))
}

pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    matches!((fs::canonicalize(first), fs::canonicalize(second)), (Ok(a), Ok(b)) if a == b)
}

/// Reads a file with one of the parsers in `format`, which return a value and warnings.
pub(crate) fn open<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<(T, Vec<Message>), Message>,
) -> Result<(T, Vec<Message>), Message> {
    parse_file(path, Ok(read_own(path)?), parse)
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
            let project = project_of_test(path, &relative);
            let opened = project.and_then(|project| open_project(&project)).map_err(in_test)?;
            warnings.extend(opened.warnings);
            opened.document
        }
    };
    Ok((Opened::new(document, warnings), test))
}

/// Whether a file is named `*.test.json`, or `*.test (2).json` as a repeated download is.
pub(crate) fn is_test(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_in_counter = |c: char| c.is_ascii_digit() || " ()".contains(c);
    name.strip_suffix(".json").is_some_and(|stem| {
        let bare = if stem.ends_with(')') { stem.trim_end_matches(is_in_counter) } else { stem };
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

/// Gives nothing if the file is large or does not open.
#[cfg(feature = "gui")]
pub(crate) fn read_for_preview(path: PathBuf) -> super::Background<Option<Document>> {
    const LARGEST_PREVIEWED: u64 = 4 << 20;
    super::Background::start(move || {
        let is_small = plain_file_size(&path).ok()? < LARGEST_PREVIEWED;
        Some(is_small.then(|| open_project(&path))?.ok()?.document)
    })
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
    // Editors and archivers leave hidden files behind.
    let is_visible = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let entries = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
    let mut found = Vec::new();
    for entry in entries.filter_entry(is_visible) {
        let entry = entry.map_err(|error| {
            let folder = error.path().unwrap_or(path).to_owned();
            unreadable(&folder, &error.into())
        })?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if !entry.file_type().is_dir() && is_wanted(&name) {
            found.push(entry.into_path());
        }
    }
    if found.is_empty() { Err(in_file(path, if_none)) } else { Ok(found) }
}
