//! One row of the tile table, and the builder methods that rows are written with.

use super::behaviour::{
    Act, ActOnNumber, Action, BeginWait, Behaviour, GetNumber, Getter, ListChange, Property, Read,
    Reporter, ResumeWait, Setter, Store, Write,
};
use crate::model::{Category, Kind, Outcome, PlainProperty, Slot, Type, Value};

/// One row of the tile table.
pub(crate) struct Tile {
    /// The name in script text. Files depend on it, so it can never change.
    pub name: &'static str,
    pub category: Category,
    /// Each slot, with the script text that a fresh tile has in it.
    pub slots: &'static [(Slot, &'static str)],
    /// Whether the last slot may be given any number of times.
    pub repeats_last_slot: bool,
    /// The type that it returns. `None` for a command.
    pub gives: Option<Slot>,
    /// The texts to offer in its text slot, or for its value.
    pub choices: &'static [&'static str],
    /// Which kinds of player show the tile in their viewer. The tile still works on any player.
    pub is_offered_to: fn(Kind) -> bool,
    /// Whether it matters which player runs it: true for `forward`, false for `sqrt`.
    pub uses_receiver: bool,
    /// What its text argument, or else the text that it returns, is the name of.
    pub names: Option<Referent>,
    /// Whether its value depends on where the pointer is.
    pub reads_pointer: bool,
    /// Whether a call is worth a line of its own although it returns a value.
    pub stands_alone: bool,
    pub behaviour: Behaviour,
}

/// What a text can be the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Referent {
    Player,
    /// A script of any player that has one of that name.
    Script,
    Picture,
    /// One of the receiver's costumes.
    Costume,
    Sound,
    Note,
    Key,
    Status,
}

type Slots = &'static [(Slot, &'static str)];

const fn tile(
    name: &'static str,
    category: Category,
    slots: Slots,
    gives: Option<Slot>,
    behaviour: Behaviour,
) -> Tile {
    Tile {
        name,
        category,
        slots,
        repeats_last_slot: false,
        gives,
        choices: &[],
        is_offered_to: any_kind,
        uses_receiver: false,
        names: None,
        reads_pointer: false,
        stands_alone: false,
        behaviour,
    }
}

/// The constructors for one table's rows.
impl Category {
    pub(super) const fn property(self, name: &'static str, holds: Type, read: Read) -> Tile {
        self.property_with(name, holds, Getter::Computed(read))
    }

    pub(super) const fn number_property(self, name: &'static str, get: GetNumber) -> Tile {
        self.property_with(name, Type::Number, Getter::Number(get))
    }

    const fn property_with(self, name: &'static str, holds: Type, getter: Getter) -> Tile {
        let property = Property {
            holds,
            getter,
            store: None,
            setter: None,
            is_kept_by: any_kind,
            wraps_around: false,
        };
        tile(name, self, &[], Some(Slot::Of(holds)), Behaviour::Property(property))
    }

    pub(super) const fn reporter(
        self,
        name: &'static str,
        slots: Slots,
        gives: Slot,
        read: Read,
    ) -> Tile {
        self.typed_reporter(name, slots, gives, Reporter::General(read))
    }

    pub(super) const fn typed_reporter(
        self,
        name: &'static str,
        slots: Slots,
        gives: Slot,
        reporter: Reporter,
    ) -> Tile {
        tile(name, self, slots, Some(gives), Behaviour::Reporter(reporter))
    }

    /// A command whose one slot takes a number.
    pub(super) const fn number_command(
        self,
        name: &'static str,
        slots: Slots,
        act: ActOnNumber,
    ) -> Tile {
        tile(name, self, slots, None, Behaviour::Action(Action::OnNumber(act)))
    }

    pub(super) const fn command(self, name: &'static str, slots: Slots, act: Act) -> Tile {
        tile(name, self, slots, None, Behaviour::Action(Action::General(act)))
    }

