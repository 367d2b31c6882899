//! The keys that are the project's input.

use egui::{Context, Event, EventFilter, Id, Key, Response};

use crate::model::{Input, Text};
use crate::ui::command::Command;
use crate::ui::view::Editor;

/// Keys go to the project while the stage has the focus, or nothing has. None stays down after.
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
        memory.focused().is_none_or(|it| it == response.id) && memory.top_modal_layer().is_none()
    });
    let listens = is_free && editor.view.popover.is_none() && context.input(|input| input.focused);
    let held = &mut editor.view.stage.keys_down;
    let mut changes = Vec::new();
    if listens {
        for event in context.input(|input| input.events.clone()) {
            if let Event::Key { key, physical_key, pressed, repeat, modifiers } = event
                && let Some(name) =
                    key_name(as_pressed(context, key, physical_key, pressed && !repeat))
                        .filter(|_| !pressed || !modifiers.command)
                && (if pressed { held.insert(name.clone()) } else { held.remove(&name) })
            {
                changes.push((name, pressed));
            }
        }
        // A key may have been let go while the stage was not shown.
        let down: Vec<_> =
            context.input(|input| input.keys_down.iter().copied().filter_map(key_name).collect());
        changes.extend(held.extract_if(.., |name| !down.contains(name)).map(|name| (name, false)));
    } else {
        changes.extend(std::mem::take(held).into_iter().map(|name| (name, false)));
    }
    for (name, is_down) in changes {
        let name = Text::new(name).unwrap_or_default();
        editor.send(Command::Input(if is_down {
            Input::KeyDown(name)
        } else {
            Input::KeyUp(name)
        }));
    }
}

/// A key keeps the meaning that it went down with, although Shift may turn 1 into ! meanwhile.
fn as_pressed(context: &Context, key: Key, physical: Option<Key>, goes_down: bool) -> Key {
    let id = Id::unique(("key", physical.unwrap_or(key)));
    context.data_mut(|data| {
        if goes_down {
            data.insert_temp(id, key);
        }
        data.get_temp(id).unwrap_or(key)
    })
}

/// `None` for the keys that work the window itself.
fn key_name(key: Key) -> Option<String> {
    let name = key.name().to_lowercase();
    let is_function_key = name.strip_prefix('f').is_some_and(|number| number.parse::<u8>().is_ok());
    (!is_function_key && !matches!(key, Key::Tab | Key::Escape)).then_some(name)
}
