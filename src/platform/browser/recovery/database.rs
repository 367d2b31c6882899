//! Values under keys, in IndexedDB. Changes take effect in the order in which they are started.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Array, Promise};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{IdbDatabase, IdbFactory, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::platform::browser::page::{self, Attempt};

const TABLE: &str = "records";

/// It can be used while it is still opening. If that fails, so does every use.
#[derive(Clone, Debug)]
pub(super) struct Database(Promise);

impl Database {
    pub(super) fn open(name: String) -> Self {
        Self(future_to_promise(async move { Ok(connect(&name).await?.0.into()) }))
    }

    pub(super) async fn keys(&self) -> Attempt<Vec<String>> {
        let table = self.table(IdbTransactionMode::Readonly).await?;
        let keys = result_of(&table.get_all_keys()?).await?;
        Ok(Array::from(&keys).iter().filter_map(|key| key.as_string()).collect())
    }

    pub(super) async fn get(&self, key: &str) -> Attempt<JsValue> {
        result_of(&self.table(IdbTransactionMode::Readonly).await?.get(&key.into())?).await
    }

    /// With no value, the key is removed.
    pub(super) async fn set(&self, key: &str, value: Option<&JsValue>) -> Attempt<()> {
        let table = self.table(IdbTransactionMode::Readwrite).await?;
        match value {
            Some(value) => table.put_with_key(value, &key.into())?,
            None => table.delete(&key.into())?,
        };
        let transaction = table.transaction();
        // Otherwise the browser waits to hear from this page again, which may be closing.
        _ = page::call(&transaction, "commit", &Array::new());
        let end = JsFuture::from(page::first_event(&transaction, &["complete", "abort"])).await?;
        if page::is_event(&end, "complete") { Ok(()) } else { Err(transaction.error().into()) }
    }

    async fn table(&self, mode: IdbTransactionMode) -> Attempt<IdbObjectStore> {
        let database: IdbDatabase = JsFuture::from(self.0.clone()).await?.dyn_into()?;
        database.transaction_with_str_and_mode(TABLE, mode)?.object_store(TABLE)
    }
}

pub(super) fn factory() -> Attempt<IdbFactory> {
    page::window()?.indexed_db()?.ok_or(JsValue::UNDEFINED)
}

/// Also gives whether the database had to be made.
pub(super) async fn connect(name: &str) -> Attempt<(IdbDatabase, bool)> {
    let request = factory()?.open(name)?;
    let is_new = Rc::new(Cell::new(false));
    let (making, was_made) = (request.clone(), is_new.clone());
    let make_table = Closure::<dyn Fn()>::new(move || {
        was_made.set(true);
        _ = making.result().and_then(|it| IdbDatabase::from(it).create_object_store(TABLE));
    });
    request.set_onupgradeneeded(Some(make_table.as_ref().unchecked_ref()));
    Ok((result_of(&request).await?.dyn_into()?, is_new.get()))
}

async fn result_of(request: &IdbRequest) -> Attempt<JsValue> {
    JsFuture::from(page::first_event(request, &["success", "error"])).await?;
    request.error()?.map_or_else(|| request.result(), |error| Err(error.into()))
}
