//! Everything that depends on the machine: files, the loudspeaker and the wall clock.

#[cfg(feature = "gui")]
mod background;
#[cfg(feature = "gui")]
pub(crate) mod browse;
mod clock;
mod files;
mod keyboard;
pub(crate) mod launcher;
mod preferences;
mod progress;
#[cfg(feature = "gui")]
pub(crate) mod recovery;
mod saving;
#[cfg(feature = "gui")]
pub(crate) mod speaker;
pub(crate) mod web_build;
mod workers;

#[cfg(feature = "gui")]
pub(crate) use background::Background;
pub(crate) use clock::Stopwatch;
pub(crate) use files::{
    are_one_file, explain, in_file, is_test, open, open_etoys, open_project, open_test,
    plain_file_size, project_files, test_files,
};
pub(crate) use keyboard::Keyboard;
pub(crate) use preferences::Preferences;
pub(crate) use progress::Progress;
#[cfg(feature = "gui")]
pub(crate) use saving::{NotSaved, Over, Saved, is_previous_version, save_project_over};
pub(crate) use saving::{save, save_project};
pub(crate) use workers::in_order;
