//! Prints the trace in the format that was asked for.

use std::io;

use clap::ValueEnum;

use crate::base::limits;
use crate::cli::console::Console;
use crate::engine::{Recording, TraceLevel};
use crate::present::csv::{cell, inert, record};
use crate::present::trace::TickTrace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum TraceFormat {
    /// For people: what ran, why, and what came of it
    #[default]
    Text,
    /// One object a line for each tick
    Json,
    /// One row a tick, and one column for each --watch
    Csv,
}

impl TraceFormat {
    /// Asks the engine to record no more than this format shows.
    pub(super) fn recording(self, traces_tiles: bool) -> Recording {
        let (trace, trace_limit) = match (self, traces_tiles) {
            (Self::Csv, _) | (Self::Json, false) => (TraceLevel::Off, 0),
            (Self::Text, false) => (TraceLevel::Calls, limits::KEPT_ENTRIES),
            (_, true) => (TraceLevel::Tiles, limits::TRACED_ENTRIES),
        };
        Recording { lists: self == Self::Json, trace, trace_limit }
    }

    pub(super) fn print_heading(self, watches: &[String], console: &mut Console<'_>) {
        if self == Self::Csv {
            let names = watches.iter().map(|text| inert(text));
            console.begin_csv();
            console.write(|out| write_record(out, "tick".to_owned(), names));
        }
    }

    pub(super) fn print(self, row: &TickTrace, console: &mut Console<'_>) {
        console.write(|out| match self {
            Self::Text => writeln!(out, "{}", row.text()),
            Self::Json => writeln!(out, "{}", row.json()),
            Self::Csv => {
                let cells = row
                    .values
                    .iter()
                    .map(|(_, value)| value.as_ref().map(cell).unwrap_or_default());
                write_record(out, row.report.tick.to_string(), cells)
            }
        });
    }
}

fn write_record(
    out: &mut dyn io::Write,
    first: String,
    rest: impl Iterator<Item = String>,
) -> io::Result<()> {
    out.write_all(record([first].into_iter().chain(rest)).as_bytes())
}
