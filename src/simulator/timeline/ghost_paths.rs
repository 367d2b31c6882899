//! Where the first few players went, for the ghost of a run that is left behind.

use std::collections::BTreeMap;

use crate::base::{Name, Point};
use crate::model::{PlayerId, World};
use crate::scene;

#[derive(Clone)]
pub(super) struct GhostPaths(Vec<Path>);

#[derive(Clone)]
struct Path {
    id: PlayerId,
    name: Name,
    /// On the stage, after each tick in which it moved.
    places: Vec<(u64, Point)>,
}

impl GhostPaths {
    pub(super) fn of(world: &World) -> Self {
        /// The paths of more would only hide each other.
        const FOLLOWED: usize = 24;
        let players = world.on_stage().skip(1).filter(|&id| !world[id].kind.is_lettered());
        let path = |id| Path {
            id,
            name: world[id].name.clone(),
            places: vec![(world.tick, scene::stage_position(world, id))],
        };
        Self(players.take(FOLLOWED).map(path).collect())
    }

    pub(super) fn extend(&mut self, world: &World) {
        // After `start_again` an id may be another player's.
        let is_there =
            |it: &&mut Path| world.contains_player(it.id) && world[it.id].name == it.name;
        for Path { id, places, .. } in self.0.iter_mut().filter(is_there) {
            let place = scene::stage_position(world, *id);
            if places.last().is_none_or(|(_, last)| *last != place) && scene::is_shown(world, *id) {
                places.push((world.tick, place));
            }
        }
    }

    pub(super) fn truncate(&mut self, tick: u64) {
        for path in &mut self.0 {
            path.places.retain(|(at, _)| *at <= tick);
            path.places.shrink_to_fit();
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.0
            .iter()
            .map(|it| size_of::<Path>() + it.places.capacity() * size_of::<(u64, Point)>())
            .sum::<usize>() as u64
    }

    /// Each player's path from a tick on, over segments that follow each other.
    pub(super) fn join<'a>(all: impl Iterator<Item = &'a Self>, tick: u64) -> Vec<Vec<Point>> {
        let mut paths = BTreeMap::<&Name, Vec<Point>>::new();
        for Path { name, places, .. } in all.flat_map(|it| &it.0) {
            let path = paths.entry(name).or_default();
            for &(at, place) in places {
                if at <= tick {
                    path.clear();
                }
                path.push(place);
            }
        }
        paths.into_values().collect()
    }
}
