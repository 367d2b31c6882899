//! The browser's file chooser.

use std::path::PathBuf;

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};

use super::files::take_in;
use super::page::{self, Attempt};
use crate::platform::browse::Answer;

/// With a `name` it is for saving, and there is nothing to ask: the browser places its downloads.
pub(crate) fn ask_system(
    _folder: PathBuf,
    name: Option<String>,
    extensions: &'static [&str],
    answer: impl FnOnce(Answer) + 'static,
) {
    if let Some(name) = name {
        return answer(Answer::Chosen(name.into()));
    }
    spawn_local(async move {
        match choose(extensions).await {
            Ok(Some(file)) => take_in(vec![file], |mut paths| {
                answer(paths.pop().map_or(Answer::Cancelled, Answer::Chosen));
            }),
            Ok(None) | Err(_) => answer(Answer::Cancelled),
        }
    });
}

async fn choose(extensions: &[&str]) -> Attempt<Option<File>> {
    let input: HtmlInputElement = page::create("input")?;
    let endings: Vec<_> = extensions.iter().map(|it| format!(".{it}")).collect();
    input.set_type("file");
    input.set_accept(&endings.join(","));
    // Safari forgets about an input that is not in the page.
    page::attach(&input)?;
    let answered = JsFuture::from(page::first_event(&input, &["change", "cancel"]));
    input.click();
    answered.await?;
    input.remove();
    Ok(input.files().and_then(|files| files.get(0)))
}
