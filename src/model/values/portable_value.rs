//! Values that refer to players by name, and so outlive a world.

use super::{Text, Type};
use crate::base::{Color, Name};
use crate::model::ids::ScriptName;

/// A value that belongs to no world: it refers to players and scripts by name.
///
/// Files, traces and edits hold these, so no slotmap key outlives the world that issued it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PortableValue {
    Number(f64),
    Boolean(bool),
    Text(Text),
    Color(Color),
    Player(Option<Name>),
    Script(Option<ScriptName>),
    Picture(Option<Name>),
    List(Vec<PortableValue>),
}

impl PortableValue {
    pub(crate) fn type_of(&self) -> Type {
        match self {
            Self::Number(_) => Type::Number,
            Self::Boolean(_) => Type::Boolean,
            Self::Text(_) => Type::Text,
            Self::Color(_) => Type::Color,
            Self::Player(_) => Type::Player,
            Self::Script(_) => Type::Script,
            Self::Picture(_) => Type::Picture,
            Self::List(_) => Type::List,
        }
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> u64 {
        size_of::<Self>() as u64
            + match self {
                Self::Text(text) => text.bytes(),
                Self::List(items) => items.iter().map(Self::bytes).sum(),
                _ => 0,
            }
    }

    /// Calls `rename` on the name of each player that it mentions.
    pub(crate) fn rename_players(&mut self, rename: &impl Fn(&mut Name)) {
        match self {
            Self::Player(Some(player)) | Self::Script(Some(ScriptName { player, .. })) => {
                rename(player);
            }
            Self::List(items) => {
                for item in items {
                    item.rename_players(rename);
                }
            }
            _ => {}
        }
    }
}
