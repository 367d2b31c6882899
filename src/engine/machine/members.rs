//! Reading and changing what belongs to a player, and running built-in tiles.

use super::Machine;
use super::registers::Scalar;
use crate::base::{message, nearest_name};
use crate::engine::code::{
    Numbers, OpenMember, Operand, Place, Receiver, Target, ValueRange, Variable,
};
use crate::model::{Fault, Operator, Outcome, Own, PlayerId, ScriptRef, Slot, Value, VariableId};
use crate::tiles::{self, ActOnNumber, Action, Measure, Property, Reporter};

impl Machine<'_> {
    #[inline(never)]
    pub(super) fn set_variable(
        &mut self,
        numbers: &Numbers,
        player: PlayerId,
        variable: VariableId,
        value: &Operand,
    ) -> Outcome {
        self.check_may_change()?;
        match (self.scalar(numbers, value), self.world.variable_mut(player, variable)) {
            (Some(Scalar::Number(new)), Value::Number(old)) => *old = new,
            (Some(Scalar::Boolean(new)), Value::Boolean(old)) => *old = new,
            _ => self.replace_variable(numbers, player, variable, value)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn replace_variable(
        &mut self,
        numbers: &Numbers,
        player: PlayerId,
        variable: VariableId,
        value: &Operand,
    ) -> Outcome {
        let value = self.take(numbers, value);
        let old = &self.world[player].variables[variable.index()];
        if old.type_of() == value.type_of() {
            self.reserve(value.bytes().saturating_sub(old.bytes()), 0)?;
        }
        self.world.set_variable(player, variable, value)
    }

    /// A variable that holds a number, in order to change it.
    #[inline(always)]
    pub(super) fn number_variable(
        &mut self,
        Variable { owner, id }: Variable,
    ) -> Outcome<&mut f64> {
        self.check_may_change()?;
        self.world
            .number_mut(self.owner(owner), id)
            .ok_or_else(|| Slot::NUMBER.refuses(Slot::Any).into())
    }

    /// Returns the new value.
    #[inline(always)]
    pub(super) fn increase(&mut self, variable: Variable, by: f64) -> Outcome<f64> {
        let n = self.number_variable(variable)?;
        *n = tiles::arithmetic(*n, Operator::Add, by)?;
        Ok(*n)
    }

    #[inline(never)]
    pub(super) fn get_property(
        &mut self,
        numbers: &mut Numbers,
        to: Target,
        of: Receiver,
        property: &Property,
    ) -> Outcome {
        let value = property.get(&mut self.reading(self.player(of)?).0)?;
        self.put(numbers, to, value)
    }

    #[inline(never)]
    pub(super) fn set_property(
        &mut self,
        numbers: &Numbers,
        of: Receiver,
        property: &Property,
        value: &Operand,
    ) -> Outcome {
        let value = self.take(numbers, value);
        self.act(of, |acting, _| property.set(acting, &value))
    }

    #[inline(never)]
    pub(super) fn measure(&mut self, of: &Place, measure: Measure) -> Outcome<f64> {
        let mut budget = self.budget;
        let outcome = measure(self.peek(of), &mut budget);
        self.budget = budget;
        self.release(of);
        outcome
    }

    #[inline(never)]
    pub(super) fn read(
        &mut self,
        numbers: &mut Numbers,
        to: Target,
        of: Receiver,
        arguments: ValueRange,
        reporter: Reporter,
    ) -> Outcome {
        let range = self.range(arguments);
        let (mut reading, values) = self.reading(self.player(of)?);
        let value = reporter.read(&mut reading, &values[range])?;
        self.clear(arguments);
        self.put(numbers, to, value)
    }

    #[inline(never)]
    pub(super) fn perform(
        &mut self,
        numbers: &mut Numbers,
        to: Option<Target>,
        of: Receiver,
        arguments: ValueRange,
        action: Action,
    ) -> Outcome {
        let range = self.range(arguments);
        let value = self.act(of, |acting, values| action.act(acting, &values[range]))?;
        self.clear(arguments);
        to.zip(value).map_or(Ok(()), |(to, value)| self.put(numbers, to, value))
    }

    #[inline(always)]
    pub(super) fn act_on_number(
        &mut self,
        numbers: &Numbers,
        of: &Receiver,
        argument: &Operand,
        act: ActOnNumber,
    ) -> Outcome {
        match self.if_number(numbers, argument) {
            Some(n) => self.act(*of, |acting, _| act(acting, n)),
            None => Err(self.refuse_argument(numbers, *of, argument)),
        }
    }

    /// The fault of a tile that wants a number, and has been given something else.
    #[cold]
    fn refuse_argument(&self, numbers: &Numbers, of: Receiver, argument: &Operand) -> Fault {
        let earlier = self.player(of).and_then(|_| self.check_may_change()).err();
        earlier.unwrap_or_else(|| self.value(numbers, argument).is_not(Slot::NUMBER))
    }

    #[inline]
    pub(super) fn own(&self, player: PlayerId, member: &OpenMember) -> Option<Own> {
        member.own[self.world[player].family.index()]
    }

    #[inline(never)]
    pub(super) fn get_open(
        &mut self,
        numbers: &mut Numbers,
        to: Target,
        of: Receiver,
        member: &OpenMember,
    ) -> Outcome {
        let player = self.player(of)?;
        let value = match self.own(player, member) {
            Some(Own::Variable(variable)) => match self.world[player].variables[variable.index()] {
                Value::Number(n) => {
                    self.put_number(numbers, to, n);
                    return Ok(());
                }
                ref other => other.clone(),
            },
            Some(Own::Script(script)) => Value::Script(Some(ScriptRef { player, script })),
            None => self.builtin_property(player, member)?.get(&mut self.reading(player).0)?,
        };
        self.put(numbers, to, value)
    }

    #[inline(never)]
    pub(super) fn set_open(
        &mut self,
        numbers: &Numbers,
        of: Receiver,
        member: &OpenMember,
        value: &Operand,
    ) -> Outcome {
        let player = self.player(of)?;
        match self.own(player, member) {
            Some(Own::Variable(id)) => self.set_variable(numbers, player, id, value),
            Some(Own::Script(_)) => Err(message!("fault-cannot-set").into()),
            None => self.set_property(numbers, of, self.builtin_property(player, member)?, value),
        }
    }

    fn builtin_property(
        &self,
        player: PlayerId,
        member: &OpenMember,
    ) -> Outcome<&'static Property> {
        match member.builtin {
            Some(tile) => tile
                .property()
                .ok_or_else(|| message!("fault-needs-brackets", name = tile.name).into()),
            None => Err(self.unknown_member(player, member)),
        }
    }

    #[inline(never)]
    pub(super) fn find_player(&self, name: &str, likely: Option<&str>) -> Outcome<PlayerId> {
        self.world.player_named(name).ok_or_else(|| {
            let known = likely.into_iter().chain(self.world.likely_player_names());
            message!("fault-unknown-name", name = name).suggesting(nearest_name(name, known)).into()
        })
    }

    #[cold]
    pub(super) fn unknown_member(&self, player: PlayerId, member: &OpenMember) -> Fault {
        message!("fault-unknown-member", player = &self.world[player].name, name = &member.name)
            .into()
    }
}
