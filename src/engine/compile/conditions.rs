//! Comparisons and logic, which compile to jumps.

use std::cmp::Ordering;

use super::Compiler;
use super::numbers::Number;
use crate::engine::code::{Branch, Comparison, Label, Op, Operand, SlotSource, Target, TraceOp};
use crate::model::{Expr, Operator, Value};
use crate::tiles;

impl Compiler<'_> {
    /// Compiles the condition of a Test or a loop. See [`Self::jump_if`].
    pub(super) fn test_condition(&mut self, condition: &Expr, is: bool) -> Vec<Label> {
        let jumps = self.jump_if(condition, is);
        self.trace_result(jumps, is, TraceOp::Tested)
    }

    pub(super) fn condition_into(&mut self, to: Target, condition: &Expr) {
        let [yes, no] = [true, false].map(|is| Operand::Boxed(self.constant(Value::Boolean(is))));
        let if_not = self.jump_if(condition, false);
        self.copy(to, yes);
        let end = self.emit(Op::Jump(0));
        self.land(if_not);
        self.copy(to, no);
        self.land([end]);
    }

    /// Returns the jumps that are taken if the condition `is` that. Otherwise the code goes on.
    fn jump_if(&mut self, condition: &Expr, is: bool) -> Vec<Label> {
        let (used, branch) = (self.used, Branch { is, to: 0 });
        let jumps = match condition {
            Expr::Not(inner) => self.jump_if(inner, !is),
            Expr::Binary { left, operator, right } if operator.is_logic() => {
                let decided_by = *operator == Operator::Or;
                let (decided, mut jumps) =
                    (self.jump_if(left, decided_by), self.jump_if(right, is));
                if decided_by == is {
                    jumps.extend(decided)
                } else {
                    self.land(decided)
                }
                jumps
            }
            Expr::Binary { left, operator, right } if operator.is_comparison() => {
                let op = self.comparison(left, *operator, right, branch);
                vec![self.emit(op)]
            }
            _ => {
                let condition = self.borrowed(condition);
                self.used = used;
                return vec![self.emit(Op::JumpIf { condition, branch })];
            }
        };
        self.used = used;
        self.trace_result(jumps, is, |is| {
            TraceOp::SlotValue(SlotSource::Boolean(is), condition.clone())
        })
    }

    /// Traces a condition's result on both of its ways out.
    fn trace_result(
        &mut self,
        jumps: Vec<Label>,
        is: bool,
        trace: impl Fn(bool) -> TraceOp,
    ) -> Vec<Label> {
        if !self.context.traces_tiles {
            return jumps;
        }
        self.trace(|| trace(!is));
        let past = self.emit(Op::Jump(0));
        self.land(jumps);
        self.trace(|| trace(is));
        let taken = self.emit(Op::Jump(0));
        self.land([past]);
        vec![taken]
    }

    fn comparison(&mut self, left: &Expr, operator: Operator, right: &Expr, branch: Branch) -> Op {
        use Operator::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
        if !(self.is_number(left) && self.is_number(right)) {
            let sides = self.operands(&[left, right]);
            let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater];
            let holds = orders.map(|order| tiles::agrees(order, operator));
            let comparison = Comparison { left: sides[0], operator, right: sides[1], holds };
            return Op::JumpIfCompares(Box::new(comparison), branch);
        }
        let opposite = Branch { is: !branch.is, ..branch };
        let (operator, branch) = match operator {
            NotEqual => (Equal, opposite),
            GreaterOrEqual => (Less, opposite),
            LessOrEqual => (Greater, opposite),
            _ => (operator, branch),
        };
        let left = self.number(left);
        let left = self.in_register(left);
        match (operator, self.number(right)) {
            (Less, Number::Constant(right)) => Op::JumpIfLessThanConstant { left, right, branch },
            (Greater, Number::Constant(right)) => {
                Op::JumpIfGreaterThanConstant { left, right, branch }
            }
            (_, Number::Constant(right)) => Op::JumpIfEqualToConstant { left, right, branch },
            (Less, Number::Register(right)) => Op::JumpIfLess { left, right, branch },
            (Greater, Number::Register(right)) => {
                Op::JumpIfLess { left: right, right: left, branch }
            }
            (_, Number::Register(right)) => Op::JumpIfEqual { left, right, branch },
        }
    }
}
