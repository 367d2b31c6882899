//! Reads the repository's own files, for tests.
#![allow(clippy::disallowed_methods, reason = "these tests read the repository")]

use std::path::{Path, PathBuf};

/// The path from `folder` and the text of each file under it whose name has that ending.
pub(crate) fn files(folder: &str, ending: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut found, mut pending): (_, Vec<PathBuf>) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = pending.pop() {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if name.ends_with(ending) {
            found.push((name, std::fs::read_to_string(&path).unwrap()));
        }
    }
    assert!(!found.is_empty(), "no {ending} in {folder}");
    found.sort();
    found
}
