//! Every message has a wording, and is given what its wording uses.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::TokenTree;

use super::sources::{files, is_mark, items, product_code, scan};
use crate::present::Language;
use crate::tiles;

/// Each key of a language, attributes included, with the variables that its wording uses.
pub(super) fn wordings(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    wordings_in(language, ".ftl")
}

/// Those in the files whose names end so.
pub(super) fn wordings_in(language: Language, ending: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut found = BTreeMap::new();
    for (path, source) in files(&format!("assets/locales/{}", language.code()), ending) {
        let path = format!("{}/{path}", language.code());
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes =
                message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
            for (key, pattern) in message.value.iter().map(|it| (id.into(), it)).chain(attributes) {
                let earlier = found.insert(key.clone(), variables(pattern));
                assert_eq!(earlier, None, "{path} has {key} again");
            }
        }
    }
    found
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

/// The key and the arguments of each `message!` and `tr!` in some code.
fn messages(code: &str) -> Vec<(String, BTreeSet<String>)> {
    let mut found = Vec::new();
    scan(code, &mut |tokens| {
        if let [TokenTree::Ident(name), bang, TokenTree::Group(group), ..] = tokens
            && (name == "message" || name == "tr")
            && is_mark(bang, '!')
            && let [key, arguments @ ..] = &items(group)[..]
            && let TokenTree::Literal(key) = &key[0]
        {
            let names = arguments.iter().map(|argument| argument[0].to_string()).collect();
            found.push((key.to_string().replace('"', ""), names));
        }
    });
    found
}

#[test]
fn every_message_fits_its_wording() {
    let wordings = wordings(Language::ENGLISH);
    let (mut count, mut misfits) = (0, Vec::new());
    for (path, code) in product_code() {
        for (key, given) in messages(&code) {
            count += 1;
            match wordings.get(&key) {
                Some(used) if used.is_subset(&given) => {}
                Some(used) => misfits.push(format!("{path}: {key} uses {used:?}, not {given:?}")),
                None => misfits.push(format!("{path}: {key} has no wording")),
            }
        }
    }
    assert!(misfits.is_empty(), "{misfits:#?}");
    assert!(count > 50, "only {count} messages were found");
}

#[test]
fn every_tile_has_its_slots_in_its_wording_and_a_help() {
    let wordings = wordings(Language::ENGLISH);
    for (_, tile) in tiles::all() {
        let key = format!("tile-{}", tile.name);
        let used = wordings.get(&key).unwrap_or_else(|| panic!("{key} has no wording"));
        let slots: Vec<_> = used.iter().filter(|name| *name != "me").collect();
        let count = if tile.repeats_last_slot { 1 } else { tile.slots.len() };
        assert_eq!(slots, ["a", "b", "c", "d"][..count], "{key}");
        assert!(wordings.contains_key(&format!("{key}.help")), "{key} has no help");
    }
}
