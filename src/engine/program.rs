//! The cache of a world's compiled scripts.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::code::{Code, CodeId};
use super::compile::{Context, has_waiting_tile};
use crate::base::Name;
use crate::model::{Block, FamilyId, ScriptId, World};
use crate::syntax;

/// Every script of a world, compiled.
pub(super) struct Program {
    pub traces_tiles: bool,
    has_waits: bool,
    layout: Layout,
    codes: Vec<Code>,
    /// For each name, the families whose tiles refer to a player by it.
    referrers: BTreeMap<Name, Vec<FamilyId>>,
}

/// Numbers the scripts of all families.
pub(super) struct Layout {
    /// The number of each family's first script.
    starts: Vec<u32>,
}

impl Layout {
    fn of(world: &World) -> Self {
        let counts = world.definitions().families().map(|(_, family)| family.scripts.len() as u32);
        Self {
            starts: counts
                .scan(0, |sum, count| Some(std::mem::replace(sum, *sum + count)))
                .collect(),
        }
    }

    #[inline]
    pub(super) fn id(&self, family: FamilyId, script: ScriptId) -> CodeId {
        CodeId(self.starts[family.index()] + script.index() as u32)
    }
}

impl Program {
    pub(super) fn compile(world: &World, traces_tiles: bool) -> Self {
        let (layout, mut codes) = (Layout::of(world), Vec::new());
        let mut scripts = world.definitions().families().flat_map(|(_, family)| &family.scripts);
        let has_waits = scripts.any(|script| !script.is_deleted && has_waiting_tile(&script.tiles));
        let context = Context { world, layout: &layout, traces_tiles, has_waits };
        let mut referrers = BTreeMap::<_, Vec<_>>::new();
        for (id, family) in world.definitions().families() {
            for (index, script) in family.scripts.iter().enumerate() {
                codes.push(match script.is_deleted {
                    true => {
                        Code { id: CodeId(codes.len() as u32), is_deleted: true, ..Code::new() }
                    }
                    false => context.script(id, ScriptId::at(index)),
                });
            }
            for name in syntax::named_players(world, id) {
                referrers.entry(name).or_default().push(id);
            }
        }
        Self { traces_tiles, has_waits, layout, codes, referrers }
    }

    /// Compiles immediate lines, which may call this program's scripts.
    pub(super) fn compile_lines(&self, world: &World, family: FamilyId, lines: Arc<Block>) -> Code {
        let Self { traces_tiles, has_waits, ref layout, .. } = *self;
        Context { world, layout, traces_tiles, has_waits }.lines(family, lines)
    }

    pub(super) fn script_count(&self) -> usize {
        self.codes.len()
    }

    #[inline]
    pub(super) fn script(&self, family: FamilyId, script: ScriptId) -> &Code {
        &self.codes[self.layout.id(family, script).0 as usize]
    }

    /// `None` for [`CodeId::IMMEDIATE`].
    #[inline(always)]
    pub(super) fn code(&self, id: CodeId) -> Option<&Code> {
        self.codes.get(id.0 as usize)
    }

    /// Whether a script of any player refers to the player `name`. Compiled code holds the ids of
    /// such players, which is safe because they are never forgotten.
    pub(super) fn refers_to(&self, world: &World, name: &Name) -> bool {
        let has_members = |family: &FamilyId| !world.members(*family).is_empty();
        self.referrers.get(name).is_some_and(|families| families.iter().any(has_members))
    }
}
