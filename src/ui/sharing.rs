//! The Share menu.

use egui::Rect;

use super::art::Icon;
use super::command::{Command, Share};
use super::popover::{Choice, choose};
use super::view::Editor;
use crate::present::tr;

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
