//! Moving a player from one container to another, with an inverse that is exact.

use crate::base::{Message, Name, Point, Transform, bearing_degrees, message, normalize_heading};
use crate::model::{Kind, Player, PlayerId, RotationStyle, World};
use crate::{scene, tiles};

/// Moves a player into a container.
#[derive(Clone, Debug)]
pub(crate) struct Reparent {
    destination: Destination,
    /// In the coordinates that the player has in that container.
    position: Point,
    heading: f64,
}

/// The inverse of a [`Reparent`]: where the player was, and everything that the move displaced.
#[derive(Clone, Debug)]
pub(crate) struct Placement {
    destination: Destination,
    /// The player's own pose first, and then those of its passengers.
    poses: Vec<(Name, Pose)>,
    /// The others in the rows that were laid out again.
    neighbours: Vec<(Name, Point)>,
}

#[derive(Clone, Debug)]
struct Destination {
    player: Name,
    container: Name,
    index: Option<usize>,
    /// The container's pose when the edit was made. It may differ in the start state or by the time
    /// of an undo, and the player must land on the same spot of the container.
    carrier: Pose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pose {
    position: Point,
    heading: f64,
    size: Point,
    scale: f64,
}

impl Reparent {
    /// The player stays where it is on the stage.
    pub(in crate::edit) fn new(
        world: &World,
        id: PlayerId,
        into: PlayerId,
        index: Option<usize>,
    ) -> Self {
        let (map, player) = (change_of_field(world, id, into), &world[id]);
        Self {
            destination: Destination::new(world, id, into, index),
            position: map.apply(player.position),
            heading: player.heading + bearing_degrees(map.y_axis),
        }
    }

    pub(in crate::edit) fn player(&self) -> &Name {
        &self.destination.player
    }

    pub(super) fn apply(&self, world: &mut World) -> Result<Placement, Message> {
        let (id, from, into) = self.destination.find(world)?;
        let before = Placement::of(world, id, from, into);
        let (map, own) = (change_of_field(world, id, into), Pose::of(&world[id]));
        let heading = match world[into].kind.is_playfield() {
            true => own.heading + bearing_degrees(map.y_axis),
            false => self.heading,
        };
        let pose = Pose { position: self.position, heading, ..own };
        let Pose { position, heading, .. } = self.destination.follow(&world[into], pose);

        world.put_into(into, id, self.destination.index);
        world.compact_queues();
        // If the scale or the position would be out of range, the old one stays.
        tiles::by_hand(world, id, |acting| {
            acting.scale_to(own.scale * map.y_axis.length()).ok();
            acting.turn_to(heading).and(acting.move_to(position)).ok()
        });
        for row in [from, into] {
            tiles::lay_out(world, row);
        }
        Ok(before)
    }
}

impl Placement {
    fn of(world: &World, id: PlayerId, from: PlayerId, into: PlayerId) -> Self {
        let with_passengers = |id| std::iter::once(id).chain(tiles::carried_players(world, id));
        let rows = [from, into].into_iter().filter(|&row| world[row].kind == Kind::Holder);
        let others = rows.flat_map(|row| world.contents(row)).filter(|&other| other != id);
        let own: Vec<_> = with_passengers(id).collect();
        let neighbours = others.flat_map(with_passengers).filter(|other| !own.contains(other));
        Self {
            destination: Destination::new(world, id, from, world.element_index(id)),
            neighbours: neighbours
                .map(|other| (world[other].name.clone(), world[other].position))
                .collect(),
            poses: own
                .iter()
                .map(|&own| (world[own].name.clone(), Pose::of(&world[own])))
                .collect(),
        }
    }

    pub(super) fn restore(&self, world: &mut World) -> Result<Self, Message> {
        let (id, from, into) = self.destination.find(world)?;
        let before = Self::of(world, id, from, into);
        world.put_into(into, id, self.destination.index);
        world.compact_queues();
        for (name, position) in &self.neighbours {
            if let Some(id) = world.player_named(name) {
                world[id].position = *position;
            }
        }
        for (name, pose) in &self.poses {
            let is_aboard =
                |other: &PlayerId| *other == id || world.ancestors(*other).any(|outer| outer == id);
            if let Some(aboard) = world.player_named(name).filter(is_aboard) {
                let Pose { position, heading, size, scale } =
                    self.destination.follow(&world[into], *pose);
                let player = &mut world[aboard];
                (player.position, player.heading, player.size, player.scale) =
                    (position, heading, size, scale);
            }
        }
        Ok(before)
    }
}

impl Destination {
    fn new(world: &World, id: PlayerId, into: PlayerId, index: Option<usize>) -> Self {
        let (player, container) = (world[id].name.clone(), world[into].name.clone());
        Self { player, container, index, carrier: Pose::of(&world[into]) }
    }

    /// The player, the container that it is in, and the one that it goes to.
    fn find(&self, world: &World) -> Result<(PlayerId, PlayerId, PlayerId), Message> {
        let id = world.require_player(&self.player)?;
        let into = world.require_player(&self.container)?;
        world.check_inclusion(into, id)?;
        match (
            world[id].container(),
            [id, into].into_iter().find(|&either| world[either].is_erased()),
        ) {
            (Some(from), None) => Ok((id, from, into)),
            (_, erased) => Err(message!("embed-erased", name = &world[erased.unwrap_or(id)].name)),
        }
    }

    /// Maps a pose relative to the container's recorded pose to one relative to its current pose.
    fn follow(&self, carrier: &Player, pose: Pose) -> Pose {
        let (then, now) = (self.carrier, Pose::of(carrier));
        if carrier.kind.is_playfield() || then == now {
            return pose;
        }
        let swings = carrier.properties.rotation_style == RotationStyle::Rotate;
        let (turn, ratio) =
            (if swings { now.heading - then.heading } else { 0.0 }, now.scale / then.scale);
        let map = Transform::turned(now.position, turn, Point::new(ratio, ratio));
        let position =
            Some(map.apply(pose.position - then.position)).filter(|point| point.is_finite());
        let heading = normalize_heading(pose.heading + turn);
        Pose { position: position.unwrap_or(now.position), heading, ..pose }
    }
}

impl Pose {
    fn of(&Player { position, heading, size, scale, .. }: &Player) -> Self {
        Self { position, heading, size, scale }
    }
}

/// The transform from a player's coordinates to those that it would have in a container.
fn change_of_field(world: &World, id: PlayerId, into: PlayerId) -> Transform {
    let old = world.playfield_of(id);
    let new = if world[into].kind.is_playfield() { into } else { world.playfield_of(into) };
    scene::field_from_field(world, new, old)
}
