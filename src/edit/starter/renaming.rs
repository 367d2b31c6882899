//! A starter's locks and tests follow a rename, as tiles do.

use serde_json::Value as Json;

use super::handout::note_rename;
use crate::base::Name;
use crate::edit::Edit;
use crate::model::{Extras, FamilyId, World};
use crate::syntax::{self, Standing};

pub(in crate::edit) struct Renaming<'a> {
    pub world: &'a World,
    /// Whose variable or script it is. `None` where a player is renamed.
    pub owner: Option<FamilyId>,
    pub old: &'a Name,
    pub new: &'a Name,
}

impl Renaming<'_> {
    /// Gives nothing if the starter does not mention the name.
    pub(in crate::edit) fn in_starter(&self) -> Option<Edit> {
        let old = self.world.starter()?;
        let mut starter = old.clone();
        if self.owner.is_none() && starter.locked.remove(self.old) {
            starter.locked.insert(self.new.clone());
        }
        match &mut starter.handout {
            // A pupil's tests stay as the teacher's file has them, and follow when they are run.
            Some(handout) => note_rename(handout, self.world, self.owner, [self.old, self.new]),
            None => starter.tests.iter_mut().for_each(|test| self.in_object(&mut test.stored)),
        }
        (starter != *old).then(|| super::edit(self.world, Some(starter)))
    }

    fn in_object(&self, object: &mut Extras) {
        let of = object.get("of").and_then(Json::as_str).unwrap_or_default().to_owned();
        for (key, value) in object {
            match (key.to_lowercase().as_str(), value) {
                ("values", Json::Object(values)) => {
                    values.values_mut().for_each(|it| self.inside(it));
                    let entries = std::mem::take(values).into_iter();
                    *values = entries.map(|(text, value)| (self.in_text(&text), value)).collect();
                }
                ("run", value) => each_text(value, &|text| Some(self.in_text(text))),
                ("ran" | "faults", value) => each_text(value, &|text| self.in_script_name(text)),
                ("requests", value) => each_text(value, &|text| self.in_request(text)),
                ("hold" | "player" | "of", value) => each_text(value, &|it| self.of_player(it)),
                ("script", value) => each_text(value, &|name| self.of_member(&of, name)),
                (_, value) => self.inside(value),
            }
        }
    }

    fn inside(&self, json: &mut Json) {
        match json {
            Json::Array(items) => items.iter_mut().for_each(|item| self.inside(item)),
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

    /// Script text, which a test reads as the World.
    fn in_text(&self, text: &str) -> String {
        let root = &self.world[self.world.root()].name;
        syntax::with_names_replaced(text, |standing, name| {
            let new = match standing {
                Standing::Alone => self.of_player(name).or_else(|| self.of_member(root, name)),
                Standing::After(player) => self.of_member(player, name),
            };
            new.map(|_| self.new.clone())
        })
    }

    /// `Car.drive`, where either name may hold dots of its own.
    fn in_script_name(&self, text: &str) -> Option<String> {
        text.match_indices('.').find_map(|(at, _)| {
            let (player, script) = (&text[..at], &text[at + 1..]);
            let of_player = self.of_player(player).map(|new| format!("{new}.{script}"));
            of_player.or_else(|| Some(format!("{player}.{}", self.of_member(player, script)?)))
        })
    }

    /// `start Car.drive`, or `do_after Car.drive 5`.
    fn in_request(&self, text: &str) -> Option<String> {
        let (verb, rest) = text.split_once(' ')?;
        let end = rest.rfind(' ').filter(|_| verb == "do_after").unwrap_or(rest.len());
        Some(format!("{verb} {}{}", self.in_script_name(&rest[..end])?, &rest[end..]))
    }
}

/// Changes a text, or each in a list.
fn each_text(json: &mut Json, change: &dyn Fn(&str) -> Option<String>) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(|item| each_text(item, change)),
        Json::String(text) => change(text).into_iter().for_each(|new| *text = new),
        _ => {}
    }
}
