//! The build script. It turns the contents of folders into Rust, so that no code lists files.
#![allow(clippy::disallowed_methods, reason = "this is no part of the program")]

mod data_tests;
mod locales;
mod stamp;

use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    locales::generate()?;
    stamp::generate()?;
    data_tests::generate()
}

/// Writes a file for `include!(concat!(env!("OUT_DIR"), "/NAME"))`.
fn write_output(name: &str, code: &str) -> Result<()> {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), code)?)
}

/// The name and path of everything in a folder that is not hidden, sorted by name.
fn list(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut entries = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        entries.push((entry.file_name().to_string_lossy().into_owned(), entry.path()));
    }
    entries.retain(|(name, _)| !name.starts_with('.'));
    entries.sort();
    Ok(entries)
}
