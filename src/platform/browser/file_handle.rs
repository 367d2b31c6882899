//! Files that a page may write to, through the File System Access API of Chrome and Edge.
//! `web_sys` binds its pickers only among its unstable APIs.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use js_sys::{Array, JSON, Uint8Array};
use serde_json::{Value, json};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;

use super::dom::{self, JsResult, call_async};
use crate::base::{Message, message};
use crate::platform::common::storage::{FileHandle, Reply};

struct Handle(JsValue);

thread_local! {
    static OPENED: RefCell<Option<Handle>> = const { RefCell::new(None) };
}

/// Gives nothing on Cancel. Fails in a browser that has no such picker.
pub(super) async fn choose_to_open() -> JsResult<Option<File>> {
    let Some(handles) = pick("showOpenFilePicker", json!({})).await? else { return Ok(None) };
    let handle = Handle(Array::from(&handles).get(0));
    let file = handle.file().await?;
    OPENED.set(Some(handle));
    Ok(Some(file))
}

pub(super) fn take_opened(name: &Path) -> Option<Rc<dyn FileHandle>> {
    Some(Rc::new(OPENED.take().filter(|handle| Path::new(&handle.name()) == name)?))
}

pub(super) async fn choose_to_save(name: &str) -> Result<Option<Rc<dyn FileHandle>>, Message> {
    let types = json!([{"accept": {"application/json": [".json"]}}]);
    let chosen = pick("showSaveFilePicker", json!({"suggestedName": name, "types": types})).await;
    Ok(chosen.map_err(explain)?.map(|handle| Rc::new(Handle(handle)) as _))
}

async fn pick(picker: &str, options: Value) -> JsResult<Option<JsValue>> {
    let (window, options) = (dom::window()?, JSON::parse(&options.to_string())?);
    match call_async(&window, picker, &Array::of1(&options)).await {
        Err(error) if dom::text(&error, "name") == "AbortError" => Ok(None),
        other => other.map(Some),
    }
}

impl Handle {
    async fn file(&self) -> JsResult<File> {
        call_async(&self.0, "getFile", &Array::new()).await?.dyn_into()
    }

    async fn replace(&self, contents: &[u8]) -> JsResult<()> {
        // The stream writes to a temporary file, which takes the file's place when it is closed.
        let stream = call_async(&self.0, "createWritable", &Array::new()).await?;
        call_async(&stream, "write", &Array::of1(&Uint8Array::from(contents))).await?;
        call_async(&stream, "close", &Array::new()).await.map(drop)
    }
}

impl FileHandle for Handle {
    fn name(&self) -> String {
        dom::text(&self.0, "name")
    }

    fn read(&self) -> Reply<'_, Vec<u8>> {
        Box::pin(async {
            let file = self.file().await.map_err(explain)?;
            let buffer = call_async(&file, "arrayBuffer", &Array::new()).await.map_err(explain)?;
            Ok(Uint8Array::new(&buffer).to_vec())
        })
    }

    fn write<'a>(&'a self, contents: &'a [u8]) -> Reply<'a, ()> {
        Box::pin(async move { self.replace(contents).await.map_err(explain) })
    }
}

fn explain(error: JsValue) -> Message {
    match dom::text(&error, "name").as_str() {
        "NotAllowedError" | "SecurityError" => message!("io-denied"),
        "NotFoundError" => message!("io-not-found"),
        "QuotaExceededError" => message!("io-full"),
        _ => message!("io-other", cause = dom::describe(&error)),
    }
}
