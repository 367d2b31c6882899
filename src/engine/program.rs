//! The cache of a world's compiled scripts.

use std::collections::BTreeMap;

use super::code::Code;
use super::compile;
use crate::base::Name;
use crate::model::{FamilyId, ScriptId, ScriptRef, World};
use crate::syntax;

/// Every script of a world, compiled.
pub(super) struct Program {
    pub traces_tiles: bool,
    /// `None` where a script is deleted.
    codes: Vec<Option<Code>>,
    /// Where each family's scripts start in `codes`.
    starts: Vec<usize>,
    /// For each name, the families whose tiles refer to a player by it.
    referrers: BTreeMap<Name, Vec<FamilyId>>,
}

impl Program {
    pub(super) fn compile(world: &World, traces_tiles: bool) -> Self {
        let (mut codes, mut starts) = (Vec::new(), Vec::new());
        let mut referrers = BTreeMap::<_, Vec<_>>::new();
        for (id, family) in world.definitions().families() {
            let start = codes.len();
            starts.push(start);
            codes.resize_with(start + family.scripts.len(), || None);
            for (script, _) in family.live_scripts() {
                codes[start + script.index()] =
                    Some(compile::script(world, id, script, traces_tiles));
            }
            for name in syntax::named_players(world, id) {
                referrers.entry(name).or_default().push(id);
            }
        }
        Self { traces_tiles, codes, starts, referrers }
    }

    pub(super) fn script_count(&self) -> usize {
        self.codes.len()
    }

    /// A number below `script_count` that is the same for all siblings.
    #[inline]
    pub(super) fn index(&self, world: &World, script: ScriptRef) -> usize {
        self.index_in(world[script.player].family, script.script)
    }

    #[inline]
    pub(super) fn index_in(&self, family: FamilyId, script: ScriptId) -> usize {
        self.starts[family.index()] + script.index()
    }

    #[inline]
    pub(super) fn code(&self, index: usize) -> Option<&Code> {
        self.codes[index].as_ref()
    }

    /// Whether a script of any player refers to the player `name`. Compiled code holds the ids of
    /// such players, which is safe because they are never forgotten.
    pub(super) fn refers_to(&self, world: &World, name: &Name) -> bool {
        let has_members = |family: &FamilyId| !world.members(*family).is_empty();
        self.referrers.get(name).is_some_and(|families| families.iter().any(has_members))
    }
}
