//! Autosaves on a disk.

mod record;
mod store;

pub(crate) use record::{Leftover, Record};
pub(crate) use store::Store;
