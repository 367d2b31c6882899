//! Lists a folder that is dropped or chosen.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::base::limits;
use crate::platform::browser::dom::{self, JsResult, get, text};

/// Each file that is not hidden, with its path inside the folder. The list may end once it is
/// longer than a class can be.
pub(super) type Contents = Vec<(PathBuf, File)>;

thread_local! {
    /// The `FileSystemDirectoryEntry` of each folder in the latest drop, by name.
    static DROPPED: RefCell<BTreeMap<String, JsValue>> = RefCell::default();
}

/// eframe passes a folder on as a file that cannot be read, and its entry is to be had only while
/// the event lasts.
pub(crate) fn watch_dropped_folders() {
    let Ok(window) = dom::window() else { return };
    let options = EventListenerOptions::run_in_capture_phase();
    let note = |event: &web_sys::Event| {
        let items = get(&get(event, "dataTransfer"), "items");
        let items = if items.is_object() { Array::from(&items) } else { Array::new() };
        let entry = |item| dom::call(&item, "webkitGetAsEntry", &Array::new()).ok();
        let folders = items.into_iter().filter_map(entry).filter(is_directory);
        DROPPED.set(folders.map(|entry| (text(&entry, "name"), entry)).collect());
    };
    EventListener::new_with_options(&window, "drop", options, note).forget();
}

/// `None` unless a folder of that name has just been dropped.
pub(super) async fn take_dropped(name: &str) -> Option<io::Result<Contents>> {
    let entry = DROPPED.with_borrow_mut(|dropped| dropped.remove(name))?;
    Some(walk(entry).await.map_err(|error| io::Error::other(dom::describe(&error))))
}

/// The name and the contents of the folder that a chooser took these files from.
#[cfg(feature = "gui")]
pub(super) fn chosen(files: Vec<File>) -> (PathBuf, Contents) {
    let (mut folder, mut contents) = (PathBuf::new(), Contents::new());
    for file in files {
        if let Some((first, rest)) = text(&file, "webkitRelativePath").split_once('/')
            && !rest.split('/').any(is_hidden)
            && contents.len() <= limits::CLASS_FILES
        {
            folder = first.into();
            contents.push((rest.into(), file));
        }
    }
    (folder, contents)
}

async fn walk(top: JsValue) -> JsResult<Contents> {
    let (mut contents, mut pending) = (Contents::new(), vec![(PathBuf::new(), top)]);
    while let Some((path, entry)) = pending.pop().filter(|_| contents.len() <= limits::CLASS_FILES)
    {
        if !is_directory(&entry) {
            contents.push((path, ask(&entry, "file").await?.dyn_into()?));
            continue;
        }
        let reader = dom::call(&entry, "createReader", &Array::new())?;
        // Chromium gives a hundred at a time.
        loop {
            let some = Array::from(&ask(&reader, "readEntries").await?);
            if some.length() == 0 {
                break;
            }
            let named = some.into_iter().map(|entry| (text(&entry, "name"), entry));
            let visible = named.filter(|(name, _)| !is_hidden(name));
            pending.extend(visible.map(|(name, entry)| (path.join(name), entry)));
        }
    }
    Ok(contents)
}

/// Calls a method that takes one callback for its result and one for its failure.
async fn ask(object: &JsValue, method: &str) -> JsResult<JsValue> {
    let answer = Promise::new(&mut |resolve, reject| {
        if let Err(error) = dom::call(object, method, &Array::of2(&resolve, &reject)) {
            _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(answer).await
}

fn is_directory(entry: &JsValue) -> bool {
    get(entry, "isDirectory").is_truthy()
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
}
