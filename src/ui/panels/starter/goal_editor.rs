//! The page on which a teacher builds one goal.

use egui::{Id, Rect, ScrollArea, Ui};

use super::goal_palette::GoalPalette;
use super::{StarterCommand, change_test, condition, goal_at, verdict};
use crate::base::{Message, TypedNumber, limits, message, typed_number};
use crate::edit::ValuePath;
use crate::format::{InputSchedule, Test, TestSetting, key_named};
use crate::model::{AttachedTest, Expr, Input, When, World};
use crate::present::value_text::{duration, live_number};
use crate::present::wording::word_for;
use crate::present::{say, tr};
use crate::simulator::checking::Mark;
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, GUTTER, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::popover::{Choice, TextEntry, ask_text, choose};
use crate::ui::panels::stage::presenting::used_keys::used_keys;
use crate::ui::panels::view::Editor;

const ROW: f32 = 32.0;

pub(super) struct GoalEditor {
    /// Among the starter's tests.
    pub index: usize,
    /// As it is being typed, with any spaces at its end.
    hint: Option<String>,
    chosen_slot: Option<ValuePath>,
    palette: GoalPalette,
}

/// Within five seconds, with an empty condition.
pub(super) fn new_goal(world: &World) -> AttachedTest {
    let mut test = AttachedTest::default();
    for setting in [
        TestSetting::When(When::Within),
        TestSetting::Ticks(ticks_in(world, 5.0)),
        condition::as_setting(world, &Expr::Empty),
        TestSetting::Tries(3),
    ] {
        setting.apply_to(&mut test);
    }
    test
}

impl GoalEditor {
    pub(super) fn of(index: usize) -> Self {
        Self { index, hint: None, chosen_slot: None, palette: GoalPalette::default() }
    }

    /// `mark` is how the project fares as it is. Returns whether the editor stays open.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor<'_>,
        attached: &mut AttachedTest,
        mark: Option<&Mark>,
    ) -> bool {
        let Some((test, goal)) = goal_at(editor.world(), self.index) else { return false };
        let all = ui.max_rect();
        let (left, right) = all.split_left_right_at_x(all.left() + (all.width() * 0.36).min(290.0));
        let palette = &mut widgets::region(ui, left.with_max_x(left.right() - GUTTER), "palette");
        if let Some(tile) = self.palette.show(palette, editor) {
            condition::put(editor, self.index, self.chosen_slot.take().as_ref(), &tile);
        }
        let ui = &mut widgets::region(ui, right, "goal");
        let mut row = RowLayout(widgets::next_row(ui, ROW));
        let label = tr!("goal-done");
        let done = Button::new(&label).icon(Icon::Check).text_size(BODY).emphasis(Emphasis::Soft);
        let is_done = done.right_in(ui, &mut row, ROW).clicked();
        let (id, name) = (Id::unique("goal title"), tr!("goal-title"));
        widgets::text_field(ui, row.0, id, &mut attached.title, &name, Some(Icon::Flag));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let mut row = RowLayout(widgets::next_row(ui, ROW));
            self.when_menu(ui, editor, &mut row, goal.when);
            self.time_field(ui, editor, &mut row, test.ticks);
            condition::show(ui, editor, self.index, &mut self.chosen_slot);
            let hint = self.hint.get_or_insert_with(|| test.hint.clone().unwrap_or_default());
            let (rect, id) = (widgets::next_row(ui, ROW), Id::unique("goal hint"));
            let name = tr!("goal-hint-field");
            if widgets::text_field(ui, rect, id, hint, &name, Some(Icon::Help)).changed() {
                TestSetting::Hint(hint.clone()).apply_to(attached);
            }
            let mut row = RowLayout(widgets::next_row(ui, ROW));
            self.tries_menu(ui, editor, &mut row, test.seeds.len().max(1) as u64);
            self.input_menu(ui, editor, &mut row, &test);
            show_mark(ui, editor.world(), mark);
        });
        !is_done
    }

    fn choice(&self, label: String, setting: TestSetting) -> Choice {
        let index = self.index;
        Choice::new(label, move |editor| change_test(editor, index, setting.clone(), None))
    }

    fn when_menu(&self, ui: &Ui, editor: &mut Editor<'_>, row: &mut RowLayout, current: When) {
        if let Some(anchor) = menu_button(ui, row, &when_label(current)) {
            let choice = |&when: &When| {
                self.choice(when_label(when), TestSetting::When(when)).current(when == current)
            };
            choose(editor, anchor, When::ALL.iter().map(choice).collect());
        }
    }

    fn time_field(&self, ui: &Ui, editor: &mut Editor<'_>, row: &mut RowLayout, ticks: u64) {
        let world = editor.world();
        let (label, index) = (say(&duration(world, ticks)), self.index);
        let button = Button::new(&label).icon(Icon::Clock).emphasis(Emphasis::Outline);
        let response = button.text_size(BODY).left_in(ui, row, ROW);
        if response.clicked() {
            let seconds = ticks as f64 / world.definitions().settings.ticks_per_second;
            let entry = TextEntry::new(tr!("goal-seconds-field"), &live_number(seconds));
            ask_text(editor, response.rect, entry, move |editor, text| {
                let ticks = ticks_in(editor.world(), read_seconds(text)?);
                change_test(editor, index, TestSetting::Ticks(ticks), None);
                Ok(())
            });
        }
    }

    fn tries_menu(&self, ui: &Ui, editor: &mut Editor<'_>, row: &mut RowLayout, current: u64) {
        if let Some(anchor) = menu_button(ui, row, &tr!("goal-tries", count = current)) {
            let choice = |count: u64| {
                let choice =
                    self.choice(tr!("goal-tries", count = count), TestSetting::Tries(count));
                let detail = if count > 1 { tr!("goal-tries-help") } else { String::new() };
                choice.current(count == current).detail(detail)
            };
            choose(editor, anchor, [1, 3, 10, 30].map(choice).into());
        }
    }

    fn input_menu(&self, ui: &Ui, editor: &mut Editor<'_>, row: &mut RowLayout, test: &Test) {
        let label = match test.input.all().take(2).collect::<Vec<_>>()[..] {
            [] => tr!("goal-input-none"),
            [Input::KeyDown(key)] => key_label(key),
            _ => tr!("goal-input-recorded"),
        };
        let Some(anchor) = menu_button(ui, row, &label) else { return };
        let of_run = Command::Starter(StarterCommand::PlayRunInGoal(self.index));
        let mut choices = vec![
            self.choice(tr!("goal-input-none"), TestSetting::Input(InputSchedule::default())),
            Choice::sending(tr!("goal-input-of-run"), of_run),
        ];
        // The answer may have been taken out, and with it the tiles that name its keys.
        let mut keys = used_keys(editor.world());
        keys.extend(["left", "right", "up", "down", "space"].map(str::to_owned));
        for key in keys.iter().filter_map(|name| key_named(name).ok()) {
            let (label, mut input) = (key_label(&key), InputSchedule::default());
            input.add(editor.document().start.tick + 1, Input::KeyDown(key));
            choices.push(self.choice(label, TestSetting::Input(input)));
        }
        choose(editor, anchor, choices);
    }
}

