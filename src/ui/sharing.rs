//! The Share menu, and what is shown while a recording is made.

use egui::{ProgressBar, Rect, Ui};

use super::art::Icon;
use super::command::{Command, Share};
use super::dialogs::{Answered, buttons, heading, paragraph};
use super::popover::{Choice, choose};
use super::tokens::tokens;
use super::view::Editor;
use super::widgets::Emphasis;
use crate::base::limits;
use crate::present::tr;
use crate::simulator::Filming;

pub(super) fn menu(editor: &mut Editor<'_>, anchor: Rect) {
    let choice = |label, icon, what: Share| {
        Choice::new(label, move |editor| editor.send(Command::Share(what.clone()))).icon(icon)
    };
    let choices = vec![
        choice(tr!("share-page"), Icon::Present, Share::Page).detail(tr!("share-page-help")),
        choice(tr!("share-recording"), Icon::Play, Share::Recording),
        choice(tr!("share-picture"), Icon::Backdrop, Share::Picture),
        choice(tr!("share-scripts-svg"), Icon::Tile, Share::ScriptsAsPicture).after_line(),
        choice(tr!("share-scripts-text"), Icon::Text, Share::ScriptsAsText),
    ];
    choose(editor, anchor, choices);
}

pub(super) fn show_filming(ui: &mut Ui, filming: &Filming) -> Answered {
    heading(ui, &tr!("recording-title"));
    let words = match filming.is_ahead {
        true => tr!("recording-ahead", seconds = limits::SECONDS_RECORDED_AHEAD),
        false => tr!("recording-past", first = *filming.ticks.start(), last = *filming.ticks.end()),
    };
    paragraph(ui, &words);
    ui.add_space(6.0);
    ui.visuals_mut().extreme_bg_color = tokens(ui).hairline;
    ui.add(ProgressBar::new(filming.progress()).desired_height(12.0).fill(tokens(ui).accent));
    buttons(ui, [(tr!("cancel"), Emphasis::Outline, None)])
}
