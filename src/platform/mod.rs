//! Everything that depends on the machine: files, the loudspeaker and the wall clock.
//!
//! What differs between a desktop and a browser is in the two modules of those names. They offer
//! the same items, and the rest of this module knows whichever is built as `host`.

#[cfg(feature = "gui")]
mod background;
#[cfg(feature = "gui")]
pub(crate) mod browse;
#[cfg(target_arch = "wasm32")]
pub(crate) mod browser;
mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
mod keyboard;
pub(crate) mod launcher;
mod locale;
mod preferences;
mod progress;
#[cfg(feature = "gui")]
pub(crate) mod recovery;
mod saving;
#[cfg(feature = "gui")]
pub(crate) mod speaker;
mod workers;

#[cfg(feature = "gui")]
pub(crate) use background::Background;
#[cfg(target_arch = "wasm32")]
use browser as host;
pub(crate) use clock::Stopwatch;
#[cfg(not(target_arch = "wasm32"))]
use desktop as host;
pub(crate) use files::{
    are_one_file, explain, in_file, is_test, open, open_etoys, open_project, open_test,
    plain_file_size, project_files, test_files,
};
pub(crate) use host::files::is_stdout_an_empty_file;
pub(crate) use host::saving::{check_output, save};
#[cfg(feature = "gui")]
pub(crate) use host::saving::{save_project_over, saved_notice};
pub(crate) use host::web_build;
pub(crate) use keyboard::Keyboard;
pub(crate) use locale::{asked_language, system_language};
pub(crate) use preferences::Preferences;
pub(crate) use progress::Progress;
pub(crate) use saving::save_project;
#[cfg(feature = "gui")]
pub(crate) use saving::{NotSaved, Over, Saved, is_previous_version};
pub(crate) use workers::in_order;
