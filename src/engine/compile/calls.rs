//! Calls of scripts and of built-in tiles.

use super::{Compiler, is_unboxed};
use crate::base::message;
use crate::engine::code::{
    Call, Label, Op, OpenMember, Owner, Receiver, RegisterCounts, Target, TraceOp, TraceTarget,
    ValueRange, ValueRegister,
};
use crate::model::{Expr, FamilyId, ScriptId};
use crate::syntax::Meaning;
use crate::tiles::{Action, Behaviour, Reporter, Tile};

impl Compiler<'_> {
    /// `to` is where the value goes, if it is used.
    pub(super) fn call(&mut self, call: &Expr, to: Option<Target>) {
        let Expr::Call { callee, arguments } = call else {
            return self.fail(message!("syntax-does-nothing"));
        };
        if let Some(cause) = self.scope.problem(call) {
            if let Expr::Member { of, .. } = &**callee {
                // An unknown receiver is the better thing to report.
                self.receiver(of);
            }
            return self.fail(cause);
        }
        match (to, self.reporter_call(call)) {
            (Some(to), Some((Reporter::Function(function), [argument]))) => {
                let of = self.number(argument);
                let of = self.in_register(of);
                return self.emit_into(to, |_, to| Op::Function { to, of, function });
            }
            (Some(to), Some((Reporter::Measure(measure), [argument]))) => {
                let of = self.borrowed(argument);
                let of = self.boxed(of);
                self.emit(Op::Measure { to, of, measure });
                return;
            }
            _ => {}
        }
        match (&**callee, self.scope.meaning(callee)) {
            (Expr::Member { of, .. }, Some(Meaning::Script(family, script)))
                if let Some(of) = self.owner(of) =>
            {
                self.call_script(of, (family, script), arguments, to);
            }
            (Expr::Member { of, .. }, Some(Meaning::Builtin(tile))) => {
                let of = self.receiver(of);
                self.call_builtin(tile, of, arguments, to);
            }
            (Expr::Member { of, name, binding }, Some(Meaning::Open)) => {
                let of = self.receiver(of);
                self.call_open(of, self.open_member(name, *binding), arguments, to);
            }
            _ => {
                let script = self.value_in_new_register(callee);
                let arguments = self.consecutive_values(arguments);
                self.call_value(script, arguments, to);
            }
        }
    }

    fn call_script(
        &mut self,
        of: Owner,
        (family, script): (FamilyId, ScriptId),
        arguments: &[Expr],
        to: Option<Target>,
    ) {
        let parameters = &self.scope.definition(family)[script].parameters;
        let are_unboxed = parameters.iter().enumerate().map(|(index, it)| is_unboxed(index, it));
        let passed = arguments.iter().zip(are_unboxed);
        let fits = |(argument, is_unboxed): (_, bool)| !is_unboxed || self.is_number(argument);
        if parameters.len() != arguments.len() || !passed.clone().all(fits) {
            let callee = self.value_register();
            self.emit(Op::GetScript { to: Target::Temporary(callee), of, script });
            let arguments = self.consecutive_values(arguments);
            return self.call_value(callee, arguments, to);
        }
        let first = self.used;
        for (argument, is_unboxed) in passed {
            let register = match is_unboxed {
                true => Target::Number(self.number_register()),
                false => Target::Temporary(self.value_register()),
            };
            self.value_into(register, argument);
        }
        let code = self.context.layout.id(family, script);
        self.emit_call(Op::Call(Call { to, of, code, first }), to);
    }

    fn call_value(&mut self, script: ValueRegister, arguments: ValueRange, to: Option<Target>) {
        let first = RegisterCounts { values: arguments.start, ..self.used };
        self.emit_call(Op::CallValue { to, script, first, count: arguments.count }, to);
    }

    fn call_open(
        &mut self,
        of: Receiver,
        member: OpenMember,
        arguments: &[Expr],
        to: Option<Target>,
    ) {
        let script = self.value_register();
        // `wait_until` evaluates its own argument, again and again.
        let (past_own, arguments) =
            match (member.builtin.map(|tile| &tile.behaviour), arguments, to) {
                (Some(Behaviour::WaitUntil), [condition], None) => {
                    let past_own =
                        self.unless_own(of, &member, |this, _| this.wait_until(condition));
                    (past_own, self.consecutive_values(arguments))
                }
                _ => {
                    let arguments = self.consecutive_values(arguments);
                    let builtin =
                        |this: &mut Self, tile| this.call_general_entry(tile, of, arguments, to);
                    (self.unless_own(of, &member, builtin), arguments)
                }
            };
        self.emit(Op::GetOpen { to: Target::Temporary(script), of, member: Box::new(member) });
        self.call_value(script, arguments, to);
        self.land(past_own);
    }

    /// Compiles what a name does if the receiver has no member of its own by it, and returns the
    /// jump from the end of that.
    fn unless_own(
        &mut self,
        of: Receiver,
        member: &OpenMember,
        builtin: impl FnOnce(&mut Self, &'static Tile),
    ) -> Option<Label> {
        let tile = member.builtin?;
        let own = self.emit(Op::JumpIfOwn { of, member: Box::new(member.clone()), to: 0 });
        builtin(self, tile);
        let end = self.emit(Op::Jump(0));
        self.land([own]);
        Some(end)
    }

    fn call_builtin(
        &mut self,
        tile: &'static Tile,
        of: Receiver,
        arguments: &[Expr],
        to: Option<Target>,
    ) {
        match (&tile.behaviour, arguments, to) {
            (Behaviour::ListChange(change), [list, rest @ ..], None) => {
                self.change_list(list, Some(*change), rest);
            }
            (Behaviour::WaitUntil, [condition], None) => self.wait_until(condition),
            (&Behaviour::Action(Action::OnNumber(act)), [argument], None) => {
                let argument = self.borrowed(argument);
                let traced = TraceTarget::Player { of, variable: None };
                self.emit_traced(traced, Op::ActOnNumber { of, argument, act });
            }
            _ => {
                let arguments = self.consecutive_values(arguments);
                self.call_general_entry(tile, of, arguments, to);
            }
        }
    }

    fn call_general_entry(
        &mut self,
        tile: &'static Tile,
        of: Receiver,
        arguments: ValueRange,
        to: Option<Target>,
    ) {
        let (name, given) = (tile.name, arguments.count as usize);
        match tile.behaviour {
            Behaviour::Property(_) => self.fail(message!("fault-takes-no-brackets", name = name)),
            _ if !tile.takes(given) => {
                let wanted = tile.slots.len();
                self.fail(message!(
                    "fault-argument-count",
                    name = name,
                    wanted = wanted,
                    given = given
                ));
            }
            _ if to.is_some() && tile.gives.is_none() => {
                self.fail(message!("fault-no-answer", name = name))
            }
            Behaviour::ListChange(_) => self.fail(message!("fault-list-needs-name")),
            Behaviour::Reporter(reporter) => {
                let unused = self.used.values;
                let to = to.unwrap_or_else(|| Target::Temporary(self.value_register()));
                self.emit(Op::Read { to, of, reporter, arguments });
                self.clear_from(unused);
            }
            Behaviour::Action(action) if to.is_some() => {
                self.emit(Op::Act { to, of, action, arguments });
                self.trace(|| TraceOp::Acted);
            }
            Behaviour::Action(action) => {
                let traced = TraceTarget::Player { of, variable: None };
                self.emit_traced(traced, Op::Act { to, of, action, arguments });
            }
            Behaviour::Wait { begin, resume } => self.wait(of, arguments, begin, resume),
            Behaviour::WaitUntil => self.fail(message!("fault-no-answer", name = name)),
            Behaviour::Calls(read) => {
                let (list, reporter) = (self.value_register(), Reporter::General(read));
                self.emit(Op::Read { to: Target::Temporary(list), of, reporter, arguments });
                self.call_each(list);
            }
        }
    }
}
