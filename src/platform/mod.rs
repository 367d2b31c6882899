//! Everything that depends on the machine: files, threads, the loudspeaker and the wall clock.
//!
//! Each group imports only those before it:
//!
//! - `clock`, `workers`: wall time and threads.
//! - `common`: the types and error messages that both hosts use.
//! - `desktop`, `browser`: the two hosts. They offer the same items, and the one built is `host`.
//! - The other modules: services that are written once, on top of `host`.

#[cfg(feature = "gui")]
mod background;
#[cfg(feature = "gui")]
pub(crate) mod browse;
#[cfg(target_arch = "wasm32")]
pub(crate) mod browser;
pub(crate) mod class;
mod clock;
mod common;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
pub(crate) mod launcher;
#[cfg(feature = "gui")]
pub(crate) mod library;
mod locale;
#[cfg(feature = "gui")]
pub(crate) mod microphone;
mod preferences;
mod progress;
#[cfg(feature = "gui")]
pub(crate) mod speaker;
mod stdin;
mod workers;

/// Where autosaves are kept. `ui` decides what to save, when, and what to offer back.
#[cfg(feature = "gui")]
pub(crate) mod recovery {
    pub(crate) use super::common::recovery::Label;
    pub(crate) use super::host::recovery::{AutosaveRecord, AutosaveStore, Leftover};
}

#[cfg(feature = "gui")]
pub(crate) use background::Background;
#[cfg(target_arch = "wasm32")]
use browser as host;
pub(crate) use clock::Stopwatch;
#[cfg(feature = "gui")]
pub(crate) use clock::fresh_seed;
pub(crate) use common::errors::{explain, in_file};
#[cfg(feature = "gui")]
pub(crate) use common::saving::{Overwrite, SaveError, Saved, is_previous_version};
#[cfg(not(target_arch = "wasm32"))]
use desktop as host;
#[cfg(feature = "gui")]
pub(crate) use files::read_for_preview;
pub(crate) use files::{
    is_same_file, is_test, open, open_etoys, open_project, open_test, plain_file_size,
    save_project, test_files,
};
pub(crate) use host::files::is_stdout_an_empty_file;
#[cfg(test)]
pub(crate) use host::fonts::BuiltInFonts;
pub(crate) use host::fonts::fallback_fonts;
pub(crate) use host::saving::{check_output, save};
#[cfg(feature = "gui")]
pub(crate) use host::saving::{save_project_over, saved_notice};
pub(crate) use host::web_build;
#[cfg(feature = "gui")]
pub(crate) use host::{is_used_by_touch, prefers_reduced_motion};
pub(crate) use locale::{asked_language, system_language};
pub(crate) use preferences::{Preferences, WindowSize};
pub(crate) use progress::Progress;
pub(crate) use stdin::StdinLines;
pub(crate) use workers::run_in_order;
