//! Changes the costumes of a player and its siblings.
//!
//! They may each wear another costume, and another again in the start state, so what each one
//! wears afterwards is worked out in each world.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::appearance::Appearances;
use crate::base::{Name, Point};
use crate::model::{Definitions, FamilyId, Kind, Player, World};

#[derive(Clone, Debug)]
pub(crate) struct ChangeCostumes {
    family: FamilyId,
    change: CostumeChange,
    /// The size in texels of each picture that is involved. When the edit is applied to an earlier
    /// moment, the project may no longer have the picture.
    sizes: BTreeMap<Name, Point>,
    exact: Appearances,
}

#[derive(Clone, Debug)]
pub(in crate::edit) enum CostumeChange {
    /// For `player`, and for each sibling sketch whose costumes are `old`.
    List {
        player: Option<Name>,
        old: Arc<[Name]>,
        new: Arc<[Name]>,
        /// The index of the costume that `player` puts on.
        wears: Option<usize>,
    },
    /// Another picture takes the place of a costume, for every sibling that has it.
    Replace { old: Name, new: Name },
}

impl ChangeCostumes {
    /// `definitions` has every picture of the change, old or new.
    pub(in crate::edit) fn new(
        family: FamilyId,
        change: CostumeChange,
        definitions: &Definitions,
    ) -> Self {
        let names = match &change {
            CostumeChange::List { old, new, .. } => [&**old, &**new].concat(),
            CostumeChange::Replace { old, new } => vec![old.clone(), new.clone()],
        };
        let sized = |name: Name| (name.clone(), definitions.natural_size(Some(&name)));
        Self {
            family,
            change,
            sizes: names.into_iter().map(sized).collect(),
            exact: Appearances::default(),
        }
    }

    pub(in crate::edit) fn changes(&self, player: &Player) -> bool {
        let costumes = player.properties.costumes();
        player.family == self.family
            && match &self.change {
                CostumeChange::List { player: named, old, .. } => {
                    let follows = player.kind == Kind::Sketch || self.exact.has(player);
                    named.as_ref() == Some(&player.name) || (follows && *costumes == **old)
                }
                CostumeChange::Replace { old, .. } => costumes.contains(old),
            }
    }

    /// Returns the inverse.
    pub(super) fn apply(&self, world: &mut World) -> Self {
        let definitions = world.definitions().clone();
        let dress = |player: &mut Player| self.dress(player, &definitions);
        let exact = self.exact.restore_or_change(world, |player| self.changes(player), dress);
        let change = match self.change.clone() {
            CostumeChange::List { old, new, .. } => {
                CostumeChange::List { player: None, old: new, new: old, wears: None }
            }
            CostumeChange::Replace { old, new } => CostumeChange::Replace { old: new, new: old },
        };
        Self { family: self.family, change, sizes: self.sizes.clone(), exact }
    }

    fn dress(&self, player: &mut Player, definitions: &Definitions) {
        let before = player.properties.clone();
        let (costumes, wears) = match &self.change {
            CostumeChange::List { player: named, new, wears, .. } => {
                (new.clone(), wears.filter(|_| named.as_ref() == Some(&player.name)))
            }
            CostumeChange::Replace { old, new } => {
                let replaced = |name: &Name| if name == old { new } else { name }.clone();
                (before.costumes().iter().map(replaced).collect(), before.worn_costume())
            }
        };
        let is_lost = |name: &Name| before.costumes().contains(name) && !costumes.contains(name);
        // In place of a costume that is lost, it wears the one that comes next.
        let needs_costume =
            before.costumes().is_empty() || before.graphic.as_ref().is_some_and(is_lost);
        let index = wears.unwrap_or(before.costume_index());
        let graphic = match wears.is_some() || needs_costume {
            true => costumes.get(index).or(costumes.last()).cloned(),
            false => before.graphic.clone(),
        };
        let size_of = |graphic: &Option<Name>| {
            let known = graphic.as_ref().and_then(|name| self.sizes.get(name));
            known.copied().unwrap_or_else(|| definitions.natural_size(graphic.as_ref()))
        };
        player.keep_scale_and_center(size_of(&before.graphic), size_of(&graphic));
        player.wear.take_if(|wear| is_lost(&wear.graphic));
        player.properties_mut().set_pictures(costumes, index, graphic);
    }
}
