//! Decodes the bytecode of Squeak 3, which Etoys compiles every script to.

use crate::etoys::unpack::{Method, Object, ObjectId};

/// The selectors of bytecodes 176 to 207.
#[rustfmt::skip]
const SPECIAL_SELECTORS: [&str; 32] = [
    "+", "-", "<", ">", "<=", ">=", "=", "~=", "*", "/", "\\\\", "@", "bitShift:", "//", "bitAnd:",
    "bitOr:", "at:", "at:put:", "size", "next", "nextPut:", "atEnd", "==", "class", "blockCopy:",
    "value", "value:", "do:", "new", "new:", "x", "y",
];

/// The constants of bytecodes 113 to 119. The first three are also those of 121 to 123.
const CONSTANTS: [ObjectId; 7] = {
    use ObjectId::{Boolean, Integer, Nil};
    [Boolean(true), Boolean(false), Nil, Integer(-1), Integer(0), Integer(1), Integer(2)]
};

/// What can be pushed without running anything.
#[derive(Clone, Copy)]
pub(super) enum Operand<'g> {
    Receiver,
    Constant(Object<'g>),
    /// The association that binds a global name, such as that of another player.
    Global(Object<'g>),
    Field(usize),
    /// The arguments come first.
    Temporary(usize),
    /// Pushed only to make a block from.
    Context,
}

/// A jump's target is a byte offset.
#[derive(Clone, Copy)]
pub(super) enum Instruction<'g> {
    Push(Operand<'g>),
    Pop,
    Duplicate,
    Store(Operand<'g>),
    PopInto(Operand<'g>),
    Send { selector: &'g str, arguments: usize },
    Jump(usize),
    JumpIf(bool, usize),
    Return(Operand<'g>),
    ReturnTop,
    EndBlock,
}

/// The instruction at a byte offset, and the offset of the next. `None` for one that tiles have no
/// use for, such as a send to `super`.
pub(super) fn decode<'g>(method: Method<'g>, at: usize) -> Option<(Instruction<'g>, usize)> {
    use Instruction::*;
    let byte = usize::from(*method.bytecodes.get(at)?);
    let second = || method.bytecodes.get(at + 1).copied().map(usize::from);
    let constant = |index: usize| Operand::Constant(method.graph.object(CONSTANTS[index]));
    let operand = |kind, index| match kind {
        0 => Some(Operand::Field(index)),
        1 => Some(Operand::Temporary(index)),
        2 => method.literal(index).map(Operand::Constant),
        _ => method.literal(index).map(Operand::Global),
    };
    let extended = || operand(second()? >> 6, second()? & 63);
    let send =
        |index, arguments| Some(Send { selector: method.literal(index)?.text()?, arguments });
    let next = at + if matches!(byte, 128..=134 | 160..=175) { 2 } else { 1 };
    let instruction = match byte {
        0..=31 => Push(operand(byte >> 4, byte & 15)?),
        32..=95 => Push(operand(1 + (byte >> 5), byte & 31)?),
        96..=111 => PopInto(operand(byte >> 3 & 1, byte & 7)?),
        112 => Push(Operand::Receiver),
        113..=119 => Push(constant(byte - 113)),
        120 => Return(Operand::Receiver),
        121..=123 => Return(constant(byte - 121)),
        124 => ReturnTop,
        125 => EndBlock,
        128 => Push(extended()?),
        129 => Store(extended()?),
        130 => PopInto(extended()?),
        131 => send(second()? & 31, second()? >> 5)?,
        134 => send(second()? & 63, second()? >> 6)?,
        135 => Pop,
        136 => Duplicate,
        137 => Push(Operand::Context),
        144..=151 => Jump(next + byte - 143),
        152..=159 => JumpIf(false, next + byte - 151),
        160..=167 => Jump((next + (byte - 160) * 256 + second()?).checked_sub(1024)?),
        168..=175 => JumpIf(byte < 172, next + (byte & 3) * 256 + second()?),
        176..=207 => {
            let selector = SPECIAL_SELECTORS[byte - 176];
            let is_binary = !selector.starts_with(char::is_alphabetic);
            Send { selector, arguments: selector.matches(':').count() + usize::from(is_binary) }
        }
        208.. => send(byte & 15, (byte - 208) >> 4)?,
        _ => return None,
    };
    Some((instruction, next))
}
