//! Leaves out of a file what its author has removed or replaced, so that sharing cannot leak it.
//!
//! The open project keeps it all. A picture whose name was mistyped in a tile is still there when
//! the tile is put right.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::Value as Json;

use crate::base::Name;
use crate::edit::pictures;
use crate::format::json::pretty::one_line;
use crate::model::{Document, Expr, Handout, NameKind, PlayerId, ScriptRef, Starter, Value, World};
use crate::syntax;

/// The project as its file has it. Whatever `test` mentions is kept.
pub(crate) fn without_leftovers<'a>(document: &'a Document, test: &str) -> Cow<'a, Document> {
    let attached = document.present.starter().into_iter().flat_map(|starter| &starter.tests);
    let attached = attached.map(|test| one_line(&Json::Object(test.stored.clone())));
    let tests: String = attached.chain([test.to_owned()]).collect();
    let definitions = document.present.definitions();
    let mut document = pruned(document, &tests, |picture| definitions.is_spare(picture));
    prune_handout(&mut document, &tests);
    document
}

fn pruned<'a>(
    document: &'a Document,
    tests: &str,
    is_spare: impl Fn(&Name) -> bool,
) -> Cow<'a, Document> {
    let mut document = Cow::Borrowed(document);
    empty_trash(&mut document, tests);
    drop_pictures(&mut document, |name| is_spare(name) || tests.contains(name.as_str()));
    drop_copy_numbers(&mut document);
    document
}

/// The teacher's start keeps what it needs itself, and the pictures that the file has anyway.
fn prune_handout(document: &mut Cow<'_, Document>, tests: &str) {
    let Some(starter) = document.present.starter() else { return };
    let Some(handout) = &starter.handout else { return };
    let whole = Document::starting_at(World::clone(&handout.start));
    let is_in_file = |name: &Name| {
        let [own, outer] =
            [&whole, &**document].map(|document| document.start.definitions().pictures.get(name));
        own.map(|picture| &picture.stored) == outer.map(|picture| &picture.stored)
    };
    if let Cow::Owned(Document { start, .. }) = pruned(&whole, tests, is_in_file) {
        let handout = Handout { start: Arc::new(start), renamed: handout.renamed.clone() };
        let starter = Starter { handout: Some(handout), ..Starter::clone(starter) };
        document.to_mut().set_starter(starter);
    }
}

fn worlds(Document { present, start, .. }: &Document) -> [&World; 2] {
    [present, start]
}

fn worlds_mut(Document { present, start, .. }: &mut Document) -> [&mut World; 2] {
    [present, start]
}

/// A tick empties the present's trash, but not before the next one, and never the start's.
fn empty_trash(document: &mut Cow<'_, Document>, tests: &str) {
    // Repeats, since a removed player may have held the only reference to another.
    while let unneeded = unneeded_players(document, tests)
        && !unneeded.is_empty()
    {
        let count = |document: &Document| worlds(document).map(|world| world.all_players().len());
        let before = count(document);
        for world in worlds_mut(document.to_mut()) {
            world.empty_trash(|_, name| !unneeded.contains(name));
        }
        // What is left is inside a player that is needed.
        if count(document) == before {
            break;
        }
    }
}

/// The erased players that nothing can bring back.
fn unneeded_players(document: &Document, tests: &str) -> BTreeSet<Name> {
    let mut unneeded = BTreeSet::new();
    for world in worlds(document) {
        let erased =
            world.all_players().iter().map(|&id| &world[id]).filter(|player| player.is_erased());
        unneeded.extend(
            erased.map(|player| player.name.clone()).filter(|name| !tests.contains(&**name)),
        );
    }
    if unneeded.is_empty() {
        return unneeded;
    }
    let mut keep = |name: &Name| _ = unneeded.remove(name);
    let Document { present, start, .. } = document;
    for name in present.starter().into_iter().flat_map(|starter| &starter.locked) {
        keep(name);
    }
    for world in worlds(document) {
        for id in world.on_stage() {
            keep(&world[id].name);
        }
        each_held_player(world, |id| keep(&world[id].name));
        for (id, family) in world.definitions().families() {
            if !world.members(id).is_empty() {
                for name in &syntax::named_players(world, id) {
                    keep(name);
                }
                for expr in &family.watching {
                    each_named_player(expr, &mut keep);
                }
            }
        }
    }
    // The start holds a player of each family of the present, or Reset would lose its scripts.
    for player in present.all_players().iter().map(|&id| &present[id]) {
        if let Some(&first) = start.members(player.family).first()
            && !unneeded.contains(&player.name)
        {
            unneeded.remove(&start[first].name);
        }
    }
    unneeded
}

fn each_held_player(world: &World, mut visit: impl FnMut(PlayerId)) {
    for call in world.queued_rests().flat_map(|(_, rest)| &rest.calls) {
        visit(call.player);
    }
    for value in world.live_values() {
        value.each_item(&mut |item| {
            if let Value::Player(Some(player)) | Value::Script(Some(ScriptRef { player, .. })) =
                item
            {
                visit(*player);
            }
        });
    }
}

fn each_named_player(expr: &Expr, visit: &mut impl FnMut(&Name)) {
    expr.each(&mut |part: &Expr| {
        if let Expr::Name(name, NameKind::Player) = part {
            visit(name);
        }
    });
}

fn drop_pictures(document: &mut Cow<'_, Document>, is_kept: impl Fn(&Name) -> bool) {
    let mut unused = pictures::unused(document);
    unused.retain(|name| !is_kept(name));
    if unused.is_empty() {
        return;
    }
    let Document { present, start, .. } = document.to_mut();
    present.edit_definitions(|definitions| {
        definitions.pictures.retain(|name, _| !unused.contains(name))
    });
    start.set_definitions(present.definitions().clone());
    for world in [present, start] {
        for id in world.all_players().to_vec() {
            world[id].wear.take_if(|wear| unused.contains(&wear.graphic));
        }
        world.recount_data();
    }
}

/// Copy numbers are keyed by the stem of a name, which could reveal that of a deleted player.
fn drop_copy_numbers(document: &mut Cow<'_, Document>) {
    let stems = worlds(document).into_iter().flat_map(|world| world.copy_numbers.keys());
    let mut unused: BTreeSet<_> = stems.cloned().collect();
    for world in worlds(document) {
        for &id in world.all_players() {
            unused.remove(world[id].name.stem());
        }
    }
    if !unused.is_empty() {
        for world in worlds_mut(document.to_mut()) {
            world.copy_numbers.retain(|stem, _| !unused.contains(stem));
        }
    }
}
