//! Taking a script out of a world's state, before it is deleted or gains a parameter.
//!
//! A file cannot say that such a script is queued, or that a variable holds a deleted one. So the
//! world must not either, and undo must remember it instead.

use super::schedule::{Places, find_schedulable};
use crate::base::Name;
use crate::model::{
    Family, FamilyId, PortableValue, ScriptId, ScriptName, ScriptRef, Status, Type, VariableId,
    World,
};

/// What a world had of the scripts that were retired.
#[derive(Clone, Debug)]
pub(crate) struct Retired {
    statuses: Vec<(Name, ScriptId, Status)>,
    places: Places,
    mentions: Vec<(Name, VariableId, PortableValue)>,
}

impl Retired {
    /// Readies a world for its family `id` to become `new`. Gives nothing if it is ready as it is.
    pub(super) fn take_from(world: &mut World, id: FamilyId, new: &Family) -> Option<Self> {
        let (_, old) = world.definitions().families().nth(id.index())?;
        let (mut stopping, mut deleted) = (Vec::new(), Vec::new());
        for (script, before) in old.live_scripts() {
            let after = new.scripts.get(script.index()).filter(|it| !it.is_deleted);
            if before.parameters.is_empty() && after.is_none_or(|it| !it.parameters.is_empty()) {
                stopping.push(script);
            }
            deleted.extend(after.is_none().then(|| before.name.clone()));
        }
        if stopping.is_empty() && deleted.is_empty() {
            return None;
        }
        let scripts: Vec<_> = (world.members(id).iter())
            .flat_map(|&player| stopping.iter().map(move |&script| ScriptRef { player, script }))
            .collect();
        let members: std::collections::BTreeSet<_> = world.members(id).iter().copied().collect();
        let stops = |it: ScriptRef| members.contains(&it.player) && stopping.contains(&it.script);
        let status =
            |&it: &ScriptRef| (world[it.player].name.clone(), it.script, world.state(it).status);
        let (statuses, places) = (scripts.iter().map(status).collect(), Places::of(world, stops));
        for script in scripts {
            world.set_status(script, Status::Normal);
        }
        world.tidy_queues();
        world.queues.retain_fire_once(|it| !stops(it));
        Some(Self { statuses, places, mentions: blank_mentions(world, id, &deleted) })
    }

    /// Call it once the scripts are defined as they were.
    pub(super) fn put_back(&self, world: &mut World) {
        self.places.restore(world);
        for (name, script, status) in &self.statuses {
            let player = world.player_named(name);
            let found = |player| find_schedulable(world, ScriptRef { player, script: *script });
            if let Some(script) = player.and_then(found) {
                world.set_status(script, *status);
            }
        }
        world.tidy_queues();
        fill_variables(world, self.mentions.iter().map(|(name, id, it)| (name, *id, it)));
    }
}

/// Gives the variables that held one of these scripts, as they were.
fn blank_mentions(
    world: &mut World,
    family: FamilyId,
    scripts: &[Name],
) -> Vec<(Name, VariableId, PortableValue)> {
    fn without(portable: &PortableValue, is_gone: &impl Fn(&ScriptName) -> bool) -> PortableValue {
        match portable {
            PortableValue::Script(Some(script)) if is_gone(script) => PortableValue::Script(None),
            PortableValue::List(items) => {
                PortableValue::List(items.iter().map(|it| without(it, is_gone)).collect())
            }
            other => other.clone(),
        }
    }
    let is_gone = |it: &ScriptName| {
        scripts.contains(&it.script)
            && world.player_named(&it.player).is_some_and(|id| world[id].family == family)
    };
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for player in world.all_players().iter().map(|&id| &world[id]) {
        let variables = player.variables.iter().zip((0..).map(VariableId::at));
        for (value, id) in
            variables.filter(|it| matches!(it.0.type_of(), Type::Script | Type::List))
        {
            let old = world.export(value);
            if let new = without(&old, &is_gone)
                && new != old
            {
                before.push((player.name.clone(), id, old));
                after.push(new);
            }
        }
    }
    fill_variables(world, before.iter().zip(&after).map(|((name, id, _), it)| (name, *id, it)));
    before
}

/// A variable stays as it is if its value names something that this world lacks.
pub(super) fn fill_variables<'a>(
    world: &mut World,
    values: impl Iterator<Item = (&'a Name, VariableId, &'a PortableValue)>,
) {
    for (name, variable, portable) in values {
        if let (Some(id), Ok(value)) = (world.player_named(name), world.import(portable))
            && variable.index() < world[id].variables.len()
        {
            world.set_variable(id, variable, value).ok();
        }
    }
    // Deleted variables get their values too, and do not count.
    world.recount_data();
}
