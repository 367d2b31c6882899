//! Narrates a tick's events in sentences, for the text trace and the window.

use crate::base::{Message, message};
use crate::engine::{
    CappedList, Cause, Event, Place, QueueChange, QueueEffect, Report, RunReason, TraceEntry,
};
use crate::format::brief;
use crate::model::{Due, Input, Request, ScriptName, Status};
use crate::present::say;
use crate::present::wording::word_for;

/// Calls that are deeper than this are numbered instead of indented further.
const MAX_INDENT_DEPTH: u32 = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NarratedLine {
    pub indent: usize,
    /// May hold a user's text, control characters included.
    pub text: String,
    /// The tile that the line links to.
    pub place: Option<Place>,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Run,
    Output,
    Request,
    Fault,
}

/// What happened in a tick, in order. Output and faults are included even if the events were
/// truncated.
pub(crate) fn lines(report: &Report) -> Vec<NarratedLine> {
    let entries = &report.trace.items;
    let mut narrator = Narrator {
        tick: report.tick,
        shows_tiles: entries.iter().any(|entry| matches!(entry.event, Event::Tile(_))),
        is_in_a_run: false,
        lines: Vec::new(),
    };
    for entry in entries {
        narrator.add_event(entry);
    }
    narrator.add_truncated(report);
    narrator.lines
}

/// One sentence on what joined or left a queue during `tick`, and which tile asked for that.
pub(crate) fn queue_change(change: &QueueChange, tick: u64) -> String {
    say(&queue_message(change, tick))
}

/// One sentence on an event during `tick`.
pub(crate) fn event(event: &Event, tick: u64) -> (String, Tone) {
    let (message, tone) = event_message(event, tick);
    (say(&message), tone)
}

/// "asks to do World.C".
pub(crate) fn request(request: &Request<ScriptName>) -> String {
    say(&request_message(request))
}

/// Each fault that a tick kept, with its place.
pub(crate) fn faults(report: &Report) -> impl Iterator<Item = Message> {
    let faults = report.faults.items.iter();
    faults
        .map(|fault| with_place(&fault.at, message!("story-faulted", cause = fault.cause.clone())))
}

/// Each failed check that a tick kept, with its place and both values.
pub(crate) fn failed_checks(report: &Report) -> impl Iterator<Item = Message> {
    let failures = report.failures.items.iter();
    failures.map(|failure| {
        with_place(&failure.at, message!("story-check-failed", cause = failure.summary.clone()))
    })
}

/// The faults and then the failed checks, each with its tick, for where no trace is shown.
pub(crate) fn faults_and_failures(report: &Report) -> impl Iterator<Item = Message> {
    let causes = faults(report).chain(failed_checks(report));
    causes.map(|cause| message!("at-tick", tick = report.tick, cause = cause))
}

fn with_place(place: &Place, what: Message) -> Message {
    message!("story-at", place = place_of(place), what = what)
}

/// "Car.drive, line 2".
fn place_of(place: &Place) -> Message {
    match &place.script {
        Some(script) => message!("story-place", script = script.to_string(), line = place.line),
        None => message!("story-place-alone"),
    }
}

struct Narrator {
    tick: u64,
    shows_tiles: bool,
    /// Until the scheduler starts a run, requests come from immediate lines and do not wait.
    is_in_a_run: bool,
    lines: Vec<NarratedLine>,
}

impl Narrator {
    fn add_event(&mut self, TraceEntry { at, event }: &TraceEntry) {
        let (mut message, tone) = event_message(event, self.tick);
        let Some((place, depth)) = at else {
            self.is_in_a_run |= matches!(event, Event::Ran(..));
            let (indent, place) = scheduler_position(event);
            return self.add(indent, &message, place, tone);
        };
        if let (Event::Requested(request), false) = (event, self.is_in_a_run) {
            message = request_message(request);
        }
        // With tiles shown, a tile's effects are indented under it, and need no line number.
        let is_under_a_tile = self.shows_tiles && !matches!(event, Event::Tile(_));
        let level = (*depth).min(MAX_INDENT_DEPTH) as usize * (1 + usize::from(self.shows_tiles));
        let message = match place.line {
            _ if is_under_a_tile || place.script.is_none() => message,
            line if *depth > MAX_INDENT_DEPTH => {
                message!("story-deep-line", depth = *depth, line = line, what = message)
            }
            line => message!("story-line", line = line, what = message),
        };
        self.add(1 + level + usize::from(is_under_a_tile), &message, Some(place.clone()), tone);
    }

