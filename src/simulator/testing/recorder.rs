//! Turns the run that was just played into a test file.

use std::ops::RangeInclusive;
use std::task::Poll;

use serde_json::{Value as Json, json};

use crate::base::{Job, Message, Name, ShouldYield, message};
use crate::edit::{self, Fragment};
use crate::engine::Report;
use crate::format::{self, InputSchedule};
use crate::keys::expect;
use crate::model::{Document, Input, World};
use crate::present::{tr, trace};
use crate::simulator::core::Simulator;
use crate::simulator::timeline::{LogEntry, Replay, Segment, Timeline};
use crate::syntax::{self, Scope};

/// Replays the input on today's project, as `ticktoys test` will, and records what happens.
pub(crate) struct TestRecorder {
    project: Document,
    simulator: Box<Simulator>,
    /// The same project with no tiles in its scripts, for as long as it would pass the test.
    blank: Option<Box<Simulator>>,
    input: InputSchedule,
    ticks: RangeInclusive<u64>,
    /// Each expression, with the value that the person saw at the end.
    values: Vec<(String, Json)>,
    expected: Vec<Json>,
}

pub(crate) struct RecordedTest {
    pub text: String,
    /// False if the replay ends otherwise than the run did, because scripts were changed meanwhile.
    pub is_as_played: bool,
    /// The tick after which it begins.
    pub start: u64,
    /// It compares nothing that the scripts bring about.
    pub passes_without_scripts: bool,
}

impl TestRecorder {
    /// Of the run up to the simulator's tick, as far back as the timeline keeps it.
    pub(crate) fn new(
        timeline: &Timeline,
        simulator: &mut Simulator,
        values: Vec<String>,
    ) -> Result<Self, Message> {
        let values = values
            .into_iter()
            .map(|text| (text.clone(), trace::value(simulator.watch(&text).ok().as_ref())))
            .collect();
        let (today, first) = (simulator.world(), *timeline.reach().start());
        let segment = timeline.segment_at(first).filter(|_| first < today.tick);
        let segment = segment.ok_or_else(|| message!("test-needs-a-run"))?;
        let start = edit::rebase(
            &Replay::new(segment, None).world,
            &simulator.document().start,
            timeline.gestures_after(first),
        );
        let input = played_input(timeline, &start, today.tick);
        let (mut project, ticks) = (Document::starting_at(start), first + 1..=today.tick);
        let mut log = timeline.segments.iter().flat_map(|segment| &segment.log);
        if log.any(|(_, entry)| matches!(entry, LogEntry::Start(_))) {
            project.start = simulator.document().start.clone();
        }
        Ok(Self {
            simulator: Box::new(Simulator::new(project.clone())),
            blank: Some(Box::new(Simulator::new(without_tiles(&project.present)))),
            project,
            input,
            ticks,
            values,
            expected: Vec::new(),
        })
    }
}

/// What a person did from the first tick that the timeline keeps until tick `end`.
pub(in crate::simulator) fn played_input(
    timeline: &Timeline,
    today: &World,
    end: u64,
) -> InputSchedule {
    let first = *timeline.reach().start();
    let mut input = InputSchedule::default();
    for segment in &timeline.segments {
        for (tick, entry) in segment.log.iter().filter(|(tick, _)| (first..end).contains(tick)) {
            // What was done by hand before the first tick is in the project already.
            if (*tick > first || matches!(entry, LogEntry::Input(_)))
                && let Some(event) = as_input(entry, timeline, segment, today)
            {
                input.add(tick + 1, event);
            }
        }
    }
    input
}

fn without_tiles(start: &World) -> Document {
    let mut world = start.clone();
    world.edit_definitions(|definitions| {
        for (id, family) in start.definitions().families() {
            for (script, _) in family.live_scripts() {
                definitions.family_mut(id).script_mut(script).tiles.clear();
            }
        }
    });
    Document::starting_at(world)
}

