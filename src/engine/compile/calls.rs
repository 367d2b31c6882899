//! Calls of scripts and of built-in tiles.

use super::Compiler;
use crate::base::message;
use crate::engine::code::{Op, Operand, Register, RegisterRange, TraceOp, TraceTarget};
use crate::model::Expr;
use crate::syntax::Meaning;
use crate::tiles::{Behaviour, Tile};

impl Compiler<'_> {
    /// `to` is where the value goes, if it is used.
    pub(super) fn call(&mut self, call: &Expr, to: Option<Register>) {
        let Expr::Call { callee, arguments } = call else {
            return self.fail(message!("syntax-does-nothing"));
        };
        if let Some(cause) = self.scope.problem(call) {
            if let Expr::Member { of, .. } = &**callee {
                // An unknown receiver is the better thing to report.
                self.value(of);
            }
            return self.fail(cause);
        }
        match (&**callee, self.scope.meaning(callee)) {
            (Expr::Member { of, .. }, Some(Meaning::Script(_, script))) => {
                let (of, arguments) = (self.value(of), self.consecutive_values(arguments));
                self.emit(Op::Call { to, of, script, arguments });
            }
            (Expr::Member { of, .. }, Some(Meaning::Builtin(tile))) => {
                let of = self.value(of);
                if let (Behaviour::ListChange(change), None) = (&tile.behaviour, to) {
                    return self.change_list(&arguments[0], Some(*change), &arguments[1..]);
                }
                let arguments = self.consecutive_values(arguments);
                self.builtin(tile, of, arguments, to);
            }
            (Expr::Member { of, name, binding }, Some(Meaning::Open)) => {
                let (of, member) = (self.value(of), Box::new(self.open_member(name, *binding)));
                let (script, arguments) = (self.register(), self.consecutive_values(arguments));
                let past_own = member.builtin.map(|tile| {
                    let own = self.emit(Op::JumpIfOwn {
                        of: of.keeping(),
                        member: member.clone(),
                        to: 0,
                    });
                    self.builtin(tile, of, arguments, to);
                    let end = self.emit(Op::Jump(0));
                    self.patch_jump(own);
                    end
                });
                self.emit(Op::GetOpen { to: script, of, member });
                self.emit(Op::CallValue { to, script: Operand::Take(script), arguments });
                if let Some(end) = past_own {
                    self.patch_jump(end);
                }
            }
            _ => {
                let (script, arguments) = (self.value(callee), self.consecutive_values(arguments));
                self.emit(Op::CallValue { to, script, arguments });
            }
        }
    }

    fn builtin(
        &mut self,
        tile: &'static Tile,
        of: Operand,
        arguments: RegisterRange,
        to: Option<Register>,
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
            Behaviour::Reporter(read) => {
                let answer = to.unwrap_or_else(|| self.register());
                self.emit(Op::Read { to: answer, of, read, arguments });
                if to.is_none() {
                    self.emit(Op::Clear(self.registers_from(answer)));
                }
            }
            Behaviour::Action(act) if to.is_some() => {
                self.emit(Op::Act { to, of, act, arguments });
                self.trace(|| TraceOp::Acted);
            }
            Behaviour::Action(act) => {
                self.trace(|| TraceOp::Before(TraceTarget::Player { of, variable: None }));
                self.emit(Op::Act { to, of, act, arguments });
                self.trace(|| TraceOp::After);
            }
            Behaviour::Calls(read) => {
                let list = self.register();
                self.emit(Op::Read { to: list, of, read, arguments });
                self.call_each(list);
            }
        }
    }
}
