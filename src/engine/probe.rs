//! Probes observe a tick as it runs, for breakpoints, stepping and "why?". They change no result.

use std::collections::VecDeque;
use std::sync::Arc;

use super::recorder::RunLocation;
use super::report::{Event, Place, QueueChange, TracedLine};
use crate::base::Name;
use crate::model::{
    Expr, FamilyId, Input, Request, ScriptId, ScriptName, ScriptRef, TileId, VariableId, World,
};
use crate::tiles;

pub(crate) enum Probe {
    Breakpoints(Breakpoints),
    Tile(TileProbe),
    Value(ValueProbe),
}

/// A line of a script, whichever sibling runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScriptLine {
    pub family: FamilyId,
    pub script: ScriptId,
    /// Counted from 1, in the script's canonical text.
    pub line: u32,
}

/// Finds the first tile of a tick that is on one of some lines.
#[derive(Default)]
pub(crate) struct Breakpoints {
    pub lines: Vec<ScriptLine>,
    /// How many tiles ran before the first hit.
    pub hit: Option<u64>,
    passed: u64,
}

/// Counts the tiles of a tick, and captures a view of one of them.
pub(crate) struct TileProbe {
    /// How many tiles run before the one that is wanted.
    pub index: u64,
    pub count: u64,
    pub view: Option<Box<TileView>>,
    /// The wanted tile, while it or a script that it calls is running.
    running: Option<RunLocation>,
}

pub(crate) struct TileView {
    /// The world just before the tile ran.
    pub world: World,
    /// From the script that the scheduler started down to the tile.
    pub calls: Vec<Place>,
    pub line: Arc<TracedLine>,
    /// The tiles in its slots, innermost first, each with the value that it gave.
    pub slots: Vec<(Expr, String)>,
    pub results: Vec<Event>,
    /// The first few requests made earlier in the tick, and how many there are in all.
    pub requests: (Vec<Request<ScriptName>>, usize),
}

/// Follows one value of one player.
pub(crate) struct ValueProbe {
    pub player: Name,
    pub member: Member,
    /// The tick, and the count of tiles within it, after which changes are ignored.
    pub end: Option<(u64, u64)>,
    /// How many tiles have started in this tick.
    tiles: u64,
    last: Option<String>,
    /// The changes in the latest period that had any, and those in the current period.
    found: ValueChanges,
    current: ValueChanges,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Member {
    Property(TileId),
    Variable(VariableId),
    Status(ScriptId),
}

/// What happened to a value in one tick, or between two.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ValueChanges {
    pub tick: u64,
    /// The changes were made by hand, after `tick`.
    pub is_between_ticks: bool,
    /// The last few writes, oldest first.
    pub latest: VecDeque<ValueChange>,
    pub count: u64,
    /// The first two different scripts whose runs set the value.
    pub writers: Vec<ScriptName>,
    has_changed: bool,
}

/// One write. Values are script text, or `None` where there was no value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ValueChange {
    pub author: Author,
    pub from: Option<String>,
    pub to: Option<String>,
    /// The tile that made the change is no longer in its script.
    pub is_tile_removed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Author {
    /// A tile, and how many tiles had started in that tick.
    Tile(Place, u64),
    Queue(QueueChange),
    Input(Input),
    /// By hand, between two ticks.
    Person,
    /// The tick itself, as for the timer.
    Clock,
}

impl Probe {
    pub(crate) fn breakpoints(lines: Vec<ScriptLine>) -> Self {
        Self::Breakpoints(Breakpoints { lines, ..Breakpoints::default() })
    }

    pub(crate) fn tile(index: u64) -> Self {
        Self::Tile(TileProbe { index, count: 0, view: None, running: None })
    }

    pub(super) fn needs_every_tile(&self) -> bool {
        !matches!(self, Self::Value(ValueProbe { member: Member::Status(_), .. }))
    }

    /// Called when a line starts. `view` is called only for the wanted tile.
    pub(super) fn at_line(
        &mut self,
        world: &World,
        location: RunLocation,
        view: impl FnOnce() -> TileView,
    ) {
        match self {
            Self::Breakpoints(Breakpoints { lines, hit: hit @ None, passed }) => {
                let spot = |running: ScriptRef| ScriptLine {
                    family: world[running.player].family,
                    script: running.script,
                    line: location.line,
                };
                *hit =
                    location.script.map(spot).filter(|line| lines.contains(line)).map(|_| *passed);
                *passed += 1;
            }
            Self::Tile(probe) => {
                probe.running.take_if(|running| location.depth <= running.depth);
                if probe.count == probe.index {
                    (probe.view, probe.running) = (Some(Box::new(view())), Some(location));
                }
                probe.count += 1;
            }
            Self::Value(probe) => probe.tiles += 1,
            Self::Breakpoints(_) => {}
        }
    }

