//! The error type of the public API.

use std::fmt;

use crate::base::{Argument, Message};
use crate::present::say;

/// Why a file, an expression or an input was refused.
///
/// It displays as a sentence with the place and the cause. The wording may change between
/// releases, so a program should match on [`kind`](Self::kind).
///
/// ```
/// use ticktoys::{ErrorKind, Project};
///
/// assert_eq!(Project::open("no-such-file.json").unwrap_err().kind(), ErrorKind::Io);
/// assert_eq!(Project::from_json("[]").unwrap_err().kind(), ErrorKind::InvalidFile);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: Message,
}

/// The category of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be read or written.
    Io,
    /// The contents of a file are not a valid project, test or list of input.
    InvalidFile,
    /// An input cannot be applied, such as a pointer at infinity or a key for a past tick.
    InvalidInput,
    /// Script text does not parse.
    Syntax,
    /// An expression faulted, or would have changed the world.
    Fault,
}

impl Error {
    /// The category of this error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// For a failure to open a file, which may lie in reading it or in its contents.
    pub(super) fn opening(message: Message) -> Self {
        fn is_unreadable(message: &Message) -> bool {
            let mut arguments = message.arguments().iter().map(|(_, argument)| argument);
            message.key() == "file-cannot-read"
                || arguments
                    .any(|it| matches!(it, Argument::Message(cause) if is_unreadable(cause)))
        }
        let kind = if is_unreadable(&message) { ErrorKind::Io } else { ErrorKind::InvalidFile };
        kind.because(message)
    }
}

impl ErrorKind {
    pub(super) fn because(self, message: Message) -> Error {
        Error { kind: self, message }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say(&self.message))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = say(&self.message);
        f.debug_struct("Error").field("kind", &self.kind).field("message", &message).finish()
    }
}

impl std::error::Error for Error {}
