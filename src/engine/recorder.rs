use super::machine::Stop;
use super::probe::{Author, Probe, TileView, ValueProbe};
use super::report::{
    Cause, Entry, Event, Failure, FaultReport, Place, Printed, QueueChange, QueueEffect, Report,
    Turn,
};
use crate::base::limits::KEPT_ENTRIES;
use crate::base::{excerpt, message};
use crate::model::{Cue, Hush, PortableValue, Request, ScriptRef, Text, Value, World};
use crate::tiles::{Effects, News};

/// How much a report holds beyond prints, sounds, checks and faults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recording {
    /// Whether it lists every run and every request.
    pub lists: bool,
    pub story: Story,
    /// How many entries of the story, and changes of the queues, it keeps.
    pub story_limit: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Story {
    #[default]
    Off,
    /// Runs, calls, output, requests and their effects.
    Calls,
    /// Also every tile, and what it changed.
    Tiles,
}

/// A tile in the running world.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Source {
    pub script: Option<ScriptRef>,
    pub line: u32,
    pub depth: u32,
}

/// Collects a tick's requests, and writes its report.
pub(super) struct Recorder {
    pub effects: Effects,
    /// Those that have not taken effect yet, in order.
    pub requests: Vec<(Request, Source)>,
    pub report: Report,
    pub probe: Option<Probe>,
    recording: Recording,
    /// What the scheduler started last; `None` during a line run by itself.
    pub run: Option<ScriptRef>,
    /// What a `pause_everything` stops, once the runs are over.
    hush: Option<Hush>,
}

