//! Every benchmark, or those whose names begin with the first argument.
#![allow(clippy::disallowed_types, reason = "a benchmark reads the clock")]

use std::process::Command;
use std::time::Instant;

fn main() -> std::io::Result<()> {
    let wanted = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    ticktoys::benchmark(&wanted, &mut |line| println!("{line}"));
    if "start-up".starts_with(&wanted) { start_up() } else { Ok(()) }
}

fn start_up() -> std::io::Result<()> {
    let time = |_| {
        let (start, mut program) = (Instant::now(), Command::new(env!("CARGO_BIN_EXE_ticktoys")));
        let output = program.args(["run", "projects/drive-a-car.json", "--ticks", "1"]).output()?;
        assert!(output.status.success());
        Ok(start.elapsed())
    };
    let mut times = (0..21).map(time).collect::<std::io::Result<Vec<_>>>()?;
    times.sort();
    println!("\n## start-up\nopening Drive a car and running a tick takes {:.1?}", times[10]);
    Ok(())
}
