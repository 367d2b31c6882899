//! The system's own dialog for choosing a file.

use std::path::PathBuf;

use crate::platform::Stopwatch;
use crate::platform::browse::Answer;

/// Shows the system's dialog without holding up the window. With a `name` it is for saving.
#[allow(clippy::disallowed_methods, reason = "threads belong here")]
pub(crate) fn ask_system(
    folder: PathBuf,
    name: Option<String>,
    extensions: &'static [&str],
    answer: impl FnOnce(Answer) + Send + 'static,
) {
    /// A missing dialog answers as a cancelled one does, but quicker than any person.
    const QUICKEST_PERSON_SECONDS: f64 = 0.6;
    std::thread::spawn(move || {
        // Cameras name their files in capitals, and some desktops mind the case.
        let cases: Vec<_> =
            extensions.iter().flat_map(|it| [it.to_string(), it.to_uppercase()]).collect();
        let (dialog, asked) = (
            rfd::FileDialog::new().set_directory(folder).add_filter(extensions.join(", "), &cases),
            Stopwatch::start(),
        );
        answer(
            match name.map_or_else(
                || dialog.clone().pick_file(),
                |name| dialog.clone().set_file_name(name).save_file(),
            ) {
                Some(path) => Answer::Chosen(path),
                None if asked.seconds() < QUICKEST_PERSON_SECONDS => Answer::NoDialog,
                None => Answer::Cancelled,
            },
        );
    });
}
