//! Removes a script from the queues and from variables, before it is deleted or gains a parameter.
//!
//! A file cannot express that such a script is queued, or that a variable holds a deleted one. So a
//! world must not either, and the undo history keeps that state instead.

use super::queue_places::QueuePlaces;
use super::schedule::find_schedulable;
use crate::base::Name;
use crate::model::{
    Family, FamilyId, PortableValue, ScriptId, ScriptName, ScriptRef, Status, Type, VariableId,
    World,
};

/// The state that was removed, for undo.
#[derive(Clone, Debug)]
pub(crate) struct Unscheduled {
    statuses: Vec<(Name, ScriptId, Status)>,
    places: QueuePlaces,
    references: Vec<(Name, VariableId, PortableValue)>,
}

impl Unscheduled {
    /// Prepares a world for its family `id` to become `new`. Returns `None` if nothing had to
    /// change.
    pub(in crate::edit) fn take_from(
        world: &mut World,
        id: FamilyId,
        new: &Family,
    ) -> Option<Self> {
        let (_, old) = world.definitions().families().nth(id.index())?;
        let (mut stopping, mut deleted) = (Vec::new(), Vec::new());
        for (script, before) in old.live_scripts() {
            let after = new.scripts.get(script.index()).filter(|after| !after.is_deleted);
            if before.parameters.is_empty()
                && after.is_none_or(|after| !after.parameters.is_empty())
            {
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
        let stops = |script: ScriptRef| {
            members.contains(&script.player) && stopping.contains(&script.script)
        };
        let status = |&script: &ScriptRef| {
            (world[script.player].name.clone(), script.script, world.state(script).status)
        };
        let (statuses, places) =
            (scripts.iter().map(status).collect(), QueuePlaces::of(world, stops));
        for script in scripts {
            world.set_status(script, Status::Normal);
        }
        world.compact_queues();
        world.queues.retain_fire_once(|script| !stops(script));
        Some(Self { statuses, places, references: clear_references(world, id, &deleted) })
    }

    /// Restores the state. The scripts' old definitions must be back first.
    pub(super) fn restore(&self, world: &mut World) {
        self.places.restore(world);
        for (name, script, status) in &self.statuses {
            let player = world.player_named(name);
            let found = |player| find_schedulable(world, ScriptRef { player, script: *script });
            if let Some(script) = player.and_then(found) {
                world.set_status(script, *status);
            }
        }
        world.compact_queues();
        fill_variables(world, self.references.iter().map(|(name, id, value)| (name, *id, value)));
    }
}

/// Clears these scripts out of every variable, and returns the old values of those that changed.
fn clear_references(
    world: &mut World,
    family: FamilyId,
    scripts: &[Name],
) -> Vec<(Name, VariableId, PortableValue)> {
    fn without(portable: &PortableValue, is_gone: &impl Fn(&ScriptName) -> bool) -> PortableValue {
        match portable {
            PortableValue::Script(Some(script)) if is_gone(script) => PortableValue::Script(None),
            PortableValue::List(items) => {
                PortableValue::List(items.iter().map(|item| without(item, is_gone)).collect())
            }
            other => other.clone(),
        }
    }
    let is_gone = |name: &ScriptName| {
        scripts.contains(&name.script)
            && world.player_named(&name.player).is_some_and(|id| world[id].family == family)
    };
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for player in world.all_players().iter().map(|&id| &world[id]) {
        let variables = player.variables.iter().zip((0..).map(VariableId::at));
        for (value, id) in
            variables.filter(|(value, _)| matches!(value.type_of(), Type::Script | Type::List))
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
    fill_variables(
        world,
        before.iter().zip(&after).map(|((name, id, _), value)| (name, *id, value)),
    );
    before
}

/// Sets variables, skipping any whose value names something that this world lacks.
pub(in crate::edit) fn fill_variables<'a>(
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
    // Deleted variables are set too, but must not count against the data limit.
    world.recount_data();
}
