//! Helpers for the page's elements, events and exceptions.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Element, EventTarget, Window};

/// The error is what the browser threw.
pub(super) type JsResult<T> = Result<T, JsValue>;

pub(super) fn window() -> JsResult<Window> {
    web_sys::window().ok_or(JsValue::UNDEFINED)
}

pub(super) fn create<T: JsCast>(tag: &str) -> JsResult<T> {
    let document = window()?.document().ok_or(JsValue::UNDEFINED)?;
    Ok(document.create_element(tag)?.dyn_into()?)
}

/// Adds a hidden element to the page.
pub(super) fn attach(element: &Element) -> JsResult<()> {
    element.set_attribute("hidden", "")?;
    let body =
        window()?.document().and_then(|document| document.body()).ok_or(JsValue::UNDEFINED)?;
    body.append_child(element).map(drop)
}

/// Resolves to whichever of the events comes first.
pub(super) fn first_event(target: &EventTarget, events: &[&str]) -> Promise {
    Promise::new(&mut |resolve, _| {
        for event in events {
            _ = target.add_event_listener_with_callback(event, &resolve);
        }
    })
}

/// Calls a method by name, because `web_sys` or some browsers lack it.
pub(super) fn call(object: &JsValue, method: &str, arguments: &Array) -> JsResult<JsValue> {
    Reflect::get(object, &method.into())?.dyn_into::<Function>()?.apply(object, arguments)
}

/// Like [`call`], for a method that returns a promise.
#[cfg(feature = "gui")]
pub(super) async fn call_async(
    object: &JsValue,
    method: &str,
    arguments: &Array,
) -> JsResult<JsValue> {
    let promise: Promise = call(object, method, arguments)?.dyn_into()?;
    wasm_bindgen_futures::JsFuture::from(promise).await
}

/// The message of an exception.
pub(super) fn describe(error: &JsValue) -> String {
    let of_script = || error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    error.dyn_ref().map(DomException::message).or_else(of_script).unwrap_or_default()
}
