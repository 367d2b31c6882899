//! Finds the files that a class has handed in: loose, in folders or in a zip.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read as _};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::common::errors::{cannot_read, check_class_size};
use super::files::{is_test, parse_project};
use super::host::files::{UnreadFile, files_in};
use crate::base::{Message, limits, message};
use crate::format::Opened;

type Zip = ZipArchive<Cursor<Vec<u8>>>;

#[derive(Default)]
pub(crate) struct ClassFiles {
    pub pupils: Vec<PupilFile>,
    /// What else is in the folders and zips, such as a pupil's screenshot.
    pub others: Vec<PathBuf>,
}

/// It is read only when it is opened.
#[derive(Clone)]
pub(crate) struct PupilFile {
    /// What to call it. For a file in a zip it goes on from the zip's path.
    pub path: PathBuf,
    /// A folder or a zip that cannot be searched is listed itself, with the cause.
    source: Result<Source, Message>,
}

#[derive(Clone)]
enum Source {
    File(UnreadFile),
    InZip(Arc<Mutex<Zip>>, usize),
}

impl ClassFiles {
    /// Each file once, in the order given.
    pub(crate) fn find(paths: &[PathBuf]) -> Self {
        Self::find_first(paths, usize::MAX)
    }

    /// Takes at most `per_folder` files from each folder, since one may be a whole disk.
    pub(crate) fn find_first(paths: &[PathBuf], per_folder: usize) -> Self {
        let (mut class, mut given) = (Self::default(), BTreeSet::new());
        for path in paths.iter().filter(|&path| given.insert(path)) {
            let before = class.pupils.len();
            let outcome = match files_in(path) {
                Some(files) => {
                    class.add_folder(files.take(per_folder));
                    Ok(())
                }
                None if is_zip(path) => class.add_zip(path),
                None => {
                    class.add(path.clone(), Ok(Source::File(UnreadFile::of(path))));
                    Ok(())
                }
            };
            let is_empty = class.pupils.len() == before;
            if let Some(cause) = outcome.err().or(is_empty.then(|| message!("class-none-here"))) {
                class.add(path.clone(), Err(cause));
            }
        }
        // A file may be given beside its folder, but a zip can hold two files of one name.
        let mut seen = BTreeSet::new();
        class.pupils.retain(|file| {
            matches!(file.source, Ok(Source::InZip(..))) || seen.insert(file.path.clone())
        });
        class
    }

    #[cfg(feature = "gui")]
    pub(crate) fn count(&self) -> usize {
        self.pupils.len() + self.others.len()
    }

    fn add(&mut self, path: PathBuf, source: Result<Source, Message>) {
        self.pupils.push(PupilFile { path, source });
    }

    fn add_folder(&mut self, files: impl Iterator<Item = (PathBuf, io::Result<()>)>) {
        for (path, found) in files {
            match found {
                Err(error) => self.add(path, Err(cannot_read(&error))),
                Ok(()) if is_project_name(&path) => {
                    let file = UnreadFile::of(&path);
                    self.add(path, Ok(Source::File(file)));
                }
                Ok(()) => self.others.push(path),
            }
        }
    }

    fn add_zip(&mut self, path: &Path) -> Result<(), Message> {
        let bytes = UnreadFile::of(path).read(limits::FILE_BYTES)?;
        let zip = Zip::new(Cursor::new(bytes)).map_err(|_| message!("foreign-broken-zip"))?;
        if zip.len() > limits::CLASS_FILES {
            return Err(message!("class-too-many-files", limit = limits::CLASS_FILES));
        }
        let member = |index| {
            let entry = zip.by_index_data(index).ok().filter(|entry| !entry.is_dir())?;
            Some((path.join(visible_name(&entry.name().ok()?)?), index, entry.size()))
        };
        let mut members: Vec<_> = (0..zip.len()).filter_map(member).collect();
        members.sort();
        let (projects, others): (Vec<_>, _) =
            members.into_iter().partition(|(path, ..)| is_project_name(path));
        // One that is too large alone is refused without being unpacked.
        let sizes = projects.iter().map(|&(.., size)| size);
        if sizes.filter(|&size| size <= limits::PUPIL_FILE_BYTES).sum::<u64>() > limits::FILE_BYTES
        {
            return Err(message!("class-zip-too-large", limit = limits::FILE_BYTES >> 20));
        }
        let zip = Arc::new(Mutex::new(zip));
        for (path, index, _) in projects {
            self.add(path, Ok(Source::InZip(zip.clone(), index)));
        }
        self.others.extend(others.into_iter().map(|(path, ..)| path));
        Ok(())
    }

