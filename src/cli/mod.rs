//! The command line: parses the arguments, and dispatches to a command.
//!
//! - `console`: output and the exit status.
//! - `shared_options`: the options that several commands read alike.
//! - One module for each command. None imports another.

mod check;
mod completions;
mod console;
mod desktop_entry;
mod export;
mod import;
mod play;
mod run;
mod shared_options;
mod sweep;
mod test;
#[cfg(test)]
mod tests;
mod tiles;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand};

use crate::base::{Message, message, nearest_name};
use crate::platform;
pub(crate) use console::Console;
use console::Exit;

/// Put players on a stage, drag tiles into scripts, and run them tick by tick.
#[derive(Parser)]
#[command(
    name = "ticktoys",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Examples:
  ticktoys
  ticktoys car.json
  ticktoys run car.json --ticks 100 --watch Car.x
  ticktoys test homework.test.json --on class-4b
  ticktoys tiles pen

The exit status is 0 when all is well, 1 when a script faulted or a check or test failed,
and 2 when a file or an argument was refused."
)]
struct Arguments {
    /// A project, or an Etoys .pr file, to open in the window
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run a project with no display, and print its trace
    Run(run::Options),
    /// Run test files, or all those in a folder
    Test(test::Options),
    /// Convert an Etoys project, and list what could not be carried over
    Import(import::Options),
    /// Write a project as a web page, or its scripts as a picture or as text
    Export(export::Options),
    /// Put Ticktoys into the menu of a Linux desktop, and list the files written
    DesktopEntry(desktop_entry::Options),
    /// Run many seeds and settings on all cores, and print one CSV row a run
    Sweep(sweep::Options),
    /// Play a text project in the terminal
    Play(play::Options),
    /// Find broken tiles and likely mistakes without running
    Check(check::Options),
    /// Print the reference of all tiles, or of those with some words
    Tiles(tiles::Options),
    /// Print the JSON Schema of a project
    #[command(after_help = "Example:\n  ticktoys schema > ticktoys.schema.json")]
    Schema,
    /// Print a script that lets a shell complete commands and options
    Completions(completions::Options),
}

/// Sets the language of messages. Only the binary calls this: the library stays in English.
pub(crate) fn choose_language(err: &mut dyn Write) {
    let asked = platform::asked_language();
    asked.clone().unwrap_or_else(|_| platform::system_language()).set_current();
    Console::new(&mut std::io::sink(), err).warn(asked.err());
}

/// Runs a command line, given without the program's name, and returns the exit status.
pub(crate) fn run(arguments: impl IntoIterator<Item = OsString>, mut console: Console<'_>) -> u8 {
    let words: Vec<_> = ["ticktoys".into()].into_iter().chain(arguments).collect();
    let exit = match Arguments::try_parse_from(&words) {
        Ok(arguments) => {
            dispatch(arguments, &mut console).unwrap_or_else(|cause| console.refuse(&cause))
        }
        Err(usage) => match unknown_command(&words).filter(|_| usage.use_stderr()) {
            Some(cause) => console.refuse(&cause),
            None => console.usage(&usage),
        },
    };
    exit.max(console.finish()) as u8
}

/// Clap takes a word that is no command for the FILE, and then complains of what follows it.
fn unknown_command(words: &[OsString]) -> Option<Message> {
    let word = words.get(1)?.to_str().filter(|word| word.chars().all(char::is_alphabetic))?;
    let program = Arguments::command();
    let commands: Vec<_> = program.get_subcommands().map(clap::Command::get_name).collect();
    (word != "help" && !commands.contains(&word)).then(|| {
        message!("cli-unknown-command", word = word, commands = commands.join(", "))
            .suggesting(nearest_name(word, commands))
    })
}

fn dispatch(arguments: Arguments, console: &mut Console<'_>) -> Result<Exit, Message> {
    match arguments.command {
        Some(Command::Run(options)) => run::run(&options, console),
        Some(Command::Test(options)) => Ok(test::run(&options, console)),
        Some(Command::Import(options)) => import::run(&options, console),
        Some(Command::Export(options)) => export::run(&options, console),
        Some(Command::DesktopEntry(_)) => desktop_entry::run(console),
        Some(Command::Sweep(options)) => sweep::run(&options, console),
        Some(Command::Play(options)) => play::run(&options, console),
        Some(Command::Check(options)) => Ok(check::run(&options, console)),
        Some(Command::Tiles(options)) => tiles::run(&options, console),
        Some(Command::Schema) => Ok(tiles::schema(console)),
        Some(Command::Completions(options)) => {
            Ok(completions::run(&options, Command::augment_subcommands, console))
        }
        None => open_window(arguments.file).and(Ok(Exit::Success)),
    }
}

#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
use crate::ui::open_window;

#[cfg(not(all(feature = "gui", not(target_arch = "wasm32"))))]
fn open_window(_file: Option<PathBuf>) -> Result<(), Message> {
    Err(message!("cli-no-window"))
}
