//! A script's definition.

use super::Extras;
use crate::base::Name;
use crate::model::ast::{Block, Expr, Line};
use crate::model::values::Slot;

/// A script's definition, which siblings share.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Script {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    /// The type of its answer, where it declares one.
    pub returns: Option<Slot>,
    pub tiles: Block,
    /// Value tiles that lie beside the script and do not run.
    pub loose: Vec<Expr>,
    pub extras: Extras,
    /// See [`Family`](super::Family).
    pub is_deleted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parameter {
    pub name: Name,
    pub slot: Slot,
    pub extras: Extras,
}

impl Script {
    pub(crate) fn new(name: Name, tiles: Block) -> Self {
        Self {
            name,
            parameters: Vec::new(),
            returns: None,
            tiles,
            loose: Vec::new(),
            extras: Extras::new(),
            is_deleted: false,
        }
    }

    /// Whether the script declares a return type, or has a tile that returns a value.
    pub(crate) fn answers(&self) -> bool {
        fn has_answer(line: &Line) -> bool {
            matches!(line, Line::Return(Some(_)))
                || line.blocks().into_iter().flatten().any(has_answer)
        }
        self.returns.is_some() || self.tiles.iter().any(has_answer)
    }
}
