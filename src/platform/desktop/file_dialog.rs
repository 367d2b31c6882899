//! The system's own dialog for choosing a file.

use std::path::PathBuf;

use crate::platform::common::file_dialog::{ClassSource, DialogAnswer, DialogKind};

/// Shows the dialog without blocking the window.
#[allow(clippy::disallowed_methods, reason = "threads belong here")]
pub(crate) fn show_system_dialog(
    folder: PathBuf,
    kind: DialogKind,
    extensions: &'static [&str],
    answer: impl FnOnce(DialogAnswer) + Send + 'static,
) {
    use DialogAnswer::{Cancelled, CancelledOrFailed, Chosen, Class};
    std::thread::spawn(move || {
        // Cameras name their files in capitals, and some desktops' filters are case-sensitive.
        let cases: Vec<_> = extensions
            .iter()
            .flat_map(|ending| [ending.to_string(), ending.to_uppercase()])
            .collect();
        let dialog = rfd::FileDialog::new().set_directory(folder);
        let filtered = || dialog.clone().add_filter(extensions.join(", "), &cases);
        let chosen = match kind {
            DialogKind::File | DialogKind::Project => filtered().pick_file().map(Chosen),
            DialogKind::NewFile(name) => filtered().set_file_name(name).save_file().map(Chosen),
            DialogKind::Class(ClassSource::Files) => dialog.pick_files().map(Class),
            DialogKind::Class(ClassSource::Folder) => {
                dialog.pick_folder().map(|it| Class(vec![it]))
            }
        };
        let is_built_in = cfg!(any(windows, target_os = "macos"));
        answer(chosen.unwrap_or(if is_built_in { Cancelled } else { CancelledOrFailed }));
    });
}
