//! What `web/boot.js` and the browser test can call.
#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use eframe::{CreationContext, WebOptions, WebRunner};
use gloo_events::EventListener;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};
use web_sys::HtmlCanvasElement;

use super::Tab;
use super::screen_reader::ScreenReader;
use crate::api::Project;
use crate::format;
use crate::platform::{browser, fallback_fonts, system_language};
use crate::present::{say, tr, typeset};
use crate::ui::panels::popover::is_style_key;
use crate::ui::panels::shortcuts;

/// The running program. After a panic its methods return `None` or `false`.
#[wasm_bindgen]
pub struct Running(WebRunner);

/// Starts the editor, or plays the `project` of a shared page. `script` and `wasm` are this very
/// build, which goes into the pages that it shares.
#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    script: String,
    wasm: Vec<u8>,
    project: Option<Vec<u8>>,
) -> Result<Running, JsValue> {
    let runner = WebRunner::new();
    system_language().set_current();
    typeset::install_fallback(fallback_fonts);
    browser::watch_dropped_folders();
    browser::set_own_build(script, wasm);
    let opened = project.map(|bytes| format::read_project(&bytes)).transpose();
    let shared = opened.map_err(|cause| JsError::new(&say(&cause)))?.map(|opened| opened.document);
    let linked = browser::linked_file().await;
    let create = |creation: &CreationContext<'_>| {
        let mut tab = Tab::new(&creation.egui_ctx, shared);
        if let Some(file) = linked {
            tab.open_linked(file);
        }
        Ok(Box::new(tab) as Box<dyn eframe::App>)
    };
    runner.start(canvas, WebOptions::default(), Box::new(create)).await?;
    autosave_when_hidden(&runner);
    Ok(Running(runner))
}

/// An iPad sends no `beforeunload`, and may end a hidden page without any event.
fn autosave_when_hidden(runner: &WebRunner) {
    let Some(window) = web_sys::window() else { return };
    for event in ["visibilitychange", "pagehide"] {
        let runner = runner.clone();
        let autosave = move |_: &_| _ = runner.app_mut::<Tab>().map(|mut it| it.app.autosave_now());
        EventListener::new(&window, event, autosave).forget();
    }
}

#[wasm_bindgen]
impl Running {
    /// False after a panic, or any other trap in the middle of a frame.
    #[wasm_bindgen(js_name = isAlive)]
    pub fn is_alive(&self) -> bool {
        self.0.app_mut::<Tab>().is_some()
    }

    /// Whether to ask before the tab is closed.
    #[wasm_bindgen(js_name = wouldLoseWork)]
    pub fn would_lose_work(&self) -> bool {
        self.0.app_mut::<Tab>().is_some_and(|tab| tab.would_lose_work())
    }

    /// The text that was last copied in this tab.
    pub fn copied(&self) -> Option<String> {
        self.0.app_mut::<Tab>()?.copied.clone()
    }

    /// What the panic said, if there was one.
    pub fn panic(&self) -> Option<String> {
        self.0.panic_summary().map(|summary| summary.message())
    }

    /// The name and rectangle of every control, as JSON.
    pub fn controls(&self) -> Option<String> {
        self.0.app_mut::<Tab>().map(|tab| tab.controls.list(&tab.context).to_string())
    }

    #[wasm_bindgen(js_name = setScreenReader)]
    pub fn set_screen_reader(&self, is_on: bool) {
        let Some(mut tab) = self.0.app_mut::<Tab>() else { return };
        tab.screen_reader = is_on.then(ScreenReader::default);
        match is_on {
            true => tab.context.enable_accesskit(),
            false => tab.context.disable_accesskit(),
        }
        tab.context.request_repaint();
    }

    /// How the controls have changed since the last call, as JSON. `None` if there was no frame.
    #[wasm_bindgen(js_name = accessibilityChanges)]
    pub fn accessibility_changes(&self) -> Option<String> {
        let Tab { screen_reader, controls, context, .. } = &mut *self.0.app_mut::<Tab>()?;
        let reader = screen_reader.as_mut().filter(|it| it.is_behind)?;
        reader.is_behind = false;
        Some(reader.changes(context, controls.tree()?).to_string())
    }

    /// Does `click`, `focus` or `setValue` to a control, in the next frame.
    #[wasm_bindgen(js_name = requestAction)]
    pub fn request_action(&self, action: &str, id: &str, value: Option<String>) {
        let Some(mut tab) = self.0.app_mut::<Tab>() else { return };
        if let Some(reader) = &mut tab.screen_reader {
            reader.request(action, id, value);
        }
        tab.context.request_repaint();
    }
}

#[wasm_bindgen(js_name = screenReaderSwitchName)]
pub fn screen_reader_switch_name() -> String {
    tr!("screen-reader-support")
}

/// Whether the editor has a use for a key, so that the browser must not act on it too.
#[wasm_bindgen(js_name = isShortcut)]
pub fn is_shortcut(key: &str, has_command: bool) -> bool {
    let is_ours = |key| shortcuts::uses_key(key, has_command) || (has_command && is_style_key(key));
    egui::Key::from_name(key).is_some_and(is_ours)
}

/// What `ticktoys run --format json` prints, with a `--watch` for each of `watches`.
#[wasm_bindgen]
pub fn trace(project: &str, ticks: u32, watches: Vec<String>) -> Result<String, JsError> {
    let mut project = Project::from_json(project)?;
    for expression in &watches {
        project.watch(expression)?;
    }
    Ok((0..ticks).map(|_| project.tick().to_json() + "\n").collect())
}
