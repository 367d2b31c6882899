//! A name that only one tab can hold. The browser lets go of it however the tab ends.

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::JsFuture;
use web_sys::IdbDatabase;

use super::database;
use crate::platform::browser::page::{self, Attempt};

#[derive(Debug)]
pub(super) enum Lock {
    /// One of the Web Locks, which is held until this is called.
    Web(Function),
    /// A page from plain `http` has no Web Locks. But an empty database of that name cannot be
    /// deleted while a tab has it open, even one that is busy or asleep.
    Connection(IdbDatabase),
}

impl Lock {
    /// Gives nothing if another tab has it, or if there is no telling.
    pub(super) async fn take(name: &str) -> Option<Self> {
        match Self::take_web_lock(name).await {
            Ok(lock) => lock,
            Err(_) => Self::take_connection(name).await.ok()?,
        }
    }

    async fn take_web_lock(name: &str) -> Attempt<Option<Self>> {
        let locks = Reflect::get(&page::window()?.navigator(), &"locks".into())?;
        let options = Object::new();
        Reflect::set(&options, &"ifAvailable".into(), &JsValue::TRUE)?;
        let ((answered, answer), (released, release)) = (pending()?, pending()?);
        let hold = Closure::once_into_js(move |lock: JsValue| {
            _ = answer.call1(&JsValue::NULL, &lock);
            released
        });
        // It ends before there is an answer only if it is refused.
        let request = page::call(&locks, "request", &Array::of3(&name.into(), &options, &hold))?;
        let lock = JsFuture::from(Promise::race(&Array::of2(&answered, &request))).await?;
        Ok(lock.is_truthy().then_some(Self::Web(release)))
    }

    async fn take_connection(name: &str) -> Attempt<Option<Self>> {
        /// No answer comes from a tab that is asleep, or while another tab is asking too.
        const SECONDS_OF_PATIENCE: f64 = 3.0;
        let deletion = database::factory()?.delete_database(name)?;
        let answer = page::first_event(&deletion, &["success", "blocked", "error"]);
        let first = Promise::race(&Array::of2(&answer, &page::after_seconds(SECONDS_OF_PATIENCE)));
        if !page::is_event(&JsFuture::from(first).await?, "success") {
            return Ok(None);
        }
        // Of two tabs that get this far, only one makes it anew.
        let (connection, is_new) = database::connect(name).await?;
        if !is_new {
            connection.close();
        }
        Ok(is_new.then(|| Self::Connection(connection)))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        match self {
            Self::Web(release) => _ = release.call0(&JsValue::NULL),
            Self::Connection(connection) => {
                connection.close();
                _ = database::factory().and_then(|it| it.delete_database(&connection.name()));
            }
        }
    }
}

/// A promise, and the function that fulfils it.
fn pending() -> Attempt<(Promise, Function)> {
    let mut fulfil = None;
    let promise = Promise::new(&mut |resolve, _| fulfil = Some(resolve));
    Ok((promise, fulfil.ok_or(JsValue::UNDEFINED)?))
}
