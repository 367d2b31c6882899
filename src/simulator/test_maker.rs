//! Turns the run that was just played into a test file.

use std::ops::RangeInclusive;

use serde_json::{Value as Json, json};

use super::Simulator;
use super::replay::Replay;
use super::timeline::{LogEntry, Segment, Timeline};
use crate::base::{Message, Name, message};
use crate::edit::{self, Fragment};
use crate::engine::Report;
use crate::format::{self, Timetable};
use crate::model::{Document, Input, World};
use crate::present::wording::is_personal;
use crate::present::{tr, trace};
use crate::syntax::{self, Scope};

/// It plays the input again on today's project, as `ticktoys test` will, and notes what comes of it.
pub(crate) struct TestMaker {
    project: Document,
    simulator: Box<Simulator>,
    /// The same project with no tiles in its scripts, for as long as it would pass the test.
    blank: Option<Box<Simulator>>,
    input: Timetable,
    ticks: RangeInclusive<u64>,
    /// Each expression, with the value that the person saw at the end.
    values: Vec<(String, Json)>,
    expected: Vec<Json>,
}

pub(crate) struct MadeTest {
    pub text: String,
    /// It is not where scripts were changed in the middle of the run.
    pub is_as_played: bool,
    /// The tick after which it begins.
    pub start: u64,
    /// It compares nothing that the scripts bring about.
    pub passes_without_scripts: bool,
}

impl Simulator {
    /// Of the run up to the moment that is shown, as far back as it is kept. Ask between ticks.
    pub(crate) fn make_test(&mut self, values: Vec<String>) -> Result<TestMaker, Message> {
        self.end_the_tick_looked_into();
        self.catch_up();
        let values = values
            .into_iter()
            .map(|text| (text.clone(), trace::value(self.watch(&text).ok().as_ref())))
            .collect();
        let no_run = || message!("test-needs-a-run");
        let (timeline, today) = (self.timeline.as_ref().ok_or_else(no_run)?, self.world());
        let first = *timeline.reach().start();
        let segment =
            timeline.segment_at(first).filter(|_| first < today.tick).ok_or_else(no_run)?;
        let start = edit::rebase(
            &Replay::new(segment, None).world,
            &self.document.start,
            timeline.deeds_after(first),
        );
        let mut input = Timetable::default();
        for segment in &timeline.segments {
            for (tick, happening) in
                segment.log.iter().filter(|(tick, _)| (first..today.tick).contains(tick))
            {
                // What was done by hand before the first tick is in the project already.
                if *tick > first || matches!(happening, LogEntry::Input(_)) {
                    as_input(happening, timeline, segment, &start)
                        .into_iter()
                        .for_each(|it| input.add(tick + 1, it));
                }
            }
        }
        let (project, ticks) = (Document::starting_at(start), first + 1..=today.tick);
        Ok(TestMaker {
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

fn without_tiles(start: &World) -> Document {
    let mut world = start.clone();
    world.define(|definitions| {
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
    happening: &LogEntry,
    timeline: &Timeline,
    segment: &Segment,
    today: &World,
) -> Option<Input> {
    let rename = |name: &mut Name| {
        *name = timeline
            .renamings_since(segment.serial)
            .fold(&*name, |name, (old, new)| if name == old { new } else { name })
            .clone();
    };
    let text = |fragment: Fragment| {
        let mut scope = Scope::of_player(today, today.root());
        let lines = fragment.with_players_renamed(&rename).as_lines(&scope)?;
        Some(syntax::write_block(&mut scope, &lines).join("\n"))
    };
    Some(match happening {
        LogEntry::Input(Input::Hold(player)) => Input::Hold(player.clone().map(|mut name| {
            rename(&mut name);
            name
        })),
        LogEntry::Input(input) => input.clone(),
        LogEntry::Edit(edit) => {
            Input::ByHand(text(Fragment::line(edit.as_line(&segment.keyframe)?))?)
        }
        LogEntry::Lines(player, lines) => {
            Input::Run(text(Fragment::Lines(lines.clone()).spelled_out(player, is_personal))?)
        }
    })
}

impl TestMaker {
    /// Values are noted on about so many ticks at most, evenly spread.
    const NOTED_TICKS: u64 = 600;

    /// Gives the test once it has been played to its end.
    pub(crate) fn advance(&mut self, should_wait: &mut dyn FnMut() -> bool) -> Option<MadeTest> {
        while self.simulator.is_busy() || self.simulator.world().tick < *self.ticks.end() {
            if !self.simulator.is_busy() {
                self.input
                    .at(self.simulator.world().tick + 1)
                    .for_each(|it| self.simulator.send(it));
            }
            let report = self.simulator.advance(should_wait)?;
            self.note(&report);
            if should_wait() {
                return None;
            }
        }
        let ends_as_seen = |(text, seen): &(String, Json)| {
            self.expected.last().is_some_and(|it| it["values"][text] == *seen)
        };
        let is_as_played = self.values.iter().all(ends_as_seen);
        let title = &self.project.present.definitions().settings.title;
        let about = if title.is_empty() {
            tr!("test-about-untitled")
        } else {
            tr!("test-about", title = title.as_str())
        };
        let expected = std::mem::take(&mut self.expected);
        Some(MadeTest {
            text: format::write_test(&about, &self.project, self.count(), &self.input, expected),
            is_as_played,
            start: self.project.present.tick,
            passes_without_scripts: self.blank.is_some(),
        })
    }

    fn count(&self) -> u64 {
        self.ticks.end() + 1 - self.ticks.start()
    }

    fn note(&mut self, report: &Report) {
        let notes_values = !self.values.is_empty()
            && (self.ticks.end() - report.tick)
                .is_multiple_of(self.count().div_ceil(Self::NOTED_TICKS));
        let observe = |simulator: &mut Simulator, report: &Report| {
            let mut entry = trace::outcome(report);
            if notes_values {
                let value = |(text, _): &(String, _)| {
                    (text.clone(), trace::value(simulator.watch(text).ok().as_ref()))
                };
                entry.insert("values".to_owned(), self.values.iter().map(value).collect());
            }
            entry
        };
        let mut entry = observe(&mut self.simulator, report);
        self.blank.take_if(|blank| {
            self.input.at(report.tick).for_each(|it| blank.send(it));
            let report = blank.tick();
            observe(blank, &report) != entry
        });
        if entry.is_empty() && report.tick == *self.ticks.end() {
            // A test must compare something.
            entry.insert("log".to_owned(), json!([]));
        }
        if !entry.is_empty() {
            entry.shift_insert(0, "tick".to_owned(), report.tick.into());
            self.expected.push(entry.into());
        }
    }
}
