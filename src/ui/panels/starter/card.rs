//! The card above the scripts, with a starter's instructions and test results.

use egui::{Frame, Rect, ScrollArea, Stroke, Ui};

use super::{StarterCommand, verdict};
use crate::model::Starter;
use crate::present::{say, tr};
use crate::simulator::checking::{Checking, Mark};
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::paragraph;
use crate::ui::kit::tokens::{CAPTION, GUTTER, PANEL_RADIUS, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::view::Editor;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum CardPage {
    #[default]
    Instructions,
    Results,
    Nothing,
}

/// Shows the card at the top of `room`, and returns the space below it.
pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>, room: Rect) -> Rect {
    let is_teaching = editor.session.is_teaching();
    let has_content = |it: &&Starter| is_teaching || has_instructions(it) || !it.tests.is_empty();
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
        }
        if has_instructions(starter) || !starter.tests.is_empty() {
            buttons(ui, editor, starter);
        }
        let page = editor.view.starter.card;
        let area = ScrollArea::vertical().id_salt(page).max_height(room.height() * 0.3);
        let area = area.auto_shrink([false, true]);
        match (page, editor.session.checking()) {
            (CardPage::Instructions, _) if has_instructions(starter) => {
                area.show(ui, |ui| {
                    Frame::new()
                        .inner_margin(4)
                        .show(ui, |ui| paragraph(ui, starter.instructions.trim()))
                });
            }
            (CardPage::Results, Some(checking)) => {
                _ = area.show(ui, |ui| results(ui, editor, checking))
            }
            _ => {}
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

fn buttons(ui: &mut Ui, editor: &mut Editor<'_>, starter: &Starter) {
    const HEIGHT: f32 = 30.0;
    let mut row = RowLayout(widgets::next_row(ui, HEIGHT));
    let page = &mut editor.view.starter.card;
    let is_open = match *page {
        CardPage::Instructions => has_instructions(starter),
        other => other == CardPage::Results,
    };
    let hide = tr!("starter-card-hide");
    if is_open && Button::icon_only(Icon::Close, &hide).right_in(ui, &mut row, HEIGHT).clicked() {
        *page = CardPage::Nothing;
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
        let (label, is_shown) = (tr!("starter-card-instructions"), *page == CardPage::Instructions);
        let emphasis = if is_shown { Emphasis::Soft } else { Emphasis::Outline };
        let button = Button::new(&label).icon(Icon::Text).emphasis(emphasis);
        let has_room = button.size(ui, HEIGHT).x <= row.0.width();
        if button.labelled_if(has_room).left_in(ui, &mut row, HEIGHT).clicked() {
            *page = if is_shown { CardPage::Nothing } else { CardPage::Instructions };
        }
    }
}

fn results(ui: &mut Ui, editor: &mut Editor<'_>, checking: &Checking) {
    let tokens = tokens(ui);
    let Checking { titles, marks, .. } = checking;
    if editor.view.starter.checked_revision != editor.session.history().revision() {
        widgets::banner(ui, tokens.paused, Icon::Reset, &tr!("starter-check-outdated"), 0.0);
    } else if checking.is_over() && titles.len() > 1 {
        let passed = marks.iter().filter(|mark| **mark == Mark::Passed).count();
        paragraph(ui, &tr!("starter-check-summary", passed = passed, count = titles.len()));
    }
    if checking.is_over() {
        // Hints go above the results, where they are seen without scrolling.
        for hint in editor.view.starter.hints.get_or_insert_with(|| checking.hints()) {
            widgets::banner(ui, tokens.paused, Icon::Help, &say(hint), 0.0);
        }
    }
    for (index, title) in titles.iter().map(String::as_str).enumerate() {
        let (tint, icon, words) = match marks.get(index).map(Mark::cause) {
            None => (tokens.normal, Icon::Clock, tr!("starter-check-waiting", title = title)),
            Some(None) => (tokens.ticking, Icon::Check, tr!("starter-check-passed", title = title)),
            Some(Some(failure)) => {
                let cause = verdict::in_plain_words(editor.world(), failure);
                (
                    tokens.fault,
                    Icon::Close,
                    tr!("starter-check-failed", title = title, cause = cause),
                )
            }
        };
        widgets::banner(ui, tint, icon, &words, 0.0);
    }
}
