//! Finds the keys that a project's scripts ask about.

use std::collections::BTreeSet;

use crate::model::{Block, Expr, Operator, Status, World, key};
use crate::tiles::{self, Referent};

#[derive(Default)]
struct Search {
    /// In `key_is_down`, or compared with `last_key`.
    named: Vec<String>,
    /// How many tiles read a key. Those beyond `named` work out which as they run.
    readers: usize,
    /// Any texts that are the name of a key such as `left`.
    words: BTreeSet<String>,
}

/// If any key will do, it is the space bar.
pub(crate) fn used_keys(world: &World) -> BTreeSet<String> {
    let (mut search, mut waits_for_a_key) = (Search::default(), false);
    let families = world.definitions().families();
    for &player in families.filter_map(|(family, _)| world.members(family).first()) {
        for script in world.scripts_of(player) {
            search.visit_block(&world.script(script).tiles);
            waits_for_a_key |= world.state(script).status == Status::KeyDown;
        }
    }
    let mut keys = if search.readers > search.named.len() { search.words } else { BTreeSet::new() };
    keys.extend(search.named.into_iter().filter(|name| key::unknown(name).is_none()));
    if keys.is_empty() && (waits_for_a_key || search.readers > 0) {
        keys.insert("space".to_owned());
    }
    keys
}

impl Search {
    fn visit_block(&mut self, block: &Block) {
        for line in block {
            for slot in line.slots() {
                slot.each(&mut |tile| self.visit(tile));
            }
            for inner in line.blocks() {
                self.visit_block(inner);
            }
        }
    }

    fn visit(&mut self, tile: &Expr) {
        self.readers += usize::from(reads_a_key(tile));
        match tile {
            Expr::Text(text) if key::WORDS.contains(&&**text) => {
                self.words.insert(text.clone());
            }
            Expr::Call { .. }
            | Expr::Binary { operator: Operator::Equal | Operator::NotEqual, .. } => {
                if let [reader, Expr::Text(name)] | [Expr::Text(name), reader] = tile.parts()[..]
                    && reads_a_key(reader)
                {
                    self.named.push(key::name(name).into_owned());
                }
            }
            _ => {}
        }
    }
}

fn reads_a_key(tile: &Expr) -> bool {
    let names_a_key = |id| tiles::get(id).names == Some(Referent::Key);
    matches!(tile, Expr::Member { name, .. } if tiles::named(name).is_some_and(names_a_key))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::format::read_project;

    #[test]
    fn a_key_is_found_however_it_is_asked_about() {
        for (status, line, expected) in [
            (
                "ticking",
                r#"print([key_is_down("A") or "up" == last_key, "left"])"#,
                &["a", "up"][..],
            ),
            ("ticking", r#"print(contains(["left", "right", "x"], last_key))"#, &["left", "right"]),
            ("key_down", "print(1)", &["space"]),
            ("ticking", r#"print("left")"#, &[]),
        ] {
            let script = json!({"name": "a", "status": status, "tiles": [line]});
            let json = json!({"ticktoys": 1, "players": [{"name": "World", "scripts": [script]}]});
            let world = read_project(json.to_string().as_bytes()).unwrap().document.present;
            assert_eq!(Vec::from_iter(used_keys(&world)), expected, "{line}");
        }
    }
}
