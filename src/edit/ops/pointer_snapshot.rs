//! The pointer's hold on players that are deleted, kept so that undo can restore it.

use crate::base::{Name, Point};
use crate::model::{Devices, Drag, PlayerId, World};

#[derive(Clone, Debug, Default)]
pub(super) struct PointerSnapshot {
    tick: u64,
    hovered: Option<Name>,
    working: Option<Name>,
    dragged: Option<(Name, Option<Point>)>,
}

impl PointerSnapshot {
    pub(super) fn of(world: &World, is_wanted: impl Fn(PlayerId) -> bool) -> Self {
        let Devices { hovered, working, drag, .. } = &world.devices;
        let name = |id: PlayerId| is_wanted(id).then(|| world[id].name.clone());
        Self {
            tick: world.tick,
            hovered: hovered.and_then(name),
            working: working.and_then(name),
            dragged: drag.and_then(|drag| Some((name(drag.player)?, drag.offset))),
        }
    }

    /// Does nothing after a tick, since the pointer may have moved or let go.
    pub(super) fn restore(&self, world: &mut World) {
        if world.tick != self.tick {
            return;
        }
        let find = |name: &Name| world.player_named(name);
        let [hovered, working] = [&self.hovered, &self.working].map(|name| find(name.as_ref()?));
        let drag = (self.dragged.as_ref())
            .and_then(|(name, offset)| Some(Drag { player: find(name)?, offset: *offset }));
        let devices = &mut world.devices;
        devices.hovered = devices.hovered.or(hovered);
        devices.working = devices.working.or(working);
        devices.drag = devices.drag.or(drag);
    }
}