    /// The view that is being filled in, if it is of the tile at `location`.
    pub(super) fn view_at(&mut self, location: RunLocation) -> Option<&mut TileView> {
        const MOST_ENTRIES: usize = 40;
        let Self::Tile(TileProbe { view, running, .. }) = self else { return None };
        let has_room = |view: &&mut TileView| view.slots.len() + view.results.len() < MOST_ENTRIES;
        view.as_deref_mut().filter(|_| *running == Some(location)).filter(has_room)
    }
}

impl ValueProbe {
    pub(crate) fn new(world: &World, player: Name, member: Member) -> Self {
        let current = ValueChanges { tick: world.tick, ..ValueChanges::default() };
        let mut probe = Self {
            player,
            member,
            end: None,
            tiles: 0,
            last: None,
            found: ValueChanges::default(),
            current,
        };
        probe.last = probe.read(world);
        probe
    }

    /// The changes in the last tick, or time between two ticks, in which the value changed.
    pub(crate) fn finish(mut self) -> Option<ValueChanges> {
        self.begin_period(0, true);
        Some(self.found).filter(|changes| changes.has_changed)
    }

    /// Called when a tick starts or ends.
    pub(crate) fn begin_period(&mut self, tick: u64, is_between_ticks: bool) {
        let ended = std::mem::replace(
            &mut self.current,
            ValueChanges { tick, is_between_ticks, ..ValueChanges::default() },
        );
        self.tiles = 0;
        if ended.has_changed {
            self.found = ended;
        }
    }

    /// Records a change, if the value differs from the last one read.
    pub(crate) fn observe(&mut self, world: &World, author: impl FnOnce() -> Author) {
        self.note(world, false, None, author);
    }

    /// `target` is the player and the name that the tile set, if it set one.
    pub(super) fn after_tile(
        &mut self,
        world: &World,
        location: RunLocation,
        run: Option<ScriptRef>,
        target: Option<(&Name, &Name)>,
    ) {
        let is_target = target.is_some_and(|(player, name)| {
            *player == self.player && self.name(world) == Some(name.as_str())
        });
        let tiles = self.tiles;
        self.note(world, is_target, run, || Author::Tile(location.place(world), tiles));
    }

    pub(super) fn after_request(
        &mut self,
        world: &World,
        script: ScriptRef,
        change: impl FnOnce() -> QueueChange,
    ) {
        if self.member == Member::Status(script.script) && world[script.player].name == self.player
        {
            self.observe(world, || Author::Queue(change()));
        }
    }

    fn note(
        &mut self,
        world: &World,
        is_target: bool,
        run: Option<ScriptRef>,
        author: impl FnOnce() -> Author,
    ) {
        const KEPT: usize = 6;
        if self.end.is_some_and(|end| (world.tick, self.tiles) > end) {
            return;
        }
        let to = self.read(world);
        // A long value may have changed beyond the part that is quoted.
        let has_changed =
            to != self.last || (is_target && to.as_ref().is_some_and(|text| text.ends_with('…')));
        if !has_changed && !is_target {
            return;
        }
        let changes = &mut self.current;
        changes.has_changed |= has_changed;
        changes.count += 1;
        changes.latest.push_back(ValueChange {
            author: author(),
            from: std::mem::replace(&mut self.last, to.clone()),
            to,
            is_tile_removed: false,
        });
        if changes.latest.len() > KEPT {
            changes.latest.pop_front();
        }
        // Siblings that run the same script count as one writer.
        let is_known = |run: ScriptRef, known: &ScriptName| {
            world
                .require_script(known)
                .is_ok_and(|script| std::ptr::eq(world.script(script), world.script(run)))
        };
        let is_new = |run: &ScriptRef| {
            changes.writers.len() < 2 && !changes.writers.iter().any(|rival| is_known(*run, rival))
        };
        changes.writers.extend(run.filter(is_new).map(|run| world.script_name(run)));
    }

    fn name<'w>(&self, world: &'w World) -> Option<&'w str> {
        match self.member {
            Member::Property(tile) => Some(tiles::get(tile).name),
            Member::Variable(id) => Some(
                &world.family_of(world.player_named(&self.player)?).variables.get(id.index())?.name,
            ),
            Member::Status(_) => None,
        }
    }

    fn read(&self, world: &World) -> Option<String> {
        let id = world.player_named(&self.player)?;
        match self.member {
            Member::Property(tile) => {
                Some(world.quote(&tiles::get(tile).property()?.value(world, id).ok()?))
            }
            Member::Variable(variable) => {
                Some(world.quote(world[id].variables.get(variable.index())?))
            }
            Member::Status(script) => {
                Some(world[id].scripts.get(script.index())?.status.word().to_owned())
            }
        }
    }
}
