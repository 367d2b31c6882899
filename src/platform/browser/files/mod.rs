//! The files that the user has chosen or dropped. A path here is just the name of one of them.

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
use crate::platform::common::errors::check_size;

/// Files chosen or dropped together. Their bytes stay outside wasm memory, which never shrinks.
type Batch = BTreeMap<PathBuf, io::Result<Uint8Array>>;

thread_local! {
    /// Latest first.
    static BATCHES: RefCell<VecDeque<Batch>> = RefCell::default();
}

/// Fetches the files, and passes on the paths to `read` them by. A failed fetch is reported by `read`.
pub(crate) fn fetch_files(files: Vec<File>, when_ready: impl FnOnce(Vec<PathBuf>) + 'static) {
    spawn_local(async move {
        let mut batch = Batch::new();
        for file in &files {
            batch.insert(file.name().into(), fetch(file).await);
        }
        web_build::await_sound_decoders().await;
        let paths = batch.keys().cloned().collect();
        BATCHES.with_borrow_mut(|batches| {
            batches.push_front(batch);
            batches.truncate(limits::BROWSER_FILE_BATCHES);
        });
        when_ready(paths);
    });
}

async fn fetch(file: &File) -> io::Result<Uint8Array> {
    check_size(file.size() as u64)?;
    let buffer = JsFuture::from(file.array_buffer()).await;
    buffer
        .map(|buffer| Uint8Array::new(&buffer))
        .map_err(|error| io::Error::other(dom::describe(&error)))
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    BATCHES.with_borrow(|batches| {
        let found = batches.iter().find_map(|batch| batch.get(path)).ok_or(ErrorKind::NotFound)?;
        let array =
            found.as_ref().map_err(|error| io::Error::new(error.kind(), error.to_string()))?;
        // Running out of memory would end the program.
        Vec::<u8>::new().try_reserve_exact(array.length() as usize)?;
        Ok(array.to_vec())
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
