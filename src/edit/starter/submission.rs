//! A pupil's work as tests see it: on the teacher's start, with its scripts switched on.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use crate::{keys, syntax};

use super::merging::{is_locked, merge};
use crate::base::{Message, message};
use crate::edit::ops::schedule::{find_schedulable, queue_openings};
use crate::edit::usage::{UseTarget, uses};
use crate::model::{AttachedTest, Own, PlayerId, ScriptRef, Status, World};

pub(crate) struct Submission {
    /// One or two start states, the likelier first. A test passes if it passes from either.
    ///
    /// A script that the pupil has started and paused again may be the answer, stopped by its
    /// clock, or an abandoned attempt. Nothing in the project says which.
    pub starts: Vec<World>,
    task: World,
    pupil: World,
}

impl Submission {
    /// Both starts use the pupil's names.
    pub(crate) fn new(task: World, pupil: World) -> Result<Self, Message> {
        let (mut world, mut paused) = (merge(&task, &pupil)?, Vec::new());
        let mut has_started_one = false;
        for theirs in in_ticker_order(&pupil) {
            let Some(script) = same_script_in(&world, &pupil, theirs) else { continue };
            if is_locked(&world, script.player) || find_schedulable(&world, script).is_none() {
                continue;
            }
            let given = same_script_in(&task, &pupil, theirs).map(|given| task.state(given).status);
            let state = *pupil.state(theirs);
            let status = match (given, state.status) {
                (Some(given @ (Status::Ticking | Status::Paused)), Status::Paused) => given,
                (given, Status::Paused) => {
                    paused.push(script);
                    given.unwrap_or(Status::Paused)
                }
                (Some(Status::Ticking), Status::Normal) if !is_used(&pupil, theirs) => {
                    Status::Ticking
                }
                (_, status) => status,
            };
            has_started_one |= status == Status::Ticking && given != Some(status);
            set_status(&mut world, script, status);
            let timing = world.state_mut(script);
            (timing.every, timing.fires_per_tick) = (state.every, state.fires_per_tick);
            timing.rest = timing.rest.min(state.every - 1);
        }
        let mut starts = vec![world.clone()];
        if !paused.is_empty() {
            for script in paused {
                set_status(&mut world, script, Status::Ticking);
            }
            starts.insert(usize::from(has_started_one), world);
        }
        for start in &mut starts {
            start.compact_queues();
            queue_openings(start);
        }
        Ok(Self { starts, task, pupil })
    }

    /// Differences between what the tests see and what the pupil sees, which may explain a failure.
    pub(crate) fn hints(&self) -> Vec<Message> {
        const MOST_OF_A_KIND: usize = 2;
        let (start, pupil) = (&self.starts[0], &self.pupil);
        let scripts = start.on_stage().flat_map(|id| start.scripts_of(id));
        let idle =
            scripts.filter(|&script| self.is_idle_work(script)).take(MOST_OF_A_KIND).map(|idle| {
                let (player, script) = (&start[idle.player].name, &start.script(idle).name);
                message!("starter-hint-idle", player = player, script = script)
            });
        let change = |id: PlayerId| {
            let name = &start[id].name;
            match pupil.player_named(name) {
                None => Some(message!("starter-hint-deleted", name = name)),
                Some(theirs) if have_same_values((start, id), (pupil, theirs)) => None,
                Some(_) => Some(message!("starter-hint-changed", name = name)),
            }
        };
        idle.chain(self.task.on_stage().filter_map(change).take(MOST_OF_A_KIND)).collect()
    }

    /// Whether the pupil has written tiles in a script that nothing runs.
    fn is_idle_work(&self, script: ScriptRef) -> bool {
        let start = &self.starts[0];
        let tiles = &start.script(script).tiles;
        let given =
            same_script_in(&self.task, start, script).map(|given| &self.task.script(given).tiles);
        let is_idle = |id| {
            let status = start.state(ScriptRef { player: id, ..script }).status;
            matches!(status, Status::Normal | Status::Paused)
        };
        !tiles.is_empty()
            && given != Some(tiles)
            && find_schedulable(start, script).is_some()
            && start.siblings(script.player).next() == Some(script.player)
            && start.siblings(script.player).all(is_idle)
            && !is_used(start, script)
            && !self.is_in_a_tests_input(&start.script(script).name)
    }

    fn is_in_a_tests_input(&self, name: &str) -> bool {
        let mut tests = self.task.starter().into_iter().flat_map(|starter| &starter.tests);
        tests.any(|test| input_mentions(test, name))
    }
}

/// Whether the lines that a test runs as its input use a name.
fn input_mentions(test: &AttachedTest, name: &str) -> bool {
    let entries = keys::test::INPUT.find_in(&test.stored).and_then(Json::as_array);
    let runs = entries.into_iter().flatten();
    let runs = runs.filter_map(|entry| keys::action::RUN.find_in(entry.as_object()?));
    let lines = runs.flat_map(|run| run.as_array().map_or(std::slice::from_ref(run), |all| all));
    lines.filter_map(Json::as_str).any(|line| syntax::uses_name(line, name))
}

/// Every script on the stage. Those that tick come first, as they do in the ticker queue.
fn in_ticker_order(world: &World) -> impl Iterator<Item = ScriptRef> {
    let all = world.on_stage().flat_map(|id| world.scripts_of(id));
    world.tickers().chain(all.filter(|&script| !world.state(script).is_queued()))
}

/// The script in `world` with the names that `script` has in `other`.
fn same_script_in(world: &World, other: &World, script: ScriptRef) -> Option<ScriptRef> {
    let player = world.player_named(&other[script.player].name)?;
    match world.definitions().own(world[player].family, &other.script(script).name)? {
        Own::Script(script) => Some(ScriptRef { player, script }),
        Own::Variable(_) => None,
    }
}

/// Whether a tile of another script names it.
fn is_used(world: &World, script: ScriptRef) -> bool {
    let (family, name) = (world[script.player].family, &world.script(script).name);
    let first = &world[world.members(family)[0]].name;
    uses(world, &UseTarget::Own(family, name.clone())).iter().any(|found| {
        found.place.as_ref().is_some_and(|(user, _)| user != name || found.player != *first)
    })
}

fn set_status(world: &mut World, script: ScriptRef, status: Status) {
    let old = world.state(script).status;
    if world.tick == 0 && old == Status::Opening && status != old {
        world.queues.retain_fire_once(|other| other != script);
    }
    world.set_status(script, status);
}

/// Whether a player has the same place, properties and variables in two worlds.
pub(super) fn have_same_values(a: (&World, PlayerId), b: (&World, PlayerId)) -> bool {
    let [first, second] = [a, b].map(|(world, id)| {
        let player = &world[id];
        let container = player.container().map(|holder| &world[holder].name);
        let variables = world.family_of(id).live_variables();
        let variables: BTreeMap<_, _> = variables
            .map(|(variable, own)| (&own.name, world.export(&player.variables[variable.index()])))
            .collect();
        (
            player.position,
            player.heading,
            player.size,
            player.scale,
            player.pen_down,
            &player.properties,
            container,
            variables,
        )
    });
    first == second
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_in_a_tests_input_only_as_a_whole_name() {
        let stored =
            r#"{"Input": [{"RUN": "goal()"}, {"line": "go"}, {"run": ["", "Car.stop()"]}]}"#;
        let test =
            AttachedTest { title: String::new(), stored: serde_json::from_str(stored).unwrap() };
        let found = ["goal", "stop", "go"].map(|name| input_mentions(&test, name));
        assert_eq!(found, [true, true, false]);
    }
}
