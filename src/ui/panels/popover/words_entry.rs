//! A field of several lines that stands in for words on the stage, and looks like them.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::text::{CCursorRange, LayoutJob};
use egui::{
    Align, Align2, Color32, Event, Frame, Galley, Id, Key, Rect, ScrollArea, Stroke, TextBuffer,
    TextEdit, TextFormat, Ui, Vec2, vec2,
};

use super::style_bar::{self, StyleBar};
use super::styling::Styling;
use super::{Flow, Placement, PopoverState, hold_focus};
use crate::base::{Color, Message};
use crate::model::{Style, Styles};
use crate::present::tr;
use crate::present::typeset::Format;
use crate::ui::kit::art::Icon;
use crate::ui::kit::bidi;
use crate::ui::kit::tokens::{FIELD_RADIUS, color32, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis};
use crate::ui::panels::view::Editor;

/// Gives the size of the field that holds a text.
type SizeFor = Box<dyn Fn(&str, &Styles) -> Vec2>;

/// Its text is committed by Done, by Escape, or by a click outside it.
pub(crate) struct WordsEntry {
    pub text: String,
    /// `None` for words that cannot have any.
    pub styles: Option<Styles>,
    pub font_size: f32,
    pub ink: Color,
    pub paper: Color32,
    /// Where the lines lie in the field.
    pub alignment: Align2,
    /// The side of the field, or its middle, that stays still as it grows wider.
    pub fixed_side: Align,
    /// Whether Enter commits the text. Shift and Enter then start a new line.
    pub ends_at_enter: bool,
    pub size_for: SizeFor,
}

/// Opens the field over `anchor`, with all of its text selected. `commit` is called if that, or its
/// styles, change.
pub(crate) fn type_in_place(
    editor: &mut Editor<'_>,
    anchor: Rect,
    entry: WordsEntry,
    commit: impl Fn(&mut Editor<'_>, &str, &Styles) -> Result<(), Message> + 'static,
) {
    let placement = Placement::Instead(Align2([entry.fixed_side, Align::Min]));
    let mut field = Field {
        text: entry.text.clone(),
        styling: Styling::new(&entry.text, entry.styles.clone().unwrap_or_default()),
        selection: CCursorRange::select_all_str(&entry.text),
        entry,
    };
    field.styling.select(0..field.text.chars().count());
    let mut bar = StyleBar::default();
    let body = move |ui: &mut Ui, editor: &mut Editor<'_>, state| {
        let is_entered = field.entry.ends_at_enter && take_plain_enter(ui);
        let has_styles = field.entry.styles.is_some() && !ui.is_sizing_pass();
        let by_key = has_styles.then(|| style_bar::take_shortcut(ui)).flatten();
        by_key.into_iter().for_each(|change| field.styling.apply(change));
        field.show(ui);
        let Field { entry, text, styling, .. } = &mut field;
        if !(done_button(ui) || is_entered || state == PopoverState::Dismissed) {
            let by_bar =
                has_styles.then(|| bar.show(ui, ui.min_rect(), styling.current(), entry.ink));
            by_bar.into_iter().flatten().for_each(|change| styling.apply(change));
            editor.view.stage.hide_halo();
            return Flow::Stay;
        }
        let is_restyled = entry.styles.as_ref().is_some_and(|styles| *styles != styling.styles);
        match (*text != entry.text || is_restyled).then(|| commit(editor, text, &styling.styles)) {
            Some(Err(cause)) => editor.refuse(&cause),
            _ => editor.view.stage.show_halo(),
        }
        Flow::Close
    };
    editor.open(anchor, placement, Box::new(body));
}

struct Field {
    /// As it was opened.
    entry: WordsEntry,
    text: String,
    styling: Styling,
    /// egui forgets it while the field has no focus, as in a sizing pass or at a click on the bar.
    selection: CCursorRange,
}

