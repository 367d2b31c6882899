//! Every picture and sound of a project, with its uses.

use std::collections::{BTreeMap, BTreeSet};

use super::references::{self, MediaKind, Pattern, User};
use crate::base::Name;
use crate::model::{Document, World};

/// The most players that are listed for one picture, since a crowd may share it.
const MOST_PLAYERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MediaUse {
    /// The name is worked out as the project runs, so it may be this one or not.
    pub is_uncertain: bool,
    pub user: User,
}

/// Those with no use cannot be reached, now or after a Reset.
pub(crate) fn media_uses(
    document: &Document,
    kind: MediaKind,
) -> BTreeMap<Name, BTreeSet<MediaUse>> {
    let definitions = document.present.definitions();
    let names: Vec<_> = match kind {
        MediaKind::Picture => definitions.pictures.keys().collect(),
        MediaKind::Sound => definitions.sounds.keys().collect(),
    };
    let mut found = Found(names.into_iter().map(|name| (name.clone(), BTreeSet::new())).collect());
    match kind {
        MediaKind::Picture => {
            found.note_pictures_of_players(document);
            references::each_held_picture(document, &mut |it, user| {
                found.note_one_of_many(it, user)
            });
        }
        MediaKind::Sound => {
            found.note_usual_sounds(&document.present);
            found.note_usual_sounds(&document.start);
        }
    }
    references::each_in_tiles(document, kind, &mut |pattern, user| found.note(&pattern, user));
    for test in document.present.starter().into_iter().flat_map(|starter| &starter.tests) {
        let text = serde_json::Value::Object(test.stored.clone()).to_string();
        found.note(&Pattern::Within(text), &|| User::Test);
    }
    found.0
}

struct Found(BTreeMap<Name, BTreeSet<MediaUse>>);

impl Found {
    fn note(&mut self, pattern: &Pattern, user: &dyn Fn() -> User) {
        let add = |uses: &mut BTreeSet<_>, is_uncertain| {
            uses.insert(MediaUse { is_uncertain, user: user() });
        };
        match pattern {
            Pattern::Exact(name) => self.0.get_mut(name).map_or((), |uses| add(uses, false)),
            _ => {
                for (_, uses) in self.0.iter_mut().filter(|(name, _)| pattern.matches(name)) {
                    add(uses, true);
                }
            }
        }
    }

    fn note_one_of_many(&mut self, pattern: Pattern, user: &dyn Fn() -> User) {
        let is_full = |name| self.0.get(name).is_some_and(|uses| uses.len() >= MOST_PLAYERS);
        if !matches!(&pattern, Pattern::Exact(name) if is_full(name)) {
            self.note(&pattern, user);
        }
    }

    fn note_pictures_of_players(&mut self, Document { present, start, .. }: &Document) {
        let has = |world: &World, player: &Name, picture: &Name| {
            let found = world.player_named(player).map(|id| &world[id]);
            found.is_some_and(|it| {
                !it.is_erased() && it.properties.pictures().any(|own| own == picture)
            })
        };
        for (world, other, is_start) in [(present, start, false), (start, present, true)] {
            for player in world.all_players().iter().map(|&id| &world[id]) {
                for picture in player.properties.pictures() {
                    let is_now_on_stage = !is_start && !player.is_erased();
                    // Then the other world lists this player.
                    if !is_now_on_stage && has(other, &player.name, picture) {
                        continue;
                    }
                    let user = if player.is_erased() {
                        User::Erased
                    } else if is_start {
                        User::AtStart
                    } else if player.properties.graphic.as_ref() == Some(picture) {
                        User::Wearer
                    } else {
                        User::Owner
                    };
                    self.note_one_of_many(Pattern::Exact(picture.clone()), &|| {
                        user(player.name.clone())
                    });
                }
            }
        }
    }

    fn note_usual_sounds(&mut self, world: &World) {
        for player in world.all_players().iter().map(|&id| &world[id]) {
            if let Some(sound) = player.properties.usual_sound.clone() {
                self.note_one_of_many(Pattern::Exact(sound), &|| {
                    User::UsualSound(player.name.clone())
                });
            }
        }
    }
}
