//! Settings, as files in the system's folder for them.

use std::fs;
use std::path::{Path, PathBuf};

use super::{files, saving};
use crate::base::Message;
use crate::platform::common::errors::explain;

pub(crate) fn folder() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("ticktoys"))
}

pub(crate) fn read(file: &Path) -> Option<Vec<u8>> {
    files::read(file).ok()
}

pub(crate) fn write(file: &Path, text: &str) -> Result<(), Message> {
    file.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| explain(&error))?;
    saving::overwrite(file, text.as_bytes())
}
