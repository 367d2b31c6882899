//! The saved state: what a project needs, beyond its players, to go on exactly where it was.
//!
//! People edit the players of a saved file and leave the state alone, so the players decide. An
//! entry here that no longer fits them is dropped.

use std::collections::BTreeSet;

use super::plots;
use super::rests::RestReader;
use super::surfaces::Unpacker;
use super::variables::VariableReader;
use crate::base::{Name, Random, limits, message};
use crate::format::json::{Fields, Node};
use crate::format::values::read_point;
use crate::format::{Read, usual_waiting};
use crate::keys::{Key, queued, rest, special_player, state, ticker, timer, waiting};
use crate::model::{Devices, Drag, PlayerId, Plots, ScriptRef, Status, Timer, World};

/// `root` is the World's entry. A key that is absent is as in a project that has never run.
pub(super) fn read<'a>(
    state: &Fields<'a>,
    root: &Fields<'_>,
    world: &mut World,
    variables: &VariableReader<'a>,
    unpacker: &mut Unpacker<'a>,
) -> Read {
    world.tick = state.or_default(state::TICK, read_tick)?;
    if let Some(node) = state.get(state::RANDOM) {
        world.random = Random::from_state(node.whole(0..=u64::MAX)?);
    }
    world.timer = match root.optional(special_player::TIMER, Node::number)? {
        Some(seconds) => Timer { tick: world.tick, seconds },
        None => state.or_default(state::TIMER, read_timer)?,
    };
    for (stem, node) in state.or_default(state::COPY_NUMBERS, Node::entries)? {
        world.copy_numbers.insert(Name::new(&stem).to_string(), node.whole(0..=u64::MAX)?);
    }
    read_trash(state, world)?;
    read_stacking(state, world)?;
    read_ticker_queue(state, world)?;
    read_waiting(state, world, variables)?;
    world.devices = read_devices(state, world)?;
    for (name, node) in state.or_default(state::TRAILS, Node::named)? {
        if let Some(id) = find(world, &name, node) {
            world[id].trails = unpacker.trails(node)?;
        }
    }
    for (name, node) in state.or_default(state::LINE_ENDS, Node::named)? {
        if let Some(id) = find(world, &name, node) {
            world[id].line_end = Some(read_point(node)?);
        }
    }
    for (name, node) in state.or_default(state::WEAR, Node::named)? {
        if let Some(id) = find(world, &name, node) {
            world[id].wear = unpacker.wear(node)?;
        }
    }
    for (name, node) in state.or_default(state::CELLS, Node::named)? {
        if let Some(id) = find(world, &name, node) {
            unpacker.fill_cells(node, &mut world[id])?;
        }
    }
    world.recount_data();
    Ok(())
}

pub(super) fn read_plots(state: &Fields<'_>, world: &World) -> Read<Plots> {
    let mut plots = Plots::new();
    for (name, node) in state.or_default(state::PLOTS, Node::named)? {
        if let Some(id) = find(world, &name, node) {
            plots.insert(world[id].family, plots::read_series(node, world, id)?);
        }
    }
    Ok(plots)
}

fn read_tick(node: Node<'_>) -> Read<u64> {
    node.whole(0..=limits::LAST_TICK)
}

fn read_timer(node: Node<'_>) -> Read<Timer> {
    let fields = node.fields()?;
    fields.leave_out_unknown(timer::KEYS);
    let seconds = fields.or_default(timer::SECONDS, Node::number)?;
    Ok(Timer { tick: fields.or_default(timer::TICK, read_tick)?, seconds })
}

/// Warns if there is no such player.
fn find(world: &World, name: &Name, node: Node<'_>) -> Option<PlayerId> {
    let found = world.player_named(name);
    if found.is_none() {
        node.warn(message!("file-left-out", cause = message!("fault-unknown-player", name = name)));
    }
    found
}

pub(super) fn read_player(node: Node<'_>, world: &World) -> Read<Option<PlayerId>> {
    Ok(find(world, &node.name()?, node))
}

fn read_trash(state: &Fields<'_>, world: &mut World) -> Read {
    for node in state.or_default(state::TRASH, Node::items)? {
        match read_player(node, world)? {
            Some(id) if id == world.root() => return Err(node.error(message!("fault-erase-world"))),
            Some(id) => world.erase(id),
            None => {}
        }
    }
    world.compact_queues();
    Ok(())
}

