//! Arithmetic.

use super::Compiler;
use crate::engine::code::{NumberRegister, Op, Operand, Target};
use crate::model::{Expr, Operator};

/// An operand that is known to be a number.
#[derive(Clone, Copy)]
pub(super) enum Number {
    Register(NumberRegister),
    Constant(f64),
}

impl Compiler<'_> {
    /// Compiles a tile, and a fault if it gives no number.
    pub(super) fn number(&mut self, expr: &Expr) -> Number {
        if matches!(expr, Expr::Number(_))
            || self.local(expr).is_some()
            || self.mirror(expr).is_some()
        {
            let operand = self.operand(expr);
            return self.unboxed(operand);
        }
        let to = self.number_register();
        self.value_into(Target::Number(to), expr);
        Number::Register(to)
    }

    /// Compiles a fault if the operand is no number.
    fn unboxed(&mut self, operand: Operand) -> Number {
        match operand {
            Operand::Number(register) => Number::Register(register),
            Operand::Literal(n) => Number::Constant(n),
            Operand::Boxed(_) => {
                let to = self.number_register();
                self.copy(Target::Number(to), operand);
                Number::Register(to)
            }
        }
    }

    pub(super) fn in_register(&mut self, number: Number) -> NumberRegister {
        match number {
            Number::Register(register) => register,
            Number::Constant(number) => {
                let to = self.number_register();
                self.emit(Op::Load { to, number });
                to
            }
        }
    }

    /// Emits an op that can only write to a number register, and boxes its result if need be.
    pub(super) fn emit_into(
        &mut self,
        to: Target,
        op: impl FnOnce(&mut Self, NumberRegister) -> Op,
    ) {
        let register = if let Target::Number(to) = to { to } else { self.number_register() };
        let op = op(self, register);
        self.emit(op);
        if !matches!(to, Target::Number(_)) {
            self.copy(to, Operand::Number(register));
        }
    }

    pub(super) fn negation(&mut self, to: Target, of: &Expr) {
        let of = self.number(of);
        self.emit_into(to, |this, to| {
            this.operation(to, of, Operator::Multiply, Number::Constant(-1.0))
        });
    }

    pub(super) fn arithmetic(&mut self, to: Target, left: &Expr, operator: Operator, right: &Expr) {
        // The left side's type is checked after the right side is evaluated, where that can show.
        if self.is_number(left) || self.is_safe_number(right) {
            let (first_temporary, left, right) =
                (self.used.numbers, self.number(left), self.number(right));
            self.emit_operation(to, (left, operator, right), first_temporary);
        } else {
            let left = self.operand(left);
            self.combine(to, left, operator, right);
        }
    }

    /// Arithmetic whose left side has been compiled.
    pub(super) fn combine(&mut self, to: Target, left: Operand, operator: Operator, right: &Expr) {
        let used = self.used;
        let (left, right) = match left {
            Operand::Number(left) => (Number::Register(left), self.number(right)),
            Operand::Literal(_) | Operand::Boxed(_) => {
                let right = self.borrowed(right);
                (self.unboxed(left), self.unboxed(right))
            }
        };
        self.emit_operation(to, (left, operator, right), used.numbers);
        self.used = used;
    }

    /// The registers from `first_temporary` on have been allocated for the operands.
    fn emit_operation(
        &mut self,
        to: Target,
        (left, operator, right): (Number, Operator, Number),
        first_temporary: u32,
    ) {
        self.emit_into(to, |this, to| {
            let fused = match (left, right) {
                (Number::Register(left), Number::Register(right)) => {
                    this.fused_with_product([to, left, right], operator, first_temporary)
                }
                _ => None,
            };
            fused.unwrap_or_else(|| this.operation(to, left, operator, right))
        });
    }

    /// If a sum's operand is the product that has just been emitted, takes that instruction back and
    /// returns one op for both. It rounds twice, as the two would.
    fn fused_with_product(
        &mut self,
        [to, left, right]: [NumberRegister; 3],
        operator: Operator,
        first_temporary: u32,
    ) -> Option<Op> {
        let base_beside = |product: NumberRegister| match operator {
            _ if u32::from(product.0) < first_temporary => None,
            Operator::Add if product == left => Some(right),
            Operator::Add | Operator::Subtract if product == right => Some(left),
            _ => None,
        };
        let subtracts = operator == Operator::Subtract;
        let fused = match self.code.instructions.last().filter(|_| self.unpaid == 0)?.op {
            Op::Multiply { to: product, left, right } => match base_beside(product)? {
                base if subtracts => Op::SubtractProduct { to, left, right, base },
                base => Op::AddProduct { to, left, right, base },
            },
            Op::MultiplyByConstant { to: product, left, right } => {
                let right = if subtracts { -right } else { right };
                Op::AddMultiple { to, left, right, base: base_beside(product)? }
            }
            _ => return None,
        };
        (self.unpaid, self.origin) =
            (self.code.instructions.pop()?.steps, self.code.origins.pop()?);
        Some(fused)
    }

    fn operation(
        &mut self,
        to: NumberRegister,
        left: Number,
        operator: Operator,
        right: Number,
    ) -> Op {
        use Number::{Constant, Register};
        match (left, operator, right) {
            (Register(left), Operator::Add, Constant(right))
            | (Constant(right), Operator::Add, Register(left)) => {
                Op::AddConstant { to, left, right }
            }
            (Register(left), Operator::Multiply, Constant(right))
            | (Constant(right), Operator::Multiply, Register(left)) => {
                Op::MultiplyByConstant { to, left, right }
            }
            (Register(left), Operator::Subtract, Constant(right)) => {
                Op::AddConstant { to, left, right: -right }
            }
            (Constant(left), Operator::Subtract, Register(right)) => {
                Op::SubtractFromConstant { to, left, right }
            }
            (Register(left), Operator::Divide, Constant(right)) => {
                Op::DivideByConstant { to, left, right }
            }
            (Register(left), Operator::Remainder, Constant(right)) => {
                Op::RemainderByConstant { to, left, right }
            }
            _ => {
                let (left, right) = (self.in_register(left), self.in_register(right));
                match operator {
                    Operator::Add => Op::Add { to, left, right },
                    Operator::Subtract => Op::Subtract { to, left, right },
                    Operator::Multiply => Op::Multiply { to, left, right },
                    Operator::Divide => Op::Divide { to, left, right },
                    Operator::FloorDivide => Op::FloorDivide { to, left, right },
                    _ => Op::Remainder { to, left, right },
                }
            }
        }
    }
}
