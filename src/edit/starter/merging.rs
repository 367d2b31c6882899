//! Merges a pupil's work into the teacher's start, where it is tested.
//!
//! Both worlds use the pupil's names. The teacher's players keep the state that they were handed
//! out with. The pupil supplies the scripts and paintings of those that are not locked, and all
//! that is new.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::base::{Message, Name, Point, Transform, normalize_heading};
use crate::edit::ops::schedule::insert_at_indexes;
use crate::edit::ops::{Unscheduled, fill_variables};
use crate::model::{Family, FamilyId, Kind, Own, Player, PlayerId, VariableId, World};

/// Leaves the statuses of the pupil's scripts to the caller. Fails if the result would pass a
/// limit.
pub(super) fn merge(task: &World, pupil: &World) -> Result<World, Message> {
    let mut merger = Merger { task, pupil, world: task.clone() };
    merger.take_media();
    let families = merger.take_families();
    merger.take_paintings();
    merger.add_new_players(families)?;
    merger.take_new_variables();
    merger.world.compact_queues();
    Ok(merger.world)
}

pub(super) fn is_locked(task: &World, id: PlayerId) -> bool {
    task.starter().is_some_and(|starter| starter.locked.contains(&task[id].name))
}

struct Merger<'a> {
    task: &'a World,
    pupil: &'a World,
    /// The result. It began as a copy of `task`, so the ids of `task` are valid in it.
    world: World,
}

