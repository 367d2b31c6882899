//! What is around the table: the title, choosing files, progress and saving the marks.

use egui::{Align2, ProgressBar, Rect, Stroke, Ui, vec2};

use super::{ClassMarks, table};
use crate::platform::browse::ClassSource;
use crate::present::csv::BYTE_ORDER_MARK;
use crate::present::tr;
use crate::ui::command::{ClassCommand, Command, Export, Purpose};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, CHIP, GUTTER, HEADING, PANEL_RADIUS, bold, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

const BUTTON_HEIGHT: f32 = 36.0;

pub(crate) fn show(ui: &mut Ui, marks: &mut ClassMarks, commands: &mut Vec<Command>) {
    let window = ui.content_rect().shrink(GUTTER);
    let ui = &mut widgets::region(ui, window, "class");
    let mut row = RowLayout(widgets::next_row(ui, 44.0));
    let back = tr!("marking-back-to-starter");
    if Button::new(&back).icon(Icon::Left).left_in(ui, &mut row, BUTTON_HEIGHT).clicked() {
        commands.push(Command::Class(ClassCommand::ShowStarter));
    }
    let title = tr!("marking-title", title = marks.title.as_str());
    widgets::label(ui, row.0.shrink2(vec2(8.0, 0.0)), &title, bold(HEADING), tokens(ui).ink);
    show_files(ui, marks, commands);
    if marks.files.count() == 0 {
        return invite(ui);
    }
    show_progress(ui, marks);
    let rest = ui.available_rect_before_wrap();
    widgets::panel(ui.painter(), rest);
    table::show(&mut widgets::region(ui, rest.shrink(8.0), "table"), marks, commands);
}

fn show_files(ui: &mut Ui, marks: &ClassMarks, commands: &mut Vec<Command>) {
    let (mut row, is_empty) =
        (RowLayout(widgets::next_row(ui, BUTTON_HEIGHT)), marks.files.pupils.is_empty());
    for (label, icon, source) in [
        (tr!("marking-choose-files"), Icon::File, ClassSource::Files),
        (tr!("marking-choose-folder"), Icon::Folder, ClassSource::Folder),
    ] {
        let emphasis = if is_empty { Emphasis::Primary } else { Emphasis::Outline };
        let button = Button::new(&label).icon(icon).emphasis(emphasis);
        if button.left_in(ui, &mut row, BUTTON_HEIGHT).clicked() {
            commands.push(Command::ChooseFile(Purpose::Class(source)));
        }
    }
    // Half a table would pass for the whole in a spreadsheet.
    let save = tr!("marking-save-csv");
    let save = Button::new(&save).icon(Icon::Save).emphasis(Emphasis::Primary);
    if !is_empty && marks.is_complete() && save.right_in(ui, &mut row, BUTTON_HEIGHT).clicked() {
        let name = tr!("marking-csv-file", title = marks.title.as_str());
        let export = Export::new(&name, ".csv", BYTE_ORDER_MARK.to_owned() + &marks.table.csv());
        commands.push(Command::ChooseFile(Purpose::Export(export)));
    }
}

fn invite(ui: &Ui) {
    let (tokens, rect) = (tokens(ui), ui.available_rect_before_wrap().shrink2(vec2(1.0, 6.0)));
    widgets::dashed_outline(ui.painter(), rect, PANEL_RADIUS, Stroke::new(1.5, tokens.field_edge));
    Icon::Folder.paint(ui.painter(), rect.center() - vec2(0.0, 50.0), 48.0, tokens.accent);
    let words = tr!("marking-invitation");
    let galley = ui.painter().layout(words.clone(), plain(BODY), tokens.ink, 440.0);
    let taken = widgets::place(ui.painter(), rect, Align2::CENTER_CENTER, galley);
    widgets::describe(ui, taken, &words);
}

fn show_progress(ui: &mut Ui, marks: &mut ClassMarks) {
    let (tokens, mut row) = (tokens(ui), RowLayout(widgets::next_row(ui, BUTTON_HEIGHT)));
    let (done, count) = (marks.table.rows.len(), marks.files.pupils.len());
    if marks.is_complete() {
        let rows = marks.table.rows.iter();
        let passed = rows.filter(|row| row.passed() == marks.table.tests.len()).count();
        let summary = tr!("marking-summary", passed = passed, count = count);
        let taken = widgets::label(ui, row.0, &summary, bold(BODY), tokens.ink);
        return show_others(ui, row.0.with_min_x(taken.right() + GUTTER), marks);
    }
    let label = if marks.is_cancelled { tr!("marking-go-on") } else { tr!("cancel") };
    if Button::new(&label).right_in(ui, &mut row, BUTTON_HEIGHT).clicked() {
        marks.is_cancelled ^= true;
        ui.request_repaint();
    }
    let words = tr!("marking-progress", done = done, count = count);
    widgets::label(ui, row.left([190.0, BUTTON_HEIGHT], GUTTER), &words, plain(BODY), tokens.ink);
    let bar = &mut widgets::region(ui, row.0.shrink2(vec2(4.0, 12.0)), "progress");
    bar.visuals_mut().extreme_bg_color = tokens.hairline;
    bar.add(ProgressBar::new(done as f32 / count as f32).desired_height(12.0).fill(tokens.accent));
}

/// A pupil who has handed in the wrong kind of file must not just be missing.
fn show_others(ui: &Ui, rect: Rect, marks: &ClassMarks) {
    const MOST_NAMED: usize = 30;
    let others = &marks.files.others;
    if !others.is_empty() {
        let names: Vec<_> = others.iter().take(MOST_NAMED).map(|it| it.to_string_lossy()).collect();
        let words = tr!("marking-others", count = others.len(), names = names.join(", "));
        let taken = widgets::text(ui.painter(), rect, &words, plain(CHIP), tokens(ui).muted);
        widgets::describe(ui, taken, &words).on_hover_text(names.join("\n"));
    }
}
