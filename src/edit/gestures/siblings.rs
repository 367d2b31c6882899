//! Setting how many siblings a player has.

use std::collections::BTreeMap;

use crate::base::{Message, Name, Numbering, Point, message, number};
use crate::edit::history::{Attempt, Gesture};
use crate::edit::ops::{DetachedPlayer, DetachedPlayers, Edit};
use crate::model::{Document, Kind, PlayerId, World};
use crate::scene;

/// Adds copies of a player, or removes its last siblings, until the stage has `count` of them.
pub(crate) fn set_count(document: &Document, id: PlayerId, count: f64) -> Attempt {
    let world = &document.present;
    if id == world.root() {
        return Err(message!("fault-copy-world"));
    }
    let count = number::as_whole(count).filter(|&count| count >= 1.0);
    // A larger number is refused below, for the limit on players.
    let count = count.ok_or_else(|| message!("siblings-not-a-count"))?.min(1e9) as usize;
    let siblings: Vec<_> = world.siblings(id).collect();
    let edit = match count.checked_sub(siblings.len()) {
        Some(0) => None,
        Some(missing) => Some(copies(document, id, missing)?),
        None => {
            // A sibling that contains the first one stays, since removing it would remove that too.
            let last = siblings[count..].iter();
            let leaving =
                last.filter(|&&sibling| world.ancestors(siblings[0]).all(|outer| outer != sibling));
            Some(Edit::Remove(leaving.map(|&sibling| world[sibling].name.clone()).collect()))
        }
    };
    let name = message!("gesture-siblings", name = &world[id].name);
    Ok(Gesture::new(name, edit.into_iter().collect()))
}

fn copies(document: &Document, original: PlayerId, count: usize) -> Result<Edit, Message> {
    let world = &document.present;
    let parts = world.with_contents(original);
    world.check_room_for(count.saturating_mul(parts.len()))?;
    let bytes: u64 = parts.iter().map(|&id| world[id].bytes(world.family_of(id))).sum();
    world.check_room_for_data(bytes.saturating_mul(count as u64))?;

    let (mut numbering, mut records, mut at_start) = (Numbering::default(), Vec::new(), Vec::new());
    for index in (world.sibling_count(original)..).take(count) {
        let number = |&id: &PlayerId| {
            (
                &world[id].name,
                numbering.next(&world[id].name, |name| document.has_player_named(name)),
            )
        };
        let names: BTreeMap<_, _> = parts.iter().map(number).collect();
        let rename = |name: &mut Name| *name = names.get(&*name).unwrap_or(name).clone();
        let shift = position_for(world, original, index) - world[original].position;
        for &id in &parts {
            let copy = |mut record: DetachedPlayer| {
                rename(&mut record.player.name);
                if let Some(container) = &mut record.container {
                    rename(container);
                }
                for value in &mut record.variables {
                    value.rename_players(&rename);
                }
                if world.playfield_of(id) == world.playfield_of(original) {
                    record.player.position = record.player.position + shift;
                }
                record
            };
            records.push(copy(DetachedPlayer::of(world, id)));
            at_start.push(copy(DetachedPlayer::at_start(document, id)));
        }
    }
    Ok(Edit::Add(Box::new(DetachedPlayers::of_copies(records, at_start))))
}

/// The position of the sibling with that index. Any number of them spread evenly over a playfield.
fn position_for(world: &World, original: PlayerId, index: usize) -> Point {
    /// The steps of the R2 sequence, which are powers of the plastic number.
    const STEP: Point = Point::new(0.754_877_666_246_693, 0.569_840_290_998_053);
    let player = &world[original];
    let is_open = |&field: &PlayerId| matches!(world[field].kind, Kind::World | Kind::Playfield);
    let Some(field) = player.container().filter(is_open) else { return player.position };
    let field = scene::field_bounds(world, field);
    let margin = player.size.x.max(player.size.y).min(field.size().x.min(field.size().y) / 2.0);
    let room = field.expanded(-margin / 2.0);
    let along = |step: f64, side: f64| (0.5 + step * index as f64).fract() * side;
    let position_for =
        room.min + Point::new(along(STEP.x, room.size().x), along(STEP.y, room.size().y));
    Point::new(position_for.x.round(), position_for.y.round()) + Point::ZERO
}