    /// Leaves out the folders that all the files are in.
    #[cfg(feature = "gui")]
    pub(crate) fn with_short_paths(mut self) -> Self {
        let pupils = self.pupils.iter_mut().map(|file| &mut file.path);
        let paths: Vec<_> = pupils.chain(&mut self.others).collect();
        let is_shared = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
        let shared = paths.first().and_then(|first| first.ancestors().skip(1).find(is_shared));
        let depth = shared.map_or(0, |folder| folder.components().count());
        for path in paths {
            *path = path.components().skip(depth).collect();
        }
        self
    }
}

impl PupilFile {
    /// The error does not name the file.
    pub(crate) fn open(&self) -> Result<Opened, Message> {
        let bytes = match self.source.as_ref().map_err(Message::clone)? {
            Source::File(file) => file.read(limits::PUPIL_FILE_BYTES)?,
            Source::InZip(zip, index) => {
                unpack(&mut zip.lock().unwrap_or_else(PoisonError::into_inner), *index)?
            }
        };
        parse_project(&self.path, &bytes)
    }
}

/// Whether dropped files look like a class's work: a folder, a zip or several projects.
#[cfg(feature = "gui")]
pub(crate) fn is_a_class(paths: &[PathBuf]) -> bool {
    has_folder_or_zip(paths) || paths.iter().filter(|path| is_project_name(path)).count() > 1
}

#[cfg(feature = "gui")]
pub(crate) fn has_folder_or_zip(paths: &[PathBuf]) -> bool {
    paths.iter().any(|path| is_zip(path) || super::host::files::is_folder(path))
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

fn is_project_name(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")) && !is_test(path)
}

/// `None` for what an archiver has added. Windows may write backslashes, and macOS writes an
/// accent apart from its letter.
fn visible_name(name: &str) -> Option<PathBuf> {
    let name: String = name.nfc().collect();
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    parts.map(|part| (!part.starts_with('.') && part != "__MACOSX").then_some(part)).collect()
}

fn unpack(zip: &mut Zip, index: usize) -> Result<Vec<u8>, Message> {
    if zip.by_index_data(index).is_ok_and(|entry| entry.encrypted()) {
        return Err(message!("class-zip-password"));
    }
    let damaged = |cause: String| message!("class-zip-damaged", cause = cause);
    let member = zip.by_index(index).map_err(|error| damaged(error.to_string()))?;
    let (size, mut bytes) = (member.size(), Vec::new());
    check_class_size(size, limits::PUPIL_FILE_BYTES)?;
    // The stated size may be false.
    member.take(size + 1).read_to_end(&mut bytes).map_err(|error| damaged(error.to_string()))?;
    if bytes.len() as u64 > size { Err(message!("foreign-broken-zip")) } else { Ok(bytes) }
}

#[cfg(test)]
#[allow(clippy::disallowed_methods, reason = "these tests make the files")]
mod tests {
    use super::*;
    use crate::format::foreign::tests::kinds::zip_of;

    /// Why each file of a zip is refused.
    fn refusals(zip: &[u8]) -> Vec<&'static str> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("4b.ZIP");
        std::fs::write(&path, zip).unwrap();
        let files = ClassFiles::find(&[path]).pupils;
        files.iter().map(|file| file.open().unwrap_err().key()).collect()
    }

    /// A zip of `count` empty projects, whose directory says that each unpacks to `size`.
    fn claiming(count: usize, size: u32) -> Vec<u8> {
        let names = Vec::from_iter((0..count).map(|number| format!("{number}.json")));
        let mut zip = zip_of(&Vec::from_iter(names.iter().map(String::as_str)));
        for header in Vec::from_iter(memchr::memmem::find_iter(&zip, b"PK\x01\x02")) {
            zip[header + 24..][..4].copy_from_slice(&size.to_le_bytes());
        }
        zip
    }

    #[test]
    fn the_search_of_a_folder_can_stop_early() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a.json", "b.png", "c.json"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        let found = ClassFiles::find_first(&[folder.path().into()], 2);
        assert_eq!((found.pupils.len(), found.others.len()), (1, 1));
    }

    #[test]
    fn a_zip_that_is_damaged_empty_or_over_a_limit_is_refused_before_it_is_unpacked() {
        assert_eq!(refusals(&claiming(2, 0)[..50]), ["foreign-broken-zip"]);
        assert_eq!(refusals(&zip_of(&["a.png", "__MACOSX/a.json"])), ["class-none-here"]);
        assert_eq!(refusals(&claiming(limits::CLASS_FILES + 1, 0)), ["class-too-many-files"]);
        assert_eq!(refusals(&claiming(17, 64 << 20)), ["class-zip-too-large"]);
        assert_eq!(refusals(&claiming(2, 1 << 31)), ["class-too-large"; 2]);
    }
}
