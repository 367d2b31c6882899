//! The loop that carries out instructions.

use super::{Machine, NumberBank, Stop};
use crate::base::{limits, number};
use crate::engine::code::{Branch, Instruction, Op};
use crate::engine::recorder::RunLocation;
use crate::model::{Budget, Operator, ScriptRef, Value};
use crate::tiles;

impl<'m> Machine<'m> {
    /// Goes on from the frame's next instruction until the run returns, faults or yields.
    #[inline(always)]
    pub(super) fn execute(&mut self, bank: &mut NumberBank) -> Stop {
        let rest = self.frame.rest;
        let slice = limits::STEPS_BETWEEN_YIELDS + rest.first().map_or(0, |it| u64::from(it.steps));
        self.held_back = self.budget.left().saturating_sub(slice);
        self.dispatch(bank, rest, self.fuel())
    }

    /// `fuel` is the steps until the run must yield or end. It and `rest` stay in the processor's
    /// registers, and are stored only around an op that needs them. Any op that is more than a few
    /// lines is a call, so that it does not crowd them out.
    #[inline(never)]
    fn dispatch(
        &mut self,
        bank: &mut NumberBank,
        mut rest: &'m [Instruction],
        mut fuel: i64,
    ) -> Stop {
        let mut numbers = bank.window(self.frame.first_number);
        let fault = 'run: loop {
            macro_rules! attempt {
                ($outcome:expr) => {
                    match $outcome {
                        Ok(value) => value,
                        Err(fault) => break 'run fault,
                    }
                };
            }
            /// For an op that may charge steps, or ask where it is.
            macro_rules! metered {
                ($outcome:expr) => {{
                    self.store_position(rest, fuel);
                    let outcome = $outcome;
                    fuel = self.fuel();
                    attempt!(outcome)
                }};
            }
            /// For an op that enters or leaves a frame.
            macro_rules! switching {
                ($outcome:expr) => {{
                    self.store_position(rest, fuel);
                    let outcome = $outcome;
                    (fuel, rest) = (self.fuel(), self.frame.rest);
                    let value = attempt!(outcome);
                    numbers = bank.window(self.frame.first_number);
                    value
                }};
            }
            macro_rules! arithmetic {
                ($to:expr, $left:expr, $operator:ident, $right:expr) => {
                    numbers[$to] = attempt!(tiles::arithmetic($left, Operator::$operator, $right))
                };
            }
            macro_rules! jump {
                ($to:expr) => {
                    rest = &self.frame.code.instructions[$to as usize..]
                };
            }
            macro_rules! jump_if {
                ($branch:expr, $result:expr) => {{
                    let Branch { is, to } = $branch;
                    if $result == is {
                        jump!(to);
                    }
                }};
            }

            let [Instruction { op, steps }, after @ ..] = rest else { return Stop::Returned };
            fuel -= i64::from(*steps);
            if fuel < 0 {
                std::hint::cold_path();
                self.store_position(rest, fuel + i64::from(*steps));
                return self.yield_or_run_out();
            }
            rest = after;
            match *op {
                Op::Nothing => {}
                Op::Fail(ref cause) => break cause.clone().into(),

                Op::Load { to, number } => numbers[to] = number,
                Op::Copy { to, from } => numbers[to] = numbers[from],
                Op::Unbox { to, from } => numbers[to] = attempt!(self.register(from).as_number()),
                Op::Move { to, ref from } => {
                    if !self.try_move(numbers, to, from) {
                        metered!(self.move_value(numbers, to, from));
                    }
                }
                Op::Clear(range) => self.clear(range),

                Op::Add { to, left, right } => arithmetic!(to, numbers[left], Add, numbers[right]),
                Op::Subtract { to, left, right } => {
                    arithmetic!(to, numbers[left], Subtract, numbers[right])
                }
                Op::Multiply { to, left, right } => {
                    arithmetic!(to, numbers[left], Multiply, numbers[right])
                }
                Op::Divide { to, left, right } => {
                    arithmetic!(to, numbers[left], Divide, numbers[right])
                }
                Op::FloorDivide { to, left, right } => {
                    arithmetic!(to, numbers[left], FloorDivide, numbers[right])
                }
                Op::Remainder { to, left, right } => {
                    arithmetic!(to, numbers[left], Remainder, numbers[right])
                }
                Op::AddConstant { to, left, right } => {
                    arithmetic!(to, numbers[left], Add, right)
                }
                Op::SubtractFromConstant { to, left, right } => {
                    arithmetic!(to, left, Subtract, numbers[right])
                }
                Op::MultiplyByConstant { to, left, right } => {
                    arithmetic!(to, numbers[left], Multiply, right)
                }
                Op::DivideByConstant { to, left, right } => {
                    arithmetic!(to, numbers[left], Divide, right)
                }
                Op::RemainderByConstant { to, left, right } => {
                    arithmetic!(to, numbers[left], Remainder, right)
                }
                Op::AddProduct { to, left, right, base } => {
                    arithmetic!(to, numbers[base], Add, numbers[left] * numbers[right]);
                }
                Op::SubtractProduct { to, left, right, base } => {
                    arithmetic!(to, numbers[base], Subtract, numbers[left] * numbers[right]);
                }
                Op::AddMultiple { to, left, right, base } => {
                    arithmetic!(to, numbers[base], Add, numbers[left] * right);
                }
                Op::Function { to, of, function } => {
                    numbers[to] = attempt!(Value::finite(function(numbers[of])));
                }

                Op::GetNumberVariable { to, variable } => {
                    numbers[to] = attempt!(self.variable(variable).as_number());
                }
                Op::SetVariable { variable, ref value } => {
                    metered!(self.set_variable(
                        numbers,
                        self.owner(variable.owner),
                        variable.id,
                        value
                    ));
                }
                Op::SetNumberVariable { from, variable } => {
                    *attempt!(self.number_variable(variable)) = numbers[from];
                }
                Op::Increase { to, by, variable } => {
                    numbers[to] = attempt!(self.increase(variable, numbers[by]))
                }
                Op::IncreaseByConstant { to, by, variable } => {
                    numbers[to] = attempt!(self.increase(variable, by))
                }
                Op::GetPlayer { to, player } => {
                    metered!(self.put(numbers, to, Value::Player(Some(self.owner(player)))));
                }
                Op::FindPlayer { to, ref name, ref likely } => {
                    let player = attempt!(self.find_player(name, likely.as_deref()));
                    metered!(self.put(numbers, to, Value::Player(Some(player))));
                }
                Op::GetScript { to, of, script } => {
                    let script = ScriptRef { player: self.owner(of), script };
                    metered!(self.put(numbers, to, Value::Script(Some(script))));
                }
                Op::GetOpen { to, of, ref member } => {
                    metered!(self.get_open(numbers, to, of, member))
                }
                Op::SetOpen { of, ref member, ref value } => {
                    metered!(self.set_open(numbers, of, member, value));
                }

                Op::MakeList { to, items } => metered!(self.make_list(numbers, to, items)),
                Op::GetItem { to, ref path } => {
                    if !self.try_get_item(numbers, to, path) {
                        metered!(self.get_item(numbers, to, path));
                    }
                }
                Op::CheckItem(ref path) => attempt!(self.check_item(numbers, path)),
                Op::ChangeList(ref edit) => {
                    if self.try_overwrite_item(numbers, edit).is_none() {
                        metered!(self.change_list(numbers, edit));
                    }
                }

                Op::GetNumberProperty { to, of, get } => {
                    let n = get(&self.world[attempt!(self.player(of))]);
                    self.put_number(numbers, to, n);
                }
                Op::GetProperty { to, of, property } => {
                    metered!(self.get_property(numbers, to, of, property));
                }
                Op::SetProperty { of, property, ref value } => {
                    metered!(self.set_property(numbers, of, property, value));
                }
                Op::Measure { to, ref of, measure } => {
                    let n = metered!(self.measure(of, measure));
                    self.put_number(numbers, to, n);
                }
                Op::Read { to, of, arguments, reporter } => {
                    metered!(self.read(numbers, to, of, arguments, reporter));
                }
                Op::ActOnNumber { ref of, ref argument, act } => {
                    metered!(self.act_on_number(numbers, of, argument, act));
                }
                Op::Act { to, of, arguments, action } => {
                    metered!(self.perform(numbers, to, of, arguments, action));
                }

                Op::Call(ref call) => switching!(self.call(bank, call)),
                Op::CallValue { to, script, first, count } => {
                    switching!(self.call_value(bank, to, script, first, count));
                }
                Op::Return if self.callers.is_empty() => {
                    self.store_position(rest, fuel);
                    self.clear_frame();
                    return Stop::Returned;
                }
                Op::Return => switching!(self.return_nothing()),
                Op::Answer(ref answer) => {
                    if !switching!(self.return_answer(bank, answer)) {
                        return Stop::Returned;
                    }
                }

                Op::BeginWait { of, arguments, progress, begin } => {
                    metered!(self.begin_wait(of, arguments, progress, begin));
                }
                Op::ResumeWait { of, progress, resume } => {
                    metered!(self.resume_wait(of, progress, resume))
                }
                Op::JumpIfPaused(to) => jump_if!(Branch { is: true, to }, self.pause.is_some()),
                Op::Wait => {
                    self.store_position(rest, fuel);
                    return match self.wait(bank) {
                        Ok(()) => Stop::Returned,
                        Err(fault) => self.unwind(fault, self.location()),
                    };
                }

                Op::Jump(to) => jump!(to),
                Op::JumpIf { ref condition, branch } => {
                    jump_if!(branch, attempt!(self.boolean(condition)));
                }
                Op::JumpIfLess { left, right, branch } => {
                    jump_if!(branch, number::less(numbers[left], numbers[right]));
                }
                Op::JumpIfEqual { left, right, branch } => {
                    jump_if!(branch, number::equal(numbers[left], numbers[right]));
                }
                Op::JumpIfLessThanConstant { left, right, branch } => {
                    jump_if!(branch, number::less(numbers[left], right));
                }
                Op::JumpIfGreaterThanConstant { left, right, branch } => {
                    jump_if!(branch, number::less(right, numbers[left]));
                }
                Op::JumpIfEqualToConstant { left, right, branch } => {
                    jump_if!(branch, number::equal(numbers[left], right));
                }
                Op::JumpIfCompares(ref it, branch) => {
                    let holds = match self.compare_numbers(numbers, it) {
                        Some(holds) => holds,
                        None => metered!(self.compare(numbers, it)),
                    };
                    jump_if!(branch, holds);
                }
                Op::JumpIfOwn { of, ref member, to } => {
                    jump_if!(
                        Branch { is: true, to },
                        self.own(attempt!(self.player(of)), member).is_some()
                    );
                }
                Op::JumpIfGone { script, to } => {
                    let script = attempt!(self.register(script).as_script());
                    jump_if!(Branch { is: true, to }, self.world[script.player].is_erased());
                }

                Op::StartRepeat { left, test } => {
                    numbers[left] = number::truncate(numbers[left]);
                    jump!(test);
                }
                Op::NextRepeat { left, body } => {
                    if numbers[left] >= 1.0 {
                        numbers[left] -= 1.0;
                        jump!(body);
                    }
                }
                Op::NextItem { turns, list, item, body } => {
                    if attempt!(self.next_item(numbers, turns, list, item)) {
                        jump!(body);
                    }
                }
                Op::StartRange { state, ref first, ref last, range } => {
                    metered!(self.start_range(numbers, state, [first, last], range));
                }
                Op::NextInRange { state, item, body } => {
                    let (count, turns) = (state.plus(1), state.plus(2));
                    if numbers[turns] < numbers[count] {
                        numbers[item] = numbers[state] + numbers[turns];
                        numbers[turns] += 1.0;
                        jump!(body);
                    }
                }

                Op::Trace(ref trace) => {
                    self.store_position(rest, fuel);
                    self.trace(numbers, trace);
                }
            }
        };
        self.store_position(rest, fuel);
        self.unwind(fault, self.location())
    }

    /// It is negative if a tile has used steps beyond the point of yielding.
    #[inline(always)]
    fn fuel(&self) -> i64 {
        self.budget.left().wrapping_sub(self.held_back).cast_signed()
    }

    #[inline(always)]
    fn store_position(&mut self, rest: &'m [Instruction], fuel: i64) {
        self.frame.rest = rest;
        self.budget.set_left(self.held_back.wrapping_add_signed(fuel));
    }

    /// The next instruction costs more than the fuel that is left.
    #[cold]
    fn yield_or_run_out(&mut self) -> Stop {
        let next = self.frame.next();
        if u64::from(self.frame.code.instructions[next].steps) <= self.budget.left() {
            return Stop::Yielded;
        }
        let origin = self.frame.code.origins[next];
        let unpaid_turn = origin.turn.filter(|turn| self.budget.spend(turn.steps.into()).is_err());
        let line = unpaid_turn.map_or(origin.line, |turn| turn.line);
        self.unwind(Budget::exhausted(), RunLocation { line, ..self.location() })
    }
}