    pub(super) const fn waiting(
        self,
        name: &'static str,
        slots: Slots,
        begin: BeginWait,
        resume: Option<ResumeWait>,
    ) -> Tile {
        tile(name, self, slots, None, Behaviour::Wait { begin, resume })
    }

    pub(super) const fn waiting_until(self, name: &'static str, slots: Slots) -> Tile {
        tile(name, self, slots, None, Behaviour::WaitUntil)
    }

    pub(super) const fn calls(self, name: &'static str, slots: Slots, find: Read) -> Tile {
        tile(name, self, slots, None, Behaviour::Calls(find))
    }

    pub(super) const fn list_change(
        self,
        name: &'static str,
        slots: Slots,
        change: ListChange,
    ) -> Tile {
        tile(name, self, slots, None, Behaviour::ListChange(change))
    }
}

impl Tile {
    pub(super) fn of_plain(plain: &PlainProperty) -> Self {
        let tile = plain.category.property_with(plain.name, plain.holds, Getter::Field(plain.get));
        tile.stored(plain.store).choosing(plain.choices).offered_to(plain.is_offered_to)
    }

    pub(super) const fn giving(self, gives: Slot) -> Self {
        Self { gives: Some(gives), ..self }
    }

    pub(super) const fn repeating(self) -> Self {
        Self { repeats_last_slot: true, ..self }
    }

    pub(super) const fn choosing(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }

    /// Makes it a tile that uses its receiver, and says which kinds of player offer it.
    pub(super) const fn offered_to(self, is_offered_to: fn(Kind) -> bool) -> Self {
        Self { is_offered_to, uses_receiver: true, ..self }
    }

    /// Like [`Self::offered_to`], for a tile that does the same whichever player runs it.
    pub(super) const fn listed_under(self, is_offered_to: fn(Kind) -> bool) -> Self {
        Self { is_offered_to, ..self }
    }

    pub(super) const fn naming(self, referent: Referent) -> Self {
        Self { names: Some(referent), ..self }
    }

    pub(super) const fn reading_pointer(self) -> Self {
        Self { reads_pointer: true, ..self }
    }

    pub(super) const fn standing_alone(self) -> Self {
        Self { stands_alone: true, ..self }
    }

    pub(super) const fn stored(mut self, store: Store) -> Self {
        if let Behaviour::Property(property) = &mut self.behaviour {
            property.store = Some(store);
        }
        self
    }

    pub(super) const fn kept_by(mut self, is_kept_by: fn(Kind) -> bool) -> Self {
        if let Behaviour::Property(property) = &mut self.behaviour {
            property.is_kept_by = is_kept_by;
        }
        self
    }

    pub(super) const fn wrapping(mut self) -> Self {
        if let Behaviour::Property(property) = &mut self.behaviour {
            property.wraps_around = true;
        }
        self
    }

    pub(super) const fn written(self, write: Write) -> Self {
        self.set_by(Setter::General(write))
    }

    pub(super) const fn number_written(self, write: ActOnNumber) -> Self {
        self.set_by(Setter::Number(write))
    }

    const fn set_by(mut self, setter: Setter) -> Self {
        if let Behaviour::Property(property) = &mut self.behaviour {
            property.setter = Some(setter);
        }
        self
    }

    pub(crate) fn property(&self) -> Option<&Property> {
        if let Behaviour::Property(property) = &self.behaviour { Some(property) } else { None }
    }

    pub(crate) fn takes(&self, count: usize) -> bool {
        self.repeats_last_slot || count == self.slots.len()
    }

    /// The slot for an argument, from 0.
    pub(crate) fn slot(&self, index: usize) -> Slot {
        let repeated = self.slots.last().filter(|_| self.repeats_last_slot);
        self.slots.get(index).or(repeated).map_or(Slot::Any, |(slot, _)| *slot)
    }
}

pub(super) fn any_kind(_: Kind) -> bool {
    true
}

/// The one slot of a tile that is about another player.
pub(super) const OTHER: Slots = &[(Slot::PLAYER, "?")];

/// The result of a command that returns no value.
pub(super) const DONE: Outcome<Option<Value>> = Ok(None);
