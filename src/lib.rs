//! Ticktoys: players on a stage, and scripts that run tick by tick.
//!
//! A [`Project`] or a [`TestFile`] runs here exactly as it does in the window and on the command
//! line. Turn off the default feature `gui` to build the library without the window.
//!
//! ```
//! use ticktoys::{Project, Value};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("car.json");
//! let mut project = Project::from_json(
//!     r#"{ "ticktoys": 1, "players": [
//!         { "name": "World" },
//!         { "name": "Car", "heading": 90, "scripts": [
//!             { "name": "drive", "status": "ticking", "tiles": ["forward(5)", "print(x)"] } ] } ] }"#,
//! )?;
//!
//! let tick = project.tick();
//! assert!(tick.ran().eq(["Car.drive"]));
//! assert_eq!(tick.to_json(), r#"{"tick": 1, "ran": ["Car.drive"], "log": ["5"]}"#);
//!
//! // A saved project goes on exactly where it was.
//! project.save(&path)?;
//! let mut project = Project::open(&path)?;
//! project.run_line("Car.x += 100");
//! assert_eq!(project.tick().number(), 2);
//! assert_eq!(project.evaluate("Car.x")?, Value::Number(110.0));
//! # Ok(())
//! # }
//! ```
#![cfg_attr(
    any(not(feature = "gui"), target_arch = "wasm32"),
    allow(
        dead_code,
        unused_imports,
        reason = "some code serves only the desktop's window or disk"
    )
)]

mod api;
mod audio;
mod base;
#[cfg(feature = "benchmarks")]
mod benchmarks;
mod cli;
mod edit;
mod engine;
mod etoys;
mod format;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
mod keys;
mod model;
mod platform;
mod present;
mod scene;
mod simulator;
mod syntax;
mod tiles;
#[cfg(feature = "gui")]
mod ui;

pub use api::{Error, ErrorKind, Fault, Project, TestFile, TestOutcome, Tick, Value};

/// The whole program. It is here only so that the binary can be thin.
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    cli::choose_language(&mut std::io::stderr());
    present::typeset::install_fallback(platform::fallback_fonts);
    let arguments = std::env::args_os().skip(1);
    let (mut out, mut err) = (std::io::stdout(), std::io::stderr());
    cli::run(arguments, cli::Console::standard(&mut out, &mut err)).into()
}

#[cfg(feature = "benchmarks")]
#[doc(hidden)]
pub use benchmarks::run as benchmark;

#[cfg(test)]
mod tests;
