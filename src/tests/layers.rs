//! A layer imports only those listed before it, and its subfolders depend on each other one way.

use std::collections::{BTreeMap, BTreeSet};

use super::module_graph::{ModuleGraph, Path};
use super::sources::files;

const LAYERS: &[&str] = &[
    "base",
    "model",
    "keys",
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
/// Modules that, with those inside them, may close a cycle.
const CYCLE_EXCEPTIONS: &[&[&str]] = &[
    // A starter is a definition, but holds the teacher's whole `World`.
    &["model", "definitions", "starter"],
];

/// The crate's root is above every layer.
fn rank(module: &Path) -> usize {
    let Some(layer) = module.first() else { return LAYERS.len() };
    let rank = LAYERS.iter().position(|name| name == layer);
    rank.unwrap_or_else(|| panic!("give {layer} a place among the layers"))
}

fn describe(from: &Path, path: &Path) -> String {
    format!("{} uses {}", from.join("::"), path.join("::"))
}

/// Each use of a later layer, and each use of egui outside `ui`.
fn forbidden_uses(graph: &ModuleGraph) -> Vec<String> {
    let is_forbidden = |&(from, path): &(&Path, &Path)| {
        let is_in_ui = from.first().is_some_and(|layer| layer == "ui");
        let to = graph.resolve(from, path);
        (WINDOW_LIBRARIES.contains(&path[0].as_str()) && !is_in_ui)
            || (!to.is_empty() && rank(&to) > rank(from))
    };
    graph.paths().filter(is_forbidden).map(|(from, path)| describe(from, path)).collect()
}

/// One example of each dependency between two subfolders of a layer that is part of a cycle.
fn uses_in_cycles(graph: &ModuleGraph) -> Vec<String> {
    let mut edges = BTreeMap::new();
    for (from, path) in graph.paths() {
        let to = graph.resolve(from, path);
        if let (Some(user), Some(used)) = (from.get(..2), to.get(..2))
            && user[0] == used[0]
            && user != used
            && !CYCLE_EXCEPTIONS
                .iter()
                .any(|&path| from.get(..path.len()).is_some_and(|start| start == path))
        {
            edges.entry((user.to_vec(), used.to_vec())).or_insert_with(|| describe(from, path));
        }
    }
    edges.retain(|(user, used), _| graph.is_folder(user) && graph.is_folder(used));
    let reaches = |start: &Path, goal: &Path| {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(folder) = pending.pop() {
            let next = edges.keys().filter(|(user, _)| user == folder).map(|(_, used)| used);
            pending.extend(next.filter(|&used| seen.insert(used)));
        }
        seen.contains(goal)
    };
    let in_cycles = edges.iter().filter(|((user, used), _)| reaches(used, user));
    in_cycles.map(|((_, used), example)| format!("{example}, from {}", used[1])).collect()
}

#[test]
fn no_layer_uses_a_later_one() {
    let uses = forbidden_uses(&ModuleGraph::read(&files("src", ".rs")));
    assert!(uses.is_empty(), "{uses:#?}");
}

#[test]
fn the_subfolders_of_a_layer_form_no_cycle() {
    let uses = uses_in_cycles(&ModuleGraph::read(&files("src", ".rs")));
    assert!(uses.is_empty(), "{uses:#?}");
}

#[test]
fn a_forbidden_use_is_found_in_each_form() {
    let model = "use crate::{base::Name, ui::App};
        #[cfg(test)] mod tests { use crate::format; }
        #[cfg(test)] mod helpers;
        fn f() { super::engine::g(egui::Id::NULL, crate::scene::X) }";
    let mut files = vec![("model/mod.rs", model), ("model/helpers.rs", "use crate::ui;")];
    let layers = ["lib.rs", "base.rs", "ui.rs", "format.rs", "engine.rs", "scene.rs"];
    files.extend(layers.map(|file| (file, "")));
    assert_eq!(
        forbidden_uses(&ModuleGraph::read(&files)),
        ["crate::ui::App", "super::engine::g", "egui::Id::NULL", "crate::scene::X"]
            .map(|path| format!("model uses {path}"))
    );
}

#[test]
fn a_cycle_is_found_through_a_re_export() {
    let graph = ModuleGraph::read(&[
        ("cli/mod.rs", "pub(crate) use shell::app::{self, App as Window};"),
        ("cli/shell/mod.rs", ""),
        ("cli/shell/app.rs", "use super::super::{kit::button, panels::stage};"),
        ("cli/panels/mod.rs", ""),
        (
            "cli/panels/stage.rs",
            "fn show(_: &crate::cli::Window) { crate::cli::kit::button::add() }",
        ),
        ("cli/kit/mod.rs", ""),
        ("cli/kit/button.rs", ""),
    ]);
    assert_eq!(
        uses_in_cycles(&graph),
        [
            "cli::panels::stage uses crate::cli::Window, from shell",
            "cli::shell::app uses super::super::panels::stage, from panels"
        ]
    );
}
