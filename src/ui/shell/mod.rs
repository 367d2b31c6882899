//! The application around the panels: its frame, files, dialogs and autosave.

pub(super) mod app;
#[cfg(feature = "benchmarks")]
pub(crate) mod benchmark;
pub(super) mod dialogs;
pub(super) mod dropped_files;
pub(super) mod file_picker;
pub(super) mod handlers;
pub(super) mod recovery;
pub(super) mod system_dialog;
#[cfg(target_arch = "wasm32")]
pub(super) mod tab;
mod window_size;
pub(super) mod work;
