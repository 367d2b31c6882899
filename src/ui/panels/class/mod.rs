//! A class's marks, shown in place of the editor, and the bar that leads back to them.

mod bar;
mod marks;
mod screen;
mod slices;
mod table;
mod thumbnails;

pub(crate) use bar::{ReviewBar, show_under_starter};
pub(crate) use marks::ClassMarks;
pub(crate) use screen::show;
pub(crate) use slices::Slices;

use crate::base::Message;
use crate::present::{say, tr};
use crate::simulator::checking::{Mark, Task};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{Tint, Tokens};
use crate::ui::kit::widgets::capitalized;
use crate::ui::panels::starter::reworded;

fn look_of(mark: &Mark, tokens: &Tokens) -> (Icon, Tint) {
    match mark {
        Mark::Passed => (Icon::Check, tokens.ticking),
        Mark::Failed(_) => (Icon::Close, tokens.fault),
        Mark::Runaway(_) => (Icon::Clock, tokens.paused),
    }
}

fn explain(task: &Task, cause: Option<&Message>) -> String {
    let Some(cause) = cause else { return tr!("marking-passed") };
    let plain = task.start.as_ref().map(|world| reworded(world, cause));
    capitalized(&say(plain.as_ref().unwrap_or(cause)))
}
