//! Ending a run at a waiting tile, and going on with the rest of it.

use super::frames::{Caller, Frame};
use super::registers::take;
use super::{Machine, NumberBank, RunStart, Stop};
use crate::base::message;
use crate::engine::code::{Code, Receiver, ResumePoint, Role, Target, ValueRange, ValueRegister};
use crate::engine::report::Event;
use crate::model::{CallSource, Due, Outcome, Rest, Value, WaitingCall};
use crate::tiles::{BeginWait, Pause, ResumeWait};

/// A rest, with the place in the code at which each of its calls goes on.
pub(in crate::engine) struct PlacedRest<'c>(Vec<(WaitingCall, &'c Code, &'c ResumePoint)>);

impl PlacedRest<'_> {
    /// The line of the outermost script that runs first, or the call that it is still in.
    pub(in crate::engine) fn line(&self) -> u32 {
        match &self.0[..] {
            [(_, code, point)] => code.line_after(point),
            calls => calls[0].2.line,
        }
    }
}

impl<'m> Machine<'m> {
    fn check_may_wait(&self) -> Outcome {
        self.check_may_change()?;
        let callees = self.frames().skip(1);
        let mut calls = self.callers.iter().zip(callees);
        if let Some((_, callee)) = calls.find(|(caller, _)| caller.answer_to.is_some()) {
            let name = self.name_of(callee.code, callee.me);
            return Err(message!("fault-waits-in-a-value", name = name).into());
        }
        self.recorder.effects.check_room(self.world, 1, 1)
    }

    #[inline(never)]
    pub(super) fn begin_wait(
        &mut self,
        of: Receiver,
        arguments: ValueRange,
        progress: ValueRegister,
        begin: BeginWait,
    ) -> Outcome {
        self.check_may_wait()?;
        let range = self.range(arguments);
        let pause = self.act(of, |acting, values| begin(acting, &values[range]))?;
        self.clear(arguments);
        self.set_pause(progress, Some(pause));
        Ok(())
    }

    #[inline(never)]
    pub(super) fn resume_wait(
        &mut self,
        of: Receiver,
        progress: ValueRegister,
        resume: ResumeWait,
    ) -> Outcome {
        // A receiver that was erased meanwhile has become nobody.
        if self.player(of).is_ok() {
            let at = self.at(progress);
            let pause = self.act(of, |acting, values| resume(acting, &values[at]))?;
            self.set_pause(progress, pause);
        }
        Ok(())
    }

    fn set_pause(&mut self, progress: ValueRegister, mut pause: Option<Pause>) {
        *self.register_mut(progress) =
            pause.as_mut().map_or(Value::NOBODY, |it| take(&mut it.progress));
        self.pause = pause;
    }

    /// Turns all the frames into a rest, and requests it.
    #[inline(never)]
    pub(super) fn wait(&mut self, bank: &mut NumberBank) -> Outcome {
        self.check_may_wait()?;
        let Pause { wait, after, .. } = self.pause.take().unwrap_or(Pause::NEXT_TICK);
        let frames: Vec<_> = self.frames().copied().collect();
        let calls: Option<_> = frames.iter().map(|frame| self.waiting_call(bank, frame)).collect();
        let rest = Rest { calls: calls.ok_or_else(|| message!("fault-no-script"))?, wait };
        self.budget.work(rest.calls.len() + rest.values().count())?;
        // A run whose player has been erased has no rest.
        if !self.world[rest.calls[0].player].is_erased() {
            let due = after.map_or(Due::Line, |ticks| Due::Tick(self.last_tick + ticks));
            let id = self.world.add_rest(rest, due)?;
            self.recorder.request_rest(self.world, self.location(), id, after, due);
        }
        self.values.clear();
        self.callers.clear();
        Ok(())
    }

