//! Writes the points of plots.

use serde_json::Value as Json;

use super::entry::Entry;
use crate::format::values::write_number;
use crate::model::{Plots, Series, World};
use crate::syntax::{self, Scope};

/// Each plot's series, under the name of the first of its siblings.
pub(super) fn write<'a>(plots: &'a Plots, world: &'a World) -> Entry<'a> {
    let mut entry = Entry::default();
    for &id in world.all_players() {
        let family = world[id].family;
        if let Some(all) = plots.get(&family).filter(|_| world.members(family)[0] == id) {
            let all = all.iter().filter(|it| world.family_of(id).watching.contains(&it.of));
            entry.put_entries(&world[id].name, all.filter_map(|it| series(it, world)).collect());
        }
    }
    entry
}

/// Nothing where no point is from before the present, whose own can be worked out again.
fn series<'a>(Series { of, now, .. }: &'a Series, world: &World) -> Option<Entry<'a>> {
    let ticks = now.ticks().start..now.ticks().end.min(world.tick + 1);
    if ticks.is_empty() || ticks.start == world.tick {
        return None;
    }
    let mut entry = Entry::default();
    entry.put("of", syntax::write_value(&Scope::of_player(world, world.root()), of));
    entry.put("tick", ticks.start);
    let value = |tick| now.at(tick).map_or(Json::Null, write_number);
    entry.put_lazy_list("values", move || ticks.clone().map(value));
    Some(entry)
}
