//! The table of pupils by tests. Only the rows in sight are drawn.

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Rect, Response, ScrollArea, Sense, Ui, vec2};

use super::{ClassMarks, explain, look_of};
use crate::base::excerpt;
use crate::present::tr;
use crate::simulator::class::Row;
use crate::ui::command::{Command, Destination};
use crate::ui::kit::art::Icon;
use crate::ui::kit::bitmaps;
use crate::ui::kit::tokens::{BODY, CAPTION, CHIP, FIELD_RADIUS, Tint, bold, plain, tokens};
use crate::ui::kit::widgets::{self, RowLayout};

const ROW_HEIGHT: f32 = 66.0;
const HEADING_HEIGHT: f32 = 54.0;
const GAP: f32 = 6.0;
const SCROLL_BAR: f32 = 14.0;
const NARROWEST_CELL: f32 = 150.0;

#[derive(Clone, Copy)]
struct Widths {
    pupil: f32,
    cell: f32,
}

pub(super) fn show(ui: &mut Ui, marks: &mut ClassMarks, commands: &mut Vec<Command>) {
    let (room, tests) = (ui.available_width() - SCROLL_BAR, marks.table.tests.len() as f32);
    let pupil = (room * 0.27).clamp(220.0, 380.0);
    let widths = Widths { pupil, cell: ((room - pupil) / tests - GAP).floor().max(NARROWEST_CELL) };
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::horizontal().id_salt("columns").auto_shrink(false).show(ui, |ui| {
        ui.set_width(pupil + tests * (widths.cell + GAP) + SCROLL_BAR);
        show_headings(ui, marks, widths);
        let rows = ScrollArea::vertical().id_salt("rows").auto_shrink(false);
        rows.show_rows(ui, ROW_HEIGHT, marks.table.rows.len(), |ui, visible| {
            marks.thumbnails.rows_in_sight = visible.clone();
            if marks.thumbnails.first_missing().is_some() {
                ui.request_repaint();
            }
            for row in visible {
                let rect = widgets::next_row(ui, ROW_HEIGHT).shrink2(vec2(0.0, GAP / 2.0));
                let clicked = show_row(ui, rect, marks, row, widths);
                commands
                    .extend(clicked.map(|test| Command::Leave(Destination::Pupil { row, test })));
            }
        });
    });
}

fn show_headings(ui: &mut Ui, marks: &ClassMarks, widths: Widths) {
    let (tokens, mut row) = (tokens(ui), RowLayout(widgets::next_row(ui, HEADING_HEIGHT)));
    let first = row.left([widths.pupil, HEADING_HEIGHT], GAP).shrink(4.0);
    widgets::label(ui, first, &tr!("marking-hint"), plain(CAPTION), tokens.muted);
    for (test, title) in marks.table.tests.iter().enumerate() {
        let rect = row.left([widths.cell, HEADING_HEIGHT], GAP).shrink2(vec2(8.0, 2.0));
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.68);
        paint_wrapped(ui, upper, title, bold(CHIP), tokens.ink);
        widgets::describe(ui, upper, title).on_hover_text(excerpt(title));
        let (passed, count) = (marks.table.passes_of(test), marks.table.rows.len());
        let words = tr!("marking-passes", passed = passed, count = count);
        widgets::label(ui, lower, &words, plain(CAPTION), tokens.muted);
    }
}

/// Returns the test at which the pupil's work is to be opened, if the row was clicked.
fn show_row(
    ui: &Ui,
    rect: Rect,
    marks: &ClassMarks,
    index: usize,
    widths: Widths,
) -> Option<usize> {
    let (row, mut cells) = (&marks.table.rows[index], RowLayout(rect));
    let name = row.pupil().unwrap_or(&row.file);
    let control = |rect, column: usize, words: &str| {
        widgets::named_control(ui, rect, ui.scope_id().with((index, column)), words, Sense::click())
    };
    let first = cells.left([widths.pupil, rect.height()], GAP);
    let sheet = match &row.sheet {
        Ok(sheet) => sheet,
        Err(cause) => {
            paint_pupil(ui, first, marks, index);
            widgets::describe(ui, first, name).on_hover_text(name);
            let width = marks.table.tests.len() as f32 * (widths.cell + GAP) - GAP;
            let (rest, words) =
                (cells.left([width, rect.height()], 0.0), explain(&marks.task, Some(cause)));
            let response = widgets::describe(ui, rest, &words);
            paint_cell(ui, response, (Icon::Warning, tokens(ui).normal), &words);
            return None;
        }
    };
    let response = control(first, 0, &tr!("marking-open", pupil = name)).on_hover_text(&row.file);
    ui.painter().rect_filled(first, FIELD_RADIUS, widgets::hover_fill(tokens(ui).panel, &response));
    paint_pupil(ui, first, marks, index);
    let first_failed = || sheet.marks.iter().position(|mark| mark.cause().is_some()).unwrap_or(0);
    let mut clicked = response.clicked().then(first_failed);
    for (test, (mark, title)) in sheet.marks.iter().zip(&marks.table.tests).enumerate() {
        let words = explain(&marks.task, mark.cause());
        let sentence = tr!("marking-cell", pupil = name, test = title.as_str(), result = &*words);
        let response = control(cells.left([widths.cell, rect.height()], GAP), test + 1, &sentence);
        clicked = clicked.or(response.clicked().then_some(test));
        paint_cell(ui, response, look_of(mark, tokens(ui)), &words);
    }
    clicked
}

fn paint_pupil(ui: &Ui, rect: Rect, marks: &ClassMarks, index: usize) {
    let (tokens, painter, mut row) = (tokens(ui), ui.painter(), RowLayout(rect));
    let frame = row.left([80.0, rect.height()], 10.0);
    painter.rect_filled(frame, 4.0, tokens.hairline);
    if let Some(texture) = marks.thumbnails.of_row(index) {
        bitmaps::paint_fitted(painter, frame.shrink(1.0), texture);
    }
    let pupil @ Row { file, .. } = &marks.table.rows[index];
    match pupil.pupil() {
        Some(name) => {
            let (upper, lower) = row.0.shrink2(vec2(0.0, 10.0)).split_top_bottom_at_fraction(0.55);
            widgets::text(painter, upper, name, bold(BODY), tokens.ink);
            widgets::text(painter, lower, file, plain(CAPTION), tokens.muted);
        }
        None => paint_wrapped(ui, row.0, file, bold(CHIP), tokens.ink),
    }
}

fn paint_cell(ui: &Ui, response: Response, (icon, tint): (Icon, Tint), words: &str) {
    ui.painter().rect_filled(
        response.rect,
        FIELD_RADIUS,
        widgets::hover_fill(tint.fill, &response),
    );
    let mut row = RowLayout(response.rect.shrink2(vec2(8.0, 2.0)));
    icon.paint(ui.painter(), row.left([18.0, 18.0], 6.0).center(), 18.0, tint.text);
    paint_wrapped(ui, row.0, words, plain(CHIP), tint.text);
    response.on_hover_text(words);
}

/// As many lines as fit, cut short with an ellipsis.
pub(super) fn paint_wrapped(ui: &Ui, rect: Rect, words: &str, font: FontId, color: Color32) {
    let rows = (rect.height() / (font.size * 1.25)) as usize;
    let mut job = LayoutJob::simple(excerpt(words).to_owned(), font, color, rect.width());
    job.wrap.max_rows = rows.max(1);
    widgets::place(ui.painter(), rect, Align2::LEFT_CENTER, ui.painter().layout_job(job));
}
