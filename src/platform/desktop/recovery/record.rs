//! One autosave on a disk: a folder with the project, and a file that its window keeps locked.
#![allow(clippy::disallowed_types, clippy::disallowed_methods, reason = "files belong here")]

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use serde_json::{Value, json};

use crate::base::{Message, limits, message};
use crate::format::{self, Fingerprint, Opened};
use crate::platform::common::errors::{explain, in_file, parse_file, unreadable};
use crate::platform::common::recovery::{self, Label};
use crate::platform::desktop::files::read;
use crate::platform::desktop::saving::overwrite;

const WORK: &str = "work.json";
/// The label is a comment on the first line. So it is replaced in one step with the work, which
/// still opens like any project.
const LABEL_MARK: &str = "// ";

pub(crate) type Leftover = recovery::Leftover<AutosaveRecord>;

/// Locked against other windows. The system frees the lock however the process ends.
#[derive(Clone, Debug)]
pub(crate) struct AutosaveRecord {
    folder: PathBuf,
    _lock: Option<Arc<File>>,
}

impl Leftover {
    /// The fingerprint of the project's own file, unless that file is newer than the autosave.
    pub(crate) fn unchanged_file_fingerprint(&self) -> Option<Fingerprint> {
        let (file, written) =
            (self.label.file.as_ref()?, |path: &Path| path.metadata()?.modified());
        let is_as_left = written(file).ok()? <= written(&self.record.path()).ok()?;
        read(file).ok().filter(|_| is_as_left).map(|bytes| Fingerprint::of(&bytes))
    }
}

impl AutosaveRecord {
    pub(super) fn create_in(parent: &Path) -> Result<Self, Message> {
        let time = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let folder = parent.join(format!("{time}-{}", std::process::id()));
        let locked = fs::create_dir_all(&folder)
            .and_then(|()| Self::try_lock(folder).ok_or_else(|| ErrorKind::ResourceBusy.into()));
        locked.map_err(|error| in_file(parent, explain(&error)))
    }

    /// `None` if a window holds the lock. On a disk without locks, every record counts as free.
    fn try_lock(folder: PathBuf) -> Option<Self> {
        let lock = File::create(folder.join("lock")).ok();
        let is_taken = |lock: &File| matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        (!lock.as_ref().is_some_and(is_taken)).then(|| Self { folder, _lock: lock.map(Arc::new) })
    }

    pub(super) fn path(&self) -> PathBuf {
        self.folder.join(WORK)
    }

    pub(super) fn write(&self, label: &Label, project: &str) -> Result<(), Message> {
        let file = label.file.as_ref().and_then(|file| std::path::absolute(file).ok());
        let label = json!({"title": label.title, "file": file.as_deref().and_then(Path::to_str)});
        overwrite(&self.path(), format!("{LABEL_MARK}{label}\n{project}").as_bytes())
    }

    /// The project's text, even if it is damaged.
    pub(crate) fn contents(&self) -> Result<Vec<u8>, Message> {
        let mut bytes = read(&self.path()).map_err(|error| unreadable(&self.path(), &error))?;
        let label = bytes.split(|&byte| byte == b'\n').next().filter(|line| is_label(line));
        Ok(bytes.split_off(label.map_or(0, <[u8]>::len)))
    }

    pub(crate) fn read(&self) -> Result<Opened, Message> {
        let (document, warnings) =
            parse_file(&self.path(), Ok(self.contents()?), format::read_document)?;
        Ok(Opened::new(document, warnings))
    }

    pub(crate) fn remove(&self) -> Result<(), Message> {
        match fs::remove_dir_all(&self.folder) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(in_file(&self.folder, message!("recovery-stays", cause = explain(&error))))
            }
            _ => Ok(()),
        }
    }

    fn label(&self) -> io::Result<Label> {
        let (file, mut line) = (File::open(self.path())?, String::new());
        BufReader::new(file.take(limits::RECORD_LABEL_BYTES)).read_line(&mut line)?;
        let label: Value = line.strip_prefix(LABEL_MARK).unwrap_or_default().parse()?;
        let text = |key: &str| label[key].as_str().map(str::to_owned);
        Ok(Label {
            title: text("title"),
            file: text("file").map(PathBuf::from),
            ..Label::default()
        })
    }
}

fn is_label(line: &[u8]) -> bool {
    line.starts_with(LABEL_MARK.as_bytes())
}

/// Latest first.
pub(super) fn leftovers(parent: &Path) -> Vec<Leftover> {
    let folders = fs::read_dir(parent).into_iter().flatten().flatten();
    let mut found: Vec<_> = folders.filter_map(|entry| leftover(entry.path())).collect();
    found.sort_by_key(|leftover| leftover.age);
    found
}

fn leftover(folder: PathBuf) -> Option<Leftover> {
    // A folder without a project may be so new that its window has yet to lock it.
    if !folder.join(WORK).is_file() {
        return None;
    }
    let record = AutosaveRecord::try_lock(folder)?;
    let written = fs::metadata(record.path()).ok()?.modified();
    let age = written.ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
    Some(Leftover { label: record.label().unwrap_or_default(), record, age })
}
