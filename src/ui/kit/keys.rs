//! Taking keys and the focus, for any part of the window.

use egui::{Context, Event, Id, Key, Modifiers};

/// Takes the presses of a plain key, of which a slow frame may have several.
pub(crate) fn presses(context: &Context, key: Key) -> usize {
    context.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key))
}

/// Takes Enter if that field has the keyboard. Call this before the field is shown.
pub(crate) fn is_entered(context: &Context, field: Id) -> bool {
    context.memory(|memory| memory.has_focus(field)) && presses(context, Key::Enter) > 0
}

pub(crate) fn drop_focus(context: &Context) {
    if let Some(id) = context.memory(|memory| memory.focused()) {
        context.memory_mut(|memory| memory.surrender_focus(id));
    }
}

/// A key that is held a little too long must not answer the question that it raised.
pub(crate) fn ignore_held_enter(context: &Context) {
    let is_held = |it: &Event| matches!(it, Event::Key { key: Key::Enter, repeat: true, .. });
    context.input_mut(|input| input.events.retain(|event| !is_held(event)));
}
