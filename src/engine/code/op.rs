//! The instruction set. No op knows a built-in tile: it calls the entry point in the tile's row.

use super::{
    CodeId, ItemPath, Label, NumberRegister, Operand, Owner, Place, Receiver, RegisterCounts,
    Target, ValueRange, ValueRegister, Variable,
};
use crate::base::{Message, Name};
use crate::model::{Expr, Operator, Own, ScriptId};
use crate::tiles::{
    ActOnNumber, Action, BeginWait, Function, GetNumber, ListChange, MakeRange, Measure, Property,
    Reporter, ResumeWait, Tile,
};

// A plain tag is quicker to dispatch on than one that is packed into a field.
#[repr(u8)]
#[rustfmt::skip]
pub(in crate::engine) enum Op {
    /// It only carries steps.
    Nothing,
    Fail(Message),

    Load { to: NumberRegister, number: f64 },
    Copy { to: NumberRegister, from: NumberRegister },
    Unbox { to: NumberRegister, from: ValueRegister },
    Move { to: Target, from: Operand },
    Clear(ValueRange),

    // The result comes first in each, so that the ops can share the code that checks and stores it.
    Add { to: NumberRegister, left: NumberRegister, right: NumberRegister },
    Subtract { to: NumberRegister, left: NumberRegister, right: NumberRegister },
    Multiply { to: NumberRegister, left: NumberRegister, right: NumberRegister },
    Divide { to: NumberRegister, left: NumberRegister, right: NumberRegister },
    FloorDivide { to: NumberRegister, left: NumberRegister, right: NumberRegister },
    Remainder { to: NumberRegister, left: NumberRegister, right: NumberRegister },
    AddConstant { to: NumberRegister, left: NumberRegister, right: f64 },
    SubtractFromConstant { to: NumberRegister, right: NumberRegister, left: f64 },
    MultiplyByConstant { to: NumberRegister, left: NumberRegister, right: f64 },
    DivideByConstant { to: NumberRegister, left: NumberRegister, right: f64 },
    RemainderByConstant { to: NumberRegister, left: NumberRegister, right: f64 },
    AddProduct { to: NumberRegister, left: NumberRegister, right: NumberRegister, base: NumberRegister },
    SubtractProduct { to: NumberRegister, left: NumberRegister, right: NumberRegister, base: NumberRegister },
    AddMultiple { to: NumberRegister, left: NumberRegister, base: NumberRegister, right: f64 },
    Function { to: NumberRegister, of: NumberRegister, function: Function },

    GetNumberVariable { to: NumberRegister, variable: Variable },
    SetNumberVariable { from: NumberRegister, variable: Variable },
    SetVariable { variable: Variable, value: Operand },
    /// The new value also goes into `to`.
    Increase { to: NumberRegister, by: NumberRegister, variable: Variable },
    IncreaseByConstant { to: NumberRegister, variable: Variable, by: f64 },
    GetPlayer { to: Target, player: Owner },
    /// `likely` is the name to suggest. Players come and go, so theirs are added at run time.
    FindPlayer { to: Target, name: Name, likely: Option<Name> },
    GetScript { to: Target, of: Owner, script: ScriptId },
    GetOpen { to: Target, of: Receiver, member: Box<OpenMember> },
    SetOpen { of: Receiver, value: Operand, member: Box<OpenMember> },

    MakeList { to: Target, items: ValueRange },
    GetItem { to: Target, path: Box<ItemPath> },
    /// Faults if there is no such item.
    CheckItem(Box<ItemPath>),
    ChangeList(Box<ListEdit>),

