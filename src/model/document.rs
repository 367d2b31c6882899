//! A whole project: its present state, its start and its plots.

use super::definitions::{AttachedTest, Starter};
use super::ids::FamilyId;
use super::series::Plots;
use super::state::World;

/// Everything that a file holds.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub present: World,
    /// What Reset goes back to. It has the same definitions as the present.
    pub start: World,
    /// The points of the run that led to the present.
    pub plots: Plots,
}

impl Document {
    /// A project whose start is its present.
    pub(crate) fn starting_at(present: World) -> Self {
        Self { start: present.clone(), present, plots: Plots::new() }
    }

    /// Whether a name is in use now, or would be after a Reset.
    pub(crate) fn has_player_named(&self, name: &str) -> bool {
        self.present.player_named(name).or(self.start.player_named(name)).is_some()
    }

    /// Whether a family has a player now, or would have after a Reset.
    pub(crate) fn has_members(&self, family: FamilyId) -> bool {
        !self.present.members(family).is_empty() || !self.start.members(family).is_empty()
    }

    /// A copy whose starter, if it has one, has the given `is_original`.
    pub(crate) fn marked_as_original(&self, is_original: bool) -> Self {
        let mut marked = self.clone();
        if let Some(old) =
            self.present.starter().filter(|starter| starter.is_original != is_original)
        {
            marked.set_starter(Starter { is_original, ..old.clone() });
        }
        marked
    }

    pub(crate) fn set_starter(&mut self, starter: Starter) {
        self.present
            .edit_definitions(|definitions| definitions.settings.starter = Some(starter.into()));
        self.start.set_definitions(self.present.definitions().clone());
    }
}

impl World {
    pub(crate) fn starter(&self) -> Option<&Starter> {
        self.definitions().settings.starter.as_deref()
    }

    /// The name that the pupil has given in this copy of a starter.
    pub(crate) fn pupil(&self) -> Option<&str> {
        Some(self.starter()?.pupil.as_ref()?.as_str())
    }

    /// The teacher's start, with the locks of this one's starter and these tests.
    pub(crate) fn as_handed_out(&self, tests: Vec<AttachedTest>) -> Self {
        let handout = self.starter().and_then(|starter| starter.handout.as_ref());
        let locked = self.starter().map(|starter| starter.locked.clone()).unwrap_or_default();
        let mut world = handout.map_or(self, |handout| &handout.start).clone();
        let starter = Starter { locked, tests, ..Starter::default() };
        world.edit_definitions(|definitions| definitions.settings.starter = Some(starter.into()));
        world
    }
}
