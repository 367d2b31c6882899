//! Autosaves in the browser's storage.

mod lock;
mod record;
mod store;

pub(crate) use record::{AutosaveRecord, Leftover};
pub(crate) use store::AutosaveStore;
