//! Collects a tick's requests, and builds its report.

use super::machine::LocatedFault;
use super::probe::{Author, Probe, TileView, ValueProbe};
use super::report::{
    Cause, CheckFailure, Event, FaultReport, Place, Printed, QueueChange, QueueEffect, Report,
    RunReason, TraceEntry,
};
use crate::base::limits::KEPT_ENTRIES;
use crate::base::{Name, excerpt, message};
use crate::model::{
    Cue, Due, PlayerId, PortableValue, Request, RestId, ScriptId, ScriptRef, StopTarget, Text,
    Value, World,
};
use crate::tiles::{Effects, TileEvent};

/// How much a report holds beyond prints, sounds, checks and faults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recording {
    /// Whether the report lists every run and every request.
    pub lists: bool,
    pub trace: TraceLevel,
    /// How many trace entries, and how many queue changes, the report keeps.
    pub trace_limit: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TraceLevel {
    #[default]
    Off,
    /// Runs, calls, output, requests and their effects.
    Calls,
    /// Also every tile, and what it changed.
    Tiles,
}

/// Where a tile is running: its script, line and call depth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RunLocation {
    pub script: Option<ScriptRef>,
    pub line: u32,
    pub depth: u32,
}

/// A request that has not taken effect yet.
pub(super) struct PendingRequest {
    pub request: Request,
    pub location: RunLocation,
    /// The script whose run made it; `None` for immediate lines.
    pub run: Option<ScriptRef>,
    /// Whether that run was the rest of an earlier one.
    pub is_going_on: bool,
    /// What a [`Request::Wait`] queues.
    pub rest: Option<RestId>,
}

/// A `revert_page` that is to be carried out.
pub(super) struct Revert {
    pub page: Name,
    pub place: Place,
    /// The script whose run asked for it.
    pub run: Option<ScriptRef>,
}

pub(super) struct Recorder {
    pub effects: Effects,
    /// The requests that have not taken effect yet, in order.
    pub requests: Vec<PendingRequest>,
    pub report: Report,
    pub probe: Option<Probe>,
    recording: Recording,
    /// The `start_again` that is to be carried out, now that the other requests have been.
    pub restart: Option<Place>,
    /// Likewise, each `revert_page`.
    pub reverts: Vec<Revert>,
    /// Whether the present run is the rest of an earlier one.
    is_going_on: bool,
    /// The sounds that a `pause_everything` stops, once the runs are over.
    hush: Option<StopTarget>,
}

impl RunLocation {
    pub(super) fn place(self, world: &World) -> Place {
        Place { script: self.script.map(|script| world.script_name(script)), line: self.line }
    }
}

impl Recorder {
    pub(super) fn new(tick: u64, recording: Recording) -> Self {
        let report = Report { tick, ..Report::default() };
        Self {
            effects: Effects::default(),
            requests: Vec::new(),
            report,
            probe: None,
            recording,
            restart: None,
            reverts: Vec::new(),
            is_going_on: false,
            hush: None,
        }
    }

    /// Whether a request waits that only the start state can meet.
    pub(super) fn needs_the_start(&self) -> bool {
        self.restart.is_some() || !self.reverts.is_empty()
    }

    pub(super) fn finish(mut self) -> Report {
        if let Some(hush) = self.hush {
            self.report.cues.push(Cue::Stop(hush));
        }
        self.report
    }

    #[inline]
    pub(super) fn is_tracing(&self) -> bool {
        self.recording.trace != TraceLevel::Off
    }

    /// Whether the next trace entry can be skipped. If the trace is full, it is counted as omitted.
    #[inline(always)]
    pub(super) fn skips_entry(&mut self) -> bool {
        if !self.is_tracing() {
            return true;
        }
        // A probe may want the entry although the trace has no room.
        let is_full =
            !self.report.trace.has_room(self.recording.trace_limit) && self.probe.is_none();
        self.report.trace.omitted += u64::from(is_full);
        is_full
    }

    /// Whether the trace or a probe needs the details of the tile at `location`.
    pub(super) fn wants_details(&mut self, location: RunLocation) -> bool {
        let has_room = self.report.trace.has_room(self.recording.trace_limit);
        (self.recording.trace == TraceLevel::Tiles && has_room) || self.view_at(location).is_some()
    }

