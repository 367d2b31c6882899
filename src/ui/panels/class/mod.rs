//! A class's marks, shown in place of the editor, and the bar under a pupil's work.

mod bar;
mod marks;
mod screen;
mod table;

pub(crate) use bar::ReviewBar;
pub(crate) use marks::ClassMarks;
pub(crate) use screen::show;

use crate::base::Message;
use crate::present::{say, tr};
use crate::simulator::checking::Mark;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{Tint, Tokens};
use crate::ui::kit::widgets::capitalized;

fn look_of(mark: &Mark, tokens: &Tokens) -> (Icon, Tint) {
    match mark {
        Mark::Passed => (Icon::Check, tokens.ticking),
        Mark::Failed(_) => (Icon::Close, tokens.fault),
        Mark::Runaway(_) => (Icon::Clock, tokens.paused),
    }
}

fn explain(cause: Option<&Message>) -> String {
    cause.map_or_else(|| tr!("marking-passed"), |cause| capitalized(&say(cause)))
}
