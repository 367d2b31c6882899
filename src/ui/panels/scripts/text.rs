//! A script as text. What is typed is stored when the field is left, so that a ticking script
//! never runs half a line.

use std::sync::Arc;

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{FontId, Frame, Id, Key, Margin, Modifiers, Stroke, TextEdit, TextFormat, Ui};

use super::card::MARGIN;
use crate::base::Message;
use crate::edit::scripts;
use crate::model::{Script, ScriptRef, World};
use crate::present::why::script_label;
use crate::present::{say, tr};
use crate::syntax::{self, Scope};
use crate::ui::kit::art::Icon;
use crate::ui::kit::bidi;
use crate::ui::kit::tokens::{BODY, COMMAND_RADIUS, tokens};
use crate::ui::kit::{typing, widgets};
use crate::ui::panels::view::{Editor, ScriptKey, View};

#[derive(Default)]
pub(super) struct ScriptText {
    text: String,
    /// The script that the text was made from, and the revision of names at that time.
    source: Option<(Arc<Script>, u64)>,
    is_changed: bool,
    /// Each problem with its zero-based line in the text.
    problems: Vec<(usize, Message)>,
    /// Why the starter's rules refuse the text.
    refusal: Option<Message>,
}

fn field_id(key: &ScriptKey) -> Id {
    Id::unique(("script text", key))
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>, script: ScriptRef) {
    const MAX_PROBLEMS: usize = 3;
    let (world, tokens, key) = (editor.world(), tokens(ui), ScriptKey::of(editor.world(), script));
    let revision = editor.session.names_revision();
    let Some(buffer) = editor.view.cards.get_mut(&key).and_then(|card| card.text.as_mut()) else {
        return;
    };
    let current = &world.family_of(script.player).scripts[script.script.index()];
    if !buffer.is_changed
        && buffer
            .source
            .as_ref()
            .is_none_or(|(it, at)| !Arc::ptr_eq(it, current) || *at != revision)
    {
        let mut scope = Scope::of_script(world, world[script.player].family, current);
        buffer.text = syntax::write_block(&mut scope, &current.tiles).join("\n");
        (buffer.source, buffer.problems) =
            (Some((current.clone(), revision)), problems(world, script, &buffer.text));
        buffer.refusal = None;
    }

    let is_indented = indent_on_tab(ui, field_id(&key), &mut buffer.text);
    let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
        let mut job = LayoutJob::default();
        job.wrap.max_width = width;
        for (index, line) in text.as_str().split_inclusive('\n').enumerate() {
            let ink = if line.trim_start().starts_with('#') { tokens.muted } else { tokens.ink };
            let mut format = TextFormat {
                line_height: Some(21.0),
                ..TextFormat::simple(FontId::monospace(BODY), ink)
            };
            if buffer.problems.binary_search_by_key(&index, |(line, _)| *line).is_ok() {
                (format.color, format.background, format.underline) =
                    (tokens.fault.text, tokens.fault.fill, Stroke::new(1.0, tokens.fault.text));
            }
            job.append(line, 0.0, format);
        }
        if job.sections.is_empty() {
            job.append("", 0.0, TextFormat::simple(FontId::monospace(BODY), tokens.ink));
        }
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let frame = Frame::new()
        .fill(tokens.field)
        .stroke(Stroke::new(1.0, tokens.field_edge))
        .corner_radius(COMMAND_RADIUS)
        .inner_margin(8);
    let name = world.script_name(script);
    let shown = Frame::new().inner_margin(Margin::same(MARGIN as i8)).show(ui, |ui| {
        bidi::show_field(ui, field_id(&key), &mut buffer.text, |text| {
            let field = TextEdit::multiline(text).frame(frame).lock_focus(true).desired_rows(3);
            field.desired_width(f32::INFINITY).font(FontId::monospace(BODY)).layouter(&mut layouter)
        })
    });
    let response = shown.inner.response.response;
    if response.accessible_name(tr!("script-text", script = script_label(&name))).changed()
        || is_indented
    {
        (buffer.is_changed, buffer.problems) = (true, problems(world, script, &buffer.text));
        let storing = scripts::set_text(world, script, &buffer.text);
        buffer.refusal = editor.session.check_gesture(&storing).err();
    }
    if let Some(cause) = &buffer.refusal {
        let words = tr!("starter-text-refused", cause = cause.clone());
        widgets::banner(ui, tokens.fault, Icon::Warning, &words, MARGIN);
        ui.add_space(8.0);
    }
    for (line, cause) in buffer.problems.iter().take(MAX_PROBLEMS) {
        widgets::banner(
            ui,
            tokens.fault,
            Icon::Warning,
            &tr!("card-fault", line = line + 1, cause = say(cause)),
            MARGIN,
        );
        ui.add_space(8.0);
    }
}

