//! A module imports only those listed before it.

use proc_macro2::TokenTree;

use super::sources::{is_mark, items, product_code, scan};

const LAYERS: &[&str] = &[
    "base",
    "model",
    "audio",
    "scene",
    "tiles",
    "syntax",
    "engine",
    "edit",
    "format",
    "present",
    "etoys",
    "simulator",
    "platform",
    "api",
    "ui",
    "cli",
    "benchmarks",
    "fuzzing",
];
const WINDOW_LIBRARIES: &[&str] = &["egui", "eframe"];

/// The names that a file's code uses and must not.
fn trespasses(path: &str, code: &str) -> Vec<String> {
    let module = path.split(['/', '.']).next().unwrap();
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let own_rank = match module {
        "lib" | "main" => LAYERS.len(),
        _ => rank(module).unwrap_or_else(|| panic!("give {module} a place among the layers")),
    };
    let is_top = path == format!("{module}/mod.rs") || path == format!("{module}.rs");
    let mut found = Vec::new();
    scan(code, &mut |tokens| {
        let [TokenTree::Ident(first), colon, _, next, ..] = tokens else { return };
        let first = first.to_string();
        if !is_mark(colon, ':') {
            return;
        }
        if WINDOW_LIBRARIES.contains(&first.as_str()) && module != "ui" {
            found.push(first);
        } else if first == "crate" || (first == "super" && is_top) {
            let names = match next {
                TokenTree::Group(group) => {
                    items(group).iter().map(|it| it[0].to_string()).collect()
                }
                name => vec![name.to_string()],
            };
            found.extend(names.into_iter().filter(|name| rank(name) > Some(own_rank)));
        }
    });
    found
}

#[test]
fn no_module_looks_up() {
    for (path, code) in product_code() {
        assert_eq!(trespasses(&path, &code), [""; 0], "in {path}");
    }
}

#[test]
fn a_trespass_is_found_in_each_form() {
    let code = "use crate::{base::Name, ui::App};
        #[cfg(test)] mod tests { use crate::format; }
        fn f() { super::engine::g(egui::Id::NULL, crate::scene::X) }";
    assert_eq!(trespasses("model/mod.rs", code), ["ui", "engine", "egui", "scene"]);
}