impl Merger<'_> {
    /// The pupil's player with the same name as one of the teacher's.
    fn pupils_player(&self, id: PlayerId) -> Option<PlayerId> {
        self.pupil.player_named(&self.task[id].name)
    }

    fn take_media(&mut self) {
        let (task, theirs) = (self.task, self.pupil.definitions());
        let locked = task.all_players().iter().filter(|&&id| is_locked(task, id));
        let fixed: BTreeSet<_> = locked.flat_map(|&id| task[id].properties.pictures()).collect();
        let pictures = theirs.pictures.iter().filter(|(name, _)| !fixed.contains(name));
        self.world.edit_definitions(|definitions| {
            definitions
                .pictures
                .extend(pictures.map(|(name, picture)| (name.clone(), picture.clone())));
            definitions.sounds.clone_from(&theirs.sounds);
            definitions.settings.step_limit = theirs.settings.step_limit;
        });
    }

    /// Merges the families that both worlds have, and maps the pupil's id of each to the teacher's.
    fn take_families(&mut self) -> BTreeMap<FamilyId, FamilyId> {
        let (task, pupil, mut shared) = (self.task, self.pupil, BTreeMap::new());
        let mut changed = Vec::new();
        for (id, given) in task.definitions().families() {
            let members = task.members(id);
            let theirs = members
                .iter()
                .find_map(|&member| self.pupils_player(member))
                .map(|theirs| pupil[theirs].family);
            shared.extend(theirs.map(|theirs| (theirs, id)));
            if members.iter().any(|&member| is_locked(task, member)) {
                continue;
            }
            let family = match theirs {
                Some(theirs) => merged_family(given, &pupil.definitions()[theirs]),
                // To delete a player is to delete its scripts, which are the pupil's to change.
                None => merged_family(given, &Family { scripts: Vec::new(), ..given.clone() }),
            };
            Unscheduled::take_from(&mut self.world, id, &family);
            changed.push((id, family));
        }
        self.world.edit_definitions(|definitions| {
            for (id, new) in changed {
                *definitions.family_mut(id) = new;
            }
        });
        shared
    }

    /// A player that was painted, given other costumes, or replaced by one of another kind, looks
    /// as the pupil made it.
    fn take_paintings(&mut self) {
        let (task, pupil) = (self.task, self.pupil);
        for &id in task.all_players().iter().filter(|&&id| !is_locked(task, id)) {
            let Some(their_id) = self.pupils_player(id) else { continue };
            let (theirs, player) = (&pupil[their_id], &mut self.world[id]);
            let is_new = |name: &Name| {
                let [own, given] =
                    [pupil, task].map(|world| world.definitions().pictures.get(name));
                own.is_some() && own != given
            };
            let [own, given] = [&theirs.properties, &player.properties].map(|it| it.costumes());
            let is_painted = theirs.properties.pictures().any(is_new)
                || (own != given && own.len().max(given.len()) > 1);
            if theirs.kind != player.kind && ![theirs.kind, player.kind].contains(&Kind::World) {
                (player.kind, player.properties) = (theirs.kind, theirs.properties.clone());
            } else if is_painted {
                let properties = player.properties_mut();
                properties.graphic.clone_from(&theirs.properties.graphic);
                properties.costume_list.clone_from(&theirs.properties.costume_list);
                properties.center_shift = theirs.properties.center_shift;
            } else {
                continue;
            }
            (player.size, player.scale, player.wear) = (theirs.size, theirs.scale, None);
        }
    }

    fn add_new_players(
        &mut self,
        mut families: BTreeMap<FamilyId, FamilyId>,
    ) -> Result<(), Message> {
        let (task, pupil) = (self.task, self.pupil);
        let is_new = |id: &PlayerId| task.player_named(&pupil[*id].name).is_none();
        let new: Vec<_> = pupil.on_stage().filter(is_new).collect();
        self.world.check_room_for(new.len())?;
        self.world.edit_definitions(|definitions| {
            for family in new.iter().map(|&id| pupil[id].family) {
                let add = || definitions.add_family(pupil.definitions()[family].clone());
                families.entry(family).or_insert_with(add);
            }
        });
        let (root, mut added) = (self.world.root(), Vec::new());
        for &id in &new {
            let mut player = pupil[id].sibling(pupil[id].name.clone());
            player.family = families[&player.family];
            // Their places in the lists may differ here, so they are filled in by name.
            (player.variables, player.scripts) = (Vec::new(), Vec::new());
            self.follow_carrier(id, &mut player);
            added.push(self.world.add_player(player, root));
        }
        self.place_in_containers(new.into_iter().zip(added));
        Ok(())
    }

    /// Moves a new player that is embedded in one of the teacher's along with it, to its starting
    /// pose.
    fn follow_carrier(&self, id: PlayerId, player: &mut Player) {
        let (task, pupil) = (self.task, self.pupil);
        let mut carriers =
            pupil.ancestors(id).take_while(|&outer| !pupil[outer].kind.is_playfield());
        let with_given =
            |carrier| Some((&pupil[carrier], &task[task.player_named(&pupil[carrier].name)?]));
        let Some((from, to)) = carriers.find_map(with_given) else { return };
        if (from.position, from.heading) != (to.position, to.heading) {
            let turn = to.heading - from.heading;
            let back = Transform::turned(to.position, turn, Point::new(1.0, 1.0));
            player.position = back.apply(player.position - from.position);
            player.heading = normalize_heading(player.heading + turn);
        }
    }

    /// Each pair is a new player in the pupil's world, and in this one.
    fn place_in_containers(&mut self, new: impl Iterator<Item = (PlayerId, PlayerId)>) {
        let (pupil, world) = (self.pupil, &mut self.world);
        // Each container is done by itself, so the order of the keys decides nothing.
        let mut places = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (theirs, id) in new {
            let holder = pupil[theirs]
                .container()
                .and_then(|holder| world.player_named(&pupil[holder].name));
            if let Some((holder, index)) = holder.zip(pupil.element_index(theirs))
                && world.check_inclusion(holder, id).is_ok()
            {
                world.put_into(holder, id, None);
                places.entry(holder).or_default().insert(index, id);
            }
        }
        for (holder, placed) in places {
            let moving: BTreeSet<_> = placed.values().copied().collect();
            let others = world.contents(holder).filter(|id| !moving.contains(id));
            let contents = insert_at_indexes(others, placed.into_iter());
            world.restack(holder, contents);
        }
    }

    /// Only the variables that the teacher has given no value start as the pupil has set them.
    fn take_new_variables(&mut self) {
        let (task, pupil, mut values) = (self.task, self.pupil, Vec::new());
        for theirs in pupil.all_players().iter().map(|&id| &pupil[id]) {
            let Some(id) = self.world.player_named(&theirs.name) else { continue };
            let given =
                task.player_named(&theirs.name).map_or(0, |given| task[given].variables.len());
            let is_new = |(variable, _): &(VariableId, _)| variable.index() >= given;
            for (variable, definition) in self.world.family_of(id).live_variables().filter(is_new) {
                if let Some(Own::Variable(own)) =
                    pupil.definitions().own(theirs.family, &definition.name)
                {
                    let value = pupil.export(&theirs.variables[own.index()]);
                    values.push((&theirs.name, variable, value));
                }
            }
        }
        fill_variables(&mut self.world, values.iter().map(|(name, id, value)| (*name, *id, value)));
    }
}

/// The pupil's family, with each name that the teacher's has too in the place that it has there.
fn merged_family(given: &Family, theirs: &Family) -> Family {
    let mut family = Family { watching: theirs.watching.clone(), ..given.clone() };
    for variable in &mut family.variables {
        variable.is_deleted = true;
    }
    for script in &mut family.scripts {
        Arc::make_mut(script).is_deleted = true;
    }
    for (_, variable) in theirs.live_variables() {
        match given.variables.iter().position(|own| own == variable) {
            Some(index) => family.variables[index].is_deleted = false,
            None => family.variables.push(variable.clone()),
        }
    }
    for (_, script) in theirs.live_scripts() {
        match given.script_named(&script.name) {
            Some(id) => family.scripts[id.index()] = script.clone(),
            None => family.scripts.push(script.clone()),
        }
    }
    family
}
