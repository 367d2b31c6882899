//! Identifiers of players, scripts, variables and tiles.

use std::fmt;

use crate::base::Name;

slotmap::new_key_type! {
    /// A player within one world. Anything that outlives a tick or an edit holds a name instead.
    pub(crate) struct PlayerId;
}

macro_rules! index_types {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u32);

        impl $name {
            pub(crate) const fn at(index: usize) -> Self {
                Self(index as u32)
            }

            pub(crate) const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )+};
}

index_types!(FamilyId, ScriptId, VariableId);

/// A row of the tile table. It never reaches a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TileId(pub u16);

/// One player's script, within one world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScriptRef {
    pub player: PlayerId,
    pub script: ScriptId,
}

/// One player's script by name, as traces, files and edits refer to it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ScriptName {
    pub player: Name,
    pub script: Name,
}

impl fmt::Display for ScriptName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.player, self.script)
    }
}
