//! Keeps typing apart from the click or key that ends it, and a press from the move that follows it.
//!
//! A slow frame can get the last letters of a line together with the click on Save. The field must
//! have those letters before it is stored, so the click waits for the next frame. Likewise egui
//! gives a press to what is under the pointer at the end of the frame, so the move waits.

use egui::accesskit::Action;
use egui::{Context, Event, Id, Key, Plugin, RawInput, Ui};

pub(crate) fn install(context: &Context) {
    context.add_plugin(Postponed::default());
}

pub(crate) fn is_typing(event: &Event) -> bool {
    matches!(
        event,
        Event::Text(_)
            | Event::Ime(_)
            | Event::Paste(_)
            | Event::Cut
            | Event::Key { pressed: true, .. }
    )
}

/// Whether this frame has a press outside that field, by the pointer or through a screen reader.
pub(crate) fn is_pressed_elsewhere(context: &Context, field: Id) -> bool {
    let rect = context.read_response(field).map(|it| it.interact_rect);
    let is_elsewhere = |event: &Event| match event {
        Event::PointerButton { pos, pressed: true, .. } => rect.is_none_or(|it| !it.contains(*pos)),
        Event::AccessKitActionRequest(request) => request.action == Action::Click,
        _ => false,
    };
    context.input(|input| input.events.iter().any(is_elsewhere))
}

fn may_end_typing(event: &Event) -> bool {
    match event {
        Event::PointerButton { pressed, .. } => *pressed,
        Event::AccessKitActionRequest(_) => true,
        Event::Key { key, pressed: true, modifiers, .. } => {
            modifiers.command || *key == Key::Tab || (Key::F1..=Key::F12).contains(key)
        }
        _ => false,
    }
}

/// The index of the first event that takes the pointer away from where it was pressed.
fn move_after_press(events: &[Event]) -> Option<usize> {
    let mut pressed_at = None;
    events.iter().position(|event| match *event {
        Event::PointerMoved(pos) | Event::PointerButton { pos, .. }
            if pressed_at.is_some_and(|at| at != pos) =>
        {
            true
        }
        Event::PointerButton { pos, pressed: true, .. } => {
            pressed_at = Some(pos);
            false
        }
        _ => false,
    })
}

/// The index of the release of a drag that has only just moved, and so has not begun yet.
fn release_after_move(events: &[Event]) -> Option<usize> {
    let moved = events.iter().position(|event| matches!(event, Event::PointerMoved(_)))?;
    let is_release = |event: &Event| matches!(event, Event::PointerButton { pressed: false, .. });
    Some(moved + events[moved..].iter().position(is_release)?)
}

#[derive(Default)]
struct Postponed(Vec<Event>);

impl Plugin for Postponed {
    fn debug_name(&self) -> &'static str {
        "postponed events"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let events = &mut input.events;
        events.splice(..0, self.0.drain(..));
        if context.text_edit_focused()
            && let Some(after_typing) = events.iter().position(is_typing).map(|it| it + 1)
            && let Some(ending) = events[after_typing..].iter().position(may_end_typing)
        {
            self.0 = events.split_off(after_typing + ending);
        }
        let is_pressed = context.input(|input| input.pointer.any_pressed());
        let release = release_after_move(events).filter(|_| is_pressed);
        if let Some(later) = release.or_else(|| move_after_press(events)) {
            self.0.splice(..0, events.split_off(later));
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.0.is_empty() {
            ui.request_repaint();
        }
    }
}
