//! Which of its pictures a project still needs.

use std::collections::BTreeSet;

use crate::base::Name;
use crate::model::{Document, Expr, Line, Value, World};
use crate::syntax::{self, Scope};
use crate::tiles::KnownTile;

/// The pictures that players show or have as costumes, now or after a Reset.
pub(in crate::edit) fn shown(Document { present, start, .. }: &Document) -> BTreeSet<Name> {
    let players = [present, start]
        .into_iter()
        .flat_map(|world| world.all_players().iter().map(move |&id| &world[id]));
    players.flat_map(|player| player.properties.pictures()).cloned().collect()
}

/// The pictures that no player has, no variable holds and no tile may ask for.
pub(crate) fn unused(document: &Document) -> BTreeSet<Name> {
    let mut unused: BTreeSet<_> = document.present.definitions().pictures.keys().cloned().collect();
    if !unused.is_empty() {
        unused = &unused - &shown(document);
    }
    if !unused.is_empty() {
        let references = PictureReferences::of(document);
        unused.retain(|name| !references.include(name));
    }
    unused
}

/// The unused pictures that are paintings, or that were in `shown_before`.
pub(in crate::edit) fn abandoned(document: &Document, shown_before: &BTreeSet<Name>) -> Vec<Name> {
    let pictures = &document.present.definitions().pictures;
    let is_abandoned = |name: &Name| pictures[name].is_painted() || shown_before.contains(name);
    unused(document).into_iter().filter(is_abandoned).collect()
}

/// Whether a variable holds the picture, or a tile may ask for it.
pub(in crate::edit) fn is_named(document: &Document, picture: &Name) -> bool {
    PictureReferences::of(document).include(picture)
}

/// How variables and tiles refer to pictures.
#[derive(Default)]
struct PictureReferences {
    names: BTreeSet<Name>,
    /// The known start of each name that is computed at run time.
    prefixes: BTreeSet<Name>,
    broken_tiles: Vec<String>,
}

impl PictureReferences {
    fn of(document: &Document) -> Self {
        let Document { present, start, .. } = document;
        let mut references = Self::default();
        references.note_variables(present);
        references.note_variables(start);
        for (id, family) in present.definitions().families() {
            if !document.has_members(id) {
                continue;
            }
            for value in &family.watching {
                references.note_tiles(value);
            }
            for (_, script) in family.live_scripts() {
                for value in &script.loose {
                    references.note_tiles(value);
                }
                syntax::each_line(
                    &mut Scope::new(present, id),
                    &script.tiles,
                    &mut |_, visited| {
                        for slot in visited.slots {
                            references.note_tiles(slot);
                        }
                        if let Some(list) = visited.line.new_costumes() {
                            references.note_texts(list);
                        }
                        if let Line::Broken { text, .. } = visited.line {
                            references.broken_tiles.push(text.to_string());
                        }
                    },
                );
            }
        }
        references
    }

    fn include(&self, picture: &Name) -> bool {
        self.names.contains(picture)
            || self.prefixes.iter().any(|prefix| picture.starts_with(prefix.as_str()))
            || self.broken_tiles.iter().any(|text| text.contains(picture.as_str()))
    }

    fn note_variables(&mut self, world: &World) {
        for value in world.live_values() {
            value.each_item(&mut |item| {
                if let Value::Picture(Some(name)) = item {
                    self.names.insert(name.clone());
                }
            });
        }
    }

    fn note_texts(&mut self, outermost: &Expr) {
        outermost.each(&mut |expr: &Expr| {
            if let Expr::Text(name) = expr {
                self.names.insert(Name::new(name));
            }
        });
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
