//! Lists the Fluent files in `assets/locales` for `present::words`, so that no code names them.

use std::path::{Path, PathBuf};
use std::{env, io};

const LOCALES: &str = "assets/locales";

#[allow(clippy::disallowed_methods, reason = "this is no part of the program")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let mut rows = String::new();
    for folder in entries(Path::new(LOCALES))?.iter().filter(|it| it.is_dir()) {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        for file in entries(folder)?.iter().filter(|it| it.extension() == Some("ftl".as_ref())) {
            let path = format!("/{}", file.display());
            rows += &format!(
                "({code:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n"
            );
        }
    }
    let list = Path::new(&env::var("OUT_DIR")?).join("locales.rs");
    Ok(std::fs::write(list, format!("&[\n{rows}]"))?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
