//! The compiled form of a script: register code, shared by all siblings.

use super::shortcut::Shortcut;
use crate::base::{Message, Name};
use crate::model::{Expr, Operator, Own, ScriptId, Slot, Value, VariableId};
use crate::tiles::{Act, ListChange, Property, Read, Tile};

pub(super) struct Code {
    /// `None` for immediate lines.
    pub script: Option<ScriptId>,
    pub parameters: Vec<(Name, Slot)>,
    pub returns: Option<Slot>,
    /// How many registers a frame needs: parameters first, then locals and temporaries.
    pub registers: u32,
    pub ops: Vec<Op>,
    /// One for each op.
    pub origins: Vec<Origin>,
    /// One for each op.
    pub shortcuts: Vec<Shortcut>,
    /// Whether the shortcuts use the World's variables, which are costly to set up.
    pub reaches_the_world: bool,
    pub constants: Vec<Value>,
    /// The script's lines as text. Empty unless the code traces tiles.
    pub text: Vec<String>,
}

/// Where in the script an op comes from.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// Counted from 1, in the script's canonical text.
    pub line: u32,
    /// The registers below this one hold locals; the rest hold temporaries.
    pub named: Register,
}

pub(super) type Register = u32;
/// The index of an op.
pub(super) type Label = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operand {
    /// A register that keeps its value when it is read.
    Keep(Register),
    /// A register that its one read empties. A list left behind would count as shared, and be
    /// copied.
    Take(Register),
    Constant(u32),
    Me,
}

/// Consecutive registers, which are emptied when they are read.
#[derive(Clone, Copy)]
pub(super) struct RegisterRange {
    pub start: Register,
    pub count: u32,
}

pub(super) enum Op {
    Spend(u32),
    Fail(Message),
    Move {
        to: Register,
        from: Operand,
    },
    /// Like `Move`, but counts against the limit on data.
    SetLocal {
        to: Register,
        from: Operand,
    },
    Clear(RegisterRange),
    FindPlayer {
        to: Register,
        name: Name,
        /// The nearest name to suggest. Players come and go, so theirs are added at run time.
        likely: Option<Name>,
    },
    MakeList {
        to: Register,
        items: RegisterRange,
    },
    Index {
        to: Register,
        of: Operand,
        index: Operand,
    },
    Not {
        to: Register,
        of: Operand,
    },
    Negate {
        to: Register,
        of: Operand,
    },
    Arithmetic {
        to: Register,
        operator: Operator,
        left: Operand,
        right: Operand,
    },
    Compare {
        to: Register,
        operator: Operator,
        left: Operand,
        right: Operand,
    },

    GetVariable {
        to: Register,
        of: Operand,
        variable: VariableId,
    },
    SetVariable {
        of: Operand,
        variable: VariableId,
        value: Operand,
    },
    GetScript {
        to: Register,
        of: Operand,
        script: ScriptId,
    },
    GetOpen {
        to: Register,
        of: Operand,
        member: Box<OpenMember>,
    },
    SetOpen {
        of: Operand,
        member: Box<OpenMember>,
        value: Operand,
    },
    GetProperty {
        to: Register,
        of: Operand,
        property: &'static Property,
    },
    SetProperty {
        of: Operand,
        property: &'static Property,
        value: Operand,
    },
    ChangeList(Box<ListEdit>),
    Read {
        to: Register,
        of: Operand,
        read: Read,
        arguments: RegisterRange,
    },
    Act {
        to: Option<Register>,
        of: Operand,
        act: Act,
        arguments: RegisterRange,
    },

    /// The arguments become the first registers of the called script.
    Call {
        to: Option<Register>,
        of: Operand,
        script: ScriptId,
        arguments: RegisterRange,
    },
    CallValue {
        to: Option<Register>,
        script: Operand,
        arguments: RegisterRange,
    },
    Return(Option<Operand>),

    Jump(Label),
    /// Faults unless the condition is a boolean.
    JumpIf {
        condition: Operand,
        is: bool,
        to: Label,
    },
    JumpIfOwn {
        of: Operand,
        member: Box<OpenMember>,
        to: Label,
    },
    /// Jumps if the script's player has been erased.
    JumpIfGone {
        script: Register,
        to: Label,
    },
    StartRepeat {
        left: Register,
    },
    NextRepeat {
        left: Register,
        done: Label,
    },
    /// The register after the list counts the turns, and the one after that gets each item.
    StartFor {
        list: Register,
    },
    NextFor {
        list: Register,
        done: Label,
    },

    Trace(Box<TraceOp>),
}

/// A member whose receiver is known only when the tile runs.
#[derive(Clone)]
pub(super) struct OpenMember {
    pub name: Name,
    /// What the name means to each family.
    pub own: Vec<Option<Own>>,
    pub builtin: Option<&'static Tile>,
}

pub(super) struct ListEdit {
    pub storage: ListStorage,
    /// `None` replaces an item.
    pub change: Option<ListChange>,
    /// The indexes that lead to the list, then the index of the change if it has one, and last the
    /// new item if it has one.
    pub arguments: RegisterRange,
}

/// Where the outermost list is kept.
pub(super) enum ListStorage {
    Local(Register),
    Variable(Operand, VariableId),
    Open(Operand, OpenMember),
}

pub(super) enum TraceOp {
    Line,
    Tested(Operand),
    /// A tile in a slot has given its value.
    SlotValue(Operand, Expr),
    /// Takes a snapshot of the values that the next op may change.
    Before(TraceTarget),
    /// Reports what differs since `Before`.
    After,
    /// A tile that gives a value may have changed something too.
    Acted,
}

pub(super) enum TraceTarget {
    Local {
        register: Register,
        name: Name,
        is_new: bool,
    },
    /// A player's stored properties, and the named variable if there is one.
    Player {
        of: Operand,
        variable: Option<Name>,
    },
}

impl Op {
    pub(super) fn label_mut(&mut self) -> Option<&mut Label> {
        match self {
            Self::Jump(to)
            | Self::JumpIf { to, .. }
            | Self::JumpIfOwn { to, .. }
            | Self::JumpIfGone { to, .. }
            | Self::NextRepeat { done: to, .. }
            | Self::NextFor { done: to, .. } => Some(to),
            _ => None,
        }
    }
}

impl Operand {
    /// The same value, for a use that is not its last.
    pub(super) fn keeping(self) -> Self {
        if let Self::Take(register) = self { Self::Keep(register) } else { self }
    }
}
