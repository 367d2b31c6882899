//! Lines, blocks and loops.

use super::Compiler;
use crate::base::{Name, limits, message};
use crate::engine::code::{Label, Op, Operand, Origin, Register, TraceOp, TraceTarget};
use crate::model::{Arm, Block, Expr, Line, Slot};

pub(super) struct Loop {
    next_iteration: Label,
    breaks: Vec<Label>,
    /// The first register of the names inside the loop.
    inside: Register,
}

impl Compiler<'_> {
    pub(super) fn line(&mut self, line: &Line) {
        let (free, locals) = (self.free, self.locals.len());
        let (start, effect) = (self.here(), self.effect_of(line));
        match line {
            Line::Note(_) => self.next_line += 1,
            Line::Test { arms, otherwise } => self.test(arms, otherwise),
            Line::Let { name, value } => {
                self.begin_line(line);
                self.declare(name, value);
                return self.add_shortcut(start, effect);
            }
            _ => {
                self.begin_line(line);
                self.simple_line(line);
                self.add_shortcut(start, effect);
            }
        }
        self.end_scope(free, locals);
    }

    fn simple_line(&mut self, line: &Line) {
        match line {
            Line::Command(call) => self.call(call, None),
            Line::Assign { target, how, value } => self.assign(target, *how, value),
            Line::Repeat { count, body } => {
                let left = self.value_in_new_register(count);
                self.emit(Op::StartRepeat { left });
                let top = self.emit(Op::NextRepeat { left, done: 0 });
                self.loop_body(top, top, body);
            }
            Line::While { condition, body } => {
                // Each test of the condition is traced as the line.
                let top = self.here() - Label::from(self.traces_tiles);
                let exit = self.jump_unless(top, condition);
                self.emit(Op::Spend(cost(&[condition])));
                self.loop_body(top, exit, body);
            }
            Line::For { name, list, body } => self.for_loop(name, list, body),
            Line::Break | Line::Continue => self.leave_iteration(matches!(line, Line::Break)),
            Line::Return(answer) => {
                let answer = answer.as_ref().map(|answer| self.value(answer));
                self.emit(Op::Return(answer));
            }
            Line::Broken { cause, body, .. } => {
                self.fail(cause.clone());
                // Never run, but its lines are counted.
                self.block(body);
            }
            Line::Note(_) | Line::Test { .. } | Line::Let { .. } => {}
        }
    }

    fn begin_line(&mut self, line: &Line) {
        self.begin_text_line(&line.slots());
        self.next_line += line.head_height() as u32 - 1;
    }

    fn begin_text_line(&mut self, slots: &[&Expr]) {
        self.origin = Origin { line: self.next_line, named: self.free };
        self.next_line += 1;
        self.emit(Op::Spend(cost(slots)));
        self.trace(|| TraceOp::Line);
    }

    fn block(&mut self, block: &Block) {
        let (free, locals, origin) = (self.free, self.locals.len(), self.origin);
        for line in block {
            self.line(line);
        }
        self.origin = origin;
        self.clear_from(free);
        self.end_scope(free, locals);
    }

    fn end_scope(&mut self, free: Register, locals: usize) {
        self.free = free;
        self.locals.truncate(locals);
        self.scope.truncate(locals);
    }

    fn clear_from(&mut self, start: Register) {
        if self.free > start {
            self.emit(Op::Clear(self.registers_from(start)));
        }
    }

    fn declare(&mut self, name: &Name, value: &Expr) {
        let register = self.register();
        self.trace(|| {
            TraceOp::Before(TraceTarget::Local { register, name: name.clone(), is_new: true })
        });
        self.origin.named = self.free;
        self.set_local(register, value);
        self.trace(|| TraceOp::After);
        self.free = register + 1;
        self.bind_local(name, register);
    }

    fn bind_local(&mut self, name: &Name, register: Register) {
        self.scope.declare(name, Slot::Any);
        self.locals.push(register);
    }

    fn test(&mut self, arms: &[Arm], otherwise: &Block) {
        let mut ends = Vec::new();
        for (index, Arm { condition, body }) in arms.iter().enumerate() {
            let start = self.here();
            self.begin_text_line(&[condition]);
            let no = self.jump_unless(start, condition);
            self.block(body);
            if index + 1 < arms.len() || !otherwise.is_empty() {
                ends.push(self.emit(Op::Jump(0)));
            }
            self.patch_jump(no);
        }
        self.next_line += u32::from(!otherwise.is_empty());
        self.block(otherwise);
        for end in ends {
            self.patch_jump(end);
        }
    }

    /// `start` is the first op of the test.
    fn jump_unless(&mut self, start: Label, condition: &Expr) -> Label {
        let (free, effect) = (self.free, self.effect_of_testing(condition));
        let condition = self.value(condition);
        self.trace(|| TraceOp::Tested(condition));
        self.free = free;
        let jump = self.emit(Op::JumpIf { condition, is: false, to: 0 });
        self.add_shortcut(start, effect);
        jump
    }

    fn for_loop(&mut self, name: &Name, list: &Expr, body: &Block) {
        let list = self.value_in_new_register(list);
        let (top, item) = self.start_for(list);
        self.trace(|| {
            TraceOp::Before(TraceTarget::Local { register: item, name: name.clone(), is_new: true })
        });
        self.trace(|| TraceOp::After);
        self.bind_local(name, item);
        self.loop_body(top, top, body);
        self.clear_from(list);
    }

    /// Calls each script in `list`, which must be the last register allocated.
    pub(super) fn call_each(&mut self, list: Register) {
        let (top, script) = self.start_for(list);
        self.emit(Op::JumpIfGone { script, to: top });
        let arguments = self.registers_from(self.free);
        self.emit(Op::CallValue { to: None, script: Operand::Keep(script), arguments });
        self.emit(Op::Jump(top));
        self.patch_jump(top);
        self.clear_from(list);
    }

    /// Returns the op that starts each iteration, and the register that gets each item.
    fn start_for(&mut self, list: Register) -> (Label, Register) {
        let (_turns, item) = (self.register(), self.register());
        self.emit(Op::StartFor { list });
        (self.emit(Op::NextFor { list, done: 0 }), item)
    }

    fn loop_body(&mut self, next_iteration: Label, exit: Label, body: &Block) {
        self.loops.push(Loop { next_iteration, breaks: vec![exit], inside: self.free });
        self.block(body);
        self.emit(Op::Jump(next_iteration));
        for exit in self.loops.pop().into_iter().flat_map(|innermost| innermost.breaks) {
            self.patch_jump(exit);
        }
    }

    fn leave_iteration(&mut self, is_break: bool) {
        let Some(mut innermost) = self.loops.pop() else {
            return self.fail(message!("fault-outside-loop"));
        };
        self.clear_from(innermost.inside);
        let jump = self.emit(Op::Jump(innermost.next_iteration));
        innermost.breaks.extend(is_break.then_some(jump));
        self.loops.push(innermost);
    }
}

/// A line costs one step, unless it holds dozens of tiles.
fn cost(slots: &[&Expr]) -> u32 {
    let mut tiles = 0;
    for slot in slots {
        slot.each(&mut |_| tiles += 1);
    }
    1 + (tiles / limits::TILES_PER_STEP) as u32
}