    /// Adds the output and the faults whose events were truncated.
    fn add_truncated(&mut self, report: &Report) {
        if report.trace.omitted > 0 {
            let count = report.trace.omitted;
            self.add(0, &message!("story-cut", count = count), None, Tone::Plain);
        }
        let narrated = |is_kind: fn(&Event) -> bool| {
            report.trace.items.iter().filter(|entry| is_kind(&entry.event)).count()
        };
        let printed = narrated(|event| matches!(event, Event::Printed(_)));
        self.add_remaining(&report.log, printed, "log", |line| {
            (Event::Printed(line.text.clone()), Some(&line.at))
        });
        let sounded = narrated(|event| matches!(event, Event::Sounded(_)));
        self.add_remaining(&report.sounds, sounded, "sounds", |sound| {
            (Event::Sounded(brief(sound)), None)
        });
        let failed = narrated(|event| matches!(event, Event::CheckFailed(_)));
        self.add_remaining(&report.failures, failed, "failures", |failure| {
            (Event::CheckFailed(failure.summary.clone()), Some(&failure.at))
        });
        let faulted = narrated(|event| matches!(event, Event::Faulted(_)));
        self.add_remaining(&report.faults, faulted, "faults", |fault| {
            (Event::Faulted(fault.cause.clone()), Some(&fault.at))
        });
    }

    fn add_remaining<T>(
        &mut self,
        kept: &CappedList<T>,
        narrated: usize,
        kind: &str,
        event_of: impl Fn(&T) -> (Event, Option<&Place>),
    ) {
        for (event, place) in kept.items.iter().skip(narrated).map(event_of) {
            let (mut message, tone) = event_message(&event, self.tick);
            if let Some(place) = place {
                message = with_place(place, message);
            }
            self.add(0, &message, place.cloned(), tone);
        }
        let count = kept.count().saturating_sub(narrated.max(kept.items.len()) as u64);
        if count > 0 {
            self.add(0, &message!("story-omitted", count = count, kind = kind), None, Tone::Plain);
        }
    }

    /// The later lines of a message are indented under its first.
    fn add(&mut self, indent: usize, message: &Message, place: Option<Place>, tone: Tone) {
        for (index, text) in say(message).lines().enumerate() {
            let indent = indent + usize::from(index > 0);
            self.lines.push(NarratedLine {
                indent,
                text: text.to_owned(),
                place: place.clone(),
                tone,
            });
        }
    }
}

/// The indent and the tile for something that the scheduler did.
fn scheduler_position(event: &Event) -> (usize, Option<Place>) {
    use Status::{MouseEnter, MouseHeld, MouseLeave};

    match event {
        Event::Ran(script, RunReason::Rest { line }) => {
            (0, Some(Place { script: Some(script.clone()), line: *line }))
        }
        Event::Ran(script, _) => (0, Some(Place { script: Some(script.clone()), line: 1 })),
        Event::StartedAgain(at) => (1, Some(at.clone())),
        Event::Queue(change) => match &change.cause {
            Cause::Request(_, at) | Cause::Erased(at) => (1, Some(at.clone())),
            // These are tested once after all the input, so they belong under no single input.
            Cause::Event(MouseEnter | MouseHeld | MouseLeave) => (0, None),
            _ => (1, None),
        },
        _ => (0, None),
    }
}

fn event_message(event: &Event, tick: u64) -> (Message, Tone) {
    match event {
        Event::Input(input) => (message!("story-input", what = input_message(input)), Tone::Run),
        Event::Ran(script, turn) => (run_message(script.to_string(), *turn), Tone::Run),
        Event::LinesGoOn { line } => (message!("story-lines-go-on", line = *line), Tone::Run),
        Event::CallGoesOn(script, line) => {
            (message!("story-call-goes-on", script = script.to_string(), line = *line), Tone::Plain)
        }
        Event::Waits(Due::Tick(tick)) => (message!("story-waits", tick = *tick), Tone::Request),
        Event::Waits(Due::Line) => (message!("story-waits-for-line"), Tone::Request),
        Event::Called(script) => {
            (message!("story-called", script = script.to_string()), Tone::Plain)
        }
        Event::Printed(text) => (message!("story-printed", text = text.as_str()), Tone::Output),
        Event::Sounded(name) => (message!("story-sounded", name = name.as_str()), Tone::Output),
        Event::CheckPassed => (message!("story-check-passed"), Tone::Output),
        Event::CheckFailed(why) => {
            (message!("story-check-failed", cause = why.clone()), Tone::Fault)
        }
        Event::Faulted(cause) => (message!("story-faulted", cause = cause.clone()), Tone::Fault),
        Event::Requested(request) => {
            (message!("story-requested", what = request_message(request)), Tone::Request)
        }
        Event::RequestsTakeEffect => (message!("story-requests-take-effect"), Tone::Run),
        Event::Queue(change) => (queue_message(change, tick), Tone::Request),
        Event::StartedAgain(at) => {
            (message!("story-started-again", place = place_of(at)), Tone::Request)
        }
        Event::Tile(text) => (message!("story-tile", text = text.as_str()), Tone::Plain),
        Event::Tested(true) => (message!("story-yes"), Tone::Plain),
        Event::Tested(false) => (message!("story-no"), Tone::Plain),
        Event::Answered(value) => (message!("story-answered", value = value.as_str()), Tone::Plain),
        Event::Changed { player, name, from, to } => {
            let name = player.as_ref().map_or(name.to_string(), |owner| format!("{owner}.{name}"));
            let message = match from.as_deref() {
                Some(from) => message!("story-changed", name = name, from = from, to = to.as_str()),
                None => message!("story-named", name = name, to = to.as_str()),
            };
            (message, Tone::Plain)
        }
    }
}

