//! The types and error messages that both hosts use.

pub(super) mod errors;
#[cfg(feature = "gui")]
pub(super) mod file_dialog;
#[cfg(feature = "gui")]
pub(super) mod microphone;
#[cfg(feature = "gui")]
pub(super) mod recovery;
pub(super) mod saving;
#[cfg(feature = "gui")]
pub(super) mod sound;
#[cfg(feature = "gui")]
pub(super) mod storage;
