//! Picking a note on a piano keyboard, or typing its name or its pitch.

use egui::{
    Color32, CornerRadius, Key, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::value_picker::{ValueField, ValueRequest};
use crate::base::{Message, TypedNumber, message, typed_number};
use crate::model::{Expr, Note, Preview, Type};
use crate::present::tr;
use crate::present::wording::{note_label, pitch_class_label};
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::keys::presses;
use crate::ui::kit::tokens::{CAPTION, LIGHT, TRY_IT, semibold};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::view::Editor;

const OCTAVE: i32 = 12;
/// The keyboard goes from a C to the C two octaves above it.
const SEMITONES: i32 = 2 * OCTAVE;
const WHITE_KEYS: f32 = 15.0;
const WHITE_KEY_WIDTH: f32 = 34.0;
const HEIGHT: f32 = 116.0;
const ARROW_WIDTH: f32 = 28.0;

/// The picker stays open while keys are tried, and they are all one gesture.
pub(crate) fn pick_note(editor: &mut Editor<'_>, request: ValueRequest) {
    let (anchor, current) = (request.anchor, request.current.clone());
    let mut field = ValueField::new(editor, ValueRequest { wanted: Type::Number, ..request });
    if let Expr::Text(name) = &current {
        field.reword(&Note::parse(name).map_or_else(|_| name.clone(), note_label));
    }
    let (mut first, mut shown) = (Note::MIDDLE_C, None);
    editor.open_below(anchor, move |ui, editor, state| {
        ui.set_width(WHITE_KEYS * WHITE_KEY_WIDTH + 2.0 * (ARROW_WIDTH + 6.0));
        let named = note_named(field.text());
        let chosen = match typed_number(field.text()) {
            TypedNumber::Is(hertz) => Note::near(hertz),
            _ => named,
        };
        if let Some(note) = chosen.filter(|_| std::mem::replace(&mut shown, chosen) != chosen) {
            first = scrolled_to(note, first);
        }
        // For a number, the arrow keys are left to the field.
        let stepped = named.and_then(|note| {
            let steps = presses(ui, Key::ArrowUp) as i32 - presses(ui, Key::ArrowDown) as i32;
            note.shifted(steps).filter(|_| steps != 0)
        });
        if let Some(note) = keyboard(ui, &mut first, chosen).or(stepped) {
            field.pick(editor, Expr::Text(note.to_string()), &note_label(note));
            editor.send(Command::PreviewSound(Preview::Note(note)));
        }
        field.show(ui, editor, state, interpret)
    });
}

/// The note with that name in the user's language, or else in script text.
fn note_named(text: &str) -> Option<Note> {
    let typed = text.trim().to_lowercase();
    let labelled = Note::all().find(|&note| note_label(note).to_lowercase() == typed);
    labelled.or_else(|| Note::parse(text.trim()).ok())
}

/// A name with no octave is in the middle one, unless it is also the name of a variable.
fn interpret(text: &str, read: Result<Expr, Message>) -> Result<Expr, Message> {
    let note = match (note_named(text), read) {
        (Some(note), _) => note,
        // A word that is no script text comes back as itself.
        (None, Ok(value)) if value != Expr::Text(text.to_owned()) => return Ok(value),
        (None, _) => note_named(&format!("{}{}", text.trim(), Note::MIDDLE_C.octave()))
            .ok_or_else(|| message!("note-unknown", text = text))?,
    };
    Ok(Expr::Text(note.to_string()))
}

/// The first key of the nearest view that shows `note`.
fn scrolled_to(note: Note, mut first: Note) -> Note {
    while let Some(lower) = first.shifted(-OCTAVE).filter(|_| note < first) {
        first = lower;
    }
    while first.shifted(SEMITONES).is_some_and(|last| last < note) {
        first = first.shifted(OCTAVE).unwrap_or(note);
    }
    first
}

/// Shows the keys from `first` on, between buttons that move by an octave. Returns a clicked key.
fn keyboard(ui: &mut Ui, first: &mut Note, chosen: Option<Note>) -> Option<Note> {
    let mut row = RowLayout(widgets::next_row(ui, HEIGHT));
    let size = [ARROW_WIDTH, HEIGHT];
    for (rect, icon, name, semitones) in [
        (row.left(size, 6.0), Icon::Left, tr!("notes-lower"), -OCTAVE),
        (row.right(size, 6.0), Icon::Right, tr!("notes-higher"), OCTAVE),
    ] {
        let next = first.shifted(semitones).filter(|next| next.shifted(SEMITONES).is_some());
        let button = Button::icon_only(icon, &name).emphasis(Emphasis::Soft);
        if button.enabled(next.is_some()).at(ui, rect).clicked() {
            *first = next.unwrap_or(*first);
        }
    }
    let (mut keys, mut left) = (Vec::new(), row.0.left_top());
    for note in (0..=SEMITONES).filter_map(|semitones| first.shifted(semitones)) {
        if note.is_sharp() {
            let size = vec2(0.8 * WHITE_KEY_WIDTH, 0.58 * HEIGHT);
            keys.push((note, Rect::from_min_size(left - vec2(size.x / 2.0, 0.0), size)));
        } else {
            keys.push((note, Rect::from_min_size(left, vec2(WHITE_KEY_WIDTH, HEIGHT))));
            left.x += WHITE_KEY_WIDTH;
        }
    }
    // The black keys lie over the white ones.
    keys.sort_by_key(|(note, _)| note.is_sharp());
    let mut clicked = None;
    for (note, rect) in keys {
        if key(ui, rect, note, chosen == Some(note)) {
            clicked = Some(note);
        }
    }
    clicked
}

/// Returns whether the key was clicked. It has a piano's colours in both themes.
fn key(ui: &Ui, rect: Rect, note: Note, is_chosen: bool) -> bool {
    let name = note_label(note);
    // Not focusable: the field keeps the focus, and its arrow keys go through the notes.
    let response = widgets::control(ui, rect, &name, Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
    let (fill, ink) = match () {
        () if is_chosen => (TRY_IT.fill, LIGHT.ink),
        () if note.is_sharp() => (LIGHT.ink, Color32::WHITE),
        () => (Color32::WHITE, LIGHT.ink),
    };
    let fill = if response.hovered() { fill.lerp_to_gamma(TRY_IT.fill, 0.3) } else { fill };
    let corners = CornerRadius { sw: 5, se: 5, ..CornerRadius::ZERO };
    ui.painter().rect(rect, corners, fill, Stroke::new(1.0, LIGHT.ink), StrokeKind::Middle);
    let label = if note.pitch_class() == "C" { name } else { pitch_class_label(note) };
    let foot = rect.with_min_y(rect.bottom() - 26.0).expand2(vec2(4.0, 0.0));
    widgets::centered_text(ui.painter(), foot, &label, semibold(CAPTION), ink);
    response.clicked()
}
