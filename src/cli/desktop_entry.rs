//! `ticktoys desktop-entry`: puts Ticktoys into the desktop's menu.

use super::console::{Console, Exit};
use crate::base::Message;
use crate::platform::launcher;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ticktoys desktop-entry")]
pub(super) struct Options;

pub(super) fn run(console: &mut Console<'_>) -> Result<Exit, Message> {
    for file in launcher::install()? {
        console.print(&file.to_string_lossy());
    }
    Ok(Exit::Success)
}
