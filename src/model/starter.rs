use std::collections::BTreeSet;

use super::{Document, Extras, World};
use crate::base::Name;

/// What a teacher has set for whoever works on a project. No tick reads it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Starter {
    /// The project came from the teacher's own file, and has not been saved as a copy.
    pub is_original: bool,
    pub instructions: String,
    /// The permanent names of the tiles on offer, or `None` for all. Some may be of later releases.
    pub tiles: Option<BTreeSet<String>>,
    /// Players of the start state.
    pub locked: BTreeSet<Name>,
    pub tests: Vec<AttachedTest>,
    pub extras: Extras,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AttachedTest {
    pub title: String,
    /// Its other keys, as they are in the file.
    pub stored: Extras,
}

impl Starter {
    pub(crate) fn offers(&self, tile: &str) -> bool {
        self.tiles.as_ref().is_none_or(|tiles| tiles.contains(tile))
    }
}

impl World {
    pub(crate) fn starter(&self) -> Option<&Starter> {
        self.definitions().settings.starter.as_deref()
    }
}

impl Document {
    /// With the mark of a teacher's original put on or taken off, if it has a starter.
    pub(crate) fn marked_as_original(&self, is_original: bool) -> Self {
        let mut marked = self.clone();
        if let Some(old) = self.present.starter().filter(|it| it.is_original != is_original) {
            marked.set_starter(Starter { is_original, ..old.clone() });
        }
        marked
    }

    pub(crate) fn set_starter(&mut self, starter: Starter) {
        self.present.define(|it| it.settings.starter = Some(starter.into()));
        self.start.adopt(self.present.definitions().clone());
    }
}
