//! Gestures on players.

use std::sync::Arc;

pub(crate) use super::copying::Kinship;
use super::copying::{Copier, add_picture};
use crate::base::{Message, Name, Point, characters, message};
use crate::edit::Attempt;
use crate::edit::history::Gesture;
use crate::edit::ops::{DetachedPlayer, DetachedPlayers, Edit};
use crate::model::{
    Definitions, Document, Family, Kind, Picture, Player, PlayerId, PortableValue, Style, Styles,
    Text, TileId, World,
};
use crate::scene;
use crate::tiles::{self, KnownTile};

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

/// A player's styles with its own `bold` and `italic` among them, so that a part can lose those.
pub(crate) fn styles_to_edit(player: &Player) -> Styles {
    let own = &player.properties;
    let count = own.characters.characters().max(1);
    let with_own = |(length, style): (usize, Style)| {
        (
            length,
            Style { bold: style.bold || own.bold, italic: style.italic || own.italic, ..style },
        )
    };
    own.styles.within(0..count).map(with_own).collect()
}

/// `styles` are as [`styles_to_edit`] gives them. What all the characters share becomes the
/// player's own, where a script's tiles can change it.
pub(crate) fn set_words(world: &World, id: PlayerId, text: &str, styles: &Styles) -> Attempt {
    let (own, count) = (&world[id].properties, characters::each(text).count());
    let (common, rest) = styles.split_common(count);
    let mut values = vec![(KnownTile::Characters, PortableValue::Text(Text::new(text)?))];
    if !(rest.is_empty() && own.styles.is_empty()) {
        values.push((KnownTile::Styles, world.export(&tiles::styles_as_list(&rest)?)));
    }
    let switches =
        [(KnownTile::Bold, own.bold, common.bold), (KnownTile::Italic, own.italic, common.italic)];
    for (tile, old, new) in switches {
        values.extend((count > 0 && new != old).then_some((tile, PortableValue::Boolean(new))));
    }
    if common.scale != 1.0 {
        let size = (own.font_size * common.scale * 2.0).round() / 2.0;
        values.push((KnownTile::FontSize, PortableValue::Number(size)));
    }
    values.extend(common.color.map(|color| (KnownTile::Color, PortableValue::Color(color))));
    Ok(set(world, id, message!("gesture-edit-text", name = &world[id].name), &values))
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
