//! The saved state: what a project needs, beyond its players, to go on exactly where it was.
//!
//! People edit the players of a saved file and leave the state alone, so the players decide. An
//! entry here that no longer fits them is dropped.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::plots;
use crate::base::{ChunkedBitmap, Mask, Message, Name, Random, limits, message};
use crate::format::node::{Fields, Node};
use crate::format::pictures::{PngFile, Unusable};
use crate::format::values::read_point;
use crate::format::{Read, grids, usual_waiting};
use crate::model::{
    Devices, Drag, Own, Player, PlayerId, Plots, ScriptRef, Status, Timer, Wear, World,
};

pub(in crate::format) const KEYS: &[&str] = &[
    "tick",
    "random",
    "timer",
    "ticker_queue",
    "waiting",
    "stacking",
    "trash",
    "copy_numbers",
    "keys_down",
    "last_key",
    "answer",
    "pointer",
    "button_down",
    "hovered",
    "dragged",
    "drag_offset",
    "working",
    "trails",
    "line_ends",
    "wear",
    "cells",
    "plots",
];
/// What `start` has besides.
pub(in crate::format) const START_KEYS: &[&str] = &["players"];
pub(in crate::format) const TIMER_KEYS: &[&str] = &["tick", "seconds"];
pub(in crate::format) const TICKER_KEYS: &[&str] = &["script", "of", "rest"];
pub(in crate::format) const WAITING_KEYS: &[&str] = &["script", "of", "tick"];
pub(in crate::format) const TRAILS_KEYS: &[&str] = &["left", "bottom", "png"];
pub(in crate::format) const WEAR_KEYS: &[&str] = &["picture", "png"];

/// `root` is the World's entry. A key that is absent is as in a project that has never run.
pub(super) fn read(state: &Fields<'_>, root: &Fields<'_>, world: &mut World) -> Read {
    world.tick = state.or_default("tick", read_tick)?;
    if let Some(node) = state.get("random") {
        world.random = Random::from_state(node.whole(0..=u64::MAX)?);
    }
    world.timer = match root.optional("timer", Node::number)? {
        Some(seconds) => Timer { tick: world.tick, seconds },
        None => state.or_default("timer", read_timer)?,
    };
    for (stem, node) in state.or_default("copy_numbers", Node::entries)? {
        world.copy_numbers.insert(Name::new(&stem).to_string(), node.whole(0..=u64::MAX)?);
    }
    read_trash(state, world)?;
    read_stacking(state, world)?;
    read_ticker_queue(state, world)?;
    read_waiting(state, world)?;
    world.devices = read_devices(state, world)?;
    for (name, node) in state.or_default("trails", Node::named)? {
        if let Some(id) = find(world, &name, node) {
            world[id].trails = read_trails(node)?;
        }
    }
    for (name, node) in state.or_default("line_ends", Node::named)? {
        if let Some(id) = find(world, &name, node) {
            world[id].line_end = Some(read_point(node)?);
        }
    }
    for (name, node) in state.or_default("wear", Node::named)? {
        if let Some(id) = find(world, &name, node) {
            world[id].wear = read_wear(node)?.map(Arc::new);
        }
    }
    for (name, node) in state.or_default("cells", Node::named)? {
        if let Some(id) = find(world, &name, node) {
            read_cells(node, &mut world[id])?;
        }
    }
    world.recount_data();
    Ok(())
}

