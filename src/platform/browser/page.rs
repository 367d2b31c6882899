//! The page's elements, events and timers, in forms that suit Rust.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Element, Event, EventTarget, Window};

/// The error is what the browser threw.
pub(super) type Attempt<T> = Result<T, JsValue>;

pub(super) fn window() -> Attempt<Window> {
    web_sys::window().ok_or(JsValue::UNDEFINED)
}

pub(super) fn create<T: JsCast>(tag: &str) -> Attempt<T> {
    let document = window()?.document().ok_or(JsValue::UNDEFINED)?;
    Ok(document.create_element(tag)?.dyn_into()?)
}

/// Makes an element part of the page, unseen.
pub(super) fn attach(element: &Element) -> Attempt<()> {
    element.set_attribute("hidden", "")?;
    let body = window()?.document().and_then(|it| it.body()).ok_or(JsValue::UNDEFINED)?;
    body.append_child(element).map(drop)
}

/// For as long as the page lives, and ahead of the canvas, which keeps its events to itself.
pub(super) fn listen(event: &str, listener: impl FnMut(Event) + 'static) -> Attempt<()> {
    let listener = Closure::<dyn FnMut(Event)>::new(listener).into_js_value();
    window()?.add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true)
}

/// Gives whichever of the events comes first.
pub(super) fn first_event(target: &EventTarget, events: &[&str]) -> Promise {
    Promise::new(&mut |resolve, _| {
        events.iter().for_each(|it| _ = target.add_event_listener_with_callback(it, &resolve));
    })
}

pub(super) fn is_event(value: &JsValue, name: &str) -> bool {
    value.dyn_ref::<Event>().is_some_and(|event| event.type_() == name)
}

pub(super) fn after_seconds(seconds: f64) -> Promise {
    let milliseconds = (seconds * 1000.0) as i32;
    Promise::new(&mut |resolve, _| {
        _ = window().and_then(|window| {
            window.set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds)
        });
    })
}

/// Calls a method that `web_sys` lacks, or that some browsers do.
pub(super) fn call(object: &JsValue, method: &str, arguments: &Array) -> Attempt<JsValue> {
    Reflect::get(object, &method.into())?.dyn_into::<Function>()?.apply(object, arguments)
}

/// The browser's own words.
pub(super) fn describe(error: &JsValue) -> String {
    let of_script = || error.dyn_ref::<js_sys::Error>().map(|it| it.message().into());
    error.dyn_ref().map(DomException::message).or_else(of_script).unwrap_or_default()
}
