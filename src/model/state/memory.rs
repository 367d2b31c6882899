//! Estimates the memory that a snapshot of a world takes.

use std::sync::Arc;

use super::{Player, Properties, Roster, World};
use crate::base::Name;
use crate::model::ast::{Expr, Line};
use crate::model::definitions::Definitions;
use crate::model::ids::{PlayerId, ScriptRef};
use crate::model::values::Value;

/// What an allocator adds to each block.
const OVERHEAD: usize = 16;

impl World {
    /// An upper estimate of the bytes that dropping this world frees while `other`, a later state
    /// of it, is kept.
    pub(crate) fn unshared_bytes(&self, other: Option<&Self>) -> u64 {
        let tables = self.players.capacity() * (size_of::<Player>() + 8)
            + self.by_name.capacity() * size_of::<(Name, PlayerId)>() * 5 / 4
            + self.members.iter().chain([&self.order]).map(Roster::bytes).sum::<usize>()
            + self.mouse_listeners.len() * 2 * size_of::<PlayerId>()
            + self.queues.latest_due.capacity() * 2 * size_of::<u64>()
            + (self.queues.ticker.len() + 4 * self.queues.waiting()) * size_of::<ScriptRef>()
            + self.queues.rests.bytes() as usize;
        let mut last_properties = None;
        let players = self.players.iter().map(|(id, player)| {
            let twin = other.and_then(|other| other.players.get(id));
            // Consecutive copies usually share their properties.
            let has_own_properties = last_properties.replace(Arc::as_ptr(&player.properties))
                != Some(Arc::as_ptr(&player.properties))
                && twin.is_none_or(|twin| !Arc::ptr_eq(&twin.properties, &player.properties));
            let properties =
                if has_own_properties { properties_bytes(&player.properties, twin) } else { 0 };
            properties + player_bytes(player, twin)
        });
        (size_of::<Self>() + tables) as u64
            + players.sum::<u64>()
            + definition_bytes(&self.definitions, other.map(|other| &*other.definitions))
    }
}

fn properties_bytes(properties: &Properties, twin: Option<&Player>) -> u64 {
    let cells = |properties: &Properties| properties.grid.as_ref().map(Arc::as_ptr);
    let shares_cells = twin.is_some_and(|twin| cells(&twin.properties) == cells(properties));
    size_of::<Properties>() as u64 + properties.bytes()
        - if shares_cells { properties.grid_bytes() } else { 0 }
}

fn player_bytes(player: &Player, twin: Option<&Player>) -> u64 {
    let name =
        if twin.is_some() { 0 } else { player.name.len() + size_of::<String>() + 3 * OVERHEAD };
    let own = size_of_val(&player.variables[..]) + size_of_val(&player.scripts[..]) + 2 * OVERHEAD;
    let value = |(index, value): (usize, &Value)| match (
        value,
        twin.and_then(|twin| twin.variables.get(index)),
    ) {
        (Value::List(mine), Some(Value::List(theirs)))
            if std::ptr::eq(mine.items(), theirs.items()) =>
        {
            0
        }
        (Value::Text(mine), Some(Value::Text(theirs))) if std::ptr::eq(&**mine, &**theirs) => 0,
        (Value::List(_) | Value::Text(_), _) => value.bytes() + 6 * OVERHEAD as u64,
        _ => 0,
    };
    let chunks = player.trails.chunks().count() * 2 * OVERHEAD;
    let trails = player.trails.unshared_bytes(twin.map(|twin| &twin.trails));
    let shares_wear = twin.is_some_and(|twin| {
        twin.wear.as_ref().map(Arc::as_ptr) == player.wear.as_ref().map(Arc::as_ptr)
    });
    let wear = if shares_wear { 0 } else { player.wear_bytes() };
    (name + own + chunks + player.links.contents.bytes()) as u64
        + player.variables.iter().enumerate().map(value).sum::<u64>()
        + trails
        + wear
}

fn definition_bytes(mine: &Definitions, theirs: Option<&Definitions>) -> u64 {
    fn is_shared<T>(mine: &Arc<T>, theirs: Option<&Arc<T>>) -> bool {
        theirs.is_some_and(|theirs| Arc::ptr_eq(mine, theirs))
    }
    if theirs.is_some_and(|theirs| std::ptr::eq(mine, theirs)) {
        return 0;
    }
    // With no later state to compare with, the open project itself keeps its pictures and sounds.
    let later = theirs.unwrap_or(mine);
    let pictures = mine
        .pictures
        .iter()
        .filter(|(name, picture)| !is_shared(picture, later.pictures.get(*name)));
    let sounds =
        mine.sounds.iter().filter(|(name, sound)| !is_shared(sound, later.sounds.get(*name)));
    let scripts = mine.families.iter().enumerate().flat_map(|(index, family)| {
        let twin = theirs.and_then(|them| them.families.get(index));
        let scripts = family.scripts.iter().enumerate();
        scripts.filter(move |(at, script)| {
            !is_shared(script, twin.and_then(|twin| twin.scripts.get(*at)))
        })
    });
    // A picture or a sound is also held as the text that a file has for it.
    let media = pictures
        .map(|(_, picture)| picture.bytes())
        .chain(sounds.map(|(_, sound)| sound.bytes()))
        .sum::<u64>()
        * 5
        / 2;
    let entries = mine.families.len() + mine.pictures.len() + mine.sounds.len();
    media
        + (entries * 4 * OVERHEAD) as u64
        + scripts.map(|(_, script)| Line::bytes_of(&script.tiles)).sum::<u64>()
}

impl Line {
    /// About how much memory some lines take.
    pub(crate) fn bytes_of(lines: &[Self]) -> u64 {
        let bytes = |line: &Self| {
            let mut own = size_of::<Self>();
            let text_length =
                |expr: &Expr| if let Expr::Text(text) = expr { text.len() } else { 0 };
            for slot in line.slots() {
                slot.each(&mut |expr| own += size_of::<Expr>() + 4 * OVERHEAD + text_length(expr));
            }
            own as u64 + line.blocks().into_iter().map(|block| Self::bytes_of(block)).sum::<u64>()
        };
        lines.iter().map(bytes).sum()
    }
}
