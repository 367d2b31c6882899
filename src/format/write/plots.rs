//! Writes the points of plots.

use serde_json::Value as Json;

use super::object::Object;
use crate::format::values::write_number;
use crate::keys::series;
use crate::model::{Plots, Series, World};
use crate::syntax::{self, Scope};

/// Each plot's series, under the name of the first of its siblings.
pub(super) fn write<'a>(plots: &'a Plots, world: &'a World) -> Vec<(&'a str, Vec<Object<'a>>)> {
    let mut entries = Vec::new();
    for &id in world.all_players() {
        let family = world[id].family;
        if let Some(all) = plots.get(&family).filter(|_| world.members(family)[0] == id) {
            let watched =
                all.iter().filter(|plotted| world.family_of(id).watching.contains(&plotted.of));
            let written: Vec<_> = watched.filter_map(|plotted| series(plotted, world)).collect();
            if !written.is_empty() {
                entries.push((world[id].name.as_str(), written));
            }
        }
    }
    entries
}

/// `None` if no point is from before the present tick, whose value can be worked out again.
fn series<'a>(Series { of, now, .. }: &'a Series, world: &World) -> Option<Object<'a>> {
    let ticks = now.ticks().start..now.ticks().end.min(world.tick + 1);
    if ticks.is_empty() || ticks.start == world.tick {
        return None;
    }
    let mut entry = Object::default();
    entry.put(series::OF, syntax::write_value(&Scope::of_player(world, world.root()), of));
    entry.put(series::TICK, ticks.start);
    let value = |tick| now.at(tick).map_or(Json::Null, write_number);
    entry.put_lazy_list(series::VALUES, move || ticks.clone().map(value));
    Some(entry)
}