pub(super) fn read_plots(state: &Fields<'_>, world: &World) -> Read<Plots> {
    let mut plots = Plots::new();
    for (name, node) in state.or_default("plots", Node::named)? {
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
    fields.leave_out_unknown(TIMER_KEYS);
    let seconds = fields.or_default("seconds", Node::number)?;
    Ok(Timer { tick: fields.or_default("tick", read_tick)?, seconds })
}

/// Warns where there is no such player.
fn find(world: &World, name: &Name, node: Node<'_>) -> Option<PlayerId> {
    let found = world.player_named(name);
    if found.is_none() {
        node.warn(message!("file-left-out", cause = message!("fault-unknown-player", name = name)));
    }
    found
}

fn read_player(node: Node<'_>, world: &World) -> Read<Option<PlayerId>> {
    Ok(find(world, &node.name()?, node))
}

fn read_trash(state: &Fields<'_>, world: &mut World) -> Read {
    for node in state.or_default("trash", Node::items)? {
        match read_player(node, world)? {
            Some(id) if id == world.root() => return Err(node.blame(message!("fault-erase-world"))),
            Some(id) => world.erase(id),
            None => {}
        }
    }
    world.tidy();
    Ok(())
}

fn read_stacking(state: &Fields<'_>, world: &mut World) -> Read {
    for (name, list) in state.or_default("stacking", Node::named)? {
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
fn read_queued(entry: &Fields<'_>, keys: &[&str], world: &World) -> Read<Option<ScriptRef>> {
    entry.leave_out_unknown(keys);
    let name = entry.require("script")?.name()?;
    let Some(player) = read_player(entry.require("of")?, world)? else { return Ok(None) };
    let cause = match world.definitions().own(world[player].family, &name) {
        Some(Own::Script(script)) if world.family_of(player)[script].parameters.is_empty() => {
            return Ok(Some(ScriptRef { player, script }).filter(|_| !world[player].is_erased()));
        }
        Some(Own::Script(_)) => message!("fault-has-parameters", name = &name),
        _ => message!("fault-unknown-script", player = &world[player].name, name = &name),
    };
    entry.node.warn(message!("file-left-out", cause = cause));
    Ok(None)
}

fn read_ticker_queue(state: &Fields<'_>, world: &mut World) -> Read {
    for node in state.or_default("ticker_queue", Node::items)? {
        let entry = node.fields()?;
        let rest = entry.or_default("rest", |it| it.whole(0..=limits::RATE.into()))? as u32;
        if let Some(script) = read_queued(&entry, TICKER_KEYS, world)?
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

fn read_waiting(state: &Fields<'_>, world: &mut World) -> Read {
    let next_tick = world.tick + 1;
    let Some(list) = state.get("waiting") else {
        for script in usual_waiting(world) {
            world.queues.fire_once_at(next_tick, script);
        }
        return Ok(());
    };
    for node in list.items()? {
        let entry = node.fields()?;
        let tick = entry.require("tick")?.whole(0..=limits::LAST_TICK + 1)?;
        if tick < next_tick {
            node.warn(message!("file-waits-for-the-past", tick = tick));
        }
        if let Some(script) = read_queued(&entry, WAITING_KEYS, world)? {
            world.queues.fire_once_at(tick.max(next_tick), script);
        }
    }
    Ok(())
}

fn read_devices(state: &Fields<'_>, world: &World) -> Read<Devices> {
    let keys = state.or_default("keys_down", Node::items)?;
    let dragged = state.or_default("dragged", |node| read_player(node, world))?;
    let offset = state.optional("drag_offset", read_point)?;
    Ok(Devices {
        keys_down: keys.map(Node::text).collect::<Read<_>>()?,
        last_key: state.or_default("last_key", Node::text)?,
        answer: state.or_default("answer", Node::text)?,
        pointer: state.optional("pointer", read_point)?,
        button_is_down: state.or_default("button_down", Node::boolean)?,
        hovered: state.or_default("hovered", |node| read_player(node, world))?,
        drag: dragged.map(|player| Drag { player, offset }),
        working: state.or_default("working", |node| read_player(node, world))?,
    })
}

/// An entry whose `png` is damaged gets a warning.
fn unless_damaged<T>(entry: Node<'_>, result: Result<T, Unusable>) -> Option<T> {
    let warn = |cause| entry.pass_on(message!("file-left-out", cause = Message::from(cause)));
    result.map_err(warn).ok()
}

fn read_cells(node: Node<'_>, player: &mut Player) -> Read {
    let Some(size) = player.properties.grid.as_ref().map(|grid| grid.size()) else {
        let cause = message!("fault-not-a-grid", name = &player.name);
        node.warn(message!("file-left-out", cause = cause));
        return Ok(());
    };
    if let Some(grid) = grids::read_cells(node, size)? {
        player.properties_mut().grid = Some(Arc::new(grid));
    }
    Ok(())
}

fn read_wear(node: Node<'_>) -> Read<Option<Wear>> {
    let fields = node.fields()?;
    fields.leave_out_unknown(WEAR_KEYS);
    let graphic = fields.require("picture")?.name()?;
    let gone = PngFile::open(fields.require("png")?).and_then(|file| {
        let mut gone = Mask::empty(file.width, file.height);
        file.each_row(|row, texels| {
            let solid = (0..).zip(texels).filter(|(_, texel)| texel.alpha >= 128);
            solid.for_each(|(column, _)| gone.set(column, row));
        })?;
        Ok(gone)
    });
    let Some(gone) = unless_damaged(node, gone) else { return Ok(None) };
    node.reserve(gone.bytes())?;
    Ok(Some(Wear { graphic, gone }))
}

fn read_trails(node: Node<'_>) -> Read<ChunkedBitmap> {
    let fields = node.fields()?;
    fields.leave_out_unknown(TRAILS_KEYS);
    let mut trails = ChunkedBitmap::default();
    let file = PngFile::open(fields.require("png")?);
    let Some(file) = unless_damaged(node, file) else { return Ok(trails) };
    let corner = |key, side: u32| {
        fields.or_default(key, |it| it.whole(0..=(limits::SIDE - side).into())).map(|n| n as u32)
    };
    let left = corner("left", file.width)?;
    let top = corner("bottom", file.height)? + file.height - 1;
    let painted = file.each_row(|row, texels| trails.paint_row(left, top - row, texels));
    if unless_damaged(node, painted).is_none() {
        return Ok(ChunkedBitmap::default());
    }
    node.reserve(trails.bytes())?;
    Ok(trails)
}
