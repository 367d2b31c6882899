//! Adding instructions, and allocating registers.

use super::Compiler;
use crate::base::Message;
use crate::engine::code::{
    Instruction, Label, NumberRegister, Op, Operand, Place, Target, TraceOp, ValueRange,
    ValueRegister,
};
use crate::model::Value;

impl Compiler<'_> {
    pub(super) fn emit(&mut self, op: Op) -> Label {
        self.code.instructions.push(Instruction { op, steps: std::mem::take(&mut self.unpaid) });
        self.code.origins.push(self.origin);
        self.origin.turn = None;
        self.code.instructions.len() as Label - 1
    }

    /// The label of the next instruction. A jump to it does not pay for what comes before.
    pub(super) fn label(&mut self) -> Label {
        if self.unpaid > 0 {
            self.emit(Op::Nothing);
        }
        self.code.instructions.len() as Label
    }

    /// Points earlier jumps at the next instruction.
    pub(super) fn land(&mut self, jumps: impl IntoIterator<Item = Label>) {
        let here = self.label();
        self.point(jumps, here);
    }

    pub(super) fn point(&mut self, jumps: impl IntoIterator<Item = Label>, to: Label) {
        for jump in jumps {
            if let Some(label) = self.code.instructions[jump as usize].op.label_mut() {
                *label = to;
            }
        }
    }

    /// Replaces a jump by the return, or the further jump, that it leads to.
    pub(super) fn shorten_jumps(&mut self) {
        let instructions = &mut self.code.instructions;
        for at in (0..instructions.len()).rev() {
            let Op::Jump(to) = instructions[at].op else { continue };
            match instructions[to as usize] {
                Instruction { op: Op::Return, steps: 0 } => instructions[at].op = Op::Return,
                Instruction { op: Op::Jump(to), steps: 0 } => instructions[at].op = Op::Jump(to),
                _ => {}
            }
        }
    }

    pub(super) fn fail(&mut self, cause: Message) {
        self.emit(Op::Fail(cause));
    }

    pub(super) fn trace(&mut self, trace: impl FnOnce() -> TraceOp) {
        if self.context.traces_tiles {
            self.emit(Op::Trace(Box::new(trace())));
        }
    }

    pub(super) fn copy(&mut self, to: Target, from: Operand) {
        let op = match (to, from) {
            (Target::Number(to), Operand::Number(from)) => Op::Copy { to, from },
            (Target::Number(to), Operand::Literal(number)) => Op::Load { to, number },
            (Target::Number(to), Operand::Boxed(Place::Register { register: from, .. })) => {
                Op::Unbox { to, from }
            }
            (Target::Number(to), Operand::Boxed(Place::Variable(variable))) => {
                Op::GetNumberVariable { to, variable }
            }
            _ => Op::Move { to, from },
        };
        self.emit(op);
    }

    pub(super) fn number_register(&mut self) -> NumberRegister {
        self.used.numbers += 1;
        self.code.size.numbers = self.code.size.numbers.max(self.used.numbers);
        NumberRegister(self.used.numbers as u16 - 1)
    }

    pub(super) fn value_register(&mut self) -> ValueRegister {
        self.used.values += 1;
        self.code.size.values = self.code.size.values.max(self.used.values);
        ValueRegister(self.used.values - 1)
    }

    /// The value registers allocated since `start`.
    pub(super) fn values_from(&self, start: u32) -> ValueRange {
        ValueRange { start, count: self.used.values - start }
    }

    pub(super) fn clear_from(&mut self, start: u32) {
        if self.used.values > start {
            self.emit(Op::Clear(self.values_from(start)));
        }
    }

    pub(super) fn constant(&mut self, value: Value) -> Place {
        self.code.constants.push(value);
        Place::Constant(self.code.constants.len() as u32 - 1)
    }
}
