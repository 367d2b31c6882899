//! Settings, as files in the system's folder for them.

use std::fs;
use std::path::{Path, PathBuf};

use super::{files, saving};
use crate::base::Message;
use crate::platform::explain;

pub(crate) fn folder() -> Option<PathBuf> {
    own_folder("XDG_CONFIG_HOME", ".config")
}

pub(crate) fn read(file: &Path) -> Option<Vec<u8>> {
    files::read(file).ok()
}

pub(crate) fn write(file: &Path, text: &str) -> Result<(), Message> {
    file.parent().map_or(Ok(()), fs::create_dir_all).map_err(|it| explain(&it))?;
    saving::overwrite(file, text.as_bytes())
}

/// Ours among the person's folders of one kind, given how Linux finds that kind.
pub(super) fn own_folder(variable: &str, below_home: &str) -> Option<PathBuf> {
    let folder =
        |variable| std::env::var_os(variable).map(PathBuf::from).filter(|it| it.is_absolute());
    let below_home =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { below_home };
    let parent = folder(variable)
        .or_else(|| folder("APPDATA"))
        .or_else(|| Some(std::env::home_dir().filter(|it| it.is_absolute())?.join(below_home)));
    Some(parent?.join("ticktoys"))
}
