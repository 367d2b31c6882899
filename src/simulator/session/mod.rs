//! A project that a person is working on: a simulator with a clock, undo and a timeline.
//!
//! The window reads a [`Session`], sends it [`Request`]s, and calls [`Session::update`] once a
//! frame. Every call is safe in every [`Mode`].

mod checkpoints;
mod clock;
mod editing;
mod immediate;
mod input;
mod interrupting;
mod jobs;
mod journal;
mod outlook;
mod request;
mod revision;
mod rewind;
mod running;
mod runs;
mod seeds;
mod starter_guard;
#[cfg(test)]
mod test_support;

use std::collections::VecDeque;

use checkpoints::Checkpoints;
use clock::Clock;
pub(crate) use clock::{ClockState, Speed};
use jobs::Jobs;
pub(crate) use journal::ConsoleLine;
use journal::Journal;
pub(crate) use outlook::{Awaited, Outlook};
pub(crate) use request::{Notification, Request, SeekTo};
use revision::PlayTracker;
pub(crate) use revision::{Revision, RunPosition};
use rewind::Past;
use running::InProgress;
#[cfg(test)]
pub(crate) use runs::RunId;
use runs::{OtherRuns, Run};
use seeds::Seeds;

use super::core::Simulator;
use super::inspect::{Breakpoints, TileStep};
use super::testing::verify::TestRun;
use super::timeline::Timeline;
use crate::base::ShouldYield;
use crate::edit::History;
use crate::engine::{Recording, TraceLevel};
use crate::model::{Cue, Cues, Document, Playback, Plots, StopTarget, World};
use crate::present::stage::{Ghost, Readings};

pub(crate) struct Session {
    /// Its document is what the window reads and edits. In the past, that is the earlier state
    /// rebased onto today's work.
    simulator: Simulator,
    mode: Mode,
    history: History,
    clock: Clock,
    run: Run,
    other_runs: OtherRuns,
    seeds: Seeds,
    checkpoints: Checkpoints,
    breakpoints: Breakpoints,
    jobs: Jobs,
    /// A test file that is being run on this project.
    test_run: Option<TestRun>,
    /// Requests that wait for the tick or the immediate lines in progress to end.
    waiting: VecDeque<Request>,
    play: PlayTracker,
    /// The revision of the history when Run was last asked for.
    revision_at_run: u64,
    names_revision: u64,
    is_teaching: bool,
    readings: Readings,
    cues: Cues,
    /// A tone outlasts its script, and Pause is what ends it.
    may_have_a_tone: bool,
    notifications: Vec<Notification>,
}

enum Mode {
    /// In the present, between two ticks.
    Present,
    /// Part of the way through a tick or immediate lines.
    Running(Box<InProgress>),
    Rewound(Box<Past>),
    /// Showing one tile of a tick that has been run.
    InsideTick(Box<Past>, TileStep),
}

impl Session {
    pub(crate) fn new(document: Document) -> Self {
        let mut simulator = Simulator::new(document);
        simulator.keep_plots();
        // A project may have been saved with a key held down.
        simulator.input = input::release_all(simulator.world());
        let mut session = Self {
            run: Run::first(simulator.document()),
            simulator,
            mode: Mode::Present,
            history: History::default(),
            clock: Clock::default(),
            other_runs: OtherRuns::default(),
            seeds: Seeds::default(),
            checkpoints: Checkpoints::new(Box::new(|| 0.0)),
            breakpoints: Breakpoints::default(),
            jobs: Jobs::default(),
            test_run: None,
            waiting: VecDeque::new(),
            play: PlayTracker::default(),
            revision_at_run: 0,
            names_revision: 0,
            is_teaching: false,
            readings: Readings::new(),
            cues: Cues::default(),
            may_have_a_tone: false,
            notifications: Vec::new(),
        };
        session.set_trace_level(TraceLevel::Calls);
        // The project before this one may still be sounding.
        session.stop_sounds();
        session
    }

    /// `stopwatch` gives seconds from any start. With it, a long tick hands control back in time
    /// however slow the ticks before it were.
    pub(crate) fn timed_by(self, stopwatch: impl Fn() -> f64 + 'static) -> Self {
        Self { checkpoints: Checkpoints::new(Box::new(stopwatch)), ..self }
    }

    /// Advances the jobs, and runs the ticks that are due at `now`, in seconds. Returns after how
    /// many seconds to call it again, or `None` if only a request can give it more to do.
    pub(crate) fn update(&mut self, now: f64, should_yield: ShouldYield<'_>) -> Option<f64> {
        self.advance_jobs(should_yield);
        let wait = self.run_due_ticks(now, should_yield);
        if !self.is_mid_run() {
            self.readings = self.simulator.readings();
        }
        if self.jobs.is_busy() { Some(0.0) } else { wait }
    }

    pub(crate) fn take_notifications(&mut self) -> Vec<Notification> {
        std::mem::take(&mut self.notifications)
    }

    /// What is to be played since the last call.
    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        let follow = |cue: &Cue| match cue {
            Cue::Start { playback: Playback::Tone { .. }, .. } => self.may_have_a_tone = true,
            Cue::Stop(StopTarget::Tones | StopTarget::Everything) => self.may_have_a_tone = false,
            _ => {}
        };
        self.cues.drain().inspect(follow).collect()
    }

    /// The world that gestures are made for. It never shows a part of a tick that is in progress.
    pub(crate) fn world(&self) -> &World {
        self.simulator.world()
    }

    pub(crate) fn document(&self) -> &Document {
        self.simulator.document()
    }

    /// What there is to save: the present, wherever the person is looking.
    pub(crate) fn snapshot(&self) -> Document {
        let Document { start, plots, .. } = self.document();
        Document { present: self.present().clone(), start: start.clone(), plots: plots.clone() }
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn clock(&self) -> &Clock {
        &self.clock
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.run.timeline
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.run.journal
    }

    pub(crate) fn ghost(&self) -> Option<&Ghost> {
        self.run.ghost.as_ref()
    }

    pub(crate) fn plots(&self) -> &Plots {
        self.simulator.plots()
    }

    /// What the watchers show, as of the last update.
    pub(crate) fn readings(&self) -> &Readings {
        &self.readings
    }

    pub(crate) fn breakpoints(&self) -> &Breakpoints {
        &self.breakpoints
    }

    /// Rises whenever anything but a tick may have changed a script, or what a name means.
    pub(crate) fn names_revision(&self) -> u64 {
        self.names_revision
    }

    /// How much detail the trace has.
    pub(crate) fn trace(&self) -> TraceLevel {
        self.simulator.engine.recording().trace
    }

    fn set_trace_level(&mut self, trace: TraceLevel) {
        self.simulator.set_recording(Recording { lists: false, trace, trace_limit: 500 });
    }

    /// Drops what was compiled or laid out for the old names.
    fn invalidate_names(&mut self) {
        self.names_revision += 1;
        self.simulator.engine.invalidate_program();
    }
}
