//! The host on Linux, Windows and macOS.

#[cfg(feature = "gui")]
pub(super) mod file_dialog;
pub(super) mod files;
pub(super) mod fonts;
#[cfg(feature = "gui")]
pub(super) mod recovery;
pub(super) mod saving;
pub(super) mod settings;
#[cfg(feature = "gui")]
pub(super) mod sound;
pub(crate) mod web_build;

/// A desktop does not say. Its touch screen is noticed when it is first touched.
#[cfg(feature = "gui")]
pub(crate) fn is_used_by_touch() -> bool {
    false
}

/// The window system does not tell.
#[cfg(feature = "gui")]
pub(crate) fn prefers_reduced_motion() -> bool {
    false
}
