//! What changing a player's pictures can change, kept for an exact undo.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::{Name, Point};
use crate::model::{CostumeList, Player, Wear, World};

#[derive(Clone, Debug, PartialEq)]
struct Appearance {
    graphic: Option<Name>,
    costume_list: Option<CostumeList>,
    size: Point,
    center_shift: Point,
    wear: Option<Arc<Wear>>,
}

impl Appearance {
    fn of(Player { size, properties, wear, .. }: &Player) -> Self {
        Self {
            graphic: properties.graphic.clone(),
            costume_list: properties.costume_list.clone(),
            size: *size,
            center_shift: properties.center_shift,
            wear: wear.clone(),
        }
    }

    fn give_to(&self, player: &mut Player) {
        let Self { graphic, costume_list, size, center_shift, wear } = self.clone();
        (player.size, player.wear) = (size, wear);
        let properties = player.properties_mut();
        (properties.graphic, properties.costume_list) = (graphic, costume_list);
        properties.center_shift = center_shift;
    }
}

/// Each player's appearance after the edit that is being reversed, and before it.
#[derive(Clone, Debug, Default)]
pub(super) struct Appearances(BTreeMap<Name, (Appearance, Appearance)>);

impl Appearances {
    pub(super) fn has(&self, player: &Player) -> bool {
        self.0.contains_key(&player.name)
    }

    /// Puts back each player that is still as the edit left it. Any other that `is_affected` gets
    /// `change`. Returns what reverses all that.
    pub(super) fn restore_or_change(
        &self,
        world: &mut World,
        is_affected: impl Fn(&Player) -> bool,
        change: impl Fn(&mut Player),
    ) -> Self {
        let mut inverse = BTreeMap::new();
        for id in world.all_players().to_vec() {
            if !self.has(&world[id]) && !is_affected(&world[id]) {
                continue;
            }
            let before = Appearance::of(&world[id]);
            match self.0.get(&world[id].name) {
                Some((left, earlier)) if *left == before => earlier.give_to(&mut world[id]),
                _ if is_affected(&world[id]) => change(&mut world[id]),
                _ => continue,
            }
            inverse.insert(world[id].name.clone(), (Appearance::of(&world[id]), before));
        }
        world.recount_data();
        Self(inverse)
    }
}
