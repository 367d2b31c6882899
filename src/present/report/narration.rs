//! Narrates a tick's events in sentences, for the text trace and the window.

use super::notation::Notation;
pub(crate) use super::sentences::Tone;
use crate::base::{Message, message};
use crate::engine::{CappedList, Cause, Event, Place, Report, RunReason, TraceEntry};
use crate::format::brief;
use crate::model::Status;
use crate::present::say;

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

/// What happened in a tick, in order. Output and faults are included even if the events were
/// truncated.
pub(crate) fn lines(report: &Report, notation: Notation<'_>) -> Vec<NarratedLine> {
    let entries = &report.trace.items;
    let mut narrator = Narrator {
        notation,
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

/// Each fault that a tick kept, with its place.
pub(crate) fn faults(report: &Report) -> impl Iterator<Item = Message> {
    let faults = report.faults.items.iter();
    faults.map(|fault| {
        Notation::ScriptText
            .with_place(&fault.at, message!("story-faulted", cause = fault.cause.clone()))
    })
}

/// Each failed check that a tick kept, with its place and both values.
pub(crate) fn failed_checks(report: &Report) -> impl Iterator<Item = Message> {
    let failures = report.failures.items.iter();
    failures.map(|failure| {
        Notation::ScriptText.with_place(
            &failure.at,
            message!("story-check-failed", cause = failure.summary.clone()),
        )
    })
}

/// The faults and then the failed checks, each with its tick, for where no trace is shown.
pub(crate) fn faults_and_failures(report: &Report) -> impl Iterator<Item = Message> {
    let causes = faults(report).chain(failed_checks(report));
    causes.map(|cause| message!("at-tick", tick = report.tick, cause = cause))
}

struct Narrator<'w> {
    notation: Notation<'w>,
    tick: u64,
    shows_tiles: bool,
    /// Until the scheduler starts a run, requests come from immediate lines and do not wait.
    is_in_a_run: bool,
    lines: Vec<NarratedLine>,
}

impl Narrator<'_> {
    fn add_event(&mut self, TraceEntry { at, event }: &TraceEntry) {
        let (mut message, tone) =
            self.notation.event(event, at.as_ref().map(|(place, _)| place), self.tick);
        let Some((place, depth)) = at else {
            self.is_in_a_run |= matches!(event, Event::Ran(..));
            let (indent, place) = scheduler_position(event);
            return self.add(indent, &message, place, tone);
        };
        if let (Event::Requested(request), false) = (event, self.is_in_a_run) {
            message = self.notation.request_made(request);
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
            let (mut message, tone) = self.notation.event(&event, place, self.tick);
            if let Some(place) = place {
                message = self.notation.with_place(place, message);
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