/// Tab indents the lines that the selection touches, and Shift+Tab takes that back. Returns whether
/// either was pressed.
fn indent_on_tab(ui: &Ui, field: Id, text: &mut String) -> bool {
    const STEP: &str = "  ";
    let is_typing = ui.memory(|memory| memory.had_focus_last_frame(field));
    let Some(mut state) = TextEdit::load_state(ui, field).filter(|_| is_typing) else {
        return false;
    };
    let Some(range) = state.cursor.char_range() else { return false };
    let pressed = |modifiers| ui.input_mut(|input| input.consume_key(modifiers, Key::Tab));
    let is_outward = pressed(Modifiers::SHIFT);
    if !is_outward && !pressed(Modifiers::NONE) {
        return false;
    }
    let old = [range.primary, range.secondary].map(|cursor| usize::from(cursor.index));
    let (first, last) = (old[0].min(old[1]), old[0].max(old[1]));
    let (mut new, mut start, mut lines) = (old, 0, Vec::new());
    for line in text.split('\n') {
        let end = start + line.chars().count();
        // A selection that ends where a line begins leaves that line out.
        let is_touched = first <= end && (start < last || start == first);
        let spaces = line.chars().take(STEP.len()).take_while(|&c| c == ' ').count();
        let (added, removed) = match (is_touched, is_outward) {
            (false, _) => ("", 0),
            (true, false) => (STEP, 0),
            (true, true) => ("", spaces),
        };
        for (new, old) in new.iter_mut().zip(old).filter(|(_, old)| *old >= start) {
            *new = *new + added.len() - removed.min(old - start);
        }
        lines.push([added, &line[removed..]].concat());
        start = end + 1;
    }
    *text = lines.join("\n");
    let [primary, secondary] = new.map(CCursor::new);
    state.cursor.set_char_range(Some(CCursorRange::two(secondary, primary)));
    state.store(ui, field);
    true
}

/// The script's problems, each at its line of the text as it was typed.
fn problems(world: &World, script: ScriptRef, text: &str) -> Vec<(usize, Message)> {
    let (family, definition) = (world[script.player].family, world.script(script));
    let mut scope = Scope::of_script(world, family, definition);
    let typed = Script { tiles: syntax::read_block(&mut scope, text), ..definition.clone() };
    // Writing drops blank lines, and an `else` that is empty or that becomes part of an `elif`.
    let is_else = |line: &str| line.split_whitespace().collect::<String>() == "else:";
    let mut lines = text.split('\n').enumerate().filter(|(_, line)| !line.trim().is_empty());
    let places: Vec<usize> = (syntax::write_block(&mut scope, &typed.tiles).iter())
        .filter_map(|written| {
            lines.find(|(_, line)| is_else(written) || !is_else(line)).map(|(index, _)| index)
        })
        .collect();
    syntax::findings(world, family, &typed)
        .into_iter()
        .filter_map(|it| Some((*places.get(it.line - 1)?, it.cause)))
        .collect()
}

fn store(editor: &mut Editor<'_>, key: &ScriptKey) {
    let world = editor.world();
    let buffer = editor.view.cards.get_mut(key).and_then(|card| card.text.as_mut());
    if let (Some(buffer), Some(script)) =
        (buffer.filter(|buffer| buffer.is_changed), key.find(world))
    {
        buffer.is_changed = false;
        let gesture = scripts::set_text(world, script, &buffer.text);
        editor.perform(gesture);
    }
}

/// Stores each changed text, shown or not, unless the user is still typing in it.
pub(crate) fn store_finished_texts(editor: &mut Editor<'_>) {
    let context = editor.context;
    let is_in_use =
        |id| context.memory(|it| it.has_focus(id)) && !typing::is_pressed_elsewhere(context, id);
    let changed = changed_buffers(editor.view).map(|(key, _)| key.clone());
    let finished: Vec<_> = changed.filter(|key| !is_in_use(field_id(key))).collect();
    for key in &finished {
        store(editor, key);
    }
}

/// The changed texts that are not stored yet, except those that a starter refuses.
pub(crate) fn unstored_texts(view: &View) -> impl Iterator<Item = (&ScriptKey, &str)> {
    let allowed = changed_buffers(view).filter(|(_, buffer)| buffer.refusal.is_none());
    allowed.map(|(key, buffer)| (key, buffer.text.as_str()))
}

fn changed_buffers(view: &View) -> impl Iterator<Item = (&ScriptKey, &ScriptText)> {
    let buffers = view.cards.iter().filter_map(|(key, card)| Some((key, card.text.as_ref()?)));
    buffers.filter(|(_, buffer)| buffer.is_changed)
}
