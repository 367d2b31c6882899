//! The files that the person has chosen or dropped. A path here is just the name of one of them.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::page;
use crate::base::{Message, limits, message};
use crate::platform::files::check_size;

/// Files that came together. Their bytes stay outside our own memory, which never shrinks.
type Delivery = BTreeMap<PathBuf, io::Result<Uint8Array>>;

thread_local! {
    /// Latest first.
    static DELIVERIES: RefCell<VecDeque<Delivery>> = RefCell::default();
}

/// Fetches the files, and then gives the paths by which to open them. That is also when one that
/// could not be fetched is refused.
pub(crate) fn take_in(files: Vec<File>, when_ready: impl FnOnce(Vec<PathBuf>) + 'static) {
    spawn_local(async move {
        let mut delivery = Delivery::new();
        for file in &files {
            delivery.insert(file.name().into(), fetch(file).await);
        }
        let paths = delivery.keys().cloned().collect();
        DELIVERIES.with_borrow_mut(|deliveries| {
            deliveries.push_front(delivery);
            deliveries.truncate(limits::BROWSER_DELIVERIES);
        });
        when_ready(paths);
    });
}

async fn fetch(file: &File) -> io::Result<Uint8Array> {
    check_size(file.size() as u64)?;
    let buffer = JsFuture::from(file.array_buffer()).await;
    buffer.map(|it| Uint8Array::new(&it)).map_err(|it| io::Error::other(page::describe(&it)))
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    DELIVERIES.with_borrow(|deliveries| {
        let found = deliveries.iter().find_map(|it| it.get(path)).ok_or(ErrorKind::NotFound)?;
        let array = found.as_ref().map_err(|it| io::Error::new(it.kind(), it.to_string()))?;
        // Running out of memory would end the program.
        Vec::<u8>::new().try_reserve_exact(array.length() as usize)?;
        Ok(array.to_vec())
    })
}

/// A page cannot look into the folder that a file came from.
pub(crate) fn named_by_test(_test: &Path, project: &str) -> Result<PathBuf, Message> {
    Err(message!("browser-test-needs-project", project = project))
}

/// A page can open a file again only if the person chooses it again.
pub(crate) fn lasting_path(_file: &Path) -> Option<PathBuf> {
    None
}

pub(crate) fn is_stdout_an_empty_file() -> bool {
    false
}
