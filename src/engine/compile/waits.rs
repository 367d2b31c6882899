//! Waiting tiles and `forever`, and the places where a run can go on after them.

use super::Compiler;
use super::lines::cost;
use crate::engine::code::{
    Branch, Op, Operand, Owner, Place, Receiver, ResumePoint, Role, SavedRegister, Target, TraceOp,
    TraceTarget, ValueRange,
};
use crate::model::{Binding, Block, Expr, Line, Value};
use crate::tiles::{self, BeginWait, ResumeWait};

/// Whether some line is, or may turn out to be, a waiting tile or a `forever`.
pub(in crate::engine) fn has_waiting_tile(block: &Block) -> bool {
    block.iter().any(|line| match line {
        Line::Forever { .. } => true,
        Line::Command(Expr::Call { callee, .. }) => matches!(&**callee, Expr::Member { name, binding, .. }
            if *binding != Binding::Own && tiles::named(name).is_some_and(|id| tiles::get(id).behaviour.waits())),
        _ => line.blocks().into_iter().any(has_waiting_tile),
    })
}

impl Compiler<'_> {
    pub(super) fn may_wait(&self, block: &Block) -> bool {
        self.context.has_waits && block.iter().any(|line| self.scope.may_wait(line))
    }

    /// Makes a register outlast any wait until the end of the present scope.
    pub(super) fn save(&mut self, register: Target, role: Role) {
        if self.context.has_waits {
            let outer = self.saved.replace(self.code.saved.len());
            self.code.saved.push(SavedRegister { register, role, outer });
        }
    }

    pub(super) fn save_progress(&mut self, register: Target, default: Value) {
        self.save(register, Role::Progress { line: self.origin.line, default });
    }

    /// Lets a run go on at the next instruction.
    fn resume_here(&mut self, is_call: bool) {
        if self.context.has_waits {
            let (label, line) = (self.label(), self.origin.line);
            self.code.resume_points.push(ResumePoint { label, line, is_call, saved: self.saved });
        }
    }

    /// `to` is where the call's answer goes. A call whose answer is used cannot wait.
    pub(super) fn emit_call(&mut self, call: Op, to: Option<Target>) {
        self.emit(call);
        if to.is_none() {
            self.resume_here(true);
        }
    }

    fn emit_wait(&mut self) {
        self.emit(Op::Wait);
        self.resume_here(false);
    }

    pub(super) fn wait(
        &mut self,
        mut of: Receiver,
        arguments: ValueRange,
        begin: BeginWait,
        resume: Option<ResumeWait>,
    ) {
        let (saved, progress) = (self.saved, self.value_register());
        let traced = |of| TraceTarget::Player { of, variable: None };
        self.emit_traced(traced(of), Op::BeginWait { of, arguments, progress, begin });
        let Some(resume) = resume else { return self.emit_wait() };
        self.save_progress(Target::Temporary(progress), Value::NOBODY);
        // A named player is kept too: whether it is known depends on when the code was compiled.
        if !matches!(of, Receiver::Known(Owner(None))) {
            let kept = self.value_register();
            let to = Target::Temporary(kept);
            self.emit(match of {
                Receiver::Known(player) => Op::GetPlayer { to, player },
                Receiver::Computed(from) => {
                    Op::Move { to, from: Operand::Boxed(Place::local(from)) }
                }
            });
            self.save_progress(to, Value::NOBODY);
            of = Receiver::Computed(kept);
        }
        let again = self.label();
        self.emit_wait();
        self.trace(|| TraceOp::Line);
        self.emit_traced(traced(of), Op::ResumeWait { of, progress, resume });
        self.emit(Op::JumpIfPaused(again));
        self.clear_from(progress.0);
        self.saved = saved;
    }

    pub(super) fn wait_until(&mut self, condition: &Expr) {
        let test = self.label();
        let done = self.test_condition(condition, true);
        self.emit_wait();
        self.unpaid = cost(&[condition]);
        self.trace(|| TraceOp::Line);
        self.emit(Op::Jump(test));
        self.land(done);
    }

    pub(super) fn forever(&mut self, body: &Block) {
        let has_waited = self.number_register();
        self.save(Target::Number(has_waited), Role::HasWaited);
        let begin_turn = || Op::Load { to: has_waited, number: 0.0 };
        self.emit(begin_turn());
        let next = |this: &mut Self| {
            let branch = Branch { is: true, to: 0 };
            let at_once =
                this.emit(Op::JumpIfEqualToConstant { left: has_waited, right: 1.0, branch });
            this.emit_wait();
            this.land([at_once]);
            this.emit(begin_turn());
            vec![this.emit(Op::Jump(0))]
        };
        self.body_and_test(None, 1, |this| this.block(body), next);
    }
}
