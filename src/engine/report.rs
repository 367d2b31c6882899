//! What happened in one tick, as data. It refers to players and scripts by name.

use std::sync::Arc;

use crate::base::{Message, Name, limits};
use crate::model::{Cues, Due, Input, Line, PortableValue, Request, ScriptName, Status};

/// The report of one tick, or of immediate lines between ticks.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Report {
    pub tick: u64,
    pub runs: u64,
    pub steps: u64,
    /// Whether a run has ended at a waiting tile.
    pub has_waited: bool,
    /// The runs that the scheduler started, in order, each with how often it came in a row.
    /// Empty unless [`Recording::lists`](super::Recording) is set, as is `requests`.
    pub ran: Vec<(ScriptName, u32)>,
    pub requests: Vec<Request<ScriptName>>,
    pub log: CappedList<Printed>,
    pub sounds: CappedList<String>,
    /// Commands for the audio mixer. They are not part of the trace.
    pub cues: Cues,
    pub checks_passed: u64,
    pub failures: CappedList<CheckFailure>,
    pub faults: CappedList<FaultReport>,
    /// Every ticker that a fault paused, with the place that it had in the queue.
    pub paused_by_faults: Vec<(usize, ScriptName)>,
    /// Whether `start_again` has put the project back to its start.
    pub has_started_again: bool,
    /// Whether `revert_page` has put a page back to its start.
    pub has_reverted: bool,
    /// Every event, in order. Empty unless a trace is being recorded, as is `queue_changes`.
    pub trace: CappedList<TraceEntry>,
    pub queue_changes: CappedList<QueueChange>,
}

/// A list that keeps its first items, up to a limit, and only counts the rest.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CappedList<T> {
    pub items: Vec<T>,
    pub omitted: u64,
    bytes: usize,
}

/// The script and line of a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// `None` for immediate lines.
    pub script: Option<ScriptName>,
    /// Counted from 1, in the script's canonical text.
    pub line: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Printed {
    pub text: String,
    pub at: Place,
}

/// A `check` that failed. A very large value is given as the start of its text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CheckFailure {
    /// The script that the scheduler started; `None` for immediate lines.
    pub run: Option<ScriptName>,
    pub at: Place,
    pub actual: PortableValue,
    pub expected: PortableValue,
    /// Both values in a sentence.
    pub summary: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FaultReport {
    /// The script that the scheduler started; `None` for immediate lines.
    pub run: Option<ScriptName>,
    pub at: Place,
    pub cause: Message,
    pub is_runaway: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TraceEntry {
    /// The tile, and how many calls deep it is. `None` for what the scheduler does itself.
    pub at: Option<(Place, u32)>,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Input(Input),
    Ran(ScriptName, RunReason),
    /// The rest of immediate lines starts.
    LinesGoOn {
        line: u32,
    },
    Called(ScriptName),
    /// The called script that waited goes on from this line.
    CallGoesOn(ScriptName, u32),
    /// The run ends at a waiting tile.
    Waits(Due),
    Printed(String),
    Sounded(String),
    CheckPassed,
    CheckFailed(Message),
    Requested(Request<ScriptName>),
    Faulted(Message),
    /// The runs are over, and the tick's requests take effect.
    RequestsTakeEffect,
    Queue(QueueChange),
    StartedAgain(Place),

    /// A line starts. This event and those below occur only when every tile is traced.
    Tile(Arc<TracedLine>),
    Tested(bool),
    /// `player` is `None` for a local name, and `from` for a new one.
    Changed {
        player: Option<Name>,
        name: Name,
        from: Option<String>,
        to: String,
    },
    Answered(String),
}

/// A line of a script, without the lines inside it.
#[derive(Debug, PartialEq)]
pub(crate) struct TracedLine {
    pub text: String,
    pub tile: Line,
}

/// Why the scheduler started a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunReason {
    FireOnce,
    /// The rest of a run that waited goes on from this line.
    Rest {
        line: u32,
    },
    /// `fire` counts from 1.
    Ticker {
        fire: u32,
        fires: u32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct QueueChange {
    pub script: ScriptName,
    pub effect: QueueEffect,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QueueEffect {
    JoinedTicker,
    LeftTicker,
    /// A start request found the script already in the ticker queue.
    KeptItsPlace,
    /// A request changed only the script's status.
    Became(Status),
    JoinedFireOnce {
        tick: u64,
    },
    DroppedFromFireOnce,
    RestQueued(Due),
    RestDropped,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    Request(Request<ScriptName>, Place),
    /// The event that the script waits for.
    Event(Status),
    Erased(Place),
    Fault,
    Runaway,
    /// A `do` has begun the script anew.
    BegunAnew,
    PageClosed,
    /// The line that it asked for has been typed.
    Line,
    /// Another script stopped it earlier in the tick.
    Stopped,
}

impl Cause {
    /// The tile that caused the change, if one did.
    pub(crate) fn place(&self) -> Option<&Place> {
        if let Self::Request(_, place) | Self::Erased(place) = self { Some(place) } else { None }
    }
}

impl Report {
    /// Whether nothing faulted and no check failed.
    pub(crate) fn is_well(&self) -> bool {
        self.faults.count() == 0 && self.failures.count() == 0
    }

    /// One name for each run that the scheduler started.
    pub(crate) fn each_run(&self) -> impl Iterator<Item = &ScriptName> {
        self.ran.iter().flat_map(|(script, times)| std::iter::repeat_n(script, *times as usize))
    }
}

impl<T> CappedList<T> {
    pub(crate) fn count(&self) -> u64 {
        self.items.len() as u64 + self.omitted
    }

    /// A measure of its memory: one for each item, and one for each KiB.
    pub(crate) fn weight(&self) -> usize {
        self.items.len() + (self.bytes >> 10)
    }

    pub(super) fn has_room(&self, limit: usize) -> bool {
        self.omitted == 0 && self.items.len() < limit
    }

    /// Builds and keeps an item of `bytes` bytes if there is room, and otherwise only counts it.
    pub(super) fn push(&mut self, limit: usize, bytes: usize, item: impl FnOnce() -> T) {
        if self.has_room(limit) && self.bytes + bytes <= limits::KEPT_BYTES {
            self.bytes += bytes;
            self.items.push(item());
        } else {
            self.omitted += 1;
        }
    }
}

impl<T> Default for CappedList<T> {
    fn default() -> Self {
        Self { items: Vec::new(), omitted: 0, bytes: 0 }
    }
}
