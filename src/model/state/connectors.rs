//! Which player each end of a connector is attached to.
//!
//! An end holds a name, so that it means the same in the present, the start and an edit. Renaming
//! and purging a player keep the names right.

use super::{Player, World};
use crate::base::{Name, Point};
use crate::model::ids::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ConnectorEnd {
    Start,
    End,
}

impl ConnectorEnd {
    pub(crate) const BOTH: [Self; 2] = [Self::Start, Self::End];
}

impl Player {
    /// Where a connector starts and ends, in the coordinates of its playfield.
    pub(crate) fn ends(&self) -> [Point; 2] {
        [self.position, self.position + Point::toward(self.heading) * self.size.y]
    }

    pub(crate) fn is_attached(&self) -> bool {
        self.properties.attached.iter().any(Option::is_some)
    }
}

impl World {
    #[inline]
    pub(crate) fn has_connectors(&self) -> bool {
        !self.connectors.is_empty()
    }

    /// In player order, the trash included.
    pub(crate) fn connectors(&self) -> Vec<PlayerId> {
        let mut all = Vec::from_iter(self.connectors.iter().copied());
        all.sort_unstable_by_key(|&id| self[id].links.order_slot);
        all
    }

    pub(crate) fn attached_to(&self, connector: PlayerId, end: ConnectorEnd) -> Option<PlayerId> {
        self.player_named(self[connector].properties.attached[end as usize].as_ref()?)
    }

    pub(crate) fn can_attach_to(&self, id: PlayerId) -> bool {
        id != self.root() && !self[id].kind.is_connector()
    }

    pub(crate) fn attach(&mut self, connector: PlayerId, end: ConnectorEnd, to: Option<PlayerId>) {
        let name = to.map(|id| self[id].name.clone());
        if self[connector].properties.attached[end as usize] != name {
            self[connector].properties_mut().attached[end as usize] = name;
        }
    }

    /// Each end that holds a name which passes `is_wanted`.
    pub(crate) fn ends_named(
        &self,
        is_wanted: impl Fn(&Name) -> bool,
    ) -> Vec<(PlayerId, ConnectorEnd)> {
        let ends = self.connectors.iter().flat_map(|&id| ConnectorEnd::BOTH.map(|end| (id, end)));
        let name = |id: PlayerId, end| self[id].properties.attached[end as usize].as_ref();
        ends.filter(|&(id, end)| name(id, end).is_some_and(&is_wanted)).collect()
    }
}
