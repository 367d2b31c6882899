//! The files that the user has chosen or dropped. A path here is just the name of one of them.

pub(super) mod folders;
#[cfg(feature = "gui")]
pub(crate) mod import;

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::{dom, web_build};
use crate::base::{Message, limits, message};
use crate::platform::common::errors::{cannot_read, check_class_size, check_size};

/// Files chosen or dropped together. Their bytes stay outside wasm memory, which never shrinks.
/// A folder is there with the error that reading it gives.
type Batch = BTreeMap<PathBuf, io::Result<Uint8Array>>;

thread_local! {
    /// Latest first.
    static BATCHES: RefCell<VecDeque<Batch>> = RefCell::default();
}

/// Like [`fetch_batch`], for a caller that cannot await.
pub(crate) fn fetch_files(files: Vec<File>, when_ready: impl FnOnce(Vec<PathBuf>) + 'static) {
    spawn_local(async move { when_ready(fetch_batch(files).await) });
}

/// Returns the paths to `read` the files by. A failed fetch is reported by `read`.
pub(super) async fn fetch_batch(files: Vec<File>) -> Vec<PathBuf> {
    let (mut batch, mut paths) = (Batch::new(), Vec::new());
    for (file, number) in files.iter().zip(1..) {
        // Files from several folders may have the same name.
        let path = match PathBuf::from(file.name()) {
            taken if batch.contains_key(&taken) => Path::new(&number.to_string()).join(taken),
            free => free,
        };
        match folders::take_dropped(&file.name()).await {
            Some(contents) => add_folder(&mut batch, &path, contents).await,
            None => _ = batch.insert(path.clone(), fetch(file).await),
        }
        paths.push(path);
    }
    web_build::await_sound_decoders().await;
    paths.sort();
    keep(batch);
    paths
}

/// Fetches what a chooser of folders gives, and returns the path of the folder.
#[cfg(feature = "gui")]
pub(super) async fn fetch_chosen_folder(files: Vec<File>) -> PathBuf {
    let (mut batch, (folder, contents)) = (Batch::new(), folders::chosen(files));
    add_folder(&mut batch, &folder, Ok(contents)).await;
    keep(batch);
    folder
}

fn keep(batch: Batch) {
    BATCHES.with_borrow_mut(|batches| {
        batches.push_front(batch);
        batches.truncate(limits::BROWSER_FILE_BATCHES);
    });
}

/// Only what may be a project is fetched. The other files are just listed.
async fn add_folder(batch: &mut Batch, folder: &Path, contents: io::Result<folders::Contents>) {
    let is_json = |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
    let contents = contents.and_then(|files| {
        let sizes = files.iter().filter(|it| is_json(&it.0)).map(|it| it.1.size() as u64);
        check_size(sizes.sum()).and(Ok(files))
    });
    let error = match contents {
        Ok(files) => {
            for (path, file) in files {
                let bytes = if is_json(&path) {
                    fetch(&file).await
                } else {
                    Err(ErrorKind::Unsupported.into())
                };
                batch.insert(folder.join(path), bytes);
            }
            ErrorKind::IsADirectory.into()
        }
        Err(error) => error,
    };
    batch.insert(folder.to_owned(), Err(error));
}

async fn fetch(file: &File) -> io::Result<Uint8Array> {
    check_size(file.size() as u64)?;
    let buffer = JsFuture::from(file.array_buffer()).await;
    buffer
        .map(|buffer| Uint8Array::new(&buffer))
        .map_err(|error| io::Error::other(dom::describe(&error)))
}

fn find(path: &Path) -> io::Result<Uint8Array> {
    BATCHES.with_borrow(|batches| {
        let found = batches.iter().find_map(|batch| batch.get(path)).ok_or(ErrorKind::NotFound)?;
        found.as_ref().cloned().map_err(|error| io::Error::new(error.kind(), error.to_string()))
    })
}

fn copy(array: &Uint8Array) -> io::Result<Vec<u8>> {
    // Running out of memory would end the program.
    Vec::<u8>::new().try_reserve_exact(array.length() as usize)?;
    Ok(array.to_vec())
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    copy(&find(path)?)
}

/// One of a class's files, to be read later. It outlives its batch.
#[derive(Clone)]
pub(crate) struct UnreadFile(Result<Uint8Array, Message>);

impl UnreadFile {
    pub(crate) fn of(path: &Path) -> Self {
        Self(find(path).map_err(|error| cannot_read(&error)))
    }

    pub(crate) fn read(&self, limit: u64) -> Result<Vec<u8>, Message> {
        let array = self.0.as_ref().map_err(Message::clone)?;
        check_class_size(array.length().into(), limit)?;
        copy(array).map_err(|error| cannot_read(&error))
    }
}

pub(crate) fn is_folder(path: &Path) -> bool {
    find(path).is_err_and(|error| error.kind() == ErrorKind::IsADirectory)
}

/// The files at any depth, in order. `None` if it is no folder.
pub(crate) fn files_in(folder: &Path) -> Option<impl Iterator<Item = (PathBuf, io::Result<()>)>> {
    is_folder(folder).then_some(())?;
    BATCHES.with_borrow(|batches| {
        let batch = batches.iter().find(|batch| batch.contains_key(folder))?;
        let inside = batch.keys().filter(|path| path.starts_with(folder) && *path != folder);
        Some(Vec::from_iter(inside.map(|path| (path.clone(), Ok(())))).into_iter())
    })
}

/// A page cannot look into the folder that a file came from.
pub(crate) fn project_of_test(_test: &Path, project: &str) -> Result<PathBuf, Message> {
    Err(message!("browser-test-needs-project", project = project))
}

/// A page can open a file again only if the user chooses it again.
pub(crate) fn reopenable_path(_file: &Path) -> Option<PathBuf> {
    None
}

pub(crate) fn is_stdout_an_empty_file() -> bool {
    false
}
