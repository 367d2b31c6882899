//! Helpers for the page's elements, events, objects and exceptions.

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, DomException, Element, EventTarget, HtmlCanvasElement, Window,
};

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

/// A canvas whose pixels are to be read. It stays off the graphics card, whose textures may be too
/// small for a photo.
pub(super) fn readable_canvas() -> JsResult<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas: HtmlCanvasElement = create("canvas")?;
    let options = object(&[("willReadFrequently", true.into())]);
    let context = canvas.get_context_with_context_options("2d", &options)?;
    Ok((canvas, context.ok_or(JsValue::UNDEFINED)?.dyn_into()?))
}

/// Resolves to whichever of the events comes first.
pub(super) fn first_event(target: &EventTarget, events: &[&str]) -> Promise {
    Promise::new(&mut |resolve, _| {
        for event in events {
            _ = target.add_event_listener_with_callback(event, &resolve);
        }
    })
}

pub(super) fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in properties {
        // A new object refuses no property.
        _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// `undefined` where there is none, even if `object` is no object.
pub(super) fn get(object: &JsValue, property: &str) -> JsValue {
    Reflect::get(object, &property.into()).unwrap_or_default()
}

/// Empty unless the property is a string.
pub(super) fn text(object: &JsValue, property: &str) -> String {
    get(object, property).as_string().unwrap_or_default()
}

/// Calls a method by name, because `web_sys` or some browsers lack it.
pub(super) fn call(object: &JsValue, method: &str, arguments: &Array) -> JsResult<JsValue> {
    get(object, method).dyn_into::<Function>()?.apply(object, arguments)
}

/// Like [`call`], for a method that returns a promise.
#[cfg(feature = "gui")]
pub(super) async fn call_async(
    object: &JsValue,
    method: &str,
    arguments: &Array,
) -> JsResult<JsValue> {
    settled(call(object, method, arguments)?).await
}

#[cfg(feature = "gui")]
pub(super) async fn settled(promise: JsValue) -> JsResult<JsValue> {
    wasm_bindgen_futures::JsFuture::from(promise.dyn_into::<Promise>()?).await
}

/// The message of an exception.
pub(super) fn describe(error: &JsValue) -> String {
    let of_script = || error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    error.dyn_ref().map(DomException::message).or_else(of_script).unwrap_or_default()
}
