//! `ticktoys play`: plays a text project in the terminal.

use std::path::PathBuf;

use clap::ValueHint;

use super::console::{Console, Exit};
use crate::base::{Message, limits, message};
use crate::engine::Recording;
use crate::model::{Input, Status, Text};
use crate::platform::{self, StdinLines};
use crate::present::narration;
use crate::present::trace::printable;
use crate::simulator::Simulator;

/// A serial line sends a start bit, eight bits and a stop bit.
const BITS_PER_CHARACTER: f64 = 10.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ticktoys play adventure.json
  ticktoys play adventure.json --seed 7 < moves.txt")]
pub(super) struct Options {
    /// The project
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Start chance afresh from this seed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How fast text appears, at 10 bits a character; 0, or a pipe, shows it at once
    #[arg(long, value_name = "N", default_value_t = 1200, allow_negative_numbers = true)]
    baud: u32,
}

pub(super) fn run(options: &Options, console: &mut Console<'_>) -> Result<Exit, Message> {
    let opened = platform::open_project(&options.file)?;
    console.warn(opened.warnings);
    let mut simulator = Simulator::new(opened.document);
    if let Some(seed) = options.seed {
        simulator.reseed(seed);
    }
    simulator.set_recording(Recording { lists: true, ..Recording::default() });
    let stdin = StdinLines::open();
    let pause = (stdin.is_interactive() && options.baud > 0)
        .then(|| BITS_PER_CHARACTER / f64::from(options.baud));
    let mut game = Game { simulator, stdin, pause, exit: Exit::Success };
    for number in 1_u64.. {
        game.take_turn(console);
        if console.is_closed() {
            break;
        }
        if number == 1 && !game.listens() {
            console.warn([message!("play-nobody-listens")]);
        }
        let at_line = |cause: Message| message!("play-at-line", line = number, cause = cause);
        match game.ask(console).map_err(at_line)? {
            Some(line) => game.simulator.send(Input::Line(line)),
            None => break,
        }
    }
    Ok(game.exit)
}

struct Game {
    simulator: Simulator,
    stdin: StdinLines,
    /// Seconds between two characters.
    pause: Option<f64>,
    exit: Exit,
}

impl Game {
    /// Runs until the project has no more to do. The clock stands still while the user types, so
    /// the same lines always give the same game.
    fn take_turn(&mut self, console: &mut Console<'_>) {
        let mut pause = self.pause;
        for _ in 0..limits::TICKS_PER_TURN {
            if !self.simulator.has_work() || console.is_closed() {
                break;
            }
            let report = self.simulator.tick();
            for line in report.log.items.iter().flat_map(|printed| printed.text.split('\n')) {
                self.print(line, &mut pause, console);
            }
            if let count @ 1.. = report.log.omitted {
                console.note(&message!("story-omitted", count = count, kind = "log"));
            }
            if !report.is_well() {
                self.exit = Exit::Failed;
            }
            for problem in narration::faults_and_failures(&report) {
                console.note(&problem);
            }
        }
        if let Some((_, question)) = self.simulator.world().first_question() {
            for line in question.clone().lines() {
                self.print(line, &mut pause, console);
            }
        }
        console.flush();
    }

    /// Whether anything would come of a typed line.
    fn listens(&self) -> bool {
        let world = self.simulator.world();
        world.has_rests() || !world.scripts_with(Status::Answered).is_empty()
    }

    /// Prints a character at a time, until Enter is pressed.
    fn print(&mut self, line: &str, pause: &mut Option<f64>, console: &mut Console<'_>) {
        let line = format!("{}\n", printable(line));
        let mut rest = line.chars();
        while let Some(seconds) = *pause
            && let Some(character) = rest.next()
        {
            console.write(|out| write!(out, "{character}"));
            console.flush();
            pause.take_if(|_| self.stdin.interrupts_within(seconds));
        }
        console.write(|out| out.write_all(rest.as_str().as_bytes()));
    }

    /// Prompts for a line. `None` at the end of the input.
    fn ask(&mut self, console: &mut Console<'_>) -> Result<Option<Text>, Message> {
        let is_interactive = self.stdin.is_interactive();
        if is_interactive {
            console.write(|out| write!(out, "\n> "));
            console.flush();
        }
        let line = self.stdin.next_line()?;
        if is_interactive && line.is_none() {
            console.print("");
        }
        line.map(|line| Text::new(line).map_err(|too_long| too_long.cause.clone())).transpose()
    }
}
