//! Reads the options that several commands share: `--do`, `--watch`, `--input` and script names.

use std::ops::RangeInclusive;
use std::path::Path;

use super::console::Console;
use crate::base::{Message, Name, message};
use crate::format::{self, InputSchedule};
use crate::model::{ScriptName, ScriptRef, World};
use crate::platform;
use crate::syntax::{self, Scope};

/// Queues one run of each script for the next tick.
pub(super) fn queue_scripts(world: &mut World, scripts: &[String]) -> Result<(), Message> {
    for text in scripts {
        let script =
            runnable_script(world, text).map_err(|cause| bad_option("--do", text, cause))?;
        world.queues.fire_once_at(world.tick + 1, script);
    }
    Ok(())
}

/// Checks that each expression parses, and drops repeats.
pub(super) fn read_watches(world: &World, texts: &[String]) -> Result<Vec<String>, Message> {
    let mut watches = Vec::new();
    for text in texts {
        syntax::read_value(&Scope::of_player(world, world.root()), text)
            .map_err(|cause| bad_option("--watch", text, cause))?;
        if !watches.contains(text) {
            watches.push(text.clone());
        }
    }
    Ok(watches)
}

pub(super) fn read_input(
    path: Option<&Path>,
    ticks: &RangeInclusive<u64>,
    console: &mut Console<'_>,
) -> Result<InputSchedule, Message> {
    let Some(path) = path else { return Ok(InputSchedule::default()) };
    let (input, warnings) = platform::open(path, format::read_input)?;
    console.warn(warnings);
    console.warn(input.missed_by(ticks).map(|cause| platform::in_file(path, cause)));
    Ok(input)
}

pub(super) fn bad_option(option: &str, text: &str, cause: Message) -> Message {
    message!("cli-option", option = option, text = format::brief(text), cause = cause)
}

/// Reads `Player.script`. Either name may hold dots, so each dot is tried as the one between them.
pub(super) fn script_named(world: &World, text: &str) -> Result<ScriptRef, Message> {
    let unquoted = |name: &str| match name.strip_prefix('`').and_then(|rest| rest.strip_suffix('`'))
    {
        Some(inner) => Name::new(&inner.replace("``", "`")),
        None => Name::new(name),
    };
    let mut candidates: Vec<_> = (text.match_indices('.'))
        .map(|(dot, _)| ScriptName {
            player: unquoted(&text[..dot]),
            script: unquoted(&text[dot + 1..]),
        })
        .collect();
    candidates
        .push(ScriptName { player: world[world.root()].name.clone(), script: unquoted(text) });
    let found = candidates.iter().find_map(|name| world.require_script(name).ok());
    found.map_or_else(|| world.require_script(&candidates[0]), Ok)
}

fn runnable_script(world: &World, text: &str) -> Result<ScriptRef, Message> {
    let script = script_named(world, text)?;
    if !world.script(script).parameters.is_empty() {
        Err(message!("fault-has-parameters", name = &world.script(script).name))
    } else if world[script.player].is_erased() {
        Err(message!("cli-erased", player = &world[script.player].name))
    } else {
        Ok(script)
    }
}
