//! Changing a project's starter, holding a pupil to it, and readying a pupil's work for its tests.

mod handout;
mod merging;
mod renaming;
pub(crate) mod rules;
mod submission;
#[cfg(test)]
mod tests;

pub(crate) use handout::{in_pupils_names, taken_back};
pub(super) use renaming::Renaming;
pub(crate) use submission::Submission;

use super::{Edit, Gesture};
use crate::base::message;
use crate::model::{Document, Settings, Starter, World};

/// Gives a project a starter, changes it, or takes it away.
pub(crate) fn set(world: &World, starter: Option<Starter>) -> Gesture {
    Gesture::new(message!("gesture-starter"), vec![edit(world, starter)])
}

fn edit(world: &World, starter: Option<Starter>) -> Edit {
    let old = world.definitions().settings.clone();
    Edit::Settings(Settings { starter: starter.map(Into::into), ..old })
}

/// Drops the locks of players that have gone, so that no newcomer inherits one by its name.
pub(super) fn unlocking_of_absent(Document { present, start, .. }: &Document) -> Option<Edit> {
    let is_there = |name: &str| start.player_named(name).is_some();
    let mut starter =
        present.starter().filter(|it| !it.locked.iter().all(|it| is_there(it)))?.clone();
    starter.locked.retain(|name| is_there(name));
    Some(edit(present, Some(starter)))
}