/// With players under the names that they have today.
fn as_input(
    entry: &LogEntry,
    timeline: &Timeline,
    segment: &Segment,
    today: &World,
) -> Option<Input> {
    let rename = |name: &mut Name| *name = timeline.name_today(name, segment.serial);
    let text = |fragment: Fragment| {
        let mut scope = Scope::of_player(today, today.root());
        let lines = fragment.with_players_renamed(&rename).as_lines(&scope)?;
        Some(syntax::write_block(&mut scope, &lines).join("\n"))
    };
    Some(match entry {
        LogEntry::Input(Input::Hold(player)) => Input::Hold(player.clone().map(|mut name| {
            rename(&mut name);
            name
        })),
        LogEntry::Input(input) => input.clone(),
        LogEntry::Start(_) => return None,
        LogEntry::Edit(edit) => {
            Input::ByHand(text(Fragment::line(edit.as_line(&segment.keyframe)?))?)
        }
        LogEntry::Lines(player, lines) => {
            Input::Run(text(Fragment::Lines(lines.clone()).spelled_out(player))?)
        }
    })
}

impl Job for TestRecorder {
    type Output = RecordedTest;

    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<RecordedTest> {
        while self.simulator.is_mid_tick() || self.simulator.world().tick < *self.ticks.end() {
            if !self.simulator.is_mid_tick() {
                self.simulator.input = self.input.at(self.simulator.world().tick + 1).collect();
            }
            let Some(report) = self.simulator.advance(should_yield) else { return Poll::Pending };
            self.record_tick(&report);
            if should_yield() {
                return Poll::Pending;
            }
        }
        Poll::Ready(self.write())
    }
}

impl TestRecorder {
    /// Values are recorded on about so many ticks at most, evenly spread.
    const RECORDED_TICKS: u64 = 600;

    fn write(&mut self) -> RecordedTest {
        let ends_as_seen = |(text, seen): &(String, Json)| {
            self.expected.last().is_some_and(|it| it[expect::VALUES.name][text] == *seen)
        };
        let is_as_played = self.values.iter().all(ends_as_seen);
        let title = &self.project.present.definitions().settings.title;
        let about = if title.is_empty() {
            tr!("test-about-untitled")
        } else {
            tr!("test-about", title = title.as_str())
        };
        let expected = std::mem::take(&mut self.expected);
        RecordedTest {
            text: format::write_test(
                &about,
                &self.project,
                self.tick_count(),
                &self.input,
                expected,
            ),
            is_as_played,
            start: self.project.present.tick,
            passes_without_scripts: self.blank.is_some(),
        }
    }

    fn tick_count(&self) -> u64 {
        self.ticks.end() + 1 - self.ticks.start()
    }

    fn record_tick(&mut self, report: &Report) {
        let has_values = !self.values.is_empty()
            && (self.ticks.end() - report.tick)
                .is_multiple_of(self.tick_count().div_ceil(Self::RECORDED_TICKS));
        let observe = |simulator: &mut Simulator, report: &Report| {
            let mut entry = trace::outcome(report);
            if has_values {
                let value = |(text, _): &(String, _)| {
                    (text.clone(), trace::value(simulator.watch(text).ok().as_ref()))
                };
                entry.insert(
                    expect::VALUES.name.to_owned(),
                    self.values.iter().map(value).collect(),
                );
            }
            entry
        };
        let mut entry = observe(&mut self.simulator, report);
        self.blank.take_if(|blank| {
            blank.input = self.input.at(report.tick).collect();
            let report = blank.tick();
            observe(blank, &report) != entry
        });
        if entry.is_empty() && report.tick == *self.ticks.end() {
            // A test must compare something.
            entry.insert(expect::LOG.name.to_owned(), json!([]));
        }
        if !entry.is_empty() {
            entry.shift_insert(0, expect::TICK.name.to_owned(), report.tick.into());
            self.expected.push(entry.into());
        }
    }
}
