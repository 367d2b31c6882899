//! Setting a property by hand, with an exact inverse.
//!
//! Setting the old value again would not be exact: `left` is rounded, and a move also moves a
//! player's passengers. So the inverse restores each stored property that changed, on any player.

use std::sync::Arc;

use super::edit::{Edit, Storing};
use crate::base::message;
use crate::model::{
    ConnectorEnd, Grid, Kind, Outcome, PlayerId, PortableValue, TileId, Value, World,
};
use crate::tiles::{self, KnownTile};

/// Sets a property as its tile would, with all side effects. Returns the inverse.
pub(super) fn set(
    world: &mut World,
    id: PlayerId,
    tile: TileId,
    value: &PortableValue,
) -> Outcome<Vec<Edit>> {
    let property = tiles::get(tile).property().ok_or_else(|| message!("fault-cannot-set"))?;
    let (value, timer, index) = (world.import(value)?, world.timer, world.element_index(id));
    let before = stored_values(world, &within_reach(world, id, tile));
    let grid = world[id].properties.grid.clone();
    let attached = ConnectorEnd::BOTH.map(|end| (end, world.attached_to(id, end)));
    tiles::by_hand(world, id, |acting| property.set(acting, &value))?;

    let mut inverse = Vec::new();
    inverse.extend((world.timer != timer).then_some(Edit::Timer(timer)));
    for (end, old) in attached.into_iter().filter(|&(end, old)| world.attached_to(id, end) != old) {
        let (player, tile) = (world[id].name.clone(), KnownTile::attachment(end).id());
        inverse.push(Edit::Property { player, tile, value: world.export(&Value::Player(old)) });
    }
    let restacked = index.filter(|_| world.element_index(id) != index);
    inverse.extend(restacked.map(|index| Edit::Stacking { player: world[id].name.clone(), index }));
    inverse.extend(changed(world, before).map(|(owner, tile, value)| {
        let (player, known) = (world[owner].name.clone(), tiles::get(tile).known());
        let is_pose = matches!(known, Some(KnownTile::X | KnownTile::Y | KnownTile::Heading));
        let is_carried = is_pose && world.ancestors(owner).any(|outer| outer == id);
        if owner == id && (is_pose || known == Some(KnownTile::ScaleFactor)) {
            return Edit::Property { player, tile, value };
        }
        let storing = if is_carried { Storing::IfClose } else { Storing::Always };
        Edit::StoredProperty { player, tile, value, storing }
    }));
    inverse.extend(cells_before_resizing(world, id, grid));
    Ok(inverse)
}

/// Saves a resized grid's cells, which shrinking loses. A grid that grows is saved too, since the
/// same drag may go on to shrink it.
fn cells_before_resizing(world: &World, id: PlayerId, old: Option<Arc<Grid>>) -> Option<Edit> {
    let (old, new) = (old?, world[id].properties.grid.as_ref()?);
    (new.size() != old.size()).then(|| Edit::Cells(world[id].name.clone(), old))
}

/// Sets a property as reading a file would, with no side effects. Returns the inverse.
pub(super) fn store(
    world: &mut World,
    id: PlayerId,
    tile: TileId,
    value: &PortableValue,
    storing: Storing,
) -> Outcome<Vec<Edit>> {
    let cannot = || message!("fault-cannot-set");
    let property = tiles::get(tile).property().ok_or_else(cannot)?;
    let value = match value {
        // A player may show a picture that the project lacks, which `import` would refuse.
        PortableValue::Picture(name) => Value::Picture(name.clone()),
        other => world.import(other)?,
    };
    if storing == Storing::IfClose
        && (property.value(world, id)?.as_number()? - value.as_number()?).abs() > 1e-6
    {
        return Ok(Vec::new());
    }
    let (before, bytes) = (stored_values(world, &[id]), world[id].properties.bytes());
    let grid = world[id].properties.grid.clone();
    let (player, definitions) = world.with_definitions(id);
    property.store.ok_or_else(cannot)?(player, &value, definitions)?;
    if world[id].properties.bytes() != bytes {
        world.recount_data();
    }
    let player = &world[id].name;
    let inverse =
        |(_, tile, value)| Edit::StoredProperty { player: player.clone(), tile, value, storing };
    Ok(changed(world, before).map(inverse).chain(cells_before_resizing(world, id, grid)).collect())
}

/// The players that setting a property can change, its owner first.
fn within_reach(world: &World, id: PlayerId, tile: TileId) -> Vec<PlayerId> {
    let mut players = match world[id].kind.is_playfield() {
        true => {
            std::iter::once(id).chain(world.element_at(id, world[id].properties.cursor)).collect()
        }
        false => world.with_contents(id),
    };
    if let Some(row) = world[id].container().filter(|&row| world[row].kind == Kind::Holder)
        && tile == KnownTile::ElementNumber.id()
    {
        let neighbours = world.contents(row).filter(|&other| other != id);
        players.extend(neighbours.flat_map(|other| world.with_contents(other)));
    }
    players
}

type StoredValue = (PlayerId, TileId, PortableValue);

fn stored_values(world: &World, players: &[PlayerId]) -> Vec<StoredValue> {
    let of_player = |&id: &PlayerId| {
        tiles::stored_properties()
            .filter_map(move |(tile, _)| Some((id, tile, read(world, id, tile)?)))
    };
    players.iter().flat_map(of_player).collect()
}

fn read(world: &World, id: PlayerId, tile: TileId) -> Option<PortableValue> {
    Some(world.export(&tiles::get(tile).property()?.stored_value(world, id)?))
}

fn changed(world: &World, before: Vec<StoredValue>) -> impl Iterator<Item = StoredValue> {
    before.into_iter().filter(|(id, tile, old)| match (old, read(world, *id, *tile)) {
        (PortableValue::Number(old), Some(PortableValue::Number(new))) => {
            old.to_bits() != new.to_bits()
        }
        (old, new) => Some(old) != new.as_ref(),
    })
}
