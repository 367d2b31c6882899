//! Lists the Fluent files in `assets/locales` and the keys that they define.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::{Result, list, write_output};

const FOLDER: &str = "assets/locales";

/// Writes three tables:
/// - `locales.rs`: `(language, source)` for each file, which `present` builds in;
/// - `english_keys.rs`: `(key, variables)`, sorted, which `message!` is checked against;
/// - `all_keys.rs`: `(language, file, key, variables)`, for the tests of translations.
pub(crate) fn generate() -> Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let [mut sources, mut english_keys, mut all_keys] = [const { String::new() }; 3];
    for (language, folder) in list(Path::new(FOLDER))?.iter().filter(|(_, path)| path.is_dir()) {
        let mut keys = BTreeMap::new();
        for (file, path) in list(folder)?.iter().filter(|(name, _)| name.ends_with(".ftl")) {
            let full_path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})");
            sources += &format!("({language:?}, include_str!({full_path})),\n");
            for (key, variables) in read_keys(path)? {
                all_keys += &format!("({language:?}, {file:?}, {key:?}, &{variables:?}),\n");
                if keys.insert(key.clone(), variables).is_some() {
                    return Err(format!("{} defines {key} a second time", path.display()).into());
                }
            }
        }
        if language == "en" {
            english_keys.extend(keys.iter().map(|(key, used)| format!("({key:?}, &{used:?}),\n")));
        }
    }
    write_output("locales.rs", &format!("&[\n{sources}]"))?;
    write_output("english_keys.rs", &format!("&[\n{english_keys}]"))?;
    write_output("all_keys.rs", &format!("&[\n{all_keys}]"))
}

/// Each key of a file, with the variables that its text uses. An attribute is `key.attribute`.
fn read_keys(path: &Path) -> Result<Vec<(String, Vec<String>)>> {
    let source = fs::read_to_string(path)?;
    let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
        let line = 1 + source.bytes().take(errors[0].pos.start).filter(|&b| b == b'\n').count();
        format!("{}:{line}: {}", path.display(), errors[0])
    })?;
    let mut keys = Vec::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let mut add = |key, text| keys.push((key, Vec::from_iter(variables(text))));
        if let Some(text) = &message.value {
            add(id.to_owned(), text);
        }
        for attribute in &message.attributes {
            add(format!("{id}.{}", attribute.id.name), &attribute.value);
        }
    }
    Ok(keys)
}

fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                names.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.to_owned());
        }
    }
    names
}
