//! What the pointer had to do with players that were deleted.

use crate::base::{Name, Point};
use crate::model::{Devices, Drag, PlayerId, World};

#[derive(Clone, Debug, Default)]
pub(super) struct Grip {
    tick: u64,
    hovered: Option<Name>,
    working: Option<Name>,
    dragged: Option<(Name, Option<Point>)>,
}

impl Grip {
    pub(super) fn of(world: &World, is_wanted: impl Fn(PlayerId) -> bool) -> Self {
        let Devices { hovered, working, drag, .. } = &world.devices;
        let name = |id: PlayerId| is_wanted(id).then(|| world[id].name.clone());
        Self {
            tick: world.tick,
            hovered: hovered.and_then(name),
            working: working.and_then(name),
            dragged: drag.and_then(|it| Some((name(it.player)?, it.offset))),
        }
    }

    /// After a tick the pointer may have moved on or let go, and then it stays as it is.
    pub(super) fn restore(&self, world: &mut World) {
        if world.tick != self.tick {
            return;
        }
        let find = |name: &Name| world.player_named(name);
        let [hovered, working] = [&self.hovered, &self.working].map(|it| find(it.as_ref()?));
        let drag = (self.dragged.as_ref())
            .and_then(|(name, offset)| Some(Drag { player: find(name)?, offset: *offset }));
        let devices = &mut world.devices;
        devices.hovered = devices.hovered.or(hovered);
        devices.working = devices.working.or(working);
        devices.drag = devices.drag.or(drag);
    }
}
