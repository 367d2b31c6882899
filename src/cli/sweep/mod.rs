//! `ticktoys sweep`: runs many seeds and settings, and prints one CSV row a run.

mod options;
mod plan;
mod ranges;
mod setting;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::base::{Message, message};
use crate::cli::console::{Console, Exit};
use crate::platform::{self, Progress};
pub(super) use options::Options;
use plan::Plan;

pub(super) fn run(options: &Options, console: &mut Console<'_>) -> Result<Exit, Message> {
    /// Further problems are only counted.
    const MAX_PROBLEMS_SHOWN: u64 = 20;
    let plan = Plan::new(options, console)?;
    if !options.no_header {
        console.begin_csv();
        console.write(|out| out.write_all(plan.heading().as_bytes()));
        console.flush();
    }
    let mut progress = Progress::new(plan.runs, true);
    let (mut done, mut problems, mut warned_of) = (0, 0, BTreeSet::new());
    let work = |index, is_cancelled: &dyn Fn() -> bool| plan.run(index, is_cancelled);
    platform::run_in_order(plan.runs, options.threads.unwrap_or(0), work, |outcome| {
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
        problems += u64::from(outcome.problem.is_some());
        if let Some(problem) = outcome.problem.filter(|_| problems <= MAX_PROBLEMS_SHOWN) {
            progress.clear();
            console.note(&problem);
        }
        done += 1;
        progress.set_position(done);
        ControlFlow::Continue(())
    });
    progress.clear();
    if problems > MAX_PROBLEMS_SHOWN {
        console.note(&message!("sweep-more-mishaps", count = problems - MAX_PROBLEMS_SHOWN));
    }
    Ok(if problems == 0 { Exit::Success } else { Exit::Failed })
}