impl Field {
    fn show(&mut self, ui: &mut Ui) {
        const ROOM_FOR_DONE: f32 = 64.0;
        let id = ui.scope_id().with("words");
        hold_focus(ui, id);
        let most = ui.ctx().content_rect().size() - vec2(16.0, ROOM_FOR_DONE);
        let size = (self.entry.size_for)(&self.text, &self.styling.styles);
        let size = size.max(vec2(96.0, 0.0)).min(most);
        ui.set_width(size.x);
        let frame = Frame::NONE.fill(self.entry.paper).corner_radius(FIELD_RADIUS);
        let shown = frame.show(ui, |ui| {
            let (ink, visuals) = (color32(self.entry.ink), ui.visuals_mut());
            visuals.text_cursor.stroke.color = ink;
            visuals.selection.bg_fill = ink.gamma_multiply(0.2);
            visuals.selection.stroke.color = Color32::TRANSPARENT;
            let area = ScrollArea::vertical().max_height(most.y).min_scrolled_height(most.y);
            area.show(ui, |ui| self.edit(ui, id, size))
        });
        let edge = Stroke::new(2.0, tokens(ui).accent);
        ui.painter().rect_stroke(shown.response.rect, FIELD_RADIUS, edge, egui::StrokeKind::Inside);
    }

    /// egui gives selected words one colour, so it is given clear ones, and these are painted over.
    fn edit(&mut self, ui: &mut Ui, id: Id, size: Vec2) {
        let Self { entry, text, styling, selection } = self;
        let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
        state.cursor.set_char_range(Some(*selection));
        state.store(ui, id);
        let is_undoing = ui.input(|input| input.key_pressed(Key::Z) || input.key_pressed(Key::Y))
            && ui.input(|input| input.modifiers.command);
        let mut visible = None;
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            styling.follow(text.as_str(), is_undoing);
            let layout = |opacity| entry.layout(ui, text.as_str(), &styling.styles, width, opacity);
            visible = Some(layout(1.0));
            layout(0.0)
        };
        let output = bidi::show_field(ui, id, text, |text| {
            TextEdit::multiline(text)
                .font(semibold(entry.font_size))
                .layouter(&mut layouter)
                .align(entry.alignment)
                .frame(Frame::NONE.inner_margin(entry.font_size * 0.3))
                .desired_rows(1)
                .desired_width(size.x)
                .min_size(size)
        });
        if let Some(galley) = visible {
            let corner = output.galley_pos - vec2(galley.rect.left(), 0.0);
            ui.painter().galley(corner, galley, color32(entry.ink));
        }
        let response = output.response.response.accessible_name(tr!("entry-text"));
        if let Some(range) = output.state.cursor.char_range().filter(|_| response.has_focus()) {
            let selected = range.as_sorted_char_range();
            *selection = range;
            styling.select(selected.start.0..selected.end.0);
        }
    }
}

impl WordsEntry {
    fn layout(
        &self,
        ui: &Ui,
        text: &str,
        styles: &Styles,
        width: f32,
        opacity: f32,
    ) -> Arc<Galley> {
        let mut job = LayoutJob {
            halign: self.alignment.x(),
            keep_trailing_whitespace: true,
            ..Default::default()
        };
        job.wrap.max_width = width;
        let empty = text.is_empty().then_some((0..0, Style::PLAIN));
        for (run, style) in styles.in_bytes(text).into_iter().chain(empty) {
            let ink = color32(style.color.unwrap_or(self.ink)).gamma_multiply(opacity);
            job.append(&text[run], 0.0, text_format(style, self.font_size, ink));
        }
        ui.painter().layout_job(job)
    }
}

pub(super) fn text_format(style: Style, font_size: f32, ink: Color32) -> TextFormat {
    /// egui keeps every size of every letter that it shows.
    const LARGEST: f32 = 250.0;
    let size = (font_size * style.scale as f32).min(LARGEST);
    let weight = f32::from(Format::on_stage(style, Color::BLACK).weight);
    TextFormat {
        coords: VariationCoords::new([(b"wght", weight)]),
        italics: style.italic,
        underline: if style.underline { Stroke::new(size * 0.07, ink) } else { Stroke::NONE },
        ..TextFormat::simple(semibold(size), ink)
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
