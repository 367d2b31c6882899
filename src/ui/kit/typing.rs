//! Keeps typing apart from the click or key that ends it.
//!
//! A slow frame can get the last letters of a line together with the click on Save. The field must
//! have those letters before it is stored, so the click waits for the next frame.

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

#[derive(Default)]
struct Postponed(Vec<Event>);

impl Plugin for Postponed {
    fn debug_name(&self) -> &'static str {
        "events after typing"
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
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.0.is_empty() {
            ui.request_repaint();
        }
    }
}
