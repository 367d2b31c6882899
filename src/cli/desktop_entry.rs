//! `ticktoys desktop-entry`: puts Ticktoys into the desktop's menu.

use super::{Console, Exit};
use crate::base::Message;
use crate::platform::launcher;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ticktoys desktop-entry")]
pub(super) struct Options;

pub(super) fn run(console: &mut Console<'_>) -> Result<Exit, Message> {
    launcher::install()?.iter().for_each(|file| console.print(&file.to_string_lossy()));
    Ok(Exit::Well)
}
