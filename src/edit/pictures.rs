//! Which of its pictures a project still needs.

use std::collections::BTreeSet;

use crate::base::Name;
use crate::model::{Document, Expr, Line, Value, World};
use crate::syntax::{self, Scope};
use crate::tiles::KnownTile;

/// The pictures that are worn now, or would be after a Reset.
pub(super) fn worn(Document { present, start, .. }: &Document) -> BTreeSet<Name> {
    let players = [present, start]
        .into_iter()
        .flat_map(|world| world.all_players().iter().map(move |&id| &world[id]));
    players.filter_map(|player| player.properties.graphic.clone()).collect()
}

/// The pictures that nobody wears, no variable holds and no tile may ask for.
pub(crate) fn unused(document: &Document) -> BTreeSet<Name> {
    let mut unused: BTreeSet<_> = document.present.definitions().pictures.keys().cloned().collect();
    if !unused.is_empty() {
        unused = &unused - &worn(document);
    }
    if !unused.is_empty() {
        let references = References::of(document);
        unused.retain(|name| !references.include(name));
    }
    unused
}

/// The unused pictures among paintings and those that were `worn_before`.
pub(super) fn abandoned(document: &Document, worn_before: &BTreeSet<Name>) -> Vec<Name> {
    let pictures = &document.present.definitions().pictures;
    let is_abandoned = |name: &Name| pictures[name].is_painted() || worn_before.contains(name);
    unused(document).into_iter().filter(is_abandoned).collect()
}

/// Whether a variable holds it, or a tile may ask for it.
pub(super) fn is_named(document: &Document, picture: &Name) -> bool {
    References::of(document).include(picture)
}

/// How variables and tiles refer to pictures.
#[derive(Default)]
struct References {
    names: BTreeSet<Name>,
    /// What each name that is worked out while running is known to start with.
    prefixes: BTreeSet<Name>,
    broken_tiles: Vec<String>,
}

impl References {
    fn of(Document { present, start, .. }: &Document) -> Self {
        let mut references = Self::default();
        references.note_variables(present);
        references.note_variables(start);
        for (id, family) in present.definitions().families() {
            if present.members(id).is_empty() && start.members(id).is_empty() {
                continue;
            }
            family.watching.iter().for_each(|it| references.note_tiles(it));
            for (_, script) in family.live_scripts() {
                script.loose.iter().for_each(|it| references.note_tiles(it));
                syntax::each_line(&mut Scope::new(present, id), &script.tiles, &mut |_, it| {
                    it.slots.iter().for_each(|slot| references.note_tiles(slot));
                    if let Line::Broken { text, .. } = it.line {
                        references.broken_tiles.push(text.to_string());
                    }
                });
            }
        }
        references
    }

    fn include(&self, picture: &Name) -> bool {
        self.names.contains(picture)
            || self.prefixes.iter().any(|it| picture.starts_with(it.as_str()))
            || self.broken_tiles.iter().any(|it| it.contains(picture.as_str()))
    }

    fn note_variables(&mut self, world: &World) {
        for value in world.all_players().iter().flat_map(|&id| world.live_values(id)) {
            value.each_item(&mut |item| {
                if let Value::Picture(Some(name)) = item {
                    self.names.insert(name.clone());
                }
            });
        }
    }

    fn note_tiles(&mut self, outermost: &Expr) {
        outermost.each(&mut |expr: &Expr| match (expr, arguments_of(KnownTile::Picture, expr)) {
            (_, Some([Expr::Text(name)])) => _ = self.names.insert(Name::new(name)),
            (_, Some([name])) => _ = self.prefixes.insert(Name::new(known_prefix(name))),
            (Expr::Broken { text, .. }, _) => self.broken_tiles.push(text.to_string()),
            _ => {}
        });
    }
}

fn known_prefix(text: &Expr) -> &str {
    match (text, arguments_of(KnownTile::Join, text)) {
        (Expr::Text(text), _) => text,
        (_, Some([first, ..])) => known_prefix(first),
        _ => "",
    }
}

/// The arguments of `expr`, if it may be a call of `wanted`.
fn arguments_of(wanted: KnownTile, expr: &Expr) -> Option<&[Expr]> {
    let (tile, arguments) = expr.possible_builtin_call()?;
    tile.is(wanted).then_some(arguments)
}
