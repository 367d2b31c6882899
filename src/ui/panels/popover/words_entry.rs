//! A field of several lines that stands in for words on the stage, and looks like them.

use egui::{
    Align, Align2, Color32, Event, Frame, Key, Rect, ScrollArea, Stroke, TextEdit, Ui, Vec2, vec2,
};

use super::{Flow, Placement, PopoverState, hold_focus};
use crate::base::Message;
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{FIELD_RADIUS, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis};
use crate::ui::panels::view::Editor;

/// Its text is committed by Done, by Escape, or by a click outside it.
pub(crate) struct WordsEntry {
    pub text: String,
    pub font_size: f32,
    pub ink: Color32,
    pub paper: Color32,
    /// Where the lines lie in the field.
    pub alignment: Align2,
    /// The side of the field, or its middle, that stays still as it grows wider.
    pub fixed_side: Align,
    /// Whether Enter commits the text. Shift and Enter then start a new line.
    pub ends_at_enter: bool,
    /// The size of the field that holds a text.
    pub size_for: Box<dyn Fn(&str) -> Vec2>,
}

/// Opens the field over `anchor`, with all of its text selected. `commit` is called if that changes.
pub(crate) fn type_in_place(
    editor: &mut Editor<'_>,
    anchor: Rect,
    mut entry: WordsEntry,
    commit: impl Fn(&mut Editor<'_>, &str) -> Result<(), Message> + 'static,
) {
    let placement = Placement::Instead(Align2([entry.fixed_side, Align::Min]));
    let (original, mut has_cursor) = (entry.text.clone(), false);
    let body = move |ui: &mut Ui, editor: &mut Editor<'_>, state| {
        let id = ui.scope_id().with("words");
        hold_focus(ui, id);
        // A field loses its selection while it has no focus, and a sizing pass gives it none.
        if !std::mem::replace(&mut has_cursor, !ui.is_sizing_pass()) {
            widgets::select_in_field(ui, id, &entry.text, true);
        }
        let is_entered = entry.ends_at_enter && take_plain_enter(ui);
        entry.field(ui, id);
        if !(done_button(ui) || is_entered || state == PopoverState::Dismissed) {
            editor.view.stage.hide_halo();
            return Flow::Stay;
        }
        match (entry.text != original).then(|| commit(editor, &entry.text)) {
            Some(Err(cause)) => editor.refuse(&cause),
            _ => editor.view.stage.show_halo(),
        }
        Flow::Close
    };
    editor.open(anchor, placement, Box::new(body));
}

impl WordsEntry {
    fn field(&mut self, ui: &mut Ui, id: egui::Id) {
        const ROOM_FOR_DONE: f32 = 64.0;
        let most = ui.ctx().content_rect().size() - vec2(16.0, ROOM_FOR_DONE);
        let size = (self.size_for)(&self.text).max(vec2(96.0, 0.0)).min(most);
        ui.set_width(size.x);
        let frame = Frame::NONE.fill(self.paper).corner_radius(FIELD_RADIUS);
        let margin = self.font_size * 0.3;
        let field = TextEdit::multiline(&mut self.text)
            .id(id)
            .font(semibold(self.font_size))
            .text_color(self.ink)
            .align(self.alignment)
            .frame(Frame::NONE.inner_margin(margin))
            .desired_rows(1)
            .desired_width(size.x)
            .min_size(size);
        let shown = frame.show(ui, |ui| {
            ui.visuals_mut().text_cursor.stroke.color = self.ink;
            let selection = &mut ui.visuals_mut().selection;
            (selection.bg_fill, selection.stroke.color) = (self.ink.gamma_multiply(0.2), self.ink);
            let area = ScrollArea::vertical().max_height(most.y).min_scrolled_height(most.y);
            area.show(ui, |ui| ui.add(field).accessible_name(tr!("entry-text")))
        });
        let edge = Stroke::new(2.0, tokens(ui).accent);
        ui.painter().rect_stroke(shown.response.rect, FIELD_RADIUS, edge, egui::StrokeKind::Inside);
    }
}

/// Unlike `consume_key`, this leaves an Enter that was pressed with Shift.
fn take_plain_enter(ui: &Ui) -> bool {
    let is_plain_enter = |event: &mut Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if !modifiers.shift);
    ui.input_mut(|input| input.events.extract_if(.., is_plain_enter).count() > 0)
}

fn done_button(ui: &mut Ui) -> bool {
    const HEIGHT: f32 = 28.0;
    let (label, row) = (tr!("typing-done"), widgets::next_row(ui, HEIGHT));
    let button = Button::new(&label).icon(Icon::Check).emphasis(Emphasis::Primary).round();
    button.at(ui, Rect::from_center_size(row.center(), button.size(ui, HEIGHT))).clicked()
}