fn run_message(script: String, turn: RunReason) -> Message {
    match turn {
        RunReason::FireOnce => message!("story-ran-once", script = script),
        RunReason::Rest { line } => message!("story-goes-on", script = script, line = line),
        RunReason::Ticker { fires: 1, .. } => message!("story-ran-ticker", script = script),
        RunReason::Ticker { fire, fires } => {
            message!("story-ran-fire", script = script, fire = fire, fires = fires)
        }
    }
}

pub(super) fn input_message(input: &Input) -> Message {
    match input {
        Input::Run(text) | Input::ByHand(text) => message!("story-input-run", text = brief(text)),
        Input::KeyDown(key) => message!("story-input-key-down", key = brief(key)),
        Input::KeyUp(key) => message!("story-input-key-up", key = brief(key)),
        Input::Pointer(at) => message!("story-input-pointer", x = at.x, y = at.y),
        Input::ButtonDown => message!("story-input-button-down"),
        Input::ButtonUp => message!("story-input-button-up"),
        Input::Line(text) => message!("story-input-line", text = brief(text)),
        Input::Hold(Some(player)) => message!("story-input-hold", player = player),
        Input::Seed(seed) => message!("story-input-seed", seed = seed.to_string()),
        Input::Hold(None) => message!("story-input-let-go"),
    }
}

fn request_message(request: &Request<ScriptName>) -> Message {
    match request {
        Request::Start(script) => message!("story-ask-start", script = script.to_string()),
        Request::Wait { after: Some(after), .. } => message!("story-ask-wait", after = *after),
        Request::Wait { after: None, .. } => message!("story-waits-for-line"),
        Request::Stop(script) | Request::StopWaiting(script) => {
            message!("story-ask-stop", script = script.to_string())
        }
        Request::Pause(script) => message!("story-ask-pause", script = script.to_string()),
        Request::Do { script, after } => {
            message!("story-ask-do", script = script.to_string(), after = *after)
        }
        Request::PauseEverything => message!("story-ask-pause-everything"),
        Request::Go => message!("story-ask-go"),
        Request::StartAgain => message!("story-ask-start-again"),
    }
}

fn queue_message(QueueChange { script, effect, cause }: &QueueChange, now: u64) -> Message {
    let effect = match *effect {
        QueueEffect::JoinedTicker => message!("queue-joined-ticker"),
        QueueEffect::LeftTicker => message!("queue-left-ticker"),
        QueueEffect::KeptItsPlace => message!("queue-kept-place"),
        QueueEffect::Became(status) => {
            message!("queue-became", status = word_for("status", status.word()))
        }
        QueueEffect::JoinedFireOnce { tick } if tick == now => message!("queue-joined-now"),
        QueueEffect::JoinedFireOnce { tick } => message!("queue-joined-later", tick = tick),
        QueueEffect::DroppedFromFireOnce => message!("queue-dropped"),
        QueueEffect::RestQueued(Due::Tick(tick)) => message!("queue-rest-joined", tick = tick),
        QueueEffect::RestQueued(Due::Line) => message!("queue-rest-asks"),
        QueueEffect::RestDropped => message!("queue-rest-dropped"),
    };
    let cause = match cause {
        Cause::Request(request, at) => {
            message!("queue-by-request", request = verb(request), place = place_of(at))
        }
        Cause::Event(status) => {
            message!("queue-by-event", status = word_for("status", status.word()))
        }
        Cause::Erased(at) => message!("queue-by-erasing", place = place_of(at)),
        Cause::Fault => message!("queue-by-fault"),
        Cause::Runaway => message!("queue-by-runaway"),
        Cause::BegunAnew => message!("queue-by-beginning-anew"),
        Cause::PageClosed => message!("queue-by-closed-page"),
        Cause::Stopped => message!("queue-by-earlier-stop"),
        Cause::Line => message!("queue-by-line"),
    };
    message!("queue-change", script = script.to_string(), effect = effect, cause = cause)
}

pub(super) fn verb(request: &Request<ScriptName>) -> &'static str {
    match request {
        Request::Start(_) => "start",
        Request::Stop(_) | Request::StopWaiting(_) => "stop",
        Request::Wait { after: Some(_), .. } => "wait",
        Request::Wait { after: None, .. } => "ask",
        Request::Pause(_) => "pause",
        Request::Do { after: 2.., .. } => "do_after",
        Request::Do { .. } => "do",
        Request::PauseEverything => "pause_everything",
        Request::Go => "go",
        Request::StartAgain => "start_again",
    }
}
