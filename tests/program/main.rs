//! Runs the built program as a person or another tool would. One binary, since each costs a link.
#![cfg(test)]
#![allow(clippy::disallowed_methods, reason = "these tests work with real files")]

mod cases;
mod check;
mod class;
mod export;
mod format_1;
#[cfg(target_os = "linux")]
mod installing;
mod killing;
mod languages;
mod limits;
mod pictures;
mod play;
mod reference;
mod run;
mod starters;
mod sweep;
mod test;
mod trace;

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

/// A temporary folder in which to run the program.
struct Folder(TempDir);

/// The exit status, standard output and standard error of one run.
struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Holds `p.json`, whose World has these scripts and a variable `n`.
    fn with_scripts(scripts: Value) -> Self {
        Self::new().with("p.json", project(scripts))
    }

    fn with(self, name: &str, contents: impl ToString) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents.to_string()).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// The arguments are separated by spaces; `␣` stands for a space within one.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ticktoys"));
        command.env("TICKTOYS_LANGUAGE", "en");
        command.current_dir(&self.0).args(arguments.split(' ').map(|it| it.replace('␣', " ")));
        command
    }

    fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }
}

impl Outcome {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "\n{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn prints(self, part: &str) -> Self {
        assert!(self.out.contains(part), "no “{part}” in\n{}", self.out);
        self
    }

    #[track_caller]
    fn prints_error(self, part: &str) -> Self {
        assert!(self.err.contains(part), "no “{part}” in\n{}", self.err);
        self
    }

    /// The JSON trace.
    fn rows(&self) -> Vec<Value> {
        self.out.lines().map(|line| line.parse().unwrap()).collect()
    }
}

fn project(scripts: Value) -> Value {
    json!({"ticktoys": 1, "players": [{"name": "World", "variables": {"n": 0}, "scripts": scripts}]})
}

/// A list of one ticking script, `s`.
fn ticking(tiles: &str) -> Value {
    json!([{"name": "s", "status": "ticking", "tiles": tiles}])
}
