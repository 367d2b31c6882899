//! One autosave in the database, under a key that its tab keeps locked.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use js_sys::{Date, Math, Object, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::lock::Lock;
use crate::base::Message;
use crate::format::{self, Fingerprint, Opened};
use crate::platform::browser::database::Database;
use crate::platform::browser::dom::JsResult;
use crate::platform::common::recovery::{self, Label};

pub(crate) type Leftover = recovery::Leftover<AutosaveRecord>;

/// Locked against other tabs, if the page has Web Locks.
#[derive(Clone, Debug)]
pub(crate) struct AutosaveRecord {
    database: Database,
    key: String,
    /// A leftover's project, fetched beforehand since `read` cannot await. Null in a new record.
    found: JsValue,
    lock: Rc<OnceCell<Lock>>,
}

impl Leftover {
    /// A page cannot look at the project's own file.
    pub(crate) fn unchanged_file_fingerprint(&self) -> Option<Fingerprint> {
        None
    }
}

impl AutosaveRecord {
    pub(super) fn create_in(database: &Database) -> Self {
        let key = format!("ticktoys-{}-{}", Date::now(), Math::random());
        let record =
            Self { database: database.clone(), key, found: JsValue::NULL, lock: Rc::default() };
        let Self { key, lock, .. } = record.clone();
        spawn_local(async move {
            _ = Lock::try_acquire(&key).await.ok().flatten().map(|held| lock.set(held))
        });
        record
    }

    /// Whether another tab created this record.
    pub(super) fn is_recovered(&self) -> bool {
        !self.found.is_null()
    }

    pub(super) async fn write(&self, label: &Label, project: &str) -> JsResult<()> {
        self.database.set(&self.key, Some(&to_js(label, project)?)).await
    }

    /// The project's text, even if it is damaged.
    pub(crate) fn contents(&self) -> Result<Vec<u8>, Message> {
        Ok(self.found.as_string().unwrap_or_default().into_bytes())
    }

    pub(crate) fn read(&self) -> Result<Opened, Message> {
        let (document, warnings) = format::read_document(&self.contents()?)?;
        Ok(Opened::new(document, warnings))
    }

    /// Does not wait. A record that cannot be removed is offered again, which loses nothing.
    pub(crate) fn remove(&self) -> Result<(), Message> {
        let record = self.clone();
        spawn_local(async move { _ = record.database.set(&record.key, None).await });
        Ok(())
    }
}

/// What is stored under a key.
fn to_js(label: &Label, project: &str) -> JsResult<JsValue> {
    let entry = Object::new();
    for (field, value) in [
        ("title", JsValue::from(label.title.as_deref())),
        ("file", label.file.as_deref().and_then(Path::to_str).into()),
        ("owner", label.owner.as_str().into()),
        ("written", Date::now().into()),
        ("project", project.into()),
    ] {
        Reflect::set(&entry, &field.into(), &value)?;
    }
    Ok(entry.into())
}

/// Latest first.
pub(super) async fn leftovers(database: &Database, own: Option<AutosaveRecord>) -> Vec<Leftover> {
    let mut found = Vec::new();
    for key in database.keys().await.unwrap_or_default() {
        if own.as_ref().is_none_or(|own| own.key != key) {
            found.extend(leftover(database, key).await);
        }
    }
    found.sort_by_key(|leftover| leftover.age);
    found
}

async fn leftover(database: &Database, key: String) -> Option<Leftover> {
    // As on a disk, where there are no locks every record counts as free.
    let lock = Rc::new(match Lock::try_acquire(&key).await {
        Ok(lock) => OnceCell::from(lock?),
        Err(_) => OnceCell::new(),
    });
    // The tab that held the lock may have removed the record just before releasing it.
    let entry = database.get(&key).await.ok().filter(JsValue::is_object)?;
    let field = |name: &str| Reflect::get(&entry, &name.into()).unwrap_or_default();
    let (title, file) = (field("title").as_string(), field("file").as_string().map(PathBuf::from));
    let milliseconds = field("written").as_f64().map_or(0.0, |written| Date::now() - written);
    Some(Leftover {
        label: Label { title, file, owner: field("owner").as_string().unwrap_or_default() },
        record: AutosaveRecord { database: database.clone(), key, found: field("project"), lock },
        age: Duration::from_millis(milliseconds as u64),
    })
}
