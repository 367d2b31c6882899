//! The browser's file chooser.

use std::path::PathBuf;

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};

use super::dom::{self, JsResult};
use super::file_handle;
use super::files::fetch_files;
use crate::platform::common::file_dialog::DialogAnswer;

/// With a `name` the file is to be saved, and no dialog is shown: the browser places its downloads.
pub(crate) fn show_system_dialog(
    _folder: PathBuf,
    name: Option<String>,
    extensions: &'static [&str],
    answer: impl FnOnce(DialogAnswer) + 'static,
) {
    if let Some(name) = name {
        return answer(DialogAnswer::Chosen(name.into()));
    }
    spawn_local(async move {
        match choose(extensions).await {
            Ok(Some(file)) => fetch_files(vec![file], |mut paths| {
                answer(paths.pop().map_or(DialogAnswer::Cancelled, DialogAnswer::Chosen));
            }),
            Ok(None) | Err(_) => answer(DialogAnswer::Cancelled),
        }
    });
}

async fn choose(extensions: &[&str]) -> JsResult<Option<File>> {
    // By its handle, Save can write to a project's file again.
    let is_for_projects = extensions.contains(&"bak");
    if is_for_projects && let Ok(answer) = file_handle::choose_to_open().await {
        return Ok(answer);
    }
    // It has no `accept`, since an iPad then greys out every ending that it does not know.
    let input: HtmlInputElement = dom::create("input")?;
    input.set_type("file");
    // Safari forgets about an input that is not in the page.
    dom::attach(&input)?;
    let answered = JsFuture::from(dom::first_event(&input, &["change", "cancel"]));
    input.click();
    answered.await?;
    input.remove();
    Ok(input.files().and_then(|files| files.get(0)))
}
