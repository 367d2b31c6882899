//! Opens, finds and saves projects and tests. Every error names its file.

use std::fs;
use std::path::{Path, PathBuf};

use super::common::errors::{in_file, parse_file, unreadable};
use super::common::saving::Overwrite;
use super::host::files::{files_in, project_of_test, read};
use super::host::saving::save_project_over;
use crate::base::{Message, message};
use crate::etoys;
use crate::format::foreign::FileKind;
use crate::format::{self, Fingerprint, Opened, Test, TestedProject, review};
use crate::model::Document;

/// Opens a Ticktoys or an Etoys project. The contents decide which, not the file's name.
pub(crate) fn open_project(path: &Path) -> Result<Opened, Message> {
    let bytes = read(path).map_err(|error| unreadable(path, &error))?;
    parse_project(path, &bytes).map_err(|cause| in_file(path, cause))
}

/// The warnings name the file, and the error does not.
pub(super) fn parse_project(path: &Path, bytes: &[u8]) -> Result<Opened, Message> {
    FileKind::of(bytes).why_no_project().map_or(Ok(()), Err)?;
    if etoys::is_etoys(bytes) {
        return import_etoys(path, bytes);
    }
    let opened = format::read_project(bytes)?;
    let warnings = opened.warnings.into_iter().map(|warning| in_file(path, warning));
    let fingerprint = Some(Fingerprint::of(bytes));
    Ok(Opened { warnings: warnings.collect(), fingerprint, ..opened })
}

pub(crate) fn open_etoys(path: &Path) -> Result<Opened, Message> {
    import_etoys(path, &read_own(path)?).map_err(|cause| in_file(path, cause))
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
    etoys::import(bytes, title)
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
    let Some(files) = files_in(path) else { return Ok(vec![path.to_owned()]) };
    let mut tests = Vec::new();
    for (file, found) in files {
        found.map_err(|error| unreadable(&file, &error))?;
        tests.extend(is_test(&file).then_some(file));
    }
    if tests.is_empty() { Err(in_file(path, message!("test-none-here"))) } else { Ok(tests) }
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