impl Source {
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
            run: None,
            hush: None,
        }
    }

    pub(super) fn finish(mut self) -> Report {
        if let Some(hush) = self.hush {
            self.report.cues.push(Cue::Stop(hush));
        }
        self.report
    }

    #[inline]
    pub(super) fn is_telling(&self) -> bool {
        self.recording.story != Story::Off
    }

    /// Whether the story can do without its next entry, which is then counted as left out.
    #[inline]
    pub(super) fn leaves_out_entry(&mut self) -> bool {
        let is_full = self.is_telling() && !self.report.story.has_room(self.recording.story_limit);
        self.report.story.omitted += u64::from(is_full);
        is_full || !self.is_telling()
    }

    /// Whether anyone wants to know, in detail, what the tile at `source` does.
    pub(super) fn minds_tile(&mut self, source: Source) -> bool {
        let has_room = self.report.story.has_room(self.recording.story_limit);
        (self.recording.story == Story::Tiles && has_room) || self.view_at(source).is_some()
    }

    pub(super) fn view_at(&mut self, source: Source) -> Option<&mut TileView> {
        self.probe.as_mut()?.view_at(source)
    }

    pub(super) fn value_probe(&mut self) -> Option<&mut ValueProbe> {
        if let Some(Probe::Value(probe)) = &mut self.probe { Some(probe) } else { None }
    }

    /// Lets a probe see what something other than a tile has just done.
    pub(super) fn attribute(&mut self, world: &World, author: impl FnOnce() -> Author) {
        if let Some(probe) = self.value_probe() {
            probe.observe(world, author);
        }
    }

    /// Adds something that a tile did to the story, or to the view of that tile.
    #[inline]
    pub(super) fn tell(&mut self, world: &World, source: Source, event: impl FnOnce() -> Event) {
        match self.view_at(source) {
            Some(view) => view.results.push(event()),
            None => self.add_entry(|| Entry {
                at: Some((source.place(world), source.depth)),
                event: event(),
            }),
        }
    }

    /// Like [`Self::tell`], for what only the story of every tile has.
    pub(super) fn tell_detail(
        &mut self,
        world: &World,
        source: Source,
        event: impl FnOnce() -> Event,
    ) {
        if self.recording.story == Story::Tiles || self.view_at(source).is_some() {
            self.tell(world, source, event);
        }
    }

    /// Adds something that the scheduler did to the story.
    #[inline]
    pub(super) fn narrate(&mut self, event: impl FnOnce() -> Event) {
        self.add_entry(|| Entry { at: None, event: event() });
    }

    #[inline]
    fn add_entry(&mut self, entry: impl FnOnce() -> Entry) {
        if self.is_telling() {
            self.report.story.push(self.recording.story_limit, 0, entry);
        }
    }

    #[inline]
    pub(super) fn begin_run(&mut self, world: &World, script: ScriptRef, turn: Turn) {
        self.report.runs += 1;
        let is_again = self.run.replace(script) == Some(script);
        if self.recording.lists {
            match self.report.ran.last_mut() {
                Some((_, times)) if is_again => *times += 1,
                _ => self.report.ran.push((world.script_name(script), 1)),
            }
        }
        self.narrate(|| Event::Ran(world.script_name(script), turn));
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
        if self.is_telling() {
            self.report.queue_changes.push(self.recording.story_limit, 0, change);
            self.narrate(|| Event::Queue(change()));
        }
    }

    pub(super) fn fault(&mut self, world: &World, Stop { fault, source }: &Stop) {
        self.tell(world, *source, || Event::Faulted(fault.cause.clone()));
        self.report.faults.push(KEPT_ENTRIES, fault.cause.bytes(), || FaultReport {
            run: self.run.map(|run| world.script_name(run)),
            at: source.place(world),
            cause: fault.cause.clone(),
            is_runaway: fault.is_runaway,
        });
    }

    /// Takes what the tile at `source` has just handed over.
    pub(super) fn take_news(&mut self, world: &World, source: Source) {
        let mut news = std::mem::take(&mut self.effects.news);
        news.drain(..).for_each(|item| self.take(world, source, item));
        self.effects.news = news;
    }

    fn take(&mut self, world: &World, source: Source, news: News) {
        match news {
            News::Requested(request) => {
                let named = || request.map(|&script| world.script_name(script));
                if self.recording.lists && self.run.is_some() {
                    self.report.requests.push(named());
                }
                self.tell(world, source, || Event::Requested(named()));
                if matches!(request, Request::PauseEverything) {
                    // A game's last sound may ring out, but a person who presses Stop wants quiet.
                    self.hush =
                        Some(if self.run.is_some() { Hush::Tones } else { Hush::Everything });
                }
                self.requests.push((request, source));
            }
            News::LeftTicker(script) => {
                let cause = || Cause::Erased(source.place(world));
                self.queue_change(world, script, QueueEffect::LeftTicker, cause);
            }
            News::Printed(text) => {
                let omitted = self.report.log.omitted;
                let printed = || Printed { text: text.clone(), at: source.place(world) };
                self.report.log.push(KEPT_ENTRIES, text.len(), printed);
                if self.report.log.omitted == omitted {
                    self.tell(world, source, || Event::Printed(text));
                }
            }
            News::Sounded(name) => {
                self.report.sounds.push(KEPT_ENTRIES, name.len(), || name.to_string());
                self.tell(world, source, || Event::Sounded(excerpt(&name).to_owned()));
            }
            News::Cued(cue) => self.report.cues.push(cue),
            News::CheckPassed => {
                self.report.checks_passed += 1;
                self.tell(world, source, || Event::CheckPassed);
            }
            News::CheckFailed { actual, expected } => {
                self.failed_check(world, source, &actual, &expected)
            }
        }
    }

    fn failed_check(&mut self, world: &World, source: Source, actual: &Value, expected: &Value) {
        const LARGEST_BYTES: u64 = 1 << 14;
        let summary = || {
            message!("check-failed", actual = world.quote(actual), expected = world.quote(expected))
        };
        let portable = |value: &Value| match value.bytes() {
            ..=LARGEST_BYTES => world.export(value),
            _ => PortableValue::Text(Text::new(world.quote(value)).unwrap_or_default()),
        };
        self.tell(world, source, || Event::CheckFailed(summary()));
        let bytes = [actual, expected].map(|value| value.bytes().min(LARGEST_BYTES) as usize);
        self.report.failures.push(KEPT_ENTRIES, bytes[0] + bytes[1], || Failure {
            run: self.run.map(|run| world.script_name(run)),
            at: source.place(world),
            actual: portable(actual),
            expected: portable(expected),
            summary: summary(),
        });
    }
}
