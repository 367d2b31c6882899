//! The crate's own files, for tests that check rules about them.
#![allow(clippy::disallowed_methods, reason = "these tests read the repository")]

use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The files under a folder of the repository whose names end so, each with its path from there.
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

/// Each source file, apart from modules that are declared only for tests.
pub(super) fn product_code() -> Vec<(String, String)> {
    const FOR_TESTS: [&str; 2] = ["#[cfg(test)]", r#"#[cfg(any(test, feature = "fuzzing"))]"#];
    let mut all = files("src", ".rs");
    let mut test_modules = Vec::new();
    for (path, code) in &all {
        let parent = path.trim_end_matches("mod.rs").trim_end_matches("lib.rs").replace(".rs", "/");
        for (_, next) in
            code.lines().zip(code.lines().skip(1)).filter(|it| FOR_TESTS.contains(&it.0))
        {
            let name = next.split_once("mod ").and_then(|(_, rest)| rest.strip_suffix(';'));
            test_modules.extend(
                name.into_iter()
                    .flat_map(|it| [".rs", "/"].map(|end| format!("{parent}{it}{end}"))),
            );
        }
    }
    all.retain(|(path, _)| !test_modules.iter().any(|module| path.starts_with(module)));
    all
}

/// Calls `visit` with the tokens from each one on, at every depth. Test items are left out.
pub(super) fn scan(code: &str, visit: &mut impl FnMut(&[TokenTree])) {
    scan_stream(code.parse().unwrap(), visit);
}

fn scan_stream(stream: TokenStream, visit: &mut impl FnMut(&[TokenTree])) {
    let tokens: Vec<_> = stream.into_iter().collect();
    let mut is_in_test = false;
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) if is_in_test => {
                is_in_test = group.delimiter() != Delimiter::Brace;
            }
            _ if is_in_test => is_in_test = !is_mark(token, ';'),
            TokenTree::Group(group) if is_test_attribute(group) => is_in_test = true,
            TokenTree::Group(group) => scan_stream(group.stream(), visit),
            _ => visit(&tokens[index..]),
        }
    }
}

fn is_test_attribute(group: &proc_macro2::Group) -> bool {
    group.delimiter() == Delimiter::Bracket && group.to_string().replace(' ', "") == "[cfg(test)]"
}

pub(super) fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// The parts between a group's commas.
pub(super) fn items(group: &proc_macro2::Group) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<_> = group.stream().into_iter().collect();
    let parts = tokens.split(|token| is_mark(token, ','));
    parts.filter(|part| !part.is_empty()).map(<[_]>::to_vec).collect()
}