    pub(super) fn view_at(&mut self, location: RunLocation) -> Option<&mut TileView> {
        self.probe.as_mut()?.view_at(location)
    }

    pub(super) fn value_probe(&mut self) -> Option<&mut ValueProbe> {
        if let Some(Probe::Value(probe)) = &mut self.probe { Some(probe) } else { None }
    }

    /// Lets a value probe record a change that was not made by a tile.
    pub(super) fn attribute(&mut self, world: &World, author: impl FnOnce() -> Author) {
        if let Some(probe) = self.value_probe() {
            probe.observe(world, author);
        }
    }

    /// Adds a tile's event to the trace, or to a probe's view of that tile.
    #[inline]
    pub(super) fn tile_event(
        &mut self,
        world: &World,
        location: RunLocation,
        event: impl FnOnce() -> Event,
    ) {
        match self.view_at(location) {
            Some(view) => view.results.push(event()),
            None => self.add_entry(|| TraceEntry {
                at: Some((location.place(world), location.depth)),
                event: event(),
            }),
        }
    }

    /// Like [`Self::tile_event`], for events that are traced only when every tile is.
    pub(super) fn tile_detail(
        &mut self,
        world: &World,
        location: RunLocation,
        event: impl FnOnce() -> Event,
    ) {
        if self.recording.trace == TraceLevel::Tiles || self.view_at(location).is_some() {
            self.tile_event(world, location, event);
        }
    }

    /// Adds an event of the scheduler to the trace.
    #[inline]
    pub(super) fn scheduler_event(&mut self, event: impl FnOnce() -> Event) {
        self.add_entry(|| TraceEntry { at: None, event: event() });
    }

    #[inline]
    fn add_entry(&mut self, entry: impl FnOnce() -> TraceEntry) {
        if self.is_tracing() {
            self.report.trace.push(self.recording.trace_limit, 0, entry);
        }
    }

    #[inline(always)]
    pub(super) fn begin_run(&mut self, world: &World, script: ScriptRef, turn: RunReason) {
        self.report.runs += 1;
        if self.recording.lists || !self.skips_entry() {
            let ScriptRef { player, script } = script;
            self.describe_run(world, player, script, turn);
        }
        self.effects.run = Some(script);
        self.is_going_on = matches!(turn, RunReason::Rest { .. });
    }

    /// The rest of immediate lines goes on.
    pub(super) fn begin_lines(&mut self, line: u32) {
        (self.effects.run, self.is_going_on) = (None, true);
        self.scheduler_event(|| Event::LinesGoOn { line });
    }

    /// Requests the rest of the present run.
    pub(super) fn request_rest(
        &mut self,
        world: &World,
        location: RunLocation,
        rest: RestId,
        after: Option<u64>,
        due: Due,
    ) {
        self.effects.requests += 1;
        self.effects.runs += 1;
        self.report.has_waited = true;
        self.tile_event(world, location, || Event::Waits(due));
        self.add_request(
            world,
            location,
            Request::Wait { script: self.effects.run, after },
            Some(rest),
        );
    }

    fn add_request(
        &mut self,
        world: &World,
        location: RunLocation,
        request: Request,
        rest: Option<RestId>,
    ) {
        let (run, is_going_on) = (self.effects.run, self.is_going_on);
        if self.recording.lists && run.is_some() {
            self.report.requests.push(request.map(|&script| world.script_name(script)));
        }
        self.requests.push(PendingRequest { request, location, run, is_going_on, rest });
    }

    /// It takes the parts of a [`ScriptRef`], so that the caller can keep those in registers.
    #[inline(never)]
    fn describe_run(&mut self, world: &World, player: PlayerId, script: ScriptId, turn: RunReason) {
        let script = ScriptRef { player, script };
        let is_again = self.effects.run == Some(script);
        if self.recording.lists {
            match self.report.ran.last_mut() {
                Some((_, times)) if is_again => *times += 1,
                _ => self.report.ran.push((world.script_name(script), 1)),
            }
        }
        self.scheduler_event(|| Event::Ran(world.script_name(script), turn));
    }

