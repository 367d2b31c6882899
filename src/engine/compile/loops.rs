//! Loops. Each begins with a jump to its test, which follows its body.

use super::Compiler;
use super::lines::cost;
use crate::base::{Name, message};
use crate::engine::code::{Label, NumberRegister, Op, SlotSource, Target, TraceOp, ValueRegister};
use crate::model::{Block, Expr, Slot, Type, Value};
use crate::tiles::{MakeRange, Reporter};

#[derive(Default)]
pub(super) struct Loop {
    continues: Vec<Label>,
    breaks: Vec<Label>,
    /// The first value register of the names inside the loop.
    inside: u32,
}

impl Compiler<'_> {
    pub(super) fn repeat(&mut self, count: &Expr, body: &Block) {
        let left = self.number_register();
        self.value_into(Target::Number(left), count);
        self.save_progress(Target::Number(left), Value::Number(0.0));
        let start = self.emit(Op::StartRepeat { left, test: 0 });
        let test = |this: &mut Self| vec![this.emit(Op::NextRepeat { left, body: 0 })];
        self.body_and_test(Some(start), 1, |this| this.block(body), test);
    }

    pub(super) fn while_loop(&mut self, condition: &Expr, body: &Block) {
        let start = self.emit(Op::Jump(0));
        let test = |this: &mut Self| {
            this.trace(|| TraceOp::Line);
            this.test_condition(condition, true)
        };
        self.body_and_test(Some(start), cost(&[condition]), |this| this.block(body), test);
    }

    pub(super) fn for_loop(&mut self, name: &Name, list: &Expr, body: &Block) {
        let first = self.used.values;
        let (item, next) = match self.reporter_call(list) {
            // A loop that waits keeps its list, whichever tile made it.
            Some((Reporter::Range(range), ends))
                if self.may_unbox_next_local() && !self.may_wait(body) =>
            {
                let (state, item) = (self.start_range(range, list, ends), self.number_register());
                (Target::Number(item), Op::NextInRange { state, item, body: 0 })
            }
            _ => {
                let has_numbers =
                    matches!(list, Expr::List(items) if items.iter().all(|it| self.is_number(it)));
                let list = self.value_in_new_register(list);
                let (turns, item) = (self.counter(list), self.local_register(has_numbers));
                (item, Op::NextItem { turns, list, item, body: 0 })
            }
        };
        let start = self.emit(Op::Jump(0));
        let turn = |this: &mut Self| {
            this.trace_new_local(name, item);
            this.trace(|| TraceOp::After);
            this.bind_local(name, Slot::Any, item);
            this.block(body);
        };
        self.body_and_test(Some(start), 1, turn, |this| vec![this.emit(next)]);
        self.clear_from(first);
    }

    fn start_range(&mut self, range: MakeRange, call: &Expr, ends: &[Expr]) -> NumberRegister {
        let [state, ..] = [(); 3].map(|()| self.number_register());
        let (used, ends) = (self.used, self.operands(&[&ends[0], &ends[1]]));
        self.emit(Op::StartRange { state, first: ends[0], last: ends[1], range });
        self.trace_slot(call, || SlotSource::Range(state));
        self.used = used;
        state
    }

    /// A register that counts the turns through `list`.
    fn counter(&mut self, list: ValueRegister) -> NumberRegister {
        let to = self.number_register();
        self.emit(Op::Load { to, number: 0.0 });
        self.save_progress(Target::Temporary(list), Type::List.blank());
        self.save_progress(Target::Number(to), Value::Number(0.0));
        to
    }

    /// Calls each script in `list`, which must be the last value register allocated.
    pub(super) fn call_each(&mut self, list: ValueRegister) {
        let saved = self.saved;
        let (turns, script) = (self.counter(list), self.value_register());
        let start = self.emit(Op::Jump(0));
        let turn = |this: &mut Self| {
            let skip = this.emit(Op::JumpIfGone { script, to: 0 });
            this.emit_call(Op::CallValue { to: None, script, first: this.used, count: 0 }, None);
            this.land([skip]);
        };
        let next = Op::NextItem { turns, list, item: Target::Temporary(script), body: 0 };
        self.body_and_test(Some(start), 1, turn, |this| vec![this.emit(next)]);
        self.clear_from(list.0);
        self.saved = saved;
    }

    /// `start` is the jump to the test, if the loop begins there, and `test` returns the jumps to
    /// the body.
    pub(super) fn body_and_test(
        &mut self,
        start: Option<Label>,
        steps_per_turn: u32,
        body: impl FnOnce(&mut Self),
        test: impl FnOnce(&mut Self) -> Vec<Label>,
    ) {
        let top = self.label();
        self.unpaid = steps_per_turn;
        self.loops.push(Loop { inside: self.used.values, ..Loop::default() });
        body(self);
        let Loop { continues, breaks, .. } = self.loops.pop().unwrap_or_default();
        self.land(continues.into_iter().chain(start));
        let again = test(self);
        self.point(again, top);
        self.land(breaks);
    }

    pub(super) fn leave_turn(&mut self, is_break: bool) {
        let Some(mut innermost) = self.loops.pop() else {
            return self.fail(message!("fault-outside-loop"));
        };
        self.clear_from(innermost.inside);
        let jumps = if is_break { &mut innermost.breaks } else { &mut innermost.continues };
        jumps.push(self.emit(Op::Jump(0)));
        self.loops.push(innermost);
    }
}
