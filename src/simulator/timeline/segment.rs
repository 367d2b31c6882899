//! A keyframe, and the log from which the ticks after it can be replayed.

use std::sync::Arc;

use super::ghost_paths::GhostPaths;
use crate::base::{Name, limits};
use crate::edit::Edit;
use crate::model::{Block, Input, Line, World};

#[derive(Clone)]
pub(crate) struct Segment {
    /// Rises from each segment to the next.
    pub serial: u64,
    pub keyframe: World,
    pub last_tick: u64,
    /// Each entry with the tick that it came after.
    pub log: Vec<(u64, LogEntry)>,
    pub(super) paths: GhostPaths,
    /// The cost of replaying it, in steps.
    pub(super) work: u64,
    pub(super) keyframe_bytes: u64,
    log_bytes: u64,
}

/// Something that the person did between two ticks.
#[derive(Clone)]
pub(crate) enum LogEntry {
    Edit(Edit),
    /// Immediate lines, run as that player.
    Lines(Name, Block),
    /// Of the next tick.
    Input(Input),
    /// Where `start_again` or `revert_page` led, in the lines logged next, or else in the next tick.
    Start(Arc<World>),
}

impl Segment {
    pub(crate) fn new(serial: u64, world: &World) -> Self {
        let keyframe = world.clone();
        Self {
            serial,
            last_tick: world.tick,
            log: Vec::new(),
            paths: GhostPaths::of(world),
            work: 0,
            keyframe_bytes: keyframe.unshared_bytes(None),
            log_bytes: 0,
            keyframe,
        }
    }

    /// Whether replaying it would take noticeably long.
    pub(crate) fn is_slow(&self) -> bool {
        self.work > limits::RETRACE_STEPS
    }

    pub(super) fn bytes(&self) -> u64 {
        self.keyframe_bytes + self.log_bytes + self.paths.bytes()
    }

    /// Logs an entry after the last tick. `steps` is what running it took.
    pub(crate) fn log(&mut self, entry: LogEntry, steps: u64) {
        const LEAST_WORK: u64 = 50;
        self.log_bytes += entry.bytes();
        // Counting its bytes as work keeps any one segment small.
        self.work += steps + LEAST_WORK + entry.bytes() / 16;
        self.log.push((self.last_tick, entry));
    }

    pub(super) fn add_tick(&mut self, world: &World, steps: u64) {
        self.last_tick = world.tick;
        self.work += work_of_tick(world, steps);
        self.paths.extend(world);
    }

    /// Forgets everything after that moment.
    pub(super) fn truncate(&mut self, tick: u64) {
        self.last_tick = tick;
        self.log.retain(|(after, entry)| {
            *after < tick || (*after == tick && !matches!(entry, LogEntry::Input(_)))
        });
        self.log.pop_if(|(after, entry)| *after == tick && matches!(entry, LogEntry::Start(_)));
        self.log.shrink_to_fit();
        self.log_bytes = self.log.iter().map(|(_, entry)| entry.bytes()).sum();
        self.paths.truncate(tick);
    }
}

/// The cost of replaying a tick, in steps. Its scripts took `steps`.
pub(super) fn work_of_tick(world: &World, steps: u64) -> u64 {
    const STEPS_OF_AN_EMPTY_TICK: u64 = 30;
    steps + STEPS_OF_AN_EMPTY_TICK + world.all_players().len() as u64 / 2
}

impl LogEntry {
    fn bytes(&self) -> u64 {
        let held = match self {
            Self::Edit(Edit::Property { value, .. } | Edit::Variable { value, .. }) => {
                value.bytes()
            }
            Self::Lines(_, lines) => Line::bytes_of(lines),
            Self::Input(Input::Run(text) | Input::ByHand(text)) => text.len() as u64,
            Self::Input(Input::Line(text) | Input::KeyDown(text) | Input::KeyUp(text)) => {
                text.bytes() + 64
            }
            Self::Start(start) => start.unshared_bytes(None),
            Self::Edit(_) | Self::Input(_) => 0,
        };
        // A growing list may have as much room again.
        2 * size_of::<(u64, Self)>() as u64 + held
    }
}
