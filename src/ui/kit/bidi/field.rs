//! The cursor and the selection of a field that has right-to-left text.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditOutput;
use egui::{Color32, Event, Galley, Id, Key, Pos2, Rangef, Rect, TextBuffer, TextEdit, Ui};

use super::row::VisualRow;
use crate::present::typeset::{Direction, has_right_to_left};

/// Shows the field that `make` builds for `text`.
pub(crate) fn show_field<'t>(
    ui: &mut Ui,
    id: Id,
    text: &'t mut String,
    make: impl FnOnce(&'t mut dyn TextBuffer) -> TextEdit<'t>,
) -> TextEditOutput {
    if !has_right_to_left(text) {
        return make(text).id(id).show(ui);
    }
    if ui.memory(|memory| memory.has_focus(id)) && is_cursor_in_right_to_left(ui, id, text) {
        ui.input_mut(|input| input.events.iter_mut().for_each(swap_left_and_right));
    }
    let (style, visuals) = (ui.style().clone(), ui.visuals_mut());
    visuals.selection.bg_fill = Color32::TRANSPARENT;
    visuals.text_cursor.stroke.color = Color32::TRANSPARENT;
    let mut output = make(text).id(id).show(ui);
    ui.set_style(style);

    let origin = output.galley_pos - egui::vec2(output.galley.rect.left(), 0.0);
    let rows = Rows::of(&output.galley, origin);
    if let Some(range) = pointed_range(ui, &output, &rows) {
        output.state.cursor.set_char_range(Some(range));
        output.state.clone().store(ui, id);
    }
    if let Some(range) = output.state.cursor.char_range().filter(|_| output.response.has_focus()) {
        let (painter, visuals) = (ui.painter_at(output.response.rect), ui.visuals());
        let selected = range.as_sorted_char_range();
        for rect in rows.selection(selected.start.0..selected.end.0) {
            painter.rect_filled(rect, 0.0, visuals.selection.bg_fill);
        }
        let cursor = rows.cursor(range.primary);
        painter.vline(cursor.left(), cursor.y_range(), visuals.text_cursor.stroke);
    }
    output
}

fn is_cursor_in_right_to_left(ui: &Ui, id: Id, text: &str) -> bool {
    let range = TextEdit::load_state(ui, id).and_then(|state| state.cursor.char_range());
    let before = text.chars().take(range.map_or(0, |range| range.primary.index.0));
    let paragraph = text.split('\n').nth(before.filter(|&c| c == '\n').count());
    paragraph.is_some_and(|it| Direction::of_paragraph(it) == Direction::RightToLeft)
}

fn swap_left_and_right(event: &mut Event) {
    match event {
        Event::Key { key: key @ Key::ArrowLeft, .. } => *key = Key::ArrowRight,
        Event::Key { key: key @ Key::ArrowRight, .. } => *key = Key::ArrowLeft,
        _ => {}
    }
}

/// What a press, a drag or a double click selects. egui's own answer is for the wrong order.
fn pointed_range(ui: &Ui, output: &TextEditOutput, rows: &Rows<'_>) -> Option<CCursorRange> {
    let at = rows.cursor_at(output.response.interact_pointer_pos()?);
    if output.response.double_clicked() {
        let (letters, index) = (Vec::from_iter(output.galley.text().chars()), at.index.0);
        let (before, after) = letters.split_at(index.min(letters.len()));
        let is_in_word = |letter: &&char| !letter.is_whitespace();
        let start = index - before.iter().rev().take_while(is_in_word).count();
        let end = index + after.iter().take_while(is_in_word).count();
        return Some(CCursorRange::two(CCursor::new(start), CCursor::new(end)));
    }
    let (pressed, extends) =
        ui.input(|input| (input.pointer.press_origin(), input.modifiers.shift));
    let anchor = match output.state.cursor.char_range().filter(|_| extends) {
        Some(range) => range.secondary,
        None => rows.cursor_at(pressed?),
    };
    Some(CCursorRange::two(anchor, at))
}

/// A galley on the screen.
struct Rows<'a> {
    galley: &'a Galley,
    origin: Pos2,
    visual: Vec<Option<VisualRow>>,
}

impl<'a> Rows<'a> {
    fn of(galley: &'a Galley, origin: Pos2) -> Self {
        Self { galley, origin, visual: VisualRow::all(galley, |color| color) }
    }

    fn visual(&self, row: usize) -> Option<&VisualRow> {
        self.visual.get(row)?.as_ref()
    }

    fn rect(&self, row: usize, extent: Rangef) -> Rect {
        let row = &self.galley.rows[row];
        Rect::from_x_y_ranges(extent, 0.0..=row.height())
            .translate(self.origin.to_vec2() + row.pos.to_vec2())
    }

    fn cursor(&self, cursor: CCursor) -> Rect {
        let at = self.galley.layout_from_cursor(cursor);
        match self.visual(at.row) {
            Some(row) => self.rect(at.row, Rangef::point(row.cursor_x(at.column.0))),
            None => self.galley.pos_from_cursor(cursor).translate(self.origin.to_vec2()),
        }
    }

    fn cursor_at(&self, pointer: Pos2) -> CCursor {
        let inside = (pointer - self.origin).to_pos2();
        let usual = self.galley.cursor_from_pos(self.galley.rect.clamp(inside).to_vec2());
        let at = self.galley.layout_from_cursor(usual);
        let Some(row) = self.visual(at.row) else { return usual };
        let column = row.column_at(inside.x - self.galley.rows[at.row].pos.x);
        CCursor {
            prefer_next_row: column == 0,
            ..CCursor::new(usual.index.0 - at.column.0 + column)
        }
    }

    fn selection(&self, selected: Range<usize>) -> Vec<Rect> {
        let (mut rects, mut first) = (Vec::new(), 0);
        for (index, row) in self.galley.rows.iter().enumerate() {
            let [start, end] = [selected.start, selected.end]
                .map(|at| at.saturating_sub(first).min(row.glyphs.len()));
            let x = |column| row.x_offset(egui::text::CharIndex(column));
            let extents = match self.visual(index) {
                Some(visual) => visual.extents(start..end),
                None => Vec::from_iter((start < end).then(|| Rangef::new(x(start), x(end)))),
            };
            rects.extend(extents.into_iter().map(|extent| self.rect(index, extent)));
            first += row.char_count_including_newline().0;
        }
        rects
    }
}
