//! Starters: the teacher's panel, and the pupil's card.

mod card;
pub(crate) mod condition;
mod confetti;
mod first_player;
mod goal_editor;
mod goal_palette;
mod locks_page;
mod panel;
mod tests_page;
mod tiles_page;
mod verdict;

pub(crate) use card::show as show_card;
pub(crate) use first_player::first_player;
pub(crate) use locks_page::lock_choice;
pub(crate) use panel::show as show_panel;
pub(crate) use verdict::reworded;

use egui::Rect;

use super::popover::{Choice, choose};
use super::view::Editor;
use crate::edit::{GestureId, starter};
use crate::format::{self, Goal, Test, TestSetting};
use crate::keys;
use crate::model::World;
use crate::present::tr;
use crate::ui::command::{Command, StarterCommand};

#[derive(Default)]
pub(crate) struct StarterView {
    /// The panel stays open behind the dialogs that it opens.
    panel: Option<panel::Panel>,
    card: card::Card,
    /// The teacher is trying it as a pupil.
    is_trying: bool,
}

impl StarterView {
    pub(crate) fn open_panel(&mut self) {
        self.panel = Some(panel::Panel::default());
        self.is_trying = false;
    }

    pub(crate) fn try_as_pupil(&mut self) {
        *self = Self { is_trying: true, ..Self::default() };
    }

    pub(crate) fn close_panel(&mut self) {
        self.panel = None;
    }

    pub(crate) fn show_instructions(&mut self) {
        self.card = card::Card::default();
    }

    /// `revision` is the history's, by which the card tells when the marks are out of date.
    pub(crate) fn show_marks(&mut self, revision: u64) {
        self.card.results = Some(card::Results::at(revision));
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

/// The starter's test with that index, if it has a goal and can be read.
fn goal_at(world: &World, index: usize) -> Option<(Test, Goal)> {
    let attached = world.starter()?.tests.get(index)?;
    // An exact run may be too long to read on every frame.
    keys::test::GOAL.find_in(&attached.stored)?;
    let mut test = format::read_stored_test(attached).ok()?;
    test.goal.take().map(|goal| (test, goal))
}

fn change_test(editor: &mut Editor<'_>, index: usize, setting: TestSetting, id: Option<GestureId>) {
    let mut changed = editor.world().starter().cloned().unwrap_or_default();
    if let Some(test) = changed.tests.get_mut(index) {
        setting.apply_to(test);
        editor.perform(starter::set(editor.world(), Some(changed)).part_of(id));
    }
}
