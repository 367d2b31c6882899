//! Gestures on players.

use std::sync::Arc;

pub(crate) use super::copying::Kinship;
use super::copying::{Copier, add_picture};
use crate::base::{Message, Name, Point, message};
use crate::edit::history::Gesture;
use crate::edit::ops::{DetachedPlayer, DetachedPlayers, Edit};
use crate::model::{
    Definitions, Document, Family, Kind, Picture, Player, PlayerId, PortableValue, TileId, World,
};
use crate::scene;

/// A world that holds nothing but its World.
pub(crate) fn empty_world(world_name: Name) -> World {
    let mut definitions = Definitions::default();
    let family = definitions.add_family(Family::default());
    let root = Player::new(world_name, Kind::World, family, &definitions);
    World::new(Arc::new(definitions), root)
}

/// A player that is not in any project yet.
pub(crate) struct NewPlayer {
    /// A number is appended if the name is taken.
    pub name: Name,
    pub kind: Kind,
    pub family: Family,
    /// It wears the first.
    pub costumes: Vec<(Name, Picture)>,
}

/// Adds a player, whose position and properties `set_up` sets. Returns the name that it gets.
pub(crate) fn add(
    document: &Document,
    new_player: NewPlayer,
    set_up: impl FnOnce(&mut Player),
) -> (Name, Gesture) {
    let NewPlayer { name, kind, family, costumes } = new_player;
    let name = name.or_numbered(|name| document.has_player_named(name));
    let mut definitions = (**document.present.definitions()).clone();
    let id = definitions.add_family(family.clone());
    let mut edits = vec![Edit::Family(id, family)];
    let mut player = Player::new(name.clone(), kind, id, &definitions);
    let add =
        |(name, picture)| add_picture(&mut definitions, &name, &Arc::new(picture), &mut edits);
    let costumes: Arc<[Name]> = costumes.into_iter().map(add).collect();
    let first = costumes.first().cloned();
    player.set_graphic(first.clone(), &definitions);
    player.properties_mut().set_pictures(costumes, 0, first);
    set_up(&mut player);
    edits.push(Edit::Add(Box::new(DetachedPlayers::new(vec![DetachedPlayer {
        player,
        variables: Vec::new(),
        container: None,
    }]))));
    let gesture = Gesture::new(message!("gesture-add-player", name = &name), edits);
    (name, gesture)
}

pub(crate) fn delete(world: &World, player: PlayerId) -> Gesture {
    let name = &world[player].name;
    let edits = vec![Edit::Remove(vec![name.clone()])];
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

/// Copies a player other than the World, with its contents, from any world into this project.
/// Returns the name of the copy.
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
    let mut copier = Copier::new(document, from, &[original]);
    copier.add(original, kinship, shift);
    let name = copier.names[&from[original].name].clone();
    let gesture = copier.finish(message!("gesture-add-player", name = &name));
    (name, gesture)
}
