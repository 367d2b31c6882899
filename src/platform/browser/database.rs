//! A key-value store in IndexedDB. Changes take effect in the order in which they are started.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use js_sys::{Array, Object, Promise, Uint8Array};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::IdbTransactionMode::{self, Readonly, Readwrite};
use web_sys::{Event, IdbDatabase, IdbObjectStore, IdbRequest};

use super::dom::{self, JsResult};
use crate::base::{Message, message};
use crate::platform::common::storage::Transaction;

const TABLE: &str = "records";

/// The name of this page's database. Each page has its own, so that a shared project does not offer
/// the autosaves of another page.
pub(super) fn default_name() -> Option<String> {
    let path = dom::window().ok()?.location().pathname().ok()?;
    Some(format!("ticktoys:{}", path.trim_end_matches("index.html")))
}

/// Calls that are made while the connection is still opening wait for it.
#[derive(Clone, Debug)]
pub(super) struct Database(Rc<Shared>);

#[derive(Debug)]
struct Shared {
    name: String,
    connection: RefCell<Promise>,
    /// How many changes of each key have been started.
    changes: RefCell<BTreeMap<String, u64>>,
}

impl Database {
    pub(super) fn open(name: String) -> Self {
        let connection = connecting(name.clone()).into();
        Self(Rc::new(Shared { name, connection, changes: RefCell::default() }))
    }

    /// Sorted.
    pub(super) async fn keys(&self) -> JsResult<Vec<String>> {
        let keys = self.with_table(Readonly, async |table| result_of(&table.get_all_keys()?).await);
        Ok(Array::from(&keys.await?).iter().filter_map(|key| key.as_string()).collect())
    }

    pub(super) async fn get(&self, key: &str) -> JsResult<JsValue> {
        self.with_table(Readonly, async |table| result_of(&table.get(&key.into())?).await).await
    }

    /// With no value, the key is removed.
    pub(super) async fn set(&self, key: &str, value: Option<&JsValue>) -> JsResult<()> {
        let changes = &self.0.changes;
        let own = *changes
            .borrow_mut()
            .entry(key.to_owned())
            .and_modify(|count| *count += 1)
            .or_default();
        let change = async |table: IdbObjectStore| {
            // A second try must not undo a later change.
            let is_latest = changes.borrow().get(key) == Some(&own);
            if is_latest { write(&table, [(key, value.cloned())]).await } else { Ok(()) }
        };
        self.with_table(Readwrite, change).await
    }

    /// Gives false if the guard does not hold.
    pub(super) async fn commit(
        &self,
        Transaction { guard, changes }: &Transaction,
    ) -> JsResult<bool> {
        let change = async |table: IdbObjectStore| {
            if let Some((key, expected)) = guard {
                let found = result_of(&table.get(&key.into())?).await?;
                if found.dyn_ref().map(Uint8Array::to_vec).as_deref() != expected.as_deref() {
                    return Ok(false);
                }
            }
            let to_js = |bytes: &[u8]| Uint8Array::from(bytes).into();
            let changes = changes.iter().map(|(key, value)| (&**key, value.as_deref().map(to_js)));
            write(&table, changes).await.and(Ok(true))
        };
        self.with_table(Readwrite, change).await
    }

    /// Tries again on a new connection, since iOS closes those of a page in the background.
    async fn with_table<T>(
        &self,
        mode: IdbTransactionMode,
        job: impl AsyncFn(IdbObjectStore) -> JsResult<T>,
    ) -> JsResult<T> {
        let attempt = async |connection: Promise| {
            let database: IdbDatabase = JsFuture::from(connection).await?.dyn_into()?;
            let table = database.transaction_with_str_and_mode(TABLE, mode);
            let result = job(table?.object_store(TABLE)?).await;
            result.inspect_err(|_| database.close())
        };
        let first = self.0.connection.borrow().clone();
        if let Ok(result) = attempt(first.clone()).await {
            return Ok(result);
        }
        // Another job may have opened it again already.
        if Object::is(&self.0.connection.borrow(), &first) {
            *self.0.connection.borrow_mut() = connecting(self.0.name.clone());
        }
        let second = self.0.connection.borrow().clone();
        attempt(second).await
    }
}

fn connecting(name: String) -> Promise {
    future_to_promise(async move { connect(&name).await })
}

pub(super) fn explain(error: &JsValue) -> Message {
    match dom::text(error, "name").as_str() {
        "QuotaExceededError" => message!("browser-storage-full"),
        _ => message!("browser-storage-refused"),
    }
}

/// Makes all of the changes or none.
async fn write(
    table: &IdbObjectStore,
    changes: impl IntoIterator<Item = (&str, Option<JsValue>)>,
) -> JsResult<()> {
    let transaction = table.transaction();
    for (key, value) in changes {
        let request = match value {
            Some(value) => table.put_with_key(&value, &key.into()),
            None => table.delete(&key.into()),
        };
        request.inspect_err(|_| _ = transaction.abort())?;
    }
    // Otherwise the browser waits to hear from this page again, which may be closing.
    _ = dom::call(&transaction, "commit", &Array::new());
    let end = JsFuture::from(dom::first_event(&transaction, &["complete", "abort"])).await?;
    if Event::from(end).type_() == "complete" { Ok(()) } else { Err(transaction.error().into()) }
}

async fn connect(name: &str) -> JsResult<JsValue> {
    let request = dom::window()?.indexed_db()?.ok_or(JsValue::UNDEFINED)?.open(name)?;
    let upgrading = request.clone();
    let create_table = Closure::<dyn Fn()>::new(move || {
        _ = upgrading
            .result()
            .and_then(|database| IdbDatabase::from(database).create_object_store(TABLE));
    });
    request.set_onupgradeneeded(Some(create_table.as_ref().unchecked_ref()));
    result_of(&request).await
}

async fn result_of(request: &IdbRequest) -> JsResult<JsValue> {
    JsFuture::from(dom::first_event(request, &["success", "error"])).await?;
    request.error()?.map_or_else(|| request.result(), |error| Err(error.into()))
}
