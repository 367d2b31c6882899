//! Where unsaved work is kept. What to keep, when, and what to offer are for `ui::recovery`.

use std::path::PathBuf;
use std::time::Duration;

pub(crate) use super::host::recovery::{Record, Store};
use crate::base::Message;

/// Gives the text of a project. It may be slow.
pub(crate) type Compose = Box<dyn FnOnce() -> Result<String, Message> + Send>;

/// For how many seconds a write held up the window, or why it failed.
pub(crate) type Outcome = Result<f64, Message>;

/// What is known of a record without reading all of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Label {
    pub title: Option<String>,
    /// Where the project is saved on purpose.
    pub file: Option<PathBuf>,
}

/// The record of a window that has gone.
#[derive(Clone, Debug)]
pub(crate) struct Leftover {
    pub record: Record,
    pub label: Label,
    pub age: Duration,
    /// It is the copy of a download, which may or may not have arrived.
    pub is_download: bool,
}
