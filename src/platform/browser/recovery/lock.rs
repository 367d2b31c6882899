//! A Web Lock: a name that only one tab can hold, and that the browser frees however the tab ends.

use js_sys::{Array, Function, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::JsFuture;

use crate::platform::browser::dom::{self, JsResult};

/// Held until it is dropped.
#[derive(Debug)]
pub(super) struct Lock {
    release: Function,
}

impl Lock {
    /// `None` if another tab holds the name. Fails on a page from plain `http`, which has no locks.
    pub(super) async fn try_acquire(name: &str) -> JsResult<Option<Self>> {
        // `web_sys` binds the Web Locks only among its unstable APIs.
        let locks = dom::get(&dom::window()?.navigator(), "locks");
        let options = dom::object(&[("ifAvailable", true.into())]);
        let ((answered, answer), (released, release)) = (pending()?, pending()?);
        let hold = Closure::once_into_js(move |lock: JsValue| {
            _ = answer.call1(&JsValue::NULL, &lock);
            released
        });
        // The request settles before there is an answer only if it is rejected.
        let request = dom::call(&locks, "request", &Array::of3(&name.into(), &options, &hold))?;
        let lock = JsFuture::from(Promise::race(&Array::of2(&answered, &request))).await?;
        Ok(lock.is_truthy().then_some(Self { release }))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.release.call0(&JsValue::NULL);
    }
}

/// A promise, and the function that resolves it.
fn pending() -> JsResult<(Promise, Function)> {
    let mut resolver = None;
    let promise = Promise::new(&mut |resolve, _| resolver = Some(resolve));
    Ok((promise, resolver.ok_or(JsValue::UNDEFINED)?))
}
