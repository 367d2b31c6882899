//! The card above the scripts, with a starter's instructions and test results.

use egui::{Frame, Rect, ScrollArea, Stroke, Ui, vec2};

use super::{StarterCommand, confetti, verdict};
use crate::base::Message;
use crate::model::Starter;
use crate::present::{say, tr};
use crate::simulator::checking::{Checking, Mark};
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::paragraph;
use crate::ui::kit::tokens::{CAPTION, GUTTER, HEADING, PANEL_RADIUS, bold, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::view::Editor;

#[derive(Default)]
pub(super) struct Card {
    pub hides_instructions: bool,
    pub results: Option<Results>,
}

pub(super) struct Results {
    /// That of the undo history when the tests began.
    revision: u64,
    /// Made once, when the tests have finished.
    ending: Option<Ending>,
}

struct Ending {
    time: f64,
    hints: Vec<Message>,
}

impl Results {
    pub(super) fn at(revision: u64) -> Self {
        Self { revision, ending: None }
    }
}

/// Shows the card at the top of `room`, and returns the space below it.
pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>, room: Rect) -> Rect {
    let is_teaching = editor.session.is_teaching();
    let is_teachers = is_teaching || editor.view.starter.is_trying;
    let has_content = |it: &&Starter| is_teachers || has_instructions(it) || !it.tests.is_empty();
    let Some(starter) = editor.world().starter().filter(has_content) else { return room };
    let tokens = tokens(ui);
    let frame = Frame::new()
        .fill(tokens.panel)
        .stroke(Stroke::new(1.5, tokens.accent))
        .corner_radius(PANEL_RADIUS)
        .inner_margin(8);
    let card = frame.show(&mut widgets::region(ui, room, "starter"), |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        if is_teaching {
            teacher_row(ui, editor);
        } else if is_teachers {
            trying_row(ui, editor);
        }
        if has_instructions(starter) || !starter.tests.is_empty() {
            buttons(ui, editor, starter);
        }
        let checking =
            editor.session.checking().filter(|_| editor.view.starter.card.results.is_some());
        let area = |name, share: f32| {
            let area = ScrollArea::vertical().id_salt(name).auto_shrink([false, true]);
            area.max_height(room.height() * share)
        };
        if has_instructions(starter) && !editor.view.starter.card.hides_instructions {
            area("instructions", if checking.is_some() { 0.16 } else { 0.3 }).show(ui, |ui| {
                Frame::new()
                    .inner_margin(4)
                    .show(ui, |ui| paragraph(ui, starter.instructions.trim()))
            });
        }
        if let Some(checking) = checking {
            area("results", 0.3).show(ui, |ui| results(ui, editor, checking));
        }
    });
    room.with_min_y(card.response.rect.bottom() + GUTTER / 2.0)
}

fn has_instructions(starter: &Starter) -> bool {
    !starter.instructions.trim().is_empty()
}

fn teacher_row(ui: &mut Ui, editor: &mut Editor<'_>) {
    let (mut row, label) = (RowLayout(widgets::next_row(ui, 28.0)), tr!("starter-change"));
    let button = Button::icon_only(Icon::Tour, &label).emphasis(Emphasis::Warm);
    if button.left_in(ui, &mut row, 28.0).clicked() {
        editor.send(Command::Starter(StarterCommand::OpenPanel));
    }
    widgets::label(ui, row.0, &tr!("starter-teaching"), semibold(CAPTION), tokens(ui).paused.text);
}

fn trying_row(ui: &mut Ui, editor: &mut Editor<'_>) {
    let (mut row, label) = (RowLayout(widgets::next_row(ui, 28.0)), tr!("starter-stop-trying"));
    let button = Button::new(&label).icon(Icon::Left).emphasis(Emphasis::Warm);
    if button.left_in(ui, &mut row, 28.0).clicked() {
        editor.send(Command::Starter(StarterCommand::OpenPanel));
    }
}