    /// Takes what a frame keeps across a wait out of its registers.
    fn waiting_call(&mut self, bank: &mut NumberBank, frame: &Frame<'m>) -> Option<WaitingCall> {
        let (code, numbers) = (frame.code, bank.window(frame.first_number));
        let source = match code.script {
            Some(id) => {
                CallSource::Script(id, self.world.family_of(frame.me).scripts[id.index()].clone())
            }
            None => CallSource::Lines(code.lines.clone()?),
        };
        let point = code.point_at(frame.next())?;
        let (mut names, mut progress) = (Vec::new(), Vec::new());
        for saved in code.saved_at(point) {
            let value = match saved.register {
                Target::Number(register) => Value::Number(numbers[register]),
                Target::Local(register) | Target::Temporary(register) => {
                    take(&mut self.values[frame.first_value + register.0 as usize])
                }
            };
            match &saved.role {
                Role::Name(name) => names.push((name.clone(), value)),
                Role::Progress { line, .. } => progress.push((*line, value)),
                Role::HasWaited => {}
            }
        }
        names.reverse();
        progress.reverse();
        Some(WaitingCall { player: frame.me, source, line: point.line, names, progress })
    }

    /// `None` if one of its lines is not one that can wait.
    pub(in crate::engine) fn place(&self, rest: Rest) -> Option<PlacedRest<'m>> {
        let last = rest.calls.len() - 1;
        let place = |(index, call): (usize, WaitingCall)| {
            let code = call.script().map_or(self.immediate, |script| {
                self.program.script(self.world[script.player].family, script.script)
            });
            // The last is a call too, if the player that it called has been erased.
            let point = code.point_on(call.line, false).filter(|_| index == last);
            let point = point.or_else(|| code.point_on(call.line, true))?;
            Some((call, code, point))
        };
        rest.calls.into_iter().enumerate().map(place).collect::<Option<_>>().map(PlacedRest)
    }

    /// Begins the run of a rest, which may take `steps`.
    pub(in crate::engine) fn go_on(
        &mut self,
        bank: &mut NumberBank,
        rest: PlacedRest<'m>,
        steps: u64,
    ) -> Stop {
        let last = rest.0.len() - 1;
        for (index, (call, code, point)) in rest.0.into_iter().enumerate() {
            if index == 0 {
                self.begin(RunStart { code, me: call.player, steps });
            } else {
                if let Some(script) = call.script().filter(|_| index == last) {
                    let event = || {
                        Event::CallGoesOn(self.world.script_name(script), code.line_after(point))
                    };
                    self.recorder.tile_event(self.world, self.location(), event);
                }
                let Frame { code: caller, first_number, first_value, .. } = self.frame;
                self.callers.push(Caller { frame: self.frame, answer_to: None });
                self.frame = Frame {
                    first_number: first_number + caller.size.numbers as usize,
                    first_value: first_value + caller.size.values as usize,
                    ..Frame::outermost(code, call.player)
                };
            }
            self.frame.rest = &code.instructions[point.label as usize..];
            if let Err(fault) = self.restore(bank, call, point) {
                return self.unwind(fault, self.location());
            }
        }
        self.execute(bank)
    }

    /// Puts what a call kept into the registers of the present frame.
    fn restore(
        &mut self,
        bank: &mut NumberBank,
        call: WaitingCall,
        point: &ResumePoint,
    ) -> Outcome {
        let Frame { code, first_number, first_value, .. } = self.frame;
        self.budget.spend(1)?;
        self.make_room(first_value, code)?;
        bank.make_room(first_number);
        let WaitingCall { mut names, mut progress, .. } = call;
        let mut registers: Vec<_> = code.saved_at(point).collect();
        // Reversed, so that the next value that is wanted is usually the last.
        names.reverse();
        progress.reverse();
        while let Some(saved) = registers.pop() {
            let value = match &saved.role {
                Role::Name(name) => take_last(&mut names, name).unwrap_or(Value::Number(0.0)),
                Role::Progress { line, default } => {
                    take_last(&mut progress, line).unwrap_or_else(|| default.clone())
                }
                Role::HasWaited => Value::Number(1.0),
            };
            match saved.register {
                // An edit may have changed what a name holds.
                Target::Number(to) => {
                    bank.window(first_number)[to] = value.as_number().unwrap_or(0.0)
                }
                to => self.put(bank.window(first_number), to, value)?,
            }
        }
        Ok(())
    }
}

fn take_last<K: PartialEq>(values: &mut Vec<(K, Value)>, key: &K) -> Option<Value> {
    Some(values.remove(values.iter().rposition(|(other, _)| other == key)?).1)
}
