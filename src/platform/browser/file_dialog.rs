//! The browser's file chooser.

use std::path::PathBuf;

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};

use super::dom::{self, JsResult};
use super::file_handle;
use super::files::{fetch_chosen_folder, fetch_files};
use crate::platform::common::file_dialog::{ClassSource, DialogAnswer};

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

pub(crate) fn show_class_dialog(
    _folder: PathBuf,
    source: ClassSource,
    answer: impl FnOnce(DialogAnswer) + 'static,
) {
    spawn_local(async move {
        let attribute = if source == ClassSource::Files { "multiple" } else { "webkitdirectory" };
        match (choose_by_input(Some(attribute)).await.unwrap_or_default(), source) {
            (files, _) if files.is_empty() => answer(DialogAnswer::Cancelled),
            (files, ClassSource::Files) => {
                fetch_files(files, |paths| answer(DialogAnswer::Class(paths)));
            }
            (files, ClassSource::Folder) => {
                answer(DialogAnswer::Class(vec![fetch_chosen_folder(files).await]));
            }
        }
    });
}

async fn choose(extensions: &[&str]) -> JsResult<Option<File>> {
    // By its handle, Save can write to a project's file again.
    let is_for_projects = extensions.contains(&"bak");
    if is_for_projects && let Ok(answer) = file_handle::choose_to_open().await {
        return Ok(answer);
    }
    Ok(choose_by_input(None).await?.pop())
}

/// Shows the chooser of an `input`, which has any boolean attribute that is given.
async fn choose_by_input(attribute: Option<&str>) -> JsResult<Vec<File>> {
    // It has no `accept`, since an iPad then greys out every ending that it does not know.
    let input: HtmlInputElement = dom::create("input")?;
    input.set_type("file");
    attribute.map_or(Ok(()), |name| input.set_attribute(name, ""))?;
    // Safari forgets about an input that is not in the page.
    dom::attach(&input)?;
    let answered = JsFuture::from(dom::first_event(&input, &["change", "cancel"]));
    input.click();
    answered.await?;
    input.remove();
    let files = input.files();
    Ok((0..).map_while(|index| files.as_ref()?.get(index)).collect())
}
