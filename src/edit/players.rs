//! Gestures on players.

use std::sync::Arc;

use super::arrival::{Arrival, Record};
use super::copying::Copying;
use super::{Edit, Gesture, containers};
use crate::base::{Message, Name, Point, message};
use crate::model::{
    Definitions, Document, Family, Kind, Picture, Player, PlayerId, PortableValue, TileId, World,
};
use crate::scene;
use crate::tiles::KnownTile;

/// A world that holds nothing but its World.
pub(crate) fn empty_world(world_name: Name) -> World {
    let mut definitions = Definitions::default();
    let family = definitions.add_family(Family::default());
    let root = Player::new(world_name, Kind::World, family, &definitions);
    World::new(Arc::new(definitions), root)
}

/// A player that is not in any project yet.
pub(crate) struct Newcomer {
    /// A number is added if it is taken.
    pub name: Name,
    pub kind: Kind,
    pub family: Family,
    pub picture: Option<(Name, Picture)>,
}

/// Adds a player, which `dress` gives its place and its look. Also gives the name that it gets.
pub(crate) fn add(
    document: &Document,
    newcomer: Newcomer,
    dress: impl FnOnce(&mut Player),
) -> (Name, Gesture) {
    let Newcomer { name, kind, family, picture } = newcomer;
    let name = name.or_numbered(|name| document.has_player_named(name));
    let mut definitions = (**document.present.definitions()).clone();
    let id = definitions.add_family(family.clone());
    let mut edits = vec![Edit::Family(id, family)];
    let mut player = Player::new(name.clone(), kind, id, &definitions);
    if let Some((graphic, picture)) = picture {
        let graphic = add_picture(&mut definitions, &graphic, &Arc::new(picture), &mut edits);
        player.set_graphic(Some(graphic), &definitions);
    }
    dress(&mut player);
    edits.push(Edit::Add(Box::new(Arrival::new(vec![Record {
        player,
        variables: Vec::new(),
        container: None,
    }]))));
    let gesture = Gesture::new(message!("gesture-add-player", name = &name), edits);
    (name, gesture)
}

/// The name that a picture has in a project, where it is added unless it is there already.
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

pub(crate) fn set_background(
    world: &World,
    id: PlayerId,
    name: &Name,
    picture: Picture,
) -> Gesture {
    let (mut definitions, mut edits) = ((**world.definitions()).clone(), Vec::new());
    let graphic = add_picture(&mut definitions, name, &Arc::new(picture), &mut edits);
    let name = message!("gesture-background", name = &world[id].name);
    let wearing =
        set(world, id, name, &[(KnownTile::Graphic, PortableValue::Picture(Some(graphic)))]);
    edits.extend(wearing.edits);
    Gesture::new(wearing.name, edits)
}

pub(crate) fn delete(world: &World, player: PlayerId) -> Gesture {
    let name = &world[player].name;
    let mut edits = containers::leave_row(world, player);
    edits.push(Edit::Remove(vec![name.clone()]));
    Gesture::new(message!("gesture-delete", name = name), edits)
}

/// Sets built-in properties, in order.
pub(crate) fn set(
    world: &World,
    player: PlayerId,
    name: Message,
    values: &[(impl Into<TileId> + Copy, PortableValue)],
) -> Gesture {
    let edits = values.iter().map(|(tile, value)| Edit::Property {
        player: world[player].name.clone(),
        tile: (*tile).into(),
        value: value.clone(),
    });
    Gesture::new(name, edits.collect())
}

/// How a copy is related to its original.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kinship {
    /// It shares the scripts. The original is in the same project.
    Sibling,
    /// It has scripts of its own, which refer to the copies wherever they referred to the originals.
    Duplicate,
}

/// Copies a player other than the World, and its contents, from any world into this project.
/// Also gives the name of the copy.
pub(crate) fn copy(
    document: &Document,
    from: &World,
    original: PlayerId,
    kinship: Kinship,
    offset: Point,
) -> (Name, Gesture) {
    let shift = match std::ptr::eq(from, &document.present) {
        true => offset,
        false => offset + scene::stage_position(from, original) - from[original].position,
    };
    let mut copying = Copying::new(document, from, &[original]);
    copying.add(original, kinship, shift);
    let name = copying.names[&from[original].name].clone();
    let gesture = copying.finish(message!("gesture-add-player", name = &name));
    (name, gesture)
}
