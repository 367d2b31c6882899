//! The compiled form of a script: register code, shared by all siblings.
//!
//! A frame has two banks of registers. Whatever the compiler knows to be a number is kept unboxed
//! in one, and any other value in the other.

mod op;
mod operand;
mod resume;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) use op::*;
pub(super) use operand::*;
pub(super) use resume::*;

use super::report::TracedLine;
use crate::base::Name;
use crate::model::{Block, ScriptId, Slot, Value};

pub(super) struct Code {
    pub id: CodeId,
    /// `None` for immediate lines.
    pub script: Option<ScriptId>,
    /// The immediate lines, if it is not a script.
    pub lines: Option<Arc<Block>>,
    pub is_deleted: bool,
    pub parameters: Vec<Parameter>,
    pub returns: Option<Slot>,
    /// How many registers a frame needs: parameters first, then locals and temporaries.
    pub size: RegisterCounts,
    pub instructions: Vec<Instruction>,
    /// One for each instruction.
    pub origins: Vec<Origin>,
    pub constants: Vec<Value>,
    /// In the order of their labels.
    pub resume_points: Vec<ResumePoint>,
    pub saved: Vec<SavedRegister>,
    /// The script's lines by number. Empty unless the code traces tiles.
    pub traced: BTreeMap<u32, Arc<TracedLine>>,
}

impl Code {
    pub(super) const EMPTY: &Self = &Self::new();

    pub(super) const fn new() -> Self {
        Self {
            id: CodeId::IMMEDIATE,
            script: None,
            lines: None,
            is_deleted: false,
            parameters: Vec::new(),
            returns: None,
            size: RegisterCounts { numbers: 0, values: 0 },
            instructions: Vec::new(),
            origins: Vec::new(),
            constants: Vec::new(),
            resume_points: Vec::new(),
            saved: Vec::new(),
            traced: BTreeMap::new(),
        }
    }
}

/// A script's place in its [`Program`](super::program::Program).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CodeId(pub u32);

impl CodeId {
    /// Immediate lines, which are in no program.
    pub(super) const IMMEDIATE: Self = Self(u32::MAX);
}

pub(super) struct Parameter {
    pub name: Name,
    pub slot: Slot,
    /// Whether its argument is passed in a number register.
    pub is_unboxed: bool,
}

pub(super) struct Instruction {
    pub op: Op,
    /// Charged before the op is carried out. The first op of a line pays for that line.
    pub steps: u32,
}

/// The index of an instruction.
pub(super) type Label = u32;

/// Where in the script an instruction comes from.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// Counted from 1, in the script's canonical text.
    pub line: u32,
    /// How many value registers hold locals; the rest hold temporaries.
    pub named: u32,
    /// The part of its steps that pays for a turn of the loop whose body it begins.
    pub turn: Option<Turn>,
}

#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub line: u32,
    pub steps: u32,
}
