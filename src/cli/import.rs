//! `ticktoys import`: converts an Etoys project.

use std::path::PathBuf;

use clap::ValueHint;

use super::console::{Console, Exit};
use crate::base::{Message, message};
use crate::platform;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ticktoys import FollowRoad.015.pr -o road.json")]
pub(super) struct Options {
    /// An Etoys project
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// The project to write
    #[arg(short, long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    output: PathBuf,
}

/// What could not be carried over is listed in full, and is no failure.
pub(super) fn run(options: &Options, console: &mut Console<'_>) -> Result<Exit, Message> {
    let opened = platform::open_etoys(&options.file)?;
    if platform::is_same_file(&options.file, &options.output) {
        return Err(platform::in_file(&options.output, message!("etoys-would-overwrite")));
    }
    platform::save_project(&options.output, &opened.document)?;
    for cause in opened.warnings {
        console.note(&message!("cli-warning", cause = cause));
    }
    Ok(Exit::Success)
}

#[cfg(test)]
#[allow(clippy::disallowed_methods, reason = "this test makes the file")]
mod tests {
    use std::fs;

    use crate::etoys::tests::sample_file;

    #[test]
    fn it_writes_a_project_and_a_report_and_never_over_the_etoys_file() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new] = ["Race.pr", "race.json"].map(|name| folder.path().join(name));
        fs::write(&old, sample_file()).unwrap();
        let import = |from: &std::path::Path, to: &std::path::Path| {
            let (mut out, mut err) = (Vec::new(), Vec::new());
            let words = ["import".into(), from.into(), "-o".into(), to.into()];
            let status = crate::cli::run(words, super::Console::new(&mut out, &mut err));
            assert_eq!(out, b"");
            (status, String::from_utf8(err).unwrap())
        };
        assert!(matches!(import(&old, &new), (0, report) if report.contains("Smalltalk")));
        assert!(fs::read_to_string(&new).unwrap().contains("forward(speed)"));
        assert!(matches!(import(&old, &old), (2, cause) if cause.contains("another name")));
        assert!(matches!(import(&new, &old), (2, cause) if cause.contains("not an Etoys")));
        assert_eq!(fs::read(&old).unwrap(), sample_file());
    }
}
