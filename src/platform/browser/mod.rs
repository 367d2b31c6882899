//! The host in a web page.

#[cfg(feature = "gui")]
mod database;
mod dom;
#[cfg(feature = "gui")]
pub(super) mod file_dialog;
#[cfg(feature = "gui")]
mod file_handle;
pub(super) mod files;
pub(super) mod fonts;
mod link;
#[cfg(feature = "gui")]
pub(super) mod recovery;
pub(super) mod saving;
pub(super) mod settings;
#[cfg(feature = "gui")]
pub(super) mod sound;
#[cfg(feature = "gui")]
mod storage;
pub(crate) mod web_build;

pub(crate) use files::fetch_files;
pub(crate) use files::folders::watch_dropped_folders;
pub(crate) use link::linked_file;
#[cfg(feature = "gui")]
pub(crate) use storage::library_storage;
pub(crate) use web_build::set_own_build;

/// Whether a finger is the main pointer, as on a phone or a tablet.
#[cfg(feature = "gui")]
pub(crate) fn is_used_by_touch() -> bool {
    matches_media("(pointer: coarse)")
}

#[cfg(feature = "gui")]
pub(crate) fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

#[cfg(feature = "gui")]
fn matches_media(query: &str) -> bool {
    let query = dom::window().and_then(|window| window.match_media(query));
    query.ok().flatten().is_some_and(|query| query.matches())
}
