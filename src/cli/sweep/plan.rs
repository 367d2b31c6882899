//! All the runs of a sweep. Each follows from its number alone, so any thread can do it.

use std::ops::RangeInclusive;

use super::options::Options;
use super::ranges::Seeds;
use super::setting::Setting;
use crate::base::{Message, message};
use crate::cli::console::Console;
use crate::cli::shared_options::{bad_option, queue_scripts, read_input, read_watches};
use crate::engine::{Engine, Report};
use crate::format::{InputSchedule, brief};
use crate::model::{Document, Plots, PortableValue, Slot, World};
use crate::platform;
use crate::present::csv::{cell, inert, record};
use crate::present::{narration, trace};
use crate::simulator::Simulator;
use crate::simulator::verify::coming_ticks;
use crate::syntax::{self, Scope};

pub(super) struct Plan {
    pub runs: u64,
    world: World,
    /// Where `start_again` leads.
    start: World,
    ticks: RangeInclusive<u64>,
    seeds: Option<Seeds>,
    settings: Vec<Setting>,
    watches: Vec<String>,
    until: Option<String>,
    input: InputSchedule,
}

pub(super) struct RunResult<'a> {
    pub row: String,
    /// The first fault or failed check.
    pub problem: Option<Message>,
    /// Expressions that had no value, and why.
    pub warnings: Vec<(&'a str, Message)>,
}

#[derive(Default)]
struct Tally {
    ticks: u64,
    faults: u64,
    failed_checks: u64,
    problem: Option<Message>,
}

impl Plan {
    pub(super) fn new(options: &Options, console: &mut Console<'_>) -> Result<Self, Message> {
        let seeds = Seeds::read(&options.seeds, &options.seed)?;
        let opened = platform::open_project(&options.file)?;
        console.warn(opened.warnings);
        let Document { present: mut world, start, .. } = opened.document;
        queue_scripts(&mut world, &options.scripts)?;
        let mut settings = Vec::new();
        for text in &options.settings {
            let setting = Setting::read(&world, text, &settings);
            settings.push(setting.map_err(|cause| bad_option("--set", text, cause))?);
        }
        if let Some(text) = &options.until {
            check_condition(&world, text).map_err(|cause| bad_option("--until", text, cause))?;
        }
        let mut counts = settings.iter().map(Setting::count);
        let runs = counts.try_fold(seeds.as_ref().map_or(1, Seeds::count), u64::checked_mul);
        let ticks = coming_ticks(&world, options.ticks)?;
        Ok(Self {
            runs: runs.ok_or_else(|| message!("sweep-too-many"))?,
            watches: read_watches(&world, &options.watches)?,
            until: options.until.clone(),
            input: read_input(options.input.as_deref(), &ticks, console)?,
            world,
            start,
            ticks,
            seeds,
            settings,
        })
    }

    pub(super) fn heading(&self) -> String {
        let names =
            ["seed"].into_iter().chain(self.settings.iter().map(|setting| setting.name.as_str()));
        let names = names.chain(["ticks", "faults", "failed_checks"]);
        record(names.chain(self.watches.iter().map(String::as_str)).map(inert))
    }

    /// The seed and values of one run. The seed changes slowest, so that sweeps over ranges of seeds can be joined end to end.
    fn choose(&self, mut index: u64) -> (Option<u64>, Vec<PortableValue>) {
        let mut values = Vec::new();
        for setting in self.settings.iter().rev() {
            values.extend(setting.value(index % setting.count()));
            index /= setting.count();
        }
        values.reverse();
        (self.seeds.as_ref().and_then(|seeds| seeds.get(index)), values)
    }

    pub(super) fn run(&self, index: u64, is_cancelled: &dyn Fn() -> bool) -> RunResult<'_> {
        let (seed, values) = self.choose(index);
        let (mut present, mut start) = (self.world.clone(), self.start.clone());
        let (mut tally, mut engines) = (Tally::default(), <[Engine; 2]>::default());
        for (setting, value) in self.settings.iter().zip(&values) {
            tally.add(&setting.apply(&mut engines[0], &mut present, value));
            // This faults for a copy that the start lacks, and then there is nothing to set.
            setting.apply(&mut engines[1], &mut start, value);
        }
        let mut simulator = Simulator::new(Document { present, start, plots: Plots::new() });
        if let Some(seed) = seed {
            simulator.reseed(seed);
        }
        let mut warnings = Vec::new();
        for tick in self.ticks.clone().take_while(|_| !is_cancelled()) {
            for event in self.input.at(tick) {
                simulator.send(event);
            }
            tally.add(&simulator.tick());
            tally.ticks += 1;
            let Some(until) = self.until.as_deref() else { continue };
            match holds(&mut simulator, until) {
                Ok(true) => break,
                Err(cause) if warnings.is_empty() => {
                    warnings.push((until, bad_option("--until", until, cause)))
                }
                _ => {}
            }
        }

        let seed = seed.unwrap_or(self.world.definitions().settings.seed);
        let mut cells = vec![seed.to_string()];
        cells.extend(values.iter().map(cell));
        cells.extend(
            [tally.ticks, tally.faults, tally.failed_checks].map(|count| count.to_string()),
        );
        for text in &self.watches {
            let value = simulator.watch(text);
            cells.push(value.as_ref().map(cell).unwrap_or_default());
            warnings.extend(
                value.err().map(|cause| (text.as_str(), bad_option("--watch", text, cause))),
            );
        }
        let in_run = |cause: Message| {
            message!("sweep-in-run", run = self.describe(seed, &values), cause = cause)
        };
        RunResult {
            row: record(cells),
            problem: tally.problem.map(in_run),
            warnings: warnings.into_iter().map(|(text, cause)| (text, in_run(cause))).collect(),
        }
    }

    /// Names a run by its first columns: "seed=3, speed=5".
    fn describe(&self, seed: u64, values: &[PortableValue]) -> String {
        let pair = |(setting, value): (&Setting, _)| {
            format!(", {}={}", setting.name, brief(&trace::script_text(value)))
        };
        format!("seed={seed}{}", self.settings.iter().zip(values).map(pair).collect::<String>())
    }
}

impl Tally {
    fn add(&mut self, report: &Report) {
        self.faults += report.faults.count();
        self.failed_checks += report.failures.count();
        if self.problem.is_none() {
            self.problem = narration::faults_and_failures(report).next();
        }
    }
}

fn check_condition(world: &World, text: &str) -> Result<(), Message> {
    let scope = Scope::of_player(world, world.root());
    scope.misfit(&syntax::read_value(&scope, text)?, Slot::BOOLEAN).map_or(Ok(()), Err)
}

fn holds(simulator: &mut Simulator, condition: &str) -> Result<bool, Message> {
    match simulator.watch(condition)? {
        PortableValue::Boolean(is_true) => Ok(is_true),
        other => Err(Slot::BOOLEAN.refuses(Slot::Of(other.type_of()))),
    }
}
