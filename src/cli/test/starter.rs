//! Tells a starter with attached tests from a test file.

use std::path::Path;

use crate::base::Message;
use crate::format::{self, Opened};
use crate::platform;

/// `None` unless the file is a project with tests attached.
pub(super) fn open_starter(path: &Path) -> Result<Option<Opened>, Message> {
    // A pipe can be read only once.
    let may_be_project = !platform::is_test(path) && platform::plain_file_size(path).is_ok();
    if !may_be_project
        || !platform::open(path, |bytes| Ok((format::is_project(bytes), Vec::new())))?.0
    {
        return Ok(None);
    }
    let has_tests = |opened: &Opened| {
        opened.document.start.starter().is_some_and(|starter| !starter.tests.is_empty())
    };
    Ok(Some(platform::open_project(path)?).filter(has_tests))
}
