//! Turns I/O errors into messages that name the file.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::base::{Message, limits, message};

/// Parses the result of reading `path`, and names the file in the error and in each warning.
pub(crate) fn parse_file<T>(
    path: &Path,
    contents: io::Result<Vec<u8>>,
    parse: impl FnOnce(&[u8]) -> Result<(T, Vec<Message>), Message>,
) -> Result<(T, Vec<Message>), Message> {
    let bytes = contents.map_err(|error| unreadable(path, &error))?;
    let (parsed, warnings) = parse(&bytes).map_err(|cause| in_file(path, cause))?;
    Ok((parsed, warnings.into_iter().map(|warning| in_file(path, warning)).collect()))
}

pub(crate) fn in_file(path: &Path, cause: Message) -> Message {
    message!("file-named", file = path.display().to_string(), cause = cause)
}

pub(crate) fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > limits::FILE_BYTES { Err(ErrorKind::FileTooLarge.into()) } else { Ok(()) }
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Message {
    in_file(path, cannot_read(error))
}

pub(crate) fn cannot_read(error: &io::Error) -> Message {
    message!("file-cannot-read", cause = explain(error))
}

pub(crate) fn check_class_size(bytes: u64, limit: u64) -> Result<(), Message> {
    if bytes > limit { Err(message!("class-too-large", limit = limit >> 20)) } else { Ok(()) }
}

pub(crate) fn explain(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("io-not-found"),
        ErrorKind::PermissionDenied => message!("io-denied"),
        ErrorKind::IsADirectory => message!("io-folder"),
        ErrorKind::StorageFull => message!("io-full"),
        ErrorKind::QuotaExceeded => message!("io-quota"),
        ErrorKind::ReadOnlyFilesystem => message!("io-read-only-disk"),
        ErrorKind::FileTooLarge if error.raw_os_error().is_none() => {
            message!("io-too-large", limit = limits::FILE_BYTES >> 20)
        }
        _ => message!("io-other", cause = error.to_string()),
    }
}
