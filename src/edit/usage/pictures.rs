//! Which of its pictures a project still needs.

use std::collections::BTreeSet;

use super::references::{self, MediaKind, Pattern, User};
use crate::base::Name;
use crate::model::Document;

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
    uncertain: BTreeSet<Pattern>,
}

impl PictureReferences {
    fn of(document: &Document) -> Self {
        let mut found = Self::default();
        let mut note = |pattern, _: &dyn Fn() -> User| match pattern {
            Pattern::Exact(name) => _ = found.names.insert(name),
            _ => _ = found.uncertain.insert(pattern),
        };
        references::each_held_picture(document, &mut note);
        references::each_in_tiles(document, MediaKind::Picture, &mut note);
        found
    }

    fn include(&self, picture: &Name) -> bool {
        self.names.contains(picture) || self.uncertain.iter().any(|it| it.matches(picture))
    }
}
