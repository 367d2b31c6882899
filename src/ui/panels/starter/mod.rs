//! Starters: the teacher's panel, and the pupil's card.

mod card;
mod locks_page;
mod panel;
mod tests_page;
mod tiles_page;
mod verdict;

pub(crate) use card::show as show_card;
pub(crate) use panel::show as show_panel;

use egui::Rect;

use super::popover::{Choice, choose};
use super::view::Editor;
use crate::base::Message;
use crate::present::tr;
use crate::ui::command::{Command, StarterCommand};

#[derive(Default)]
pub(crate) struct StarterView {
    /// The panel stays open behind the dialogs that it opens.
    panel: Option<panel::Panel>,
    card: card::CardPage,
    /// The revision of the undo history when the tests were last run.
    checked_revision: u64,
    /// Computed once, when the tests have finished.
    hints: Option<Vec<Message>>,
}

impl StarterView {
    pub(crate) fn open_panel(&mut self) {
        self.panel = Some(panel::Panel::default());
    }

    pub(crate) fn close_panel(&mut self) {
        self.panel = None;
    }

    pub(crate) fn show_instructions(&mut self) {
        self.card = card::CardPage::Instructions;
    }

    /// `revision` is the history's, by which the card tells when the marks are out of date.
    pub(crate) fn show_marks(&mut self, revision: u64) {
        (self.card, self.hints, self.checked_revision) = (card::CardPage::Results, None, revision);
    }

    pub(crate) fn is_panel_open(&self) -> bool {
        self.panel.is_some()
    }
}

/// A pupil is asked first, so as not to get into the teacher's panel by one stray click.
pub(crate) fn open_panel(editor: &mut Editor<'_>, anchor: Rect) {
    let open = |editor: &mut Editor<'_>| editor.send(Command::Starter(StarterCommand::OpenPanel));
    if editor.session.rules().is_none() {
        return open(editor);
    }
    let cancel = Choice::new(tr!("cancel"), |_| {});
    choose(editor, anchor, vec![cancel, Choice::new(tr!("starter-unlock"), open)]);
}
