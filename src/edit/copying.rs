//! Copying players, from this project or another, with all that their scripts and values name.

use std::collections::{BTreeMap, BTreeSet};

use super::arrival::{Arrival, Record};
use super::players::{Kinship, add_picture};
use super::sounds::Porter;
use super::{Edit, Gesture};
use crate::base::{Message, Name, Point};
use crate::model::{Bare, Definitions, Document, Expr, FamilyId, PlayerId, PortableValue, World};
use crate::syntax::{self, Scope};
use crate::tiles::Referent;

pub(super) struct Copying<'a> {
    from: &'a World,
    /// The project, if the originals are its own.
    home: Option<&'a Document>,
    /// What each player that is copied is called here.
    pub names: BTreeMap<Name, Name>,
    families: BTreeMap<FamilyId, FamilyId>,
    /// As they will be after `edits`.
    definitions: Definitions,
    pub edits: Vec<Edit>,
    sounds: Porter<'a>,
}

impl<'a> Copying<'a> {
    /// Finds names for `originals` and their contents.
    pub(super) fn new(document: &'a Document, from: &'a World, originals: &[PlayerId]) -> Self {
        let (mut names, mut given) = (BTreeMap::new(), BTreeSet::new());
        for old in originals.iter().flat_map(|&it| from.with_contents(it)).map(|id| &from[id].name)
        {
            // A tile that names a player who stays behind must not come to mean a copy.
            let is_anothers =
                |name: &str| name != old.as_str() && from.player_named(name).is_some();
            let new = old.or_numbered(|name| {
                document.has_player_named(name) || given.contains(name) || is_anothers(name)
            });
            given.insert(new.clone());
            names.insert(old.clone(), new);
        }
        Self {
            from,
            home: std::ptr::eq(from, &document.present).then_some(document),
            names,
            families: BTreeMap::new(),
            definitions: (**document.present.definitions()).clone(),
            edits: Vec::new(),
            sounds: Porter::new(from, &document.present),
        }
    }

    /// Adds one of the originals and its contents, moved by `shift`.
    pub(super) fn add(&mut self, original: PlayerId, kinship: Kinship, shift: Point) {
        let (from, home) = (self.from, self.home);
        let mut copy = |id: PlayerId, mut record: Record| {
            let Record { player, variables, container } = &mut record;
            self.rename(&mut player.name);
            variables.iter_mut().for_each(|it| self.translate(it));
            container.take_if(|_| id == original && home.is_none());
            container.iter_mut().for_each(|it| self.rename(it));
            if from.playfield_of(id) == from.playfield_of(original) {
                player.position = player.position + shift;
            }
            if let Some(name) = player.properties.graphic.clone() {
                player.properties_mut().graphic = Some(self.picture(name));
            }
            if kinship == Kinship::Duplicate {
                player.family = self.family(player.family);
            }
            record
        };
        let parts = from.with_contents(original);
        let records = parts.iter().map(|&id| copy(id, Record::of(from, id))).collect();
        let arrival = match home {
            Some(document) => {
                let at_start = parts.iter().map(|&id| copy(id, Record::at_start(document, id)));
                Arrival::of_copies(records, at_start.collect())
            }
            None => Arrival::new(records),
        };
        self.edits.push(Edit::Add(Box::new(arrival)));
    }

    pub(super) fn finish(self, name: Message) -> Gesture {
        self.sounds.deliver(Gesture::new(name, self.edits))
    }

    /// Makes a value mean here what it meant there.
    pub(super) fn translate(&mut self, portable: &mut PortableValue) {
        match portable {
            PortableValue::Picture(Some(name)) => *name = self.picture(name.clone()),
            PortableValue::List(items) => items.iter_mut().for_each(|item| self.translate(item)),
            _ => portable.rename_players(&|name| self.rename(name)),
        }
    }

    fn rename(&self, name: &mut Name) {
        *name = self.names.get(name).unwrap_or(name).clone();
    }

    fn picture(&mut self, name: Name) -> Name {
        match self.from.definitions().pictures.get(&name) {
            Some(picture) => add_picture(&mut self.definitions, &name, picture, &mut self.edits),
            None => name,
        }
    }

    fn family(&mut self, old: FamilyId) -> FamilyId {
        if let Some(&id) = self.families.get(&old) {
            return id;
        }
        let family =
            syntax::rewrite_family(self.from, old, &mut |scope, it| self.follow(scope, it));
        let family = self.sounds.carry_for_family(family);
        let id = self.definitions.add_family(family.clone());
        self.edits.push(Edit::Family(id, family));
        self.families.insert(old, id);
        id
    }

    fn follow(&mut self, scope: &Scope<'_>, tile: &mut Expr) {
        match tile {
            Expr::Name(name, Bare::Player) => self.rename(name),
            Expr::Call { callee, arguments } => {
                let [Expr::Text(text)] = &mut arguments[..] else { return };
                let mut name = Name::new(text);
                match scope.called_builtin(callee).and_then(|tile| tile.names) {
                    Some(Referent::Picture) => name = self.picture(name),
                    Some(Referent::Player) => self.rename(&mut name),
                    _ => return,
                }
                *text = name.to_string();
            }
            _ => {}
        }
    }
}
