//! A teacher's instructions, locks and tests.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use super::{Extras, Settings};
use crate::base::{Name, characters, keyword_enum, limits};
use crate::model::state::World;

/// What a teacher has set for whoever works on a project. No tick reads it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Starter {
    /// The project came from the teacher's own file, and has not been saved as a copy.
    pub is_original: bool,
    /// Whose copy it is. An original has none.
    pub pupil: Option<PupilName>,
    pub instructions: String,
    /// The permanent names of the tiles on offer, or `None` for all. Some may be of later releases.
    pub tiles: Option<BTreeSet<String>>,
    /// Players of the start state.
    pub locked: BTreeSet<Name>,
    /// The tests use the names in `handout`, if there is one.
    pub tests: Vec<AttachedTest>,
    /// `None` where there are no tests, and while the teacher is at work.
    pub handout: Option<Handout>,
    pub extras: Extras,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct AttachedTest {
    pub title: String,
    /// Its other keys, as they are in the file.
    pub stored: Extras,
}

keyword_enum! {
    /// When a goal's condition must be true: after some tick, after every tick, or after the last.
    When { Within = "within", Always = "always", AtEnd = "at_end", }
}

/// One short line that is not blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PupilName(String);

impl PupilName {
    /// Tidies what was typed. `None` if nothing is left.
    pub(crate) fn new(typed: &str) -> Option<Self> {
        let words = typed.split(|it: char| it.is_whitespace() || it.is_control());
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let name = characters::truncated(&line, limits::PUPIL_NAME_CHARACTERS).trim_end();
        (!name.is_empty()).then(|| Self(name.to_owned()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// The start as the teacher handed it out, which tests run from.
#[derive(Clone)]
pub(crate) struct Handout {
    /// This world has definitions of its own, with no starter and no sounds.
    pub start: Arc<World>,
    /// What the pupil calls things now, where that differs.
    pub renamed: BTreeMap<OriginalName, Name>,
}

/// A player, a variable or a script of a handout.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct OriginalName {
    /// For a variable or a script, the first sibling that has it. `None` for a player.
    pub of: Option<Name>,
    pub name: Name,
}

impl OriginalName {
    pub(crate) fn of_player(name: &Name) -> Self {
        Self { of: None, name: name.clone() }
    }
}

impl Handout {
    pub(crate) fn of(start: &World) -> Self {
        let mut start = start.clone();
        start.edit_definitions(|definitions| {
            let Settings { ticks_per_second, seed, .. } = definitions.settings;
            definitions.settings = Settings { ticks_per_second, seed, ..Settings::default() };
            definitions.sounds.clear();
        });
        Self { start: Arc::new(start), renamed: BTreeMap::new() }
    }

    pub(crate) fn name_now<'a>(&'a self, original: &'a OriginalName) -> &'a Name {
        self.renamed.get(original).unwrap_or(&original.name)
    }
}

/// A handout's start never changes, so it is enough to ask whether it is the same one.
impl PartialEq for Handout {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.start, &other.start) && self.renamed == other.renamed
    }
}

/// Without the start, whose keys and hash order differ between equal worlds.
impl fmt::Debug for Handout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Handout").field("renamed", &self.renamed).finish_non_exhaustive()
    }
}

impl Starter {
    /// The starter as a pupil gets it, with `start` as its handout.
    pub(crate) fn handed_out_at(self, start: &World) -> Self {
        Self { handout: (!self.tests.is_empty()).then(|| Handout::of(start)), ..self }
    }

    pub(crate) fn offers(&self, tile: &str) -> bool {
        self.tiles.as_ref().is_none_or(|tiles| tiles.contains(tile))
    }
}
