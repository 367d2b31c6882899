//! Every built-in tile is used by a case in `tests/cases`.

use std::collections::BTreeSet;

use super::sources::files;
use crate::format::{self, Expectation, TestedProject};
use crate::model::{Binding, Block, Expr, Input};
use crate::syntax::{self, Scope};
use crate::tiles;

/// The names of the tiles that no case has used yet.
struct Unused(BTreeSet<&'static str>);

impl Unused {
    /// Visits the scripts, the lines in the input, and the expressions whose values are expected.
    fn visit_case(&mut self, json: &str) {
        let ((project, test), _) = format::read_test(json.as_bytes()).unwrap();
        let TestedProject::Inline(document) = project else { return };
        let world = &document.present;
        for script in world.all_players().iter().flat_map(|&id| world.scripts_of(id)) {
            self.visit_block(&world.script(script).tiles);
        }
        let scope = || Scope::of_player(world, world.root());
        for input in (1..=test.ticks).flat_map(|tick| test.input.at(world.tick + tick)) {
            if let Input::Run(text) | Input::ByHand(text) = input {
                self.visit_block(&syntax::read_block(&mut scope(), &text));
            }
        }
        for expectation in test.expected.values().flatten() {
            if let Expectation::Value(text, Some(_)) = expectation {
                self.visit_expression(&syntax::read_value(&scope(), text).unwrap());
            }
        }
    }

    fn visit_block(&mut self, block: &Block) {
        for line in block {
            for expression in line.slots() {
                self.visit_expression(expression);
            }
            for inner in line.blocks() {
                self.visit_block(inner);
            }
        }
    }

    fn visit_expression(&mut self, expression: &Expr) {
        expression.each(&mut |part| {
            if let Expr::Member { name, binding: Binding::Builtin(_) | Binding::Open, .. } = part {
                self.0.remove(name.as_str());
            }
        });
    }
}

#[test]
fn every_tile_is_used_by_a_case() {
    let mut unused = Unused(tiles::all().map(|(_, tile)| tile.name).collect());
    for (_, json) in files("tests/cases", ".test.json") {
        unused.visit_case(&json);
    }
    assert!(unused.0.is_empty(), "add a case to tests/cases that uses {:?}", unused.0);
}
