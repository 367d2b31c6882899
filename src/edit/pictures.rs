//! Finds the pictures that a project no longer needs, so that they do not pile up in its file.

use std::collections::BTreeSet;

use crate::base::Name;
use crate::model::{Document, Expr, Line, Value, World};
use crate::syntax::{self, Scope};

/// The pictures that are worn now, or would be after a Reset.
pub(super) fn worn(Document { present, start }: &Document) -> BTreeSet<Name> {
    let players = [present, start]
        .into_iter()
        .flat_map(|world| world.all_players().iter().map(move |&id| &world[id]));
    players.filter_map(|player| player.look.graphic.clone()).collect()
}

/// The pictures that nobody wears or names, among paintings and those that were `worn_before`.
/// Any other was put into the project to be chosen later.
pub(super) fn abandoned(document: &Document, worn_before: &BTreeSet<Name>) -> Vec<Name> {
    let worn = worn(document);
    (document.present.definitions().pictures.iter())
        .filter(|(name, picture)| picture.is_painted() || worn_before.contains(*name))
        .filter(|(name, _)| !worn.contains(*name) && !is_named(document, name))
        .map(|(name, _)| name.clone())
        .collect()
}

/// Whether a variable holds it, or a tile may ask for it.
pub(super) fn is_named(Document { present, start }: &Document, picture: &Name) -> bool {
    let in_variables = |world: &World| {
        let mut values = world.all_players().iter().flat_map(|&id| &world[id].variables);
        values.any(|value| holds(value, picture))
    };
    in_tiles(present, picture) || in_variables(present) || in_variables(start)
}

fn holds(value: &Value, picture: &Name) -> bool {
    match value {
        Value::Picture(name) => name.as_ref() == Some(picture),
        Value::List(list) => list.items().iter().any(|item| holds(item, picture)),
        _ => false,
    }
}

fn in_tiles(world: &World, picture: &Name) -> bool {
    let (mut in_value, mut in_broken_line) = (false, false);
    let mut note = |expr: &Expr| in_value |= may_ask_for(expr, picture);
    for (id, family) in world.definitions().families() {
        family.watching.iter().for_each(|expr| expr.each(&mut note));
        for (_, script) in family.live_scripts() {
            script.loose.iter().for_each(|expr| expr.each(&mut note));
            syntax::each_line(&mut Scope::new(world, id), &script.tiles, &mut |_, it| {
                it.slots.iter().for_each(|slot| slot.each(&mut note));
                in_broken_line |=
                    matches!(it.line, Line::Broken { text, .. } if text.contains(picture.as_str()));
            });
        }
    }
    in_value || in_broken_line
}

fn may_ask_for(expr: &Expr, picture: &Name) -> bool {
    match expr {
        Expr::Call { callee, arguments } if matches!(&**callee, Expr::Member { name, .. } if name.as_str() == "picture") =>
        {
            // A name that is worked out while running could be any.
            !matches!(arguments.as_slice(), [Expr::Text(name)] if Name::new(name) != *picture)
        }
        Expr::Broken { text, .. } => text.contains(picture.as_str()),
        _ => false,
    }
}
