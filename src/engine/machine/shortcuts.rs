//! Takes one [`Shortcut`](crate::engine::shortcut::Shortcut) after another, with all that they need at hand.

use super::Machine;
use super::frames::Frame;
use super::registers::{release, set_number};
use crate::base::{Point, limits, normalize_heading, number};
use crate::engine::shortcut::{Effect, Formula, OtherTerm, Place, Pose, Term};
use crate::model::{Budget, Operator, Player, Value};
use crate::tiles;

/// What formulas read.
#[derive(Clone, Copy)]
struct Numbers<'a> {
    locals: &'a [Value],
    me: &'a Player,
    of_the_world: &'a [Value],
}

impl<'c> Machine<'_, 'c> {
    /// Goes on from the frame's next op, and stops before the first that has no shortcut this time.
    #[inline(never)]
    pub(super) fn take_shortcuts(&mut self, frame: &mut Frame<'c>) {
        let (id, root) = (frame.me, self.world.root());
        let is_held = self.world.devices.drag.is_some_and(|drag| drag.player == id);
        let has_fence = self.world[root].properties.fence;
        // A return may lead into a script that wants them.
        let at_hand = match frame.code.reaches_the_world || !self.callers.is_empty() {
            true => self.world.with_world_variables(id),
            false => Some((&mut self.world[id], &mut [][..])),
        };
        let Some((me, of_the_world)) = at_hand.filter(|_| !self.is_read_only) else { return };
        let turns_freely = me.item_count() == 0;
        let moves_freely = turns_freely && !me.pen_down && !is_held;
        let has_no_fence = !has_fence && me.container() == Some(root);

        let Frame { mut code, mut base, mut answer_to, next: mut at, .. } = *frame;
        let (mut shortcuts, mut locals) = (&code.shortcuts[..], &mut self.registers[base..]);
        // The steps beyond the next yield are out of reach, so the loop needs no second test.
        let kept_back = self.yields_below.min(self.budget.left());
        let mut left = self.budget.left() - kept_back;
        macro_rules! number {
            ($formula:expr) => {
                Numbers { locals, me, of_the_world }.formula($formula)
            };
        }
        macro_rules! place {
            ($place:expr) => {
                match *$place {
                    Place::Local(register) => &mut locals[register as usize],
                    Place::Own(variable) => &mut me.variables[variable.index()],
                    Place::OfTheWorld(variable) => &mut of_the_world[variable.index()],
                }
            };
        }
        loop {
            let shortcut = &shortcuts[at];
            let Some(mut still_left) = left.checked_sub(shortcut.steps.into()) else { break };
            let mut next = shortcut.next as usize;
            match &shortcut.effect {
                Effect::Unavailable => break,
                Effect::Nothing => {}
                Effect::Set(place, formula) => match number!(formula) {
                    // Only a local name can have held anything but a number.
                    new if new.is_finite() => set_number(place!(place), new),
                    _ => break,
                },
                Effect::Increase(place, by) => match place!(place) {
                    Value::Number(n) if (*n + by).is_finite() => *n += by,
                    _ => break,
                },
                Effect::SetPose(pose, formula) => match (pose, number!(formula)) {
                    (_, new) if !(new.is_finite() && moves_freely) => break,
                    (Pose::X, new) => me.position.x = new,
                    (Pose::Y, new) => me.position.y = new,
                    (Pose::Heading, new) => me.heading = normalize_heading(new),
                },
                Effect::Forward(formula) => {
                    let target = me.position + Point::toward(me.heading) * number!(formula);
                    if !(moves_freely && has_no_fence && (target.x - target.y).is_finite()) {
                        break;
                    }
                    me.position = target;
                }
                Effect::Turn(formula) => match number!(formula) {
                    angle if angle.is_finite() && turns_freely => {
                        me.heading = normalize_heading(me.heading + normalize_heading(angle))
                    }
                    _ => break,
                },
                Effect::Test { left, right, holds, otherwise } => {
                    let (a, b) = (number!(left), number!(right));
                    let order = if number::are_far_apart(a, b) {
                        2 * usize::from(a > b)
                    } else if a.is_finite() && b.is_finite() {
                        (number::compare(a, b) as isize + 1) as usize
                    } else {
                        break;
                    };
                    if !holds[order] {
                        // A branch lets the processor run ahead, which a chosen address would not.
                        std::hint::cold_path();
                        next = *otherwise as usize;
                    }
                }
                Effect::NextRepeat { left: turns, done } => match &mut locals[*turns as usize] {
                    Value::Number(turns) if *turns >= 1.0 => *turns -= 1.0,
                    _ => (next, still_left) = (*done as usize, left),
                },
                Effect::Call { script, first, arguments } => {
                    let Some(callee) = self.program.code(self.program.index_in(me.family, *script))
                    else {
                        break;
                    };
                    let (first, registers) = (*first as usize, callee.registers as usize);
                    let bytes = (arguments.len() + registers) as u64 * limits::BYTES_PER_VALUE;
                    let steps = (registers / limits::WORK_PER_STEP) as u64;
                    let has_room = first + registers <= locals.len()
                        && self.callers.len() < limits::CALL_DEPTH
                        && bytes <= self.data_allowance
                        && steps <= still_left;
                    let pass = |(index, formula)| {
                        let new = number!(formula);
                        set_number(&mut locals[first + index], new);
                        new.is_finite()
                    };
                    if !(has_room
                        && arguments.iter().enumerate().all(pass)
                        && self.recorder.skips_entry())
                    {
                        break;
                    }
                    (self.data_allowance, still_left) =
                        (self.data_allowance - bytes, still_left - steps);
                    self.callers.push(Frame { code, me: id, base, next, answer_to });
                    (code, base, answer_to) = (callee, base + first, None);
                    (shortcuts, locals, next) = (&code.shortcuts, &mut locals[first..], 0);
                }
                Effect::Return => {
                    let caller = match self.callers.last() {
                        Some(caller) if caller.me == id && answer_to.is_none() => caller,
                        _ => break,
                    };
                    release(&mut locals[..code.registers as usize]);
                    (code, base, next, answer_to) =
                        (caller.code, caller.base, caller.next, caller.answer_to);
                    (shortcuts, locals) = (&code.shortcuts, &mut self.registers[base..]);
                    self.callers.pop();
                }
            }
            (at, left) = (next, still_left);
        }
        *frame = Frame { code, me: id, base, next: at, answer_to };
        self.budget = Budget::new(left + kept_back);
    }
}

