//! My projects: its dialog, and the form that names a project.

mod dialog;
mod listing;
mod naming;
pub(crate) mod thumbnail;

pub(crate) use dialog::LibraryDialog;
pub(crate) use listing::{Listing, ROW_HEIGHT};
pub(crate) use naming::SaveDialog;
