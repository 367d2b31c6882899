//! Reading and changing what belongs to a player, and changing lists.

use super::frames::Frame;
use super::{Machine, registers};
use crate::base::{limits, message, nearest_name};
use crate::engine::code::{ListEdit, ListStorage, OpenMember, Operand, Register, RegisterRange};
use crate::model::{Fault, Outcome, Own, PlayerId, ScriptRef, Slot, Value, VariableId};
use crate::tiles::{ListChange, Property};

/// Where a list that is being changed is kept.
#[derive(Clone, Copy)]
enum ListLocation {
    Register(usize),
    Variable(PlayerId, VariableId),
}

impl Machine<'_, '_> {
    #[inline(always)]
    pub(super) fn set_variable(
        &mut self,
        frame: &Frame<'_>,
        player: PlayerId,
        variable: VariableId,
        value: Operand,
    ) -> Outcome {
        self.check_may_change()?;
        match (self.if_number(frame, value), self.world.variable_mut(player, variable)) {
            (Some(new), Value::Number(old)) => *old = new,
            _ => self.replace_variable(frame, player, variable, value)?,
        }
        Ok(())
    }

    fn replace_variable(
        &mut self,
        frame: &Frame<'_>,
        player: PlayerId,
        variable: VariableId,
        value: Operand,
    ) -> Outcome {
        let value = self.take(frame, value);
        let old = &self.world[player].variables[variable.index()];
        if old.type_of() == value.type_of() {
            self.reserve(frame, value.bytes().saturating_sub(old.bytes()), 0)?;
        }
        self.world.set_variable(player, variable, value)
    }

    #[inline]
    pub(super) fn set_property(
        &mut self,
        frame: &Frame<'_>,
        player: PlayerId,
        property: &Property,
        value: Operand,
    ) -> Outcome {
        let value = self.take(frame, value);
        self.act(frame, player, RegisterRange { start: 0, count: 0 }, |acting, _| {
            property.set(acting, &value)
        })
    }

    #[inline]
    pub(super) fn own(&self, player: PlayerId, member: &OpenMember) -> Option<Own> {
        member.own[self.world[player].family.index()]
    }

    pub(super) fn get_open(
        &mut self,
        frame: &Frame<'_>,
        to: Register,
        of: Operand,
        member: &OpenMember,
    ) -> Outcome {
        let me = self.player(frame, of)?;
        let value = match self.own(me, member) {
            Some(Own::Variable(variable)) => self.world[me].variables[variable.index()].clone(),
            Some(Own::Script(script)) => Value::Script(Some(ScriptRef { player: me, script })),
            None => self.builtin_property(me, member)?.get(&mut self.reading(me))?,
        };
        self.put(frame, to, value)
    }

    pub(super) fn set_open(
        &mut self,
        frame: &Frame<'_>,
        of: Operand,
        member: &OpenMember,
        value: Operand,
    ) -> Outcome {
        let player = self.player(frame, of)?;
        match self.own(player, member) {
            Some(Own::Variable(variable)) => self.set_variable(frame, player, variable, value),
            Some(Own::Script(_)) => Err(message!("fault-cannot-set").into()),
            None => self.set_property(frame, player, self.builtin_property(player, member)?, value),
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

    #[cold]
    pub(super) fn unknown_name(&self, name: &str, likely: Option<&str>) -> Fault {
        let known = likely.into_iter().chain(self.world.likely_player_names());
        message!("fault-unknown-name", name = name).suggesting(nearest_name(name, known)).into()
    }

    #[cold]
    fn unknown_member(&self, player: PlayerId, member: &OpenMember) -> Fault {
        message!("fault-unknown-member", player = &self.world[player].name, name = &member.name)
            .into()
    }

    pub(super) fn change_list(&mut self, frame: &Frame<'_>, edit: &ListEdit) -> Outcome {
        let storage = self.storage(frame, &edit.storage)?;
        let mut indexes = frame.range(edit.arguments);
        let adds = edit.change != Some(ListChange::Remove);
        let added = adds.then(|| indexes.next_back()).flatten();
        let added = added.map(|last| registers::take(&mut self.registers[last]));
        let index =
            (edit.change != Some(ListChange::Append)).then(|| indexes.next_back()).flatten();

        let outermost = self.value_at(storage).as_list()?;
        let (mut list, mut path) = (outermost, Vec::new());
        for step in &self.registers[indexes] {
            let step = step.as_index(list.items().len())?;
            list = list.items()[step].as_list()?;
            path.push(step);
        }
        let count = list.items().len();
        let removes = matches!(edit.change, None | Some(ListChange::Remove));
        let index = match index {
            Some(index) => self.registers[index].as_index(count + usize::from(!removes))?,
            None => count,
        };

        // Shifting items is a plain copy of memory, far quicker than touching each.
        let shifted =
            if edit.change.is_some() { (count - index) / limits::WORK_PER_STEP } else { 0 };
        let rescanned =
            if removes { outermost.rescan_cost(&path, index, added.as_ref()) } else { 0 };
        let work = outermost.copy_cost(&path, self.period) + shifted + rescanned;
        let old_bytes = if removes { list.items()[index].bytes() } else { 0 };
        let new_bytes = added.as_ref().map_or(0, Value::bytes);
        self.budget.work(work)?;
        self.reserve(frame, new_bytes.saturating_sub(old_bytes), 0)?;

        let period = self.period;
        let value = match storage {
            ListLocation::Register(index) => &mut self.registers[index],
            ListLocation::Variable(player, variable) => {
                self.world.check_room_for_data(new_bytes.saturating_sub(old_bytes))?;
                self.world.variable_mut(player, variable)
            }
        };
        let Value::List(list) = value else { return Err(value.is_not(Slot::LIST)) };
        list.splice(&path, index, removes, added, period)?;
        match storage {
            ListLocation::Register(_) => Ok(()),
            ListLocation::Variable(..) => self.world.exchange_data(old_bytes, new_bytes),
        }
    }

    fn storage(&self, frame: &Frame<'_>, storage: &ListStorage) -> Outcome<ListLocation> {
        let (player, variable) = match storage {
            ListStorage::Local(register) => return Ok(ListLocation::Register(frame.at(*register))),
            ListStorage::Variable(of, variable) => (self.player(frame, *of)?, *variable),
            ListStorage::Open(of, member) => {
                let player = self.player(frame, *of)?;
                match self.own(player, member) {
                    Some(Own::Variable(variable)) => (player, variable),
                    None if member.builtin.is_none() => {
                        return Err(self.unknown_member(player, member));
                    }
                    _ => return Err(message!("fault-list-needs-name").into()),
                }
            }
        };
        self.check_may_change().and(Ok(ListLocation::Variable(player, variable)))
    }

    fn value_at(&self, storage: ListLocation) -> &Value {
        match storage {
            ListLocation::Register(index) => &self.registers[index],
            ListLocation::Variable(player, variable) => {
                &self.world[player].variables[variable.index()]
            }
        }
    }
}
