//! The trace, the console and the fault marks of a run. All of it is bounded.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use crate::base::{Message, limits};
use crate::engine::{FaultReport, Place, QueueChange, Report};
use crate::model::ScriptName;
use crate::model::World;
use crate::present::Notation;
use crate::present::narration::{self, NarratedLine};
use crate::present::{Language, PerLanguage};

#[derive(Default)]
pub(crate) struct Journal {
    /// Oldest first. Ticks in which nothing happened are left out.
    pub trace: VecDeque<Arc<TraceEntry>>,
    weight: usize,
    /// Each with the tick that it came in or after.
    pub console: VecDeque<(u64, ConsoleLine)>,
    tick: u64,
    pub checks_passed: u64,
    pub checks_failed: u64,
    /// The latest fault in each script, until it is edited or runs again.
    pub faults: BTreeMap<ScriptName, FaultReport>,
    /// What the last tick, and anything run since, did to the queues.
    pub queue_changes: Vec<(QueueChange, u64)>,
}

pub(crate) struct TraceEntry {
    pub report: Report,
    /// The report is of immediate lines that ran after that tick.
    pub is_between_ticks: bool,
    lines: PerLanguage<Vec<NarratedLine>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ConsoleLine {
    Typed(String),
    Printed(String),
    Problem(Message, Option<Place>),
    Omitted(u64),
}

impl TraceEntry {
    /// They are put into words only when the Trace tab shows them.
    pub(crate) fn lines(&self, world: &World) -> &[NarratedLine] {
        self.lines.get_or_init(Language::current(), || {
            narration::lines(&self.report, Notation::Tiles(world))
        })
    }

    /// One for each item of its report, and one for each KiB of text in them.
    fn weight(&self) -> usize {
        let Report { log, faults, sounds, failures, .. } = &self.report;
        let lists = self.report.trace.weight() + log.weight() + faults.weight() + sounds.weight();
        1 + lists + failures.weight() + self.report.paused_by_faults.len()
    }
}

impl Journal {
    const MOST_WEIGHT: usize = 3_000;
    const CONSOLE_LINES: usize = 1_000;
    const MARKED_FAULTS: usize = 1_000;

    /// The part of `whole` up to a tick. If that tick's `report` is given it is used, since `whole`
    /// may have dropped it.
    pub(super) fn up_to(whole: &Self, tick: u64, report: Option<Report>) -> Self {
        let end = tick + u64::from(report.is_none());
        let trace: VecDeque<_> =
            whole.trace.iter().filter(|it| it.report.tick < end).cloned().collect();
        let console = whole.console.iter().filter(|(at, _)| *at < end).cloned().collect();
        let weight = trace.iter().map(|entry| entry.weight()).sum();
        let mut journal = Self { trace, weight, console, tick, ..Self::default() };
        if let Some(report) = report {
            journal.add(report, false);
        }
        journal
    }

    pub(super) fn add(&mut self, report: Report, is_between_ticks: bool) {
        self.tick = report.tick;
        if !is_between_ticks {
            self.queue_changes.clear();
        }
        let room = Self::MOST_WEIGHT.saturating_sub(self.queue_changes.len());
        self.queue_changes.extend(
            report.queue_changes.items.iter().take(room).map(|it| (it.clone(), report.tick)),
        );
        self.mark_faults(&report);
        self.checks_passed += report.checks_passed;
        self.checks_failed += report.failures.count();

        for printed in &report.log.items {
            self.write(ConsoleLine::Printed(printed.text.clone()));
        }
        if report.log.omitted > 0 {
            self.write(ConsoleLine::Omitted(report.log.omitted));
        }
        let failures = report.failures.items.iter().map(|it| (&it.summary, &it.at));
        for (cause, at) in failures.chain(report.faults.items.iter().map(|it| (&it.cause, &it.at)))
        {
            self.write(ConsoleLine::Problem(cause.clone(), Some(at.clone())));
        }

        if report.trace.count() > 0 {
            let entry = TraceEntry { report, is_between_ticks, lines: PerLanguage::new() };
            self.weight += entry.weight();
            self.trace.push_back(entry.into());
            while self.weight > Self::MOST_WEIGHT && self.trace.len() > 1 {
                self.weight -= self.trace.pop_front().map_or(0, |entry| entry.weight());
            }
        }
    }

    pub(super) fn write(&mut self, mut line: ConsoleLine) {
        if let ConsoleLine::Typed(text) | ConsoleLine::Printed(text) = &mut line
            && let Some((end, _)) = text.char_indices().nth(limits::CONSOLE_CHARACTERS)
        {
            *text = format!("{}…", &text[..end]);
        }
        if self.console.len() == Self::CONSOLE_LINES {
            self.console.pop_front();
        }
        self.console.push_back((self.tick, line));
    }

    pub(super) fn clear_console(&mut self) {
        self.console.clear();
        (self.checks_passed, self.checks_failed) = (0, 0);
    }

    fn mark_faults(&mut self, report: &Report) {
        if !self.faults.is_empty() {
            for entry in &report.trace.items {
                if let crate::engine::Event::Ran(script, _) = &entry.event {
                    self.faults.retain(|_, fault| fault.run.as_ref() != Some(script));
                }
            }
        }
        for fault in &report.faults.items {
            if let Some(script) =
                fault.at.script.clone().filter(|_| self.faults.len() < Self::MARKED_FAULTS)
            {
                self.faults.insert(script, fault.clone());
            }
        }
    }
}
