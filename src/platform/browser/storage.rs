//! The library's storage: a database of its own, downloads and file handles.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;

use super::database::{self, Database, explain};
use super::{dom, file_handle, saving};
use crate::base::Message;
use crate::platform::common::storage::{Bytes, FileHandle, Reply, Storage, Task, Transaction};

struct BrowserStorage {
    database: Database,
    has_asked_to_persist: Cell<bool>,
}

pub(crate) fn library_storage() -> Option<Rc<dyn Storage>> {
    let database = Database::open(format!("library:{}", database::default_name()?));
    Some(Rc::new(BrowserStorage { database, has_asked_to_persist: Cell::new(false) }))
}

impl Storage for BrowserStorage {
    fn spawn(&self, task: Task<'static, ()>) {
        wasm_bindgen_futures::spawn_local(task);
    }

    fn keys(&self) -> Reply<'_, Vec<String>> {
        Box::pin(async { self.database.keys().await.map_err(|error| explain(&error)) })
    }

    fn get<'a>(&'a self, key: &'a str) -> Reply<'a, Option<Bytes>> {
        Box::pin(async move {
            let value = self.database.get(key).await.map_err(|error| explain(&error))?;
            Ok(value.dyn_ref().map(|array: &Uint8Array| array.to_vec().into()))
        })
    }

    fn commit(&self, transaction: Transaction) -> Reply<'_, bool> {
        // Not before there is something to keep, since Firefox asks the user.
        if !self.has_asked_to_persist.replace(true) {
            self.spawn(Box::pin(async { _ = ask_to_persist().await }));
        }
        Box::pin(async move { self.database.commit(&transaction).await.map_err(|it| explain(&it)) })
    }

    fn download(&self, name: &str, contents: &[u8]) -> Result<(), Message> {
        saving::download_once(name.as_ref(), contents).map_err(|error| error.in_file(name.as_ref()))
    }

    fn take_opened_file(&self, name: &Path) -> Option<Rc<dyn FileHandle>> {
        file_handle::take_opened(name)
    }

    fn choose_file<'a>(&'a self, name: &'a str) -> Reply<'a, Option<Rc<dyn FileHandle>>> {
        Box::pin(file_handle::choose_to_save(name))
    }
}

/// Otherwise the browser may empty the storage when the disk runs low.
async fn ask_to_persist() -> dom::JsResult<()> {
    let manager = dom::get(&dom::window()?.navigator(), "storage");
    dom::call_async(&manager, "persist", &Array::new()).await.map(drop)
}
