//! The trace, as people read it.

use super::say;
use super::trace::verb;
use super::wording::word_for;
use crate::base::{Message, message};
use crate::engine::{Cause, Entry, Event, Kept, Place, QueueChange, QueueEffect, Report, Turn};
use crate::format::brief;
use crate::model::{Input, Request, ScriptName, Status};

/// Calls that are deeper than this are numbered instead of indented further.
const DEEPEST_INDENTED: u32 = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoryLine {
    pub indent: usize,
    /// It may hold a user's text, control characters and all.
    pub text: String,
    /// The tile that it leads to.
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

/// What happened in a tick, in order. Output and faults are there even if the story was cut short.
pub(crate) fn lines(report: &Report) -> Vec<StoryLine> {
    let entries = &report.story.items;
    let mut teller = Teller {
        tick: report.tick,
        shows_tiles: entries.iter().any(|entry| matches!(entry.event, Event::Tile(_))),
        is_in_a_run: false,
        lines: Vec::new(),
    };
    entries.iter().for_each(|entry| teller.tell(entry));
    teller.tell_the_rest(report);
    teller.lines
}

/// One sentence on what joined or left a queue during `tick`, and which tile asked for that.
pub(crate) fn queue_change(change: &QueueChange, tick: u64) -> String {
    say(&queue_message(change, tick))
}

/// One sentence on something that happened during `tick`.
pub(crate) fn event(event: &Event, tick: u64) -> (String, Tone) {
    let (message, tone) = wording(event, tick);
    (say(&message), tone)
}

/// "asks to do World.C".
pub(crate) fn request(request: &Request<ScriptName>) -> String {
    say(&asked(request))
}

/// Each fault that a tick kept, with its place.
pub(crate) fn faults(report: &Report) -> impl Iterator<Item = Message> {
    let faults = report.faults.items.iter();
    faults.map(|it| placed(&it.at, message!("story-faulted", cause = it.cause.clone())))
}

/// Each failed check that a tick kept, with its place and both values.
pub(crate) fn failed_checks(report: &Report) -> impl Iterator<Item = Message> {
    let failures = report.failures.items.iter();
    failures.map(|it| placed(&it.at, message!("story-check-failed", cause = it.summary.clone())))
}

/// The faults and then the failed checks, each with its tick, for where no trace is shown.
pub(crate) fn mishaps(report: &Report) -> impl Iterator<Item = Message> {
    let causes = faults(report).chain(failed_checks(report));
    causes.map(|cause| message!("at-tick", tick = report.tick, cause = cause))
}

fn placed(place: &Place, what: Message) -> Message {
    message!("story-at", place = place_of(place), what = what)
}

/// "Car.drive, line 2".
fn place_of(place: &Place) -> Message {
    match &place.script {
        Some(script) => message!("story-place", script = script.to_string(), line = place.line),
        None => message!("story-place-alone"),
    }
}

struct Teller {
    tick: u64,
    shows_tiles: bool,
    /// Until the scheduler starts a run, requests come from lone lines and do not wait.
    is_in_a_run: bool,
    lines: Vec<StoryLine>,
}

impl Teller {
    fn tell(&mut self, Entry { at, event }: &Entry) {
        let (mut message, tone) = wording(event, self.tick);
        let Some((place, depth)) = at else {
            self.is_in_a_run |= matches!(event, Event::Ran(..));
            let (indent, place) = scheduler_position(event);
            return self.add(indent, &message, place, tone);
        };
        if let (Event::Requested(request), false) = (event, self.is_in_a_run) {
            message = asked(request);
        }
        // With tiles shown, what a tile did stands under it, and needs no number of its own.
        let is_under_a_tile = self.shows_tiles && !matches!(event, Event::Tile(_));
        let level = (*depth).min(DEEPEST_INDENTED) as usize * (1 + usize::from(self.shows_tiles));
        let message = match place.line {
            _ if is_under_a_tile || place.script.is_none() => message,
            line if *depth > DEEPEST_INDENTED => {
                message!("story-deep-line", depth = *depth, line = line, what = message)
            }
            line => message!("story-line", line = line, what = message),
        };
        self.add(1 + level + usize::from(is_under_a_tile), &message, Some(place.clone()), tone);
    }

    /// Adds the output and the faults that the story had no room for.
    fn tell_the_rest(&mut self, report: &Report) {
        if report.story.omitted > 0 {
            let count = report.story.omitted;
            self.add(0, &message!("story-cut", count = count), None, Tone::Plain);
        }
        let told = |is_it: fn(&Event) -> bool| {
            report.story.items.iter().filter(|entry| is_it(&entry.event)).count()
        };
        self.tell_untold(&report.log, told(|it| matches!(it, Event::Printed(_))), "log", |it| {
            (Event::Printed(it.text.clone()), Some(&it.at))
        });
        self.tell_untold(
            &report.sounds,
            told(|it| matches!(it, Event::Sounded(_))),
            "sounds",
            |it| (Event::Sounded(brief(it)), None),
        );
        let failures = told(|it| matches!(it, Event::CheckFailed(_)));
        self.tell_untold(&report.failures, failures, "failures", |it| {
            (Event::CheckFailed(it.summary.clone()), Some(&it.at))
        });
        self.tell_untold(
            &report.faults,
            told(|it| matches!(it, Event::Faulted(_))),
            "faults",
            |it| (Event::Faulted(it.cause.clone()), Some(&it.at)),
        );
    }

    fn tell_untold<T>(
        &mut self,
        kept: &Kept<T>,
        told: usize,
        kind: &str,
        event_of: impl Fn(&T) -> (Event, Option<&Place>),
    ) {
        for (event, place) in kept.items.iter().skip(told).map(event_of) {
            let (mut message, tone) = wording(&event, self.tick);
            if let Some(place) = place {
                message = placed(place, message);
            }
            self.add(0, &message, place.cloned(), tone);
        }
        let count = kept.count().saturating_sub(told.max(kept.items.len()) as u64);
        if count > 0 {
            self.add(0, &message!("story-omitted", count = count, kind = kind), None, Tone::Plain);
        }
    }

    /// A text of several lines goes on under its first.
    fn add(&mut self, indent: usize, message: &Message, place: Option<Place>, tone: Tone) {
        for (index, text) in say(message).lines().enumerate() {
            let indent = indent + usize::from(index > 0);
            self.lines.push(StoryLine {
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
        Event::Ran(script, _) => (0, Some(Place { script: Some(script.clone()), line: 1 })),
        Event::Queue(change) => match &change.cause {
            Cause::Request(_, at) | Cause::Erased(at) => (1, Some(at.clone())),
            // These are tested once after all the input, so they stand under none of it.
            Cause::Event(MouseEnter | MouseHeld | MouseLeave) => (0, None),
            _ => (1, None),
        },
        _ => (0, None),
    }
}

fn wording(event: &Event, tick: u64) -> (Message, Tone) {
    match event {
        Event::Input(input) => (message!("story-input", what = input_message(input)), Tone::Run),
        Event::Ran(script, turn) => (run_message(script.to_string(), *turn), Tone::Run),
        Event::Called(script) => {
            (message!("story-called", script = script.to_string()), Tone::Plain)
        }
        Event::Printed(text) => (message!("story-printed", text = text.as_str()), Tone::Output),
        Event::Sounded(name) => (message!("story-sounded", name = name.as_str()), Tone::Output),
        Event::CheckPassed => (message!("story-check-passed"), Tone::Output),
        Event::CheckFailed(it) => (message!("story-check-failed", cause = it.clone()), Tone::Fault),
        Event::Faulted(cause) => (message!("story-faulted", cause = cause.clone()), Tone::Fault),
        Event::Requested(it) => (message!("story-requested", what = asked(it)), Tone::Request),
        Event::RequestsTakeEffect => (message!("story-requests-take-effect"), Tone::Run),
        Event::Queue(change) => (queue_message(change, tick), Tone::Request),
        Event::Tile(text) => (message!("story-tile", text = text.as_str()), Tone::Plain),
        Event::Tested(true) => (message!("story-yes"), Tone::Plain),
        Event::Tested(false) => (message!("story-no"), Tone::Plain),
        Event::Answered(value) => (message!("story-answered", value = value.as_str()), Tone::Plain),
        Event::Changed { player, name, from, to } => {
            let name = player.as_ref().map_or(name.to_string(), |it| format!("{it}.{name}"));
            let message = match from.as_deref() {
                Some(from) => message!("story-changed", name = name, from = from, to = to.as_str()),
                None => message!("story-named", name = name, to = to.as_str()),
            };
            (message, Tone::Plain)
        }
    }
}

fn run_message(script: String, turn: Turn) -> Message {
    match turn {
        Turn::FireOnce => message!("story-ran-once", script = script),
        Turn::Ticker { fires: 1, .. } => message!("story-ran-ticker", script = script),
        Turn::Ticker { fire, fires } => {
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
        Input::Hold(None) => message!("story-input-let-go"),
    }
}

fn asked(request: &Request<ScriptName>) -> Message {
    match request {
        Request::Start(script) => message!("story-ask-start", script = script.to_string()),
        Request::Stop(script) => message!("story-ask-stop", script = script.to_string()),
        Request::Pause(script) => message!("story-ask-pause", script = script.to_string()),
        Request::Do { script, after } => {
            message!("story-ask-do", script = script.to_string(), after = *after)
        }
        Request::PauseEverything => message!("story-ask-pause-everything"),
        Request::Go => message!("story-ask-go"),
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
    };
    message!("queue-change", script = script.to_string(), effect = effect, cause = cause)
}
