//! Copies players, from this project or another, with the pictures and sounds that they use.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::sounds::SoundImporter;
use crate::base::{Message, Name, Point};
use crate::edit::history::Gesture;
use crate::edit::ops::{DetachedPlayer, DetachedPlayers, Edit};
use crate::model::{
    Definitions, Document, Expr, FamilyId, NameKind, Picture, PlayerId, PortableValue, Properties,
    World,
};
use crate::syntax::{self, Scope};
use crate::tiles::Referent;

/// How a copy is related to its original.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kinship {
    /// The copy shares the original's scripts. Both are in the same project.
    Sibling,
    /// The copy has its own scripts, which refer to copies wherever they referred to originals.
    Duplicate,
}

pub(super) struct Copier<'a> {
    from: &'a World,
    /// The destination, if the originals are in the same project.
    same_project: Option<&'a Document>,
    /// The name of each original's copy.
    pub names: BTreeMap<Name, Name>,
    families: BTreeMap<FamilyId, FamilyId>,
    /// The destination's definitions, as they will be after `edits`.
    definitions: Definitions,
    pub edits: Vec<Edit>,
    sounds: SoundImporter<'a>,
}

impl<'a> Copier<'a> {
    /// Finds names for `originals` and their contents.
    pub(super) fn new(document: &'a Document, from: &'a World, originals: &[PlayerId]) -> Self {
        let (mut names, mut given) = (BTreeMap::new(), BTreeSet::new());
        for old in originals.iter().flat_map(|&id| from.with_contents(id)).map(|id| &from[id].name)
        {
            // A tile that names an uncopied player must not come to refer to a copy.
            let names_another =
                |name: &str| name != old.as_str() && from.player_named(name).is_some();
            let new = old.or_numbered(|name| {
                document.has_player_named(name) || given.contains(name) || names_another(name)
            });
            given.insert(new.clone());
            names.insert(old.clone(), new);
        }
        Self {
            from,
            same_project: std::ptr::eq(from, &document.present).then_some(document),
            names,
            families: BTreeMap::new(),
            definitions: (**document.present.definitions()).clone(),
            edits: Vec::new(),
            sounds: SoundImporter::new(from, &document.present),
        }
    }

    /// Adds one of the originals and its contents, moved by `shift`.
    pub(super) fn add(&mut self, original: PlayerId, kinship: Kinship, shift: Point) {
        let (from, same_project) = (self.from, self.same_project);
        let mut copy = |id: PlayerId, mut record: DetachedPlayer| {
            let DetachedPlayer { player, variables, container } = &mut record;
            self.rename(&mut player.name);
            for value in variables {
                self.translate(value);
            }
            container.take_if(|_| id == original && same_project.is_none());
            if let Some(name) = container {
                self.rename(name);
            }
            if from.playfield_of(id) == from.playfield_of(original) {
                player.position = player.position + shift;
            }
            if same_project.is_none() {
                self.translate_pictures(player.properties_mut());
            }
            if player.is_attached() {
                for end in &mut player.properties_mut().attached {
                    let kept = end
                        .take()
                        .filter(|it| same_project.is_some() || self.names.contains_key(it));
                    *end = kept.map(|name| self.names.get(&name).cloned().unwrap_or(name));
                }
            }
            if kinship == Kinship::Duplicate {
                player.family = self.family(player.family);
            }
            record
        };
        let parts = from.with_contents(original);
        let records = parts.iter().map(|&id| copy(id, DetachedPlayer::of(from, id))).collect();
        let players = match same_project {
            Some(document) => {
                let at_start =
                    parts.iter().map(|&id| copy(id, DetachedPlayer::at_start(document, id)));
                DetachedPlayers::of_copies(records, at_start.collect())
            }
            None => DetachedPlayers::new(records),
        };
        self.edits.push(Edit::Add(Box::new(players)));
    }

    pub(super) fn finish(self, name: Message) -> Gesture {
        self.sounds.add_to(Gesture::new(name, self.edits))
    }

    /// Rewrites the names in a value to those of the copies.
    pub(super) fn translate(&mut self, portable: &mut PortableValue) {
        match portable {
            PortableValue::Picture(Some(name)) => *name = self.picture(name.clone()),
            PortableValue::List(items) => {
                for item in items {
                    self.translate(item);
                }
            }
            _ => portable.rename_players(&|name| self.rename(name)),
        }
    }

    fn rename(&self, name: &mut Name) {
        *name = self.names.get(name).unwrap_or(name).clone();
    }

    fn translate_pictures(&mut self, properties: &mut Properties) {
        let costumes =
            properties.costumes().iter().map(|name| self.picture(name.clone())).collect();
        let graphic = properties.graphic.clone().map(|name| self.picture(name));
        properties.set_pictures(costumes, properties.costume_index(), graphic);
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
        let family = syntax::rewrite_family(self.from, old, &mut |scope, tile| {
            self.translate_tile(scope, tile)
        });
        let family = self.sounds.import_family(family);
        let id = self.definitions.add_family(family.clone());
        self.edits.push(Edit::Family(id, family));
        self.families.insert(old, id);
        id
    }

    fn translate_tile(&mut self, scope: &Scope<'_>, tile: &mut Expr) {
        match tile {
            Expr::Name(name, NameKind::Player) => self.rename(name),
            Expr::Call { callee, arguments } => {
                let [Expr::Text(text)] = &mut arguments[..] else { return };
                let mut name = Name::new(text);
                match scope.called_builtin(callee).and_then(|tile| tile.names) {
                    Some(Referent::Picture | Referent::Costume) => name = self.picture(name),
                    Some(Referent::Player) => self.rename(&mut name),
                    _ => return,
                }
                *text = name.to_string();
            }
            _ => {}
        }
    }
}

/// Adds a picture unless the project has it already, and returns its name there.
pub(super) fn add_picture(
    definitions: &mut Definitions,
    name: &Name,
    picture: &Arc<Picture>,
    edits: &mut Vec<Edit>,
) -> Name {
    let name = name
        .or_numbered(|name| definitions.pictures.get(name).is_some_and(|other| other != picture));
    if definitions.pictures.insert(name.clone(), picture.clone()).is_none() {
        edits.push(Edit::Picture(name.clone(), Some(picture.clone())));
    }
    name
}