fn read_stacking(state: &Fields<'_>, world: &mut World) -> Read {
    for (name, list) in state.or_default(state::STACKING, Node::named)? {
        let Some(holder) = find(world, &name, list) else { continue };
        let mut contents = Vec::new();
        for node in list.items()? {
            contents.extend(read_player(node, world)?);
        }
        // Whatever was put in by hand comes in front, and whatever was taken out is gone.
        contents.extend(world.contents(holder));
        let mut seen = BTreeSet::new();
        contents.retain(|&id| world[id].container() == Some(holder) && seen.insert(id));
        world.restack(holder, contents);
    }
    Ok(())
}

/// The script of a queue's entry, if the scheduler could start it.
fn read_queued(entry: &Fields<'_>, own_keys: &[Key], world: &World) -> Read<Option<ScriptRef>> {
    entry.leave_out_unknown(&[queued::KEYS, own_keys].concat());
    let name = entry.require(queued::SCRIPT)?.name()?;
    let Some(player) = read_player(entry.require(queued::OF)?, world)? else { return Ok(None) };
    let Some(script) = find_script(entry.node, player, &name, world) else { return Ok(None) };
    if !world.script(script).parameters.is_empty() {
        entry.node.warn(message!(
            "file-left-out",
            cause = message!("fault-has-parameters", name = &name)
        ));
        return Ok(None);
    }
    Ok(Some(script).filter(|_| !world[player].is_erased()))
}

/// Warns if the player has no such script.
pub(super) fn find_script(
    node: Node<'_>,
    player: PlayerId,
    name: &Name,
    world: &World,
) -> Option<ScriptRef> {
    let script = world.family_of(player).script_named(name);
    if script.is_none() {
        let cause = message!("fault-unknown-script", player = &world[player].name, name = name);
        node.warn(message!("file-left-out", cause = cause));
    }
    Some(ScriptRef { player, script: script? })
}

fn read_ticker_queue(state: &Fields<'_>, world: &mut World) -> Read {
    for node in state.or_default(state::TICKER_QUEUE, Node::items)? {
        let entry = node.fields()?;
        let rest =
            entry.or_default(ticker::REST, |node| node.whole(0..=limits::RATE.into()))? as u32;
        if let Some(script) = read_queued(&entry, ticker::KEYS, world)?
            && world.state(script).status == Status::Ticking
            && world.set_status(script, Status::Ticking)
        {
            let state = world.state_mut(script);
            state.rest = rest.min(state.every - 1);
        }
    }
    for script in world.scripts_with(Status::Ticking) {
        world.set_status(script, Status::Ticking);
    }
    Ok(())
}

fn read_waiting<'a>(state: &Fields<'a>, world: &mut World, variables: &VariableReader<'a>) -> Read {
    let next_tick = world.tick + 1;
    let Some(list) = state.get(state::WAITING) else {
        for script in usual_waiting(world) {
            world.queues.fire_once_at(next_tick, script);
        }
        return Ok(());
    };
    variables.begin_world();
    let mut rests = RestReader::new(variables);
    for node in list.items()? {
        let entry = node.fields()?;
        if entry.get(rest::CALLS).is_some() {
            rests.queue(&entry, world)?;
            continue;
        }
        let tick = read_due_tick(entry.require(waiting::TICK)?, world)?;
        if let Some(script) = read_queued(&entry, waiting::KEYS, world)? {
            world.queues.fire_once_at(tick, script);
        }
    }
    rests.finish(world);
    Ok(())
}

/// A tick that has passed is read as the next one, with a warning.
pub(super) fn read_due_tick(node: Node<'_>, world: &World) -> Read<u64> {
    let tick = node.whole(0..=limits::LAST_TICK + 1)?;
    if tick <= world.tick {
        node.warn(message!("file-waits-for-the-past", tick = tick));
    }
    Ok(tick.max(world.tick + 1))
}

fn read_devices(state: &Fields<'_>, world: &World) -> Read<Devices> {
    let keys = state.or_default(state::KEYS_DOWN, Node::items)?;
    let dragged = state.or_default(state::DRAGGED, |node| read_player(node, world))?;
    let offset = state.optional(state::DRAG_OFFSET, read_point)?;
    Ok(Devices {
        keys_down: keys.map(Node::text).collect::<Read<_>>()?,
        last_key: state.or_default(state::LAST_KEY, Node::text)?,
        answer: state.or_default(state::ANSWER, Node::text)?,
        pointer: state.optional(state::POINTER, read_point)?,
        button_is_down: state.or_default(state::BUTTON_DOWN, Node::boolean)?,
        hovered: state.or_default(state::HOVERED, |node| read_player(node, world))?,
        drag: dragged.map(|player| Drag { player, offset }),
        working: state.or_default(state::WORKING, |node| read_player(node, world))?,
    })
}
