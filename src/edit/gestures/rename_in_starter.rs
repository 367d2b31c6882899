//! Applies a rename to a starter's locks, tests and handout.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use crate::base::Name;
use crate::edit::ops::Edit;
use crate::keys::{Key, action, expect, tag, test};
use crate::model::{Extras, FamilyId, Handout, OriginalName, World};
use crate::syntax::{self, NamePosition};

pub(super) struct Renaming<'a> {
    pub world: &'a World,
    /// Whose variable or script it is. `None` where a player is renamed.
    pub owner: Option<FamilyId>,
    pub old: &'a Name,
    pub new: &'a Name,
}

impl Renaming<'_> {
    /// Returns `None` if the starter does not mention the name.
    pub(super) fn in_starter(&self) -> Option<Edit> {
        let old = self.world.starter()?;
        let mut starter = old.clone();
        if self.owner.is_none() && starter.locked.remove(self.old) {
            starter.locked.insert(self.new.clone());
        }
        match &mut starter.handout {
            // A pupil's tests keep the teacher's names, and are renamed when they are run.
            Some(handout) => note_rename(handout, self.world, self.owner, [self.old, self.new]),
            None => {
                for test in &mut starter.tests {
                    self.in_object(&mut test.stored);
                }
            }
        }
        (starter != *old).then(|| Edit::starter(self.world, Some(starter)))
    }

    fn in_object(&self, object: &mut Extras) {
        let of = tag::OF.find_in(object).and_then(Json::as_str).unwrap_or_default().to_owned();
        for (written, value) in object {
            let is = |keys: &[Key]| keys.iter().any(|key| key.is(written));
            match value {
                Json::Object(values) if is(&[expect::VALUES]) => {
                    for value in values.values_mut() {
                        self.inside(value);
                    }
                    let entries = std::mem::take(values).into_iter();
                    *values = entries.map(|(text, value)| (self.in_text(&text), value)).collect();
                }
                _ if is(&[action::RUN, test::GOAL]) => {
                    each_text(value, &|text| Some(self.in_text(text)))
                }
                _ if is(&[expect::RAN, expect::FAULTS]) => {
                    each_text(value, &|text| self.in_script_name(text));
                }
                _ if is(&[expect::REQUESTS]) => each_text(value, &|text| self.in_request(text)),
                _ if is(&[action::HOLD, tag::PLAYER, tag::OF]) => {
                    each_text(value, &|name| self.of_player(name));
                }
                _ if is(&[tag::SCRIPT]) => each_text(value, &|name| self.of_member(&of, name)),
                _ => self.inside(value),
            }
        }
    }

    fn inside(&self, json: &mut Json) {
        match json {
            Json::Array(items) => {
                for item in items {
                    self.inside(item);
                }
            }
            Json::Object(object) => self.in_object(object),
            _ => {}
        }
    }

    fn of_player(&self, name: &str) -> Option<String> {
        (self.owner.is_none() && name == &**self.old).then(|| self.new.to_string())
    }

    fn of_member(&self, player: &str, name: &str) -> Option<String> {
        let family = self.world[self.world.player_named(player)?].family;
        (self.owner == Some(family) && name == &**self.old).then(|| self.new.to_string())
    }

    /// Renames within script text, which a test evaluates as the World.
    fn in_text(&self, text: &str) -> String {
        let root = &self.world[self.world.root()].name;
        syntax::with_names_replaced(text, |position, name| {
            let new = match position {
                NamePosition::Alone => self.of_player(name).or_else(|| self.of_member(root, name)),
                NamePosition::After(player) => self.of_member(player, name),
            };
            new.map(|_| self.new.clone())
        })
    }

    /// Renames within `Car.drive`, where either name may hold dots of its own.
    fn in_script_name(&self, text: &str) -> Option<String> {
        text.match_indices('.').find_map(|(at, _)| {
            let (player, script) = (&text[..at], &text[at + 1..]);
            let of_player = self.of_player(player).map(|new| format!("{new}.{script}"));
            of_player.or_else(|| Some(format!("{player}.{}", self.of_member(player, script)?)))
        })
    }

    /// Renames within `start Car.drive` or `do_after Car.drive 5`.
    fn in_request(&self, text: &str) -> Option<String> {
        let (verb, rest) = text.split_once(' ')?;
        let end =
            rest.rfind(' ').filter(|_| matches!(verb, "do_after" | "wait")).unwrap_or(rest.len());
        Some(format!("{verb} {}{}", self.in_script_name(&rest[..end])?, &rest[end..]))
    }
}

/// Changes a text, or each in a list.
fn each_text(json: &mut Json, change: &dyn Fn(&str) -> Option<String>) {
    match json {
        Json::Array(items) => {
            for item in items {
                each_text(item, change);
            }
        }
        Json::String(text) if let Some(new) = change(text) => *text = new,
        _ => {}
    }
}

/// Notes in the handout that a pupil has renamed a player of `world`, or a name of `owner`.
fn note_rename(
    handout: &mut Handout,
    world: &World,
    owner: Option<FamilyId>,
    [old, new]: [&Name; 2],
) {
    let scope = match owner {
        None => players_of(&handout.start).collect(),
        Some(family) => own_names_of(handout, world, family),
    };
    let [renamed, deleted] = [old, new].map(|name| {
        Vec::from_iter(scope.iter().filter(|original| handout.name_now(original) == name).cloned())
    });
    if renamed.is_empty() {
        return;
    }
    // Whatever had the new name has been deleted. Tests bring it back, so it needs a spare name.
    let is_taken = |name: &str| {
        scope.iter().any(|original| **handout.name_now(original) == *name)
            || match owner {
                None => world.player_named(name).is_some(),
                Some(family) => world.definitions().own(family, name).is_some(),
            }
    };
    let spare = new.or_numbered(is_taken);
    handout.renamed.extend(deleted.into_iter().map(|original| (original, spare.clone())));
    handout.renamed.extend(renamed.into_iter().map(|original| (original, new.clone())));
    handout.renamed.retain(|original, now| original.name != *now);
}

fn players_of(world: &World) -> impl Iterator<Item = OriginalName> {
    world.all_players().iter().map(|&id| OriginalName::of_player(&world[id].name))
}

/// The variables and scripts that the players of a family were handed out with.
fn own_names_of(handout: &Handout, world: &World, family: FamilyId) -> BTreeSet<OriginalName> {
    let start = &*handout.start;
    let is_in_family = |name| {
        let now = world.player_named(handout.name_now(&OriginalName::of_player(name)));
        now.is_some_and(|id| world[id].family == family)
    };
    let players = start.all_players().iter().map(|&id| &start[id]);
    let families: BTreeSet<_> =
        players.filter(|player| is_in_family(&player.name)).map(|player| player.family).collect();
    let names = families.into_iter().flat_map(|family| {
        let of = &start[start.members(family)[0]].name;
        let own = start.definitions()[family].own_names();
        own.map(|(name, _)| OriginalName { of: Some(of.clone()), name: name.clone() })
    });
    names.collect()
}
