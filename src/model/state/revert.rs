//! Putting one page's players back as they were at the start.

use slotmap::SecondaryMap;

use super::{Player, World};
use crate::model::ids::{PlayerId, ScriptRef};
use crate::model::values::Value;

impl World {
    /// Puts back the page and whatever was on it in `start`, and erases the copies that have come
    /// onto it since. Other players that have come stay, in front. Statuses and queues are left to
    /// the caller. Returns each player that was put back, with its original in `start`.
    pub(crate) fn revert_page(
        &mut self,
        page: PlayerId,
        start: &Self,
    ) -> Vec<(PlayerId, PlayerId)> {
        let Some(original) = start.namesake(self, page).filter(|_| !self[page].is_erased()) else {
            return Vec::new();
        };
        let (on_page, mut pairs) = (self.with_contents(page), vec![(page, original)]);
        self.compact_queues();
        for original in start.with_contents(original).into_iter().skip(1) {
            let holder = start[original].container().and_then(|it| self.namesake(start, it));
            let id = holder.and_then(|holder| self.bring_back(start, original, holder));
            pairs.extend(id.map(|id| (id, original)));
        }
        for &(id, original) in &pairs {
            self.copy_state(id, start, original);
        }

        let reverted: SecondaryMap<_, _> = pairs.iter().copied().collect();
        for id in on_page.into_iter().filter(|&id| !reverted.contains_key(id)) {
            match self[id].container() {
                _ if start.namesake(self, id).is_none() => self.erase(id),
                Some(holder) if reverted.contains_key(holder) => self.put_into(holder, id, None),
                _ => {}
            }
        }
        self.compact_queues();
        self.recount_data();
        pairs
    }

    /// The player that is in this world what `id` is in `other`.
    fn namesake(&self, other: &Self, id: PlayerId) -> Option<PlayerId> {
        self.player_named(&other[id].name).filter(|&own| self[own].family == other[id].family)
    }

    /// Puts a player of the start into `holder`, even if it has been purged. `None` if there is no
    /// room for it.
    fn bring_back(
        &mut self,
        start: &Self,
        original: PlayerId,
        holder: PlayerId,
    ) -> Option<PlayerId> {
        if let Some(id) = self.namesake(start, original) {
            self.check_inclusion(holder, id).ok()?;
            self.put_into(holder, id, None);
            return Some(id);
        }
        self.check_room_for(1).ok()?;
        let name = &start[original].name;
        // A copy of another player may have been given the name.
        if let Some(copy) = self.player_named(name) {
            let free = self.take_copy_name(name);
            self.rename(copy, free);
        }
        let Player { kind, family, .. } = start[original];
        let blank = Player::new(name.clone(), kind, family, self.definitions());
        Some(self.add_player(blank, holder))
    }

    fn copy_state(&mut self, id: PlayerId, start: &Self, original: PlayerId) {
        let was = &start[original];
        let variables = was.variables.iter().map(|value| self.value_from(start, value)).collect();
        let (now, definitions) = self.with_definitions(id);
        *now = Player {
            variables,
            scripts: std::mem::take(&mut now.scripts),
            links: std::mem::take(&mut now.links),
            kind: now.kind,
            ..was.clone()
        };
        now.fit(&definitions[now.family]);
        self.devices.drag.take_if(|drag| drag.player == id && drag.offset.is_some());
    }

    /// A value of `other`, in which any player that this world lacks is nobody.
    fn value_from(&self, other: &Self, value: &Value) -> Value {
        match value {
            Value::Player(id) => Value::Player(id.and_then(|id| self.namesake(other, id))),
            Value::Script(Some(script)) => Value::Script(
                self.namesake(other, script.player).map(|player| ScriptRef { player, ..*script }),
            ),
            Value::List(list) if value.mentions(&|_| true) => {
                let items = list.items().iter().map(|item| self.value_from(other, item));
                Value::list(items).unwrap_or_else(|_| value.type_of().blank())
            }
            _ => value.clone(),
        }
    }
}
