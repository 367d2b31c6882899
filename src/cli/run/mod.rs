//! `ticktoys run`: runs a project with no display.

mod pictures;
mod trace_format;

use std::path::PathBuf;

use clap::ValueHint;

use crate::base::{Message, message};
use crate::cli::console::{Console, Exit};
use crate::cli::shared_options::{bad_option, queue_scripts, read_input, read_watches};
use crate::engine::{Recording, Report};
use crate::platform::{self, Progress, Stopwatch};
use crate::present::narration;
use crate::present::trace::TickTrace;
use crate::simulator::Simulator;
use crate::simulator::verify::coming_ticks;
use pictures::Camera;
use trace_format::TraceFormat;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ticktoys run car.json --ticks 2 --trace
  ticktoys run car.json --ticks 100 --watch Car.x --format csv > x.csv
  ticktoys run car.json --ticks 1 --do Car.square --png square.png
  ticktoys run game.json --ticks 300 --input keys.json --last --save later.json")]
pub(super) struct Options {
    /// The project
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// How many more ticks to run
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: u64,
    /// Run a script once, on the first tick; may be repeated
    #[arg(long = "do", value_name = "PLAYER.SCRIPT")]
    scripts: Vec<String>,
    /// Show a value after each tick, read as the World; may be repeated
    #[arg(long = "watch", value_name = "EXPR", allow_hyphen_values = true)]
    watches: Vec<String>,
    /// A JSON list of keys, pointer moves and lines to run, each with its tick
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    input: Option<PathBuf>,
    /// Start chance afresh from this seed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How to print the trace
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TraceFormat,
    /// Add every tile that runs, with its call depth and what it changed
    #[arg(long)]
    trace: bool,
    /// Print the last tick alone; with --ticks 0, the state as loaded
    #[arg(long)]
    last: bool,
    /// Save the project as it is after the last tick
    #[arg(long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
    #[command(flatten)]
    pictures: pictures::Options,
    /// Report the work done and the time taken, on standard error
    #[arg(long)]
    stats: bool,
}

pub(super) fn run(options: &Options, console: &mut Console<'_>) -> Result<Exit, Message> {
    let mut run = Run::prepare(options, console)?;
    let ticks = coming_ticks(run.simulator.world(), options.ticks)?;
    let input = read_input(options.input.as_deref(), &ticks, console)?;
    let mut camera = Camera::new(&options.pictures, &mut run.simulator)?;
    options.format.print_heading(&run.watches, console);
    if options.last && ticks.is_empty() {
        run.print(Report { tick: *ticks.end(), ..Report::default() }, console);
    }
    for tick in ticks.clone() {
        // Once the output is closed, the remaining ticks matter only to a file that is to be saved.
        if console.is_closed() && options.save.is_none() && camera.is_none() {
            break;
        }
        for event in input.at(tick) {
            run.simulator.send(event);
        }
        run.tick(!options.last || tick == *ticks.end(), console);
        if let Some(camera) = &mut camera {
            camera.after_tick(&mut run.simulator, tick == *ticks.end())?;
        }
        run.progress.set_position(run.ticks);
    }
    run.progress.clear();
    if options.stats {
        console.note(&run.stats());
    }
    let saved = options
        .save
        .as_ref()
        .map_or(Ok(()), |path| platform::save_project(path, run.simulator.document()));
    camera.map_or(Ok(()), |camera| camera.finish(&mut run.simulator)).and(saved).and(Ok(run.exit))
}

struct Run<'a> {
    options: &'a Options,
    simulator: Simulator,
    watches: Vec<String>,
    /// For each watch, whether its one warning has been printed.
    has_warned: Vec<bool>,
    exit: Exit,
    ticks: u64,
    runs: u64,
    steps: u64,
    stopwatch: Stopwatch,
    progress: Progress,
    /// In seconds on `stopwatch`.
    flushed_at: f64,
}

impl<'a> Run<'a> {
    fn prepare(options: &'a Options, console: &mut Console<'_>) -> Result<Self, Message> {
        let opened = platform::open_project(&options.file)?;
        console.warn(opened.warnings);
        let mut document = opened.document;
        queue_scripts(&mut document.present, &options.scripts)?;
        let watches = read_watches(&document.present, &options.watches)?;
        if options.format == TraceFormat::Csv && (watches.is_empty() || options.trace) {
            console.warn([message!("cli-csv-shows-watches")]);
        }
        let mut simulator = Simulator::new(document);
        if options.save.is_some() {
            simulator.keep_plots();
        }
        if let Some(seed) = options.seed {
            simulator.reseed(seed);
        }
        Ok(Self {
            options,
            simulator,
            has_warned: vec![false; watches.len()],
            watches,
            exit: Exit::Success,
            ticks: 0,
            runs: 0,
            steps: 0,
            stopwatch: Stopwatch::start(),
            progress: Progress::new(options.ticks, !options.last),
            flushed_at: 0.0,
        })
    }

    fn tick(&mut self, is_shown: bool, console: &mut Console<'_>) {
        let Options { format, trace, .. } = *self.options;
        let recording = if is_shown { format.recording(trace) } else { Recording::default() };
        self.simulator.set_recording(recording);
        let report = self.simulator.tick();
        self.ticks += 1;
        self.runs += report.runs;
        self.steps += report.steps;
        if !report.is_well() {
            self.exit = Exit::Failed;
            self.progress.clear();
            // Whatever sets the exit status must be seen somewhere.
            if !is_shown || format == TraceFormat::Csv {
                for problem in narration::faults_and_failures(&report) {
                    console.note(&problem);
                }
            }
        }
        if is_shown {
            if self.options.last {
                self.progress.clear();
            }
            self.print(report, console);
        }
    }

    fn print(&mut self, report: Report, console: &mut Console<'_>) {
        /// A slow run shows its progress, and a quick one is not slowed by writing.
        const SECONDS_BETWEEN_FLUSHES: f64 = 0.1;

        let mut values = Vec::with_capacity(self.watches.len());
        for (text, has_warned) in self.watches.iter().zip(&mut self.has_warned) {
            let value = self.simulator.watch(text);
            if let Err(cause) = &value
                && !std::mem::replace(has_warned, true)
            {
                let cause = message!("at-tick", tick = report.tick, cause = cause.clone());
                console.warn([bad_option("--watch", text, cause)]);
            }
            values.push((text.clone(), value));
        }
        self.options.format.print(&TickTrace { report, values }, console);
        if self.stopwatch.seconds() > self.flushed_at + SECONDS_BETWEEN_FLUSHES {
            console.flush();
            self.flushed_at = self.stopwatch.seconds();
        }
    }

    fn stats(&self) -> Message {
        let seconds = self.stopwatch.seconds();
        message!(
            "cli-stats",
            ticks = self.ticks,
            runs = self.runs,
            steps = self.steps,
            players = self.simulator.world().on_stage().count(),
            seconds = format!("{seconds:.3}"),
            rate = format!("{:.1}", self.ticks as f64 / seconds.max(1e-9)),
        )
    }
}
