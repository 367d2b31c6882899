//! Generates a `#[test]` for each `.test.json` file, for `tests/program` to include.

use std::path::Path;

use crate::{Result, list, write_output};

/// Each folder of test files, and the output that holds its tests.
const FOLDERS: [(&str, &str); 3] =
    [("tests/cases", "cases.rs"), ("projects", "examples.rs"), ("tests/format-1", "format_1.rs")];

pub(crate) fn generate() -> Result<()> {
    // The program must also build from a copy of the source that has no tests.
    for (folder, output) in FOLDERS.into_iter().filter(|(folder, _)| Path::new(folder).is_dir()) {
        println!("cargo::rerun-if-changed={folder}");
        write_output(output, &tests_in(Path::new(folder))?)?;
    }
    Ok(())
}

/// A subfolder becomes a module. Each test passes its path to `check`, which the includer defines.
fn tests_in(folder: &Path) -> Result<String> {
    let mut code = String::new();
    for (name, path) in list(folder)? {
        if let Some(stem) = name.strip_suffix(".test.json") {
            code += &format!("#[test] fn {}() {{ check({path:?}) }}\n", identifier(stem));
        } else if path.is_dir() {
            let tests = tests_in(&path)?;
            if !tests.is_empty() {
                code += &format!("mod {} {{ use super::check;\n{tests}}}\n", identifier(&name));
            }
        }
    }
    Ok(code)
}

fn identifier(name: &str) -> String {
    let name = name.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    // A raw identifier may be any keyword but these. A test must not hide `check` either.
    let is_reserved = ["check", "crate", "self", "super"].contains(&name.as_str());
    let needs_prefix = is_reserved || !name.starts_with(char::is_alphabetic);
    format!("r#{}{name}", if needs_prefix { "_" } else { "" })
}
