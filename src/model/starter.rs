use std::collections::BTreeSet;

use super::Extras;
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
