//! The types that the window and a host's autosave store exchange.

use std::path::PathBuf;
use std::time::Duration;

use crate::base::Message;

/// Produces a project's text. This may be slow, so the store chooses where to run it.
pub(crate) type Serializer = Box<dyn FnOnce() -> Result<String, Message> + Send>;

/// For how many seconds a write blocked the window, or why it failed.
pub(crate) type WriteOutcome = Result<f64, Message>;

/// Describes an autosave, and can be read without parsing its project.
#[derive(Clone, Debug, Default)]
pub(crate) struct Label {
    pub title: Option<String>,
    /// The project's own file.
    pub file: Option<PathBuf>,
    /// Whose it is in My projects, which only a browser has.
    pub owner: String,
}

/// An autosave that a closed or crashed window left behind. `R` is the host's record.
#[derive(Clone, Debug)]
pub(crate) struct Leftover<R> {
    pub record: R,
    pub label: Label,
    pub age: Duration,
}