impl Numbers<'_> {
    /// Not finite where the ops would fault, or where something is not a number.
    #[inline(always)]
    fn formula(self, formula: &Formula) -> f64 {
        let mut a = self.term(&formula.first);
        for (operator, term) in &formula.rest {
            let b = self.term(term);
            a = match operator {
                Operator::Add => a + b,
                Operator::Subtract => a - b,
                Operator::Multiply => a * b,
                Operator::Remainder if let Some(left) = number::small_remainder(a, b) => left,
                _ => divide(a, *operator, b),
            };
        }
        a
    }

    #[inline(always)]
    fn term(self, term: &Term) -> f64 {
        let stored = match term {
            Term::Constant(n) => return *n,
            Term::Stored(Place::Local(register)) => self.locals.get(*register as usize),
            Term::Stored(Place::Own(variable)) => self.me.variables.get(variable.index()),
            Term::Stored(Place::OfTheWorld(variable)) => self.of_the_world.get(variable.index()),
            Term::Other(OtherTerm::Pose(Pose::X)) => return self.me.position.x,
            Term::Other(OtherTerm::Pose(Pose::Y)) => return self.me.position.y,
            Term::Other(OtherTerm::Pose(Pose::Heading)) => return self.me.heading,
            Term::Other(OtherTerm::Brackets(formula)) => {
                return brackets(self.locals, self.me, self.of_the_world, formula);
            }
        };
        if let Some(Value::Number(n)) = stored { *n } else { f64::NAN }
    }
}

/// It takes the parts of [`Numbers`], so that its callers can keep those in registers.
#[inline(never)]
fn brackets(locals: &[Value], me: &Player, of_the_world: &[Value], formula: &Formula) -> f64 {
    Numbers { locals, me, of_the_world }.formula(formula)
}

#[inline(never)]
fn divide(a: f64, operator: Operator, b: f64) -> f64 {
    // Only dividing could make an overflow finite again.
    match a.is_finite() && b.is_finite() {
        true => tiles::arithmetic(a, operator, b).unwrap_or(f64::NAN),
        false => f64::NAN,
    }
}