    pub(super) fn queue_change(
        &mut self,
        world: &World,
        script: ScriptRef,
        effect: QueueEffect,
        cause: impl Fn() -> Cause,
    ) {
        let change = || QueueChange { script: world.script_name(script), effect, cause: cause() };
        if let Some(probe) = self.value_probe() {
            probe.after_request(world, script, change);
        }
        if self.is_tracing() {
            self.report.queue_changes.push(self.recording.trace_limit, 0, change);
            self.scheduler_event(|| Event::Queue(change()));
        }
    }

    pub(super) fn fault(&mut self, world: &World, LocatedFault { fault, location }: &LocatedFault) {
        self.tile_event(world, *location, || Event::Faulted(fault.cause.clone()));
        self.report.faults.push(KEPT_ENTRIES, fault.cause.bytes(), || FaultReport {
            run: self.effects.run.map(|run| world.script_name(run)),
            at: location.place(world),
            cause: fault.cause.clone(),
            is_runaway: fault.is_runaway,
        });
    }

    /// Records the requests and output that the tile at `location` has just produced.
    pub(super) fn take_news(&mut self, world: &World, location: RunLocation) {
        let mut events = std::mem::take(&mut self.effects.events);
        for item in events.drain(..) {
            self.take(world, location, item);
        }
        self.effects.events = events;
    }

    fn take(&mut self, world: &World, location: RunLocation, events: TileEvent) {
        match events {
            TileEvent::Requested(request) => {
                let named = || request.map(|&script| world.script_name(script));
                self.tile_event(world, location, || Event::Requested(named()));
                if matches!(request, Request::PauseEverything) {
                    // A game's last sound may ring out, but a person who presses Stop wants quiet.
                    self.hush = Some(if self.effects.run.is_some() {
                        StopTarget::Tones
                    } else {
                        StopTarget::Everything
                    });
                }
                self.add_request(world, location, request, None);
            }
            TileEvent::LeftTicker(script) => {
                let cause = || Cause::Erased(location.place(world));
                self.queue_change(world, script, QueueEffect::LeftTicker, cause);
            }
            TileEvent::Printed(text) => {
                let omitted = self.report.log.omitted;
                let printed = || Printed { text: text.clone(), at: location.place(world) };
                self.report.log.push(KEPT_ENTRIES, text.len(), printed);
                if self.report.log.omitted == omitted {
                    self.tile_event(world, location, || Event::Printed(text));
                }
            }
            TileEvent::Sounded(name) => {
                self.report.sounds.push(KEPT_ENTRIES, name.len(), || name.to_string());
                self.tile_event(world, location, || Event::Sounded(excerpt(&name).to_owned()));
            }
            TileEvent::Cued(cue) => self.report.cues.push(cue),
            TileEvent::CheckPassed => {
                self.report.checks_passed += 1;
                self.tile_event(world, location, || Event::CheckPassed);
            }
            TileEvent::CheckFailed { actual, expected } => {
                self.failed_check(world, location, &actual, &expected)
            }
        }
    }

    fn failed_check(
        &mut self,
        world: &World,
        location: RunLocation,
        actual: &Value,
        expected: &Value,
    ) {
        const LARGEST_BYTES: u64 = 1 << 14;
        let summary = || {
            message!("check-failed", actual = world.quote(actual), expected = world.quote(expected))
        };
        let portable = |value: &Value| match value.bytes() {
            ..=LARGEST_BYTES => world.export(value),
            _ => PortableValue::Text(Text::new(world.quote(value)).unwrap_or_default()),
        };
        self.tile_event(world, location, || Event::CheckFailed(summary()));
        let bytes = [actual, expected].map(|value| value.bytes().min(LARGEST_BYTES) as usize);
        self.report.failures.push(KEPT_ENTRIES, bytes[0] + bytes[1], || CheckFailure {
            run: self.effects.run.map(|run| world.script_name(run)),
            at: location.place(world),
            actual: portable(actual),
            expected: portable(expected),
            summary: summary(),
        });
    }
}
