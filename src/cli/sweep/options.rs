//! The options of `ticktoys sweep`.

use std::path::PathBuf;

use clap::ValueHint;

#[derive(clap::Args)]
#[command(after_help = "Example:
  ticktoys sweep race.json --ticks 500 --seeds 1..100 --set Car.speed=1,2,5 \\
      --until \"Car.x > 700\" --watch Car.y > runs.csv")]
pub(in crate::cli) struct Options {
    /// The project
    #[arg(value_hint = ValueHint::FilePath)]
    pub(super) file: PathBuf,
    /// How many ticks each run takes, at most
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) ticks: u64,
    /// A range with both ends (1..100), a list (3,5,10..12), or a count (100 is 1..100)
    #[arg(long, value_name = "SEEDS", allow_hyphen_values = true)]
    pub(super) seeds: Vec<String>,
    /// One seed; may be repeated. With no seeds at all, chance goes on as in the file
    #[arg(long, value_name = "N", conflicts_with = "seeds", allow_hyphen_values = true)]
    pub(super) seed: Vec<String>,
    /// Values for a variable or property: speed=1,2,5 or Car.x=0..100:25; may be repeated
    #[arg(long = "set", value_name = "NAME=VALUES")]
    pub(super) settings: Vec<String>,
    /// Add a column with a value at the end of the run, read as the World; may be repeated
    #[arg(long = "watch", value_name = "EXPR", allow_hyphen_values = true)]
    pub(super) watches: Vec<String>,
    /// End a run after the first tick that leaves this true
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    pub(super) until: Option<String>,
    /// Run a script once, on the first tick; may be repeated
    #[arg(long = "do", value_name = "PLAYER.SCRIPT")]
    pub(super) scripts: Vec<String>,
    /// A JSON list of keys, pointer moves and lines to run, each with its tick
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) input: Option<PathBuf>,
    /// How many runs to work on at once [default: one for each core]
    #[arg(long, short = 'j', visible_alias = "jobs", value_name = "N")]
    pub(super) threads: Option<usize>,
    /// Leave out the headings, for a part that is to follow another
    #[arg(long)]
    pub(super) no_header: bool,
}
