//! The system's own dialog for choosing a file.

use std::path::PathBuf;

use crate::platform::common::file_dialog::{ClassSource, DialogAnswer};

/// Shows the dialog without blocking the window. With a `name` it is a dialog for saving.
#[allow(clippy::disallowed_methods, reason = "threads belong here")]
pub(crate) fn show_system_dialog(
    folder: PathBuf,
    name: Option<String>,
    extensions: &'static [&str],
    answer: impl FnOnce(DialogAnswer) + Send + 'static,
) {
    std::thread::spawn(move || {
        // Cameras name their files in capitals, and some desktops' filters are case-sensitive.
        let cases: Vec<_> = extensions
            .iter()
            .flat_map(|ending| [ending.to_string(), ending.to_uppercase()])
            .collect();
        let dialog =
            rfd::FileDialog::new().set_directory(folder).add_filter(extensions.join(", "), &cases);
        let chosen = match name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        };
        answer(chosen.map_or(NOTHING_CHOSEN, DialogAnswer::Chosen));
    });
}

#[allow(clippy::disallowed_methods, reason = "threads belong here")]
pub(crate) fn show_class_dialog(
    folder: PathBuf,
    source: ClassSource,
    answer: impl FnOnce(DialogAnswer) + Send + 'static,
) {
    std::thread::spawn(move || {
        let dialog = rfd::FileDialog::new().set_directory(folder);
        let chosen = match source {
            ClassSource::Files => dialog.pick_files(),
            ClassSource::Folder => dialog.pick_folder().map(|folder| vec![folder]),
        };
        answer(chosen.map_or(NOTHING_CHOSEN, DialogAnswer::Class));
    });
}

const NOTHING_CHOSEN: DialogAnswer = match cfg!(any(windows, target_os = "macos")) {
    true => DialogAnswer::Cancelled,
    false => DialogAnswer::CancelledOrFailed,
};
