//! `ticktoys sweep`: runs many seeds and settings, and prints one CSV row a run.

mod plan;
mod ranges;
mod setting;

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::ValueHint;

use super::{Console, Exit};
use crate::base::{Message, message};
use crate::platform::{self, Progress};
use plan::Plan;

#[derive(clap::Args)]
#[command(after_help = "Example:
  ticktoys sweep race.json --ticks 500 --seeds 1..100 --set Car.speed=1,2,5 \\
      --until \"Car.x > 700\" --watch Car.y > runs.csv")]
pub(super) struct Options {
    /// The project
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// How many ticks each run takes, at most
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: u64,
    /// A range with both ends (1..100), a list (3,5,10..12), or a count (100 is 1..100)
    #[arg(long, value_name = "SEEDS", alias = "runs", allow_hyphen_values = true)]
    seeds: Vec<String>,
    /// One seed; may be repeated. With no seeds at all, chance goes on as in the file
    #[arg(long, value_name = "N", conflicts_with = "seeds", allow_hyphen_values = true)]
    seed: Vec<String>,
    /// Values for a variable or property: speed=1,2,5 or Car.x=0..100:25; may be repeated
    #[arg(long = "set", aliases = ["vary", "var", "param"], value_name = "NAME=VALUES")]
    settings: Vec<String>,
    /// Add a column with a value at the end of the run, read as the World; may be repeated
    #[arg(long = "watch", value_name = "EXPR", allow_hyphen_values = true)]
    watches: Vec<String>,
    /// End a run after the first tick that leaves this true
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    until: Option<String>,
    /// Run a script once, on the first tick; may be repeated
    #[arg(long = "do", value_name = "PLAYER.SCRIPT")]
    scripts: Vec<String>,
    /// A JSON list of keys, pointer moves and lines to run, each with its tick
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    input: Option<PathBuf>,
    /// How many runs to work on at once [default: one for each core]
    #[arg(long, short = 'j', visible_alias = "jobs", value_name = "N")]
    threads: Option<usize>,
    /// Leave out the headings, for a part that is to follow another
    #[arg(long, alias = "no-heading")]
    no_header: bool,
    /// Accepted as `run` and `test` accept it, though there is no other format
    #[arg(long, hide = true, value_parser = ["csv"], ignore_case = true)]
    format: Option<String>,
}

pub(super) fn run(options: &Options, console: &mut Console<'_>) -> Result<Exit, Message> {
    /// The columns count them all.
    const MISHAPS_TOLD: u64 = 20;
    let plan = Plan::new(options, console)?;
    if !options.no_header {
        console.begin_csv();
        console.write(|out| out.write_all(plan.heading().as_bytes()));
        console.flush();
    }
    let mut progress = Progress::new(plan.runs, true);
    let (mut done, mut mishaps, mut warned_of) = (0, 0, BTreeSet::new());
    let work = |index, is_unwanted: &dyn Fn() -> bool| plan.run(index, is_unwanted);
    platform::in_order(plan.runs, options.threads.unwrap_or(0), work, |outcome| {
        console.write(|out| out.write_all(outcome.row.as_bytes()));
        console.flush();
        if console.is_closed() {
            return ControlFlow::Break(());
        }
        for (expression, warning) in outcome.warnings {
            if warned_of.insert(expression) {
                progress.clear();
                console.warn([warning]);
            }
        }
        mishaps += u64::from(outcome.mishap.is_some());
        if let Some(mishap) = outcome.mishap.filter(|_| mishaps <= MISHAPS_TOLD) {
            progress.clear();
            console.note(&mishap);
        }
        done += 1;
        progress.reach(done);
        ControlFlow::Continue(())
    });
    progress.clear();
    if mishaps > MISHAPS_TOLD {
        console.note(&message!("sweep-more-mishaps", count = mishaps - MISHAPS_TOLD));
    }
    Ok(if mishaps == 0 { Exit::Well } else { Exit::Failed })
}