fn buttons(ui: &mut Ui, editor: &mut Editor<'_>, starter: &Starter) {
    const HEIGHT: f32 = 30.0;
    let mut row = RowLayout(widgets::next_row(ui, HEIGHT));
    let card = &mut editor.view.starter.card;
    let is_open = card.results.is_some() || (has_instructions(starter) && !card.hides_instructions);
    let hide = tr!("starter-card-hide");
    if is_open && Button::icon_only(Icon::Close, &hide).right_in(ui, &mut row, HEIGHT).clicked() {
        *card = Card { hides_instructions: true, results: None };
    }
    if !starter.tests.is_empty() {
        let (label, command) = match editor.session.checking() {
            Some(it) if !it.is_over() => (tr!("starter-check-stop"), StarterCommand::StopChecking),
            _ => (tr!("starter-check"), StarterCommand::Check),
        };
        let button = Button::new(&label).icon(Icon::Flask).emphasis(Emphasis::Primary);
        if button.right_in(ui, &mut row, HEIGHT).clicked() {
            editor.commands.push(Command::Starter(command));
        }
    }
    if has_instructions(starter) {
        let (label, is_shown) = (tr!("starter-card-instructions"), !card.hides_instructions);
        let emphasis = if is_shown { Emphasis::Soft } else { Emphasis::Outline };
        let button = Button::new(&label).icon(Icon::Text).emphasis(emphasis);
        let has_room = button.size(ui, HEIGHT).x <= row.0.width();
        if button.labelled_if(has_room).left_in(ui, &mut row, HEIGHT).clicked() {
            card.hides_instructions = is_shown;
        }
    }
}

fn results(ui: &mut Ui, editor: &mut Editor<'_>, checking: &Checking) {
    let tokens = tokens(ui);
    let Checking { titles, marks, .. } = checking;
    let (world, revision) = (editor.world(), editor.session.history().revision());
    let Some(results) = &mut editor.view.starter.card.results else { return };
    if checking.is_over() && results.ending.is_none() {
        results.ending = Some(Ending { time: ui.time(), hints: checking.hints() });
    }
    let passed = marks.iter().filter(|mark| **mark == Mark::Passed).count();
    match &results.ending {
        _ if results.revision != revision => {
            widgets::banner(ui, tokens.paused, Icon::Reset, &tr!("starter-check-outdated"), 0.0);
        }
        Some(ending) if passed == titles.len() => celebrate(ui, world.pupil(), ending.time),
        Some(_) if titles.len() > 1 => {
            paragraph(ui, &tr!("starter-check-summary", passed = passed, count = titles.len()));
        }
        _ => {}
    }
    // What is left to do comes first, where it is seen without scrolling.
    let (done, to_do): (Vec<_>, Vec<_>) =
        (0..titles.len()).partition(|&index| marks.get(index) == Some(&Mark::Passed));
    for hint in results.ending.iter().flat_map(|ending| &ending.hints) {
        widgets::banner(ui, tokens.paused, Icon::Help, &say(hint), 0.0);
    }
    for index in to_do.into_iter().chain(done) {
        let title = titles[index].as_str();
        let (tint, icon, words) = match marks.get(index).map(Mark::cause) {
            None => (tokens.normal, Icon::Clock, tr!("starter-check-waiting", title = title)),
            Some(None) => (tokens.ticking, Icon::Check, tr!("starter-check-passed", title = title)),
            Some(Some(failure)) => {
                let cause = verdict::in_plain_words(world, failure);
                let words = tr!("starter-check-failed", title = title, cause = cause);
                (tokens.fault, Icon::Close, words)
            }
        };
        widgets::banner(ui, tint, icon, &words, 0.0);
        if let Some(hint) = checking.teachers_hint(index) {
            widgets::banner(ui, tokens.paused, Icon::Help, &tr!("goal-hint", hint = hint), 0.0);
        }
    }
}

fn celebrate(ui: &mut Ui, pupil: Option<&str>, since: f64) {
    let words = match pupil {
        Some(name) => tr!("starter-well-done-name", name = name),
        None => tr!("starter-well-done"),
    };
    let rect = widgets::next_row(ui, 34.0).shrink2(vec2(4.0, 0.0));
    let taken = widgets::label(ui, rect, &words, bold(HEADING), tokens(ui).ticking.text);
    confetti::show(ui, taken.center(), since);
}
