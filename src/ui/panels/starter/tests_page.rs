//! The page on which goals are made and tests are attached.

use egui::{Id, ScrollArea, Ui};

use super::goal_at;
use super::goal_editor::{GoalEditor, new_goal, when_label};
use crate::base::Job;
use crate::model::{AttachedTest, World};
use crate::platform::Stopwatch;
use crate::present::tr;
use crate::present::value_text::duration;
use crate::simulator::checking::{Checking, Mark};
use crate::syntax::{self, Scope};
use crate::ui::command::{Command, Purpose};
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::paragraph;
use crate::ui::kit::tokens::{BODY, CHIP, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::time::value_label;
use crate::ui::panels::view::Editor;

#[derive(Default)]
pub(super) struct TestsPage {
    /// The goal that is shown in place of the list.
    goal: Option<GoalEditor>,
    /// How the project fares as it is, with the revision of the history that this is for.
    checking: Option<(u64, Checking)>,
}

impl TestsPage {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor<'_>,
        tests: &mut Vec<AttachedTest>,
    ) {
        let marks = &advance(&mut self.checking, editor).marks;
        if let Some(goal) = &mut self.goal {
            let (test, mark) = (tests.get_mut(goal.index), marks.get(goal.index));
            if !test.is_some_and(|test| goal.show(ui, editor, test, mark)) {
                self.goal = None;
                ui.request_repaint();
            }
            return;
        }
        paragraph(ui, &tr!("goals-help"));
        let mut opened = adding_buttons(ui, editor, tests);
        if tests.is_empty() {
            paragraph(ui, &tr!("starter-tests-none"));
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let mut indexes = 0..;
            tests.retain_mut(|test| {
                let index = indexes.next().unwrap_or_default();
                let clicked = row(ui, editor.world(), index, test, marks.get(index));
                opened = opened.or((clicked == Some(RowButton::Change)).then_some(index));
                clicked != Some(RowButton::Remove)
            });
        });
        if let Some(index) = opened {
            self.goal = Some(GoalEditor::of(index));
            ui.request_repaint();
        }
    }

    /// Goes back to the list. Returns whether a goal was open.
    pub(super) fn close_goal(&mut self) -> bool {
        self.goal.take().is_some()
    }
}

/// Runs the tests a little further, or anew if the project has changed.
fn advance<'a>(slot: &'a mut Option<(u64, Checking)>, editor: &Editor<'_>) -> &'a Checking {
    const SECONDS_PER_FRAME: f64 = 0.03;
    let (now, stopwatch) = (editor.session.history().revision(), Stopwatch::start());
    slot.take_if(|(revision, _)| *revision != now);
    let (_, checking) = slot.get_or_insert_with(|| (now, Checking::of(&editor.document().start)));
    if checking.advance(&mut || stopwatch.seconds() > SECONDS_PER_FRAME).is_pending() {
        editor.context.request_repaint();
    }
    checking
}

/// Returns the index of a goal that has just been added.
fn adding_buttons(
    ui: &mut Ui,
    editor: &mut Editor<'_>,
    tests: &mut Vec<AttachedTest>,
) -> Option<usize> {
    let mut row = RowLayout(widgets::next_row(ui, 36.0));
    let mut is_clicked = |label: String, icon, emphasis| {
        let button = Button::new(&label).icon(icon).text_size(BODY).emphasis(emphasis);
        if button.size(ui, 34.0).x > row.0.width() {
            row = RowLayout(widgets::next_row(ui, 36.0));
        }
        button.left_in(ui, &mut row, 34.0).clicked()
    };
    let adds_goal = is_clicked(tr!("goal-add"), Icon::Flag, Emphasis::Primary);
    if is_clicked(tr!("starter-test-from-run"), Icon::Flask, Emphasis::Outline) {
        editor.send(Command::ChooseTestValues);
    }
    if is_clicked(tr!("starter-test-from-file"), Icon::Open, Emphasis::Outline) {
        editor.send(Command::ChooseFile(Purpose::AttachedTest));
    }
    adds_goal.then(|| {
        tests.push(new_goal(editor.world()));
        tests.len() - 1
    })
}

#[derive(Clone, Copy, PartialEq)]
enum RowButton {
    Change,
    Remove,
}

fn row(
    ui: &mut Ui,
    world: &World,
    index: usize,
    test: &mut AttachedTest,
    mark: Option<&Mark>,
) -> Option<RowButton> {
    let (number, summary) = (index + 1, summary(world, index));
    let mut row = RowLayout(widgets::next_row(ui, 36.0));
    let label = tr!("starter-test-remove", number = number);
    let removes = Button::icon_only(Icon::Delete, &label).right_in(ui, &mut row, 34.0).clicked();
    let (label, name) = (tr!("goal-change"), tr!("goal-change-number", number = number));
    let change = Button::new(&label).named(&name).text_size(BODY).emphasis(Emphasis::Soft);
    let changes = summary.is_some() && change.right_in(ui, &mut row, 34.0).clicked();
    let (id, name) =
        (Id::unique(("test title", number)), tr!("starter-test-title", number = number));
    let icon = if summary.is_some() { Icon::Flag } else { Icon::Flask };
    widgets::text_field(ui, row.0, id, &mut test.title, &name, Some(icon));

    let summary = summary.unwrap_or_else(|| tr!("goal-summary-exact"));
    let words = match mark {
        None => summary,
        Some(Mark::Passed) => tr!("goal-summary-passes", summary = summary),
        Some(_) => tr!("goal-summary-fails", summary = summary),
    };
    let line = widgets::next_row(ui, 18.0).shrink2(egui::vec2(10.0, 0.0));
    widgets::label(ui, line, &words, plain(CHIP), tokens(ui).muted);
    ui.add_space(4.0);
    changes.then_some(RowButton::Change).or(removes.then_some(RowButton::Remove))
}

/// A goal in one line. `None` for any other test.
fn summary(world: &World, index: usize) -> Option<String> {
    let (test, goal) = goal_at(world, index)?;
    let scope = Scope::of_player(world, world.root());
    let condition = value_label(world, &syntax::read_value_or_keep(&scope, &goal.condition));
    let (when, time) = (when_label(goal.when), duration(world, test.ticks));
    Some(tr!("goal-summary", when = when, time = time, condition = condition))
}
