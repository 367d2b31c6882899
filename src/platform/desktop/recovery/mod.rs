//! Autosaves on a disk.

mod record;
mod store;

pub(crate) use record::{AutosaveRecord, Leftover};
pub(crate) use store::AutosaveStore;
