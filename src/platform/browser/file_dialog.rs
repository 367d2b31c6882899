//! The browser's file chooser.

use std::path::PathBuf;

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};

use super::dom::{self, JsResult};
use super::file_handle;
use super::files::{fetch_batch, fetch_chosen_folder};
use crate::platform::common::file_dialog::{ClassSource, DialogAnswer, DialogKind};

/// No dialog is shown for a new file, since the browser places its downloads.
pub(crate) fn show_system_dialog(
    _folder: PathBuf,
    kind: DialogKind,
    _extensions: &'static [&str],
    answer: impl FnOnce(DialogAnswer) + 'static,
) {
    if let DialogKind::NewFile(name) = kind {
        return answer(DialogAnswer::Chosen(name.into()));
    }
    spawn_local(async move {
        let files = choose(&kind).await.unwrap_or_default();
        answer(match kind {
            _ if files.is_empty() => DialogAnswer::Cancelled,
            DialogKind::Class(ClassSource::Files) => DialogAnswer::Class(fetch_batch(files).await),
            DialogKind::Class(ClassSource::Folder) => {
                DialogAnswer::Class(vec![fetch_chosen_folder(files).await])
            }
            _ => DialogAnswer::Chosen(fetch_batch(files).await.remove(0)),
        });
    });
}

async fn choose(kind: &DialogKind) -> JsResult<Vec<File>> {
    let attribute = match kind {
        DialogKind::Project if let Ok(file) = file_handle::choose_to_open().await => {
            return Ok(Vec::from_iter(file));
        }
        DialogKind::Class(ClassSource::Files) => Some("multiple"),
        DialogKind::Class(ClassSource::Folder) => Some("webkitdirectory"),
        _ => None,
    };
    choose_by_input(attribute).await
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