    GetNumberProperty { to: Target, of: Receiver, get: GetNumber },
    GetProperty { to: Target, of: Receiver, property: &'static Property },
    SetProperty { of: Receiver, value: Operand, property: &'static Property },
    Measure { to: Target, of: Place, measure: Measure },
    Read { to: Target, of: Receiver, arguments: ValueRange, reporter: Reporter },
    ActOnNumber { of: Receiver, argument: Operand, act: ActOnNumber },
    Act { to: Option<Target>, of: Receiver, arguments: ValueRange, action: Action },

    Call(Call),
    /// All `count` arguments are boxed.
    CallValue { to: Option<Target>, script: ValueRegister, first: RegisterCounts, count: u32 },
    Return,
    Answer(Operand),

    /// Sets the pause, and puts the tile's progress into a register.
    BeginWait { of: Receiver, arguments: ValueRange, progress: ValueRegister, begin: BeginWait },
    /// Sets the pause only if the tile waits again.
    ResumeWait { of: Receiver, progress: ValueRegister, resume: ResumeWait },
    JumpIfPaused(Label),
    /// Ends the run, and requests the rest of it: after the pause if one is set, or else on the
    /// next tick.
    Wait,

    Jump(Label),
    /// Faults unless the condition is a boolean.
    JumpIf { condition: Operand, branch: Branch },
    JumpIfLess { left: NumberRegister, right: NumberRegister, branch: Branch },
    JumpIfEqual { left: NumberRegister, right: NumberRegister, branch: Branch },
    JumpIfLessThanConstant { left: NumberRegister, branch: Branch, right: f64 },
    JumpIfGreaterThanConstant { left: NumberRegister, branch: Branch, right: f64 },
    JumpIfEqualToConstant { left: NumberRegister, branch: Branch, right: f64 },
    /// Compares values of any type.
    JumpIfCompares(Box<Comparison>, Branch),
    JumpIfOwn { of: Receiver, to: Label, member: Box<OpenMember> },
    /// Jumps if the script's player has been erased.
    JumpIfGone { script: ValueRegister, to: Label },

    // A loop's test follows its body, so that a turn takes one jump.
    StartRepeat { left: NumberRegister, test: Label },
    NextRepeat { left: NumberRegister, body: Label },
    NextItem { turns: NumberRegister, list: ValueRegister, item: Target, body: Label },
    /// Sets three registers from `state` on: the first number, the count, and the turns so far.
    StartRange { state: NumberRegister, first: Operand, last: Operand, range: MakeRange },
    NextInRange { state: NumberRegister, item: NumberRegister, body: Label },

    Trace(Box<TraceOp>),
}

/// A call of a script that is known without running.
pub(in crate::engine) struct Call {
    pub to: Option<Target>,
    pub of: Owner,
    pub code: CodeId,
    /// Where the callee's registers begin, which is where its arguments are.
    pub first: RegisterCounts,
}

/// A jump that is taken if a test's result `is` this.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Branch {
    pub is: bool,
    pub to: Label,
}

pub(in crate::engine) struct Comparison {
    pub left: Operand,
    pub operator: Operator,
    pub right: Operand,
    /// Whether it holds for numbers of which the left is less, equal and greater.
    pub holds: [bool; 3],
}

/// A member whose receiver is known only when the tile runs.
#[derive(Clone)]
pub(in crate::engine) struct OpenMember {
    pub name: Name,
    /// What the name means to each family.
    pub own: Vec<Option<Own>>,
    pub builtin: Option<&'static Tile>,
}

pub(in crate::engine) struct ListEdit {
    pub storage: ListStorage,
    /// `None` replaces an item.
    pub change: Option<ListChange>,
    /// The indexes that lead to the list, and then the index of the change if it has one.
    pub indexes: Vec<Operand>,
    pub item: Option<Operand>,
}

/// Where the outermost list is kept.
pub(in crate::engine) enum ListStorage {
    Local(ValueRegister),
    Variable(Variable),
    Open(Receiver, OpenMember),
}

/// Code that traces tiles differs only by these, by jumps, and by checks that cost no steps.
pub(in crate::engine) enum TraceOp {
    Line,
    Tested(bool),
    /// A tile in a slot has given its value.
    SlotValue(SlotSource, Expr),
    /// Takes a snapshot of the values that the next op may change.
    Before(TraceTarget),
    /// Reports what differs since `Before`.
    After,
    /// A tile that gives a value may have changed something too.
    Acted,
}

pub(in crate::engine) enum SlotSource {
    Operand(Operand),
    Boolean(bool),
    Item(ItemPath),
    /// See [`Op::StartRange`].
    Range(NumberRegister),
}

pub(in crate::engine) enum TraceTarget {
    Local {
        value: Operand,
        name: Name,
        is_new: bool,
    },
    /// A player's stored properties, and the named variable if there is one.
    Player {
        of: Receiver,
        variable: Option<Name>,
    },
}

impl Op {
    pub(in crate::engine) fn label_mut(&mut self) -> Option<&mut Label> {
        match self {
            Self::Jump(to)
            | Self::JumpIfPaused(to)
            | Self::JumpIfOwn { to, .. }
            | Self::JumpIfGone { to, .. }
            | Self::StartRepeat { test: to, .. }
            | Self::NextRepeat { body: to, .. }
            | Self::NextItem { body: to, .. }
            | Self::NextInRange { body: to, .. } => Some(to),
            Self::JumpIf { branch, .. }
            | Self::JumpIfLess { branch, .. }
            | Self::JumpIfEqual { branch, .. }
            | Self::JumpIfLessThanConstant { branch, .. }
            | Self::JumpIfGreaterThanConstant { branch, .. }
            | Self::JumpIfEqualToConstant { branch, .. }
            | Self::JumpIfCompares(_, branch) => Some(&mut branch.to),
            _ => None,
        }
    }
}
