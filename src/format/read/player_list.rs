//! The first pass over a list of players: who is there, and whose family each belongs to.

use std::collections::{BTreeSet, HashMap};

use super::families;
use super::variables::VariableReader;
use crate::base::{Message, Name, limits, message, nearest_name};
use crate::format::Read;
use crate::format::json::{Fields, Items, Node};
use crate::keys::{player, special_player};
use crate::model::{Definitions, FamilyId};

/// The players of the present or of the start, in player order.
#[derive(Default)]
pub(super) struct PlayerList<'a> {
    pub entries: Vec<ListedPlayer<'a>>,
    places: HashMap<Name, usize>,
    is_start: bool,
}

pub(super) struct ListedPlayer<'a> {
    pub name: Name,
    pub fields: Fields<'a>,
    pub family: FamilyId,
    pub origin: Origin,
}

/// What an entry starts from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// The defaults. Such an entry defines its family.
    Own,
    /// The player at this index in the same list.
    Sibling(usize),
    /// The player at this index in the present.
    Like(usize),
}

impl<'a> PlayerList<'a> {
    pub(super) fn of_present(
        list: Node<'a>,
        definitions: &mut Definitions,
        variables: &VariableReader<'_>,
    ) -> Read<Self> {
        let mut listing = Self::default();
        for node in players_in(list)? {
            listing.read_entry(node.fields()?, definitions, variables)?;
        }
        Ok(listing)
    }

    /// People edit `players` and leave `start` as it is, so here a stale name is only a warning.
    pub(super) fn of_start(
        list: Node<'a>,
        present: &Self,
        definitions: &mut Definitions,
        variables: &VariableReader<'_>,
    ) -> Read<Self> {
        let mut listing = Self { is_start: true, ..Self::default() };
        for (index, node) in players_in(list)?.enumerate() {
            let fields = node.fields()?;
            let place = match fields.get(special_player::LIKE) {
                _ if index == 0 => Some(0),
                Some(like) => listing.warn_if_start(like, present.original_named(like))?,
                None => {
                    listing.read_entry(fields, definitions, variables)?;
                    continue;
                }
            };
            if let Some(place) = place {
                listing.add(fields, present.entries[place].family, Origin::Like(place))?;
            }
        }
        listing.add_missing_families(list, present)?;
        Ok(listing)
    }

    /// A player that was written into the present by hand must survive Reset.
    fn add_missing_families(&mut self, list: Node<'a>, present: &Self) -> Read {
        let mut families: BTreeSet<_> = self.entries.iter().map(|entry| entry.family).collect();
        for (place, entry) in present.entries.iter().enumerate() {
            if families.insert(entry.family) {
                let name = entry.name.or_numbered(|name| self.places.contains_key(name));
                let (fields, origin) = (Fields::empty(list), Origin::Like(place));
                self.push(ListedPlayer { name, fields, family: entry.family, origin })?;
            }
        }
        Ok(())
    }

    fn read_entry(
        &mut self,
        fields: Fields<'a>,
        definitions: &mut Definitions,
        variables: &VariableReader<'_>,
    ) -> Read {
        let Some(node) = fields.get(player::SIBLING_OF) else {
            let family = definitions.add_family(families::declared(&fields, variables)?);
            return self.add(fields, family, Origin::Own);
        };
        let place =
            self.original_named(node).and_then(|place| match self.entries[place].origin {
                Origin::Sibling(first) => Err(node
                    .error(message!("file-sibling-of-sibling", name = &self.entries[first].name))),
                _ => Ok(place),
            });
        match self.warn_if_start(node, place)? {
            Some(place) => self.add(fields, self.entries[place].family, Origin::Sibling(place)),
            None => Ok(()),
        }
    }

    /// The index of the player that `sibling_of` or `like` names.
    fn original_named(&self, node: Node<'_>) -> Read<usize> {
        let name = node.name()?;
        match self.index_of(&name) {
            Some(0) => Err(node.error(message!("file-sibling-of-world"))),
            Some(place) => Ok(place),
            None => {
                Err(node.error(self.suggest(&name, message!("file-not-earlier", name = &name))))
            }
        }
    }

    fn add(&mut self, fields: Fields<'a>, family: FamilyId, origin: Origin) -> Read {
        let node = fields.require(player::NAME)?;
        let name = node.name()?;
        if self.places.contains_key(&name) {
            return Err(node.error(message!("file-player-twice", name = &name)));
        }
        self.push(ListedPlayer { name, fields, family, origin })
    }

    fn push(&mut self, entry: ListedPlayer<'a>) -> Read {
        if self.entries.len() == limits::PLAYERS {
            let cause = message!("fault-too-many-players", limit = limits::PLAYERS);
            return Err(entry.fields.node.error(cause));
        }
        self.places.insert(entry.name.clone(), self.entries.len());
        self.entries.push(entry);
        Ok(())
    }

    pub(super) fn index_of(&self, name: &str) -> Option<usize> {
        self.places.get(name).copied()
    }

    /// Adds the nearest player's name to a message about an unknown one.
    pub(super) fn suggest(&self, name: &str, cause: Message) -> Message {
        const CANDIDATES: usize = 256;
        let known = self.entries.iter().take(CANDIDATES).map(|entry| entry.name.as_str());
        cause.suggesting(nearest_name(name, known))
    }

    /// In the start, turns an error into a warning and returns `None`.
    pub(super) fn warn_if_start<T>(&self, node: Node<'_>, result: Read<T>) -> Read<Option<T>> {
        match result {
            Err(cause) if self.is_start => {
                node.warn_located(message!("file-left-out", cause = cause));
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    pub(super) fn family_definers(&self) -> impl Iterator<Item = &ListedPlayer<'a>> {
        self.entries.iter().filter(|entry| entry.origin == Origin::Own)
    }

    pub(super) fn world(&self) -> &Fields<'a> {
        &self.entries[0].fields
    }
}

fn players_in(list: Node<'_>) -> Read<Items<'_>> {
    list.items()?.next().ok_or_else(|| list.error(message!("file-no-players")))?;
    list.items()
}
