//! Forwarding the keyboard to the project.

use std::collections::BTreeMap;

use egui::{
    Event, EventFilter, FocusDirection, InputState, Key, Pos2, Response, TouchId, TouchPhase,
};

use super::{Stage, halo_visibility};
use crate::model::{Input, Text, key};
use crate::simulator::Request;
use crate::ui::command::Command;
use crate::ui::panels::view::Editor;

/// During play a key is for the project, whatever was clicked last. The exceptions are a person who
/// is typing or choosing, and one who has turned to the keyboard with Tab or F6.
pub(crate) fn take_focus_for_play(editor: &Editor<'_>) {
    let (context, view) = (editor.context, &*editor.view);
    let is_editing = view.uses_keyboard
        || view.popover.is_some()
        || view.tile_drag.is_some()
        || view.paint_tool.is_open()
        || context.text_edit_focused();
    let is_for_play = |event: &Event| {
        let &Event::Key { key, pressed: true, modifiers, .. } = event else { return false };
        let is_for_editor = matches!(key, Key::Tab | Key::Escape | Key::Delete | Key::Backspace)
            || (Key::F1..=Key::F12).contains(&key);
        // An empty script invites typing.
        let starts_script = (Key::A..=Key::Z).contains(&key) && is_last_script_empty(editor);
        !modifiers.command && !is_for_editor && !starts_script && !is_modifier(key)
    };
    if !is_editing
        && context.input(|input| input.events.iter().any(is_for_play))
        && editor.session.can_pause()
    {
        context.memory_mut(|memory| {
            memory.request_focus(Stage::id());
            memory.move_focus(FocusDirection::None);
        });
    }
}

fn is_last_script_empty(editor: &Editor<'_>) -> bool {
    let script = editor.view.last_script.as_ref().and_then(|key| key.find(editor.world()));
    script.is_some_and(|script| editor.world().script(script).tiles.is_empty())
}

fn is_modifier(key: Key) -> bool {
    use Key::{AltLeft, AltRight, ControlLeft, ControlRight};
    use Key::{ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    [AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight]
        .contains(&key)
}

/// Sends keys to the project while the stage has the focus, or nothing has. Otherwise releases them.
pub(super) fn forward(editor: &mut Editor<'_>, response: &Response) {
    let context = editor.context;
    if response.has_focus() {
        let filter = EventFilter {
            tab: false,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: false,
        };
        context.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    }
    let is_free = context.memory(|memory| {
        memory.focused().is_none_or(|id| id == response.id) && memory.top_modal_layer().is_none()
    });
    let listens = is_free && editor.view.popover.is_none() && context.input(|input| input.focused);
    let held = &mut editor.view.stage.held_keys;
    let mut changes = match listens {
        true => context.input(|input| held.follow(input)),
        false => held.release(|_| true),
    };
    if !editor.view.stage.is_presenting {
        changes.extend(editor.view.stage.held_keys.touches.release());
    }
    if changes.iter().any(|it| matches!(it, Input::KeyDown(_))) && editor.session.can_pause() {
        halo_visibility::give_way_to_play(editor);
    }
    editor.commands.extend(changes.into_iter().map(Request::Input).map(Command::Session));
}

/// The keys that were sent to the project as down.
#[derive(Default)]
pub(super) struct HeldKeys {
    /// By physical key. Each keeps the name that it went down with, although Shift may turn 1 into !
    /// meanwhile.
    keyboard: BTreeMap<Key, (Key, Text)>,
    pub touches: TouchedKeys,
}

/// The on-screen key under each finger.
#[derive(Default)]
pub(super) struct TouchedKeys(BTreeMap<TouchId, Text>);

impl TouchedKeys {
    /// A finger may slide from one key to another.
    pub(super) fn follow(
        &mut self,
        input: &InputState,
        key_at: impl Fn(Pos2) -> Option<Text>,
    ) -> Vec<Input> {
        let mut changes = Vec::new();
        for event in &input.events {
            let &Event::Touch { id, phase, pos, .. } = event else { continue };
            let is_down = matches!(phase, TouchPhase::Start | TouchPhase::Move);
            let key = key_at(pos).filter(|_| is_down);
            let pressed = key.clone().filter(|key| !self.holds(key));
            let left = match key {
                Some(key) => self.0.insert(id, key),
                None => self.0.remove(&id),
            };
            changes.extend(left.filter(|key| !self.holds(key)).map(Input::KeyUp));
            changes.extend(pressed.map(Input::KeyDown));
        }
        changes
    }

    pub(super) fn holds(&self, key: &Text) -> bool {
        self.0.values().any(|held| held == key)
    }

    fn release(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.0).into_values().map(Input::KeyUp).collect()
    }
}

impl HeldKeys {
    fn follow(&mut self, input: &InputState) -> Vec<Input> {
        let mut changes = Vec::new();
        for (index, event) in input.events.iter().enumerate() {
            let &Event::Key { key, physical_key, pressed, modifiers, .. } = event else { continue };
            let place = physical_key.unwrap_or(key);
            if !pressed {
                changes.extend(self.keyboard.remove(&place).map(|(_, name)| Input::KeyUp(name)));
            } else if !modifiers.command
                && !self.keyboard.contains_key(&place)
                && let Some(name) = key_name(key, physical_key, typed_by(&input.events, index))
            {
                changes.push(Input::KeyDown(name.clone()));
                self.keyboard.insert(place, (key, name));
            }
        }
        // A key may have been let go while the stage was not shown.
        changes.extend(self.release(|key| !input.key_down(key)));
        changes
    }

    fn release(&mut self, is_up: impl Fn(Key) -> bool) -> Vec<Input> {
        let released = self.keyboard.extract_if(.., |_, (key, _)| is_up(*key));
        released.map(|(_, (_, name))| Input::KeyUp(name)).collect()
    }
}

/// The text typed by the key press at `index`. eframe sends it before the press in a browser, and
/// after the press elsewhere.
fn typed_by(events: &[Event], index: usize) -> Option<&str> {
    let neighbour = if cfg!(target_arch = "wasm32") { index.checked_sub(1)? } else { index + 1 };
    if let Event::Text(text) = events.get(neighbour)? { Some(text) } else { None }
}

/// The project's name for a key. `None` for modifiers, and for the keys that the window uses.
///
/// For a character that it has no `Key` for, egui gives the key in that place on a US keyboard. That
/// suits the letters, as it gives every alphabet a W, A, S and D, but it would make ö a semicolon.
fn key_name(key: Key, physical: Option<Key>, typed: Option<&str>) -> Option<Text> {
    let by_egui = key::name(key.name());
    let is_letter = (Key::A..=Key::Z).contains(&key);
    let is_digit = (Key::Num0..=Key::Num9).contains(&key);
    let name = match typed {
        _ if is_letter || key::WORDS.contains(&&*by_egui) => by_egui,
        Some(typed) if typed.chars().count() == 1 => key::name(typed),
        // Any other key that is in its US place and types nothing is a dead key, such as an accent.
        _ if is_digit || (by_egui.len() == 1 && physical != Some(key)) => by_egui,
        _ => return None,
    };
    Text::new(name).ok()
}
