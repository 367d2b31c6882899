//! The report of one tick in the public API.

use std::fmt;

use super::{Error, ErrorKind, Value};
use crate::base::Message;
use crate::engine::Place;
use crate::model::ScriptName;
use crate::present::say;
use crate::present::trace::{self, TickTrace};

/// What happened in one tick. It displays as the text trace of `ticktoys run`.
///
/// Of printed lines, sounds, faults and failed checks, a tick keeps the first 10,000 each.
/// Two ticks are equal if their [JSON traces](Self::to_json) are.
#[derive(Clone, Debug)]
pub struct Tick(TickTrace);

/// A tile that could not be carried out, or a `check` that failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The run that the scheduler started, as `Player.script`; `input` for a line run by itself.
    pub script: String,
    /// The script that holds the tile, which differs where the run called another.
    pub within: String,
    /// The tile's line in that script, from 1.
    pub line: usize,
    /// The cause, in plain words that may change between releases.
    pub message: String,
}

impl Tick {
    pub(super) fn new(row: TickTrace) -> Self {
        Self(row)
    }

    /// The tick's number. A project's first tick is 1, and a saved project continues its count.
    pub fn number(&self) -> u64 {
        self.0.report.tick
    }

    /// Whether nothing faulted and no check failed.
    pub fn is_well(&self) -> bool {
        self.0.report.is_well()
    }

    /// Each run that the scheduler started, in order, as `Player.script`. Calls are not listed.
    pub fn ran(&self) -> impl Iterator<Item = String> {
        self.0.report.each_run().map(ToString::to_string)
    }

    /// What was printed.
    pub fn log(&self) -> impl Iterator<Item = &str> {
        self.0.report.log.items.iter().map(|line| line.text.as_str())
    }

    /// What scripts asked of the scheduler, in order, such as `stop Car.drive`.
    pub fn requests(&self) -> impl Iterator<Item = String> {
        self.0.report.requests.iter().map(trace::request)
    }

    /// The names of the sounds that were made.
    pub fn sounds(&self) -> impl Iterator<Item = &str> {
        self.0.report.sounds.items.iter().map(String::as_str)
    }

    /// The faults, each of which ended a run.
    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.0
            .report
            .faults
            .items
            .iter()
            .map(|fault| Fault::new(fault.run.as_ref(), &fault.at, &fault.cause))
    }

    /// How many `check` tiles passed.
    pub fn passed_checks(&self) -> u64 {
        self.0.report.checks_passed
    }

    /// The `check` tiles that failed. Each message has both values.
    pub fn failed_checks(&self) -> impl Iterator<Item = Fault> {
        let failures = self.0.report.failures.items.iter();
        failures.map(|check| Fault::new(check.run.as_ref(), &check.at, &check.summary))
    }

    /// Each [watched](crate::Project::watch) expression, with its value or the reason why it has
    /// none. An expression's fault ends no run, and is not among the tick's [`faults`](Self::faults).
    ///
    /// ```
    /// use ticktoys::{ErrorKind, Project};
    ///
    /// let mut project = Project::open("projects/drive-a-car.json")?;
    /// project.watch("1 / 0")?;
    /// let tick = project.tick();
    /// let error = tick.watches().find_map(|(_, value)| value.err()).unwrap();
    /// assert_eq!(error.kind(), ErrorKind::Fault);
    /// assert!(error.to_string().contains("divide by zero"));
    /// # Ok::<(), ticktoys::Error>(())
    /// ```
    pub fn watches(&self) -> impl Iterator<Item = (&str, Result<Value, Error>)> {
        self.0.values.iter().map(|(text, value)| match value {
            Ok(value) => (text.as_str(), Ok(Value::of(value))),
            Err(cause) => (text.as_str(), Err(ErrorKind::Fault.because(cause.clone()))),
        })
    }

    /// Like [`watches`](Self::watches), with `None` in place of an error.
    pub fn values(&self) -> impl Iterator<Item = (&str, Option<Value>)> {
        self.watches().map(|(text, value)| (text, value.ok()))
    }

    /// The tick's line in `ticktoys run --format json`, without a line end.
    pub fn to_json(&self) -> String {
        self.0.json().to_string()
    }
}

impl PartialEq for Tick {
    fn eq(&self, other: &Self) -> bool {
        self.to_json() == other.to_json()
    }
}

impl Eq for Tick {}

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.text().fmt(f)
    }
}

impl Fault {
    fn new(run: Option<&ScriptName>, at: &Place, cause: &Message) -> Self {
        Self {
            script: trace::script_or_input(run),
            within: trace::script_or_input(at.script.as_ref()),
            line: at.line as usize,
            message: say(cause),
        }
    }
}