pub(super) fn when_label(when: When) -> String {
    match when {
        When::Within => tr!("goal-within"),
        When::Always => tr!("goal-always"),
        When::AtEnd => tr!("goal-at-end"),
    }
}

fn key_label(key: &str) -> String {
    tr!("goal-input-key", key = word_for("word", key))
}

/// Returns where its menu goes, if it was clicked.
fn menu_button(ui: &Ui, row: &mut RowLayout, label: &str) -> Option<Rect> {
    let button = Button::new(label).icon(Icon::Down).text_size(BODY).emphasis(Emphasis::Outline);
    let width = button.size(ui, ROW).x.min(row.0.width());
    let response = button.at(ui, row.left([width, ROW], 6.0));
    response.clicked().then_some(response.rect)
}

fn show_mark(ui: &mut Ui, world: &World, mark: Option<&Mark>) {
    let tokens = tokens(ui);
    let (tint, icon, words) = match mark.map(Mark::cause) {
        None => (tokens.normal, Icon::Clock, tr!("goal-now-checking")),
        Some(None) => (tokens.ticking, Icon::Check, tr!("goal-now-passes")),
        Some(Some(cause)) => {
            let cause = verdict::in_plain_words(world, cause);
            (tokens.normal, Icon::Flask, tr!("goal-now-fails", cause = cause))
        }
    };
    widgets::banner(ui, tint, icon, &words, 0.0);
}

fn read_seconds(text: &str) -> Result<f64, Message> {
    let limit = limits::GOAL_SECONDS;
    match typed_number(text) {
        TypedNumber::Is(seconds) if seconds > 0.0 && seconds <= limit => Ok(seconds),
        _ => Err(message!("goal-seconds-range", limit = limit)),
    }
}

fn ticks_in(world: &World, seconds: f64) -> u64 {
    ((seconds * world.definitions().settings.ticks_per_second).round() as u64).max(1)
}
