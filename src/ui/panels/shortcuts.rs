//! The keys that work everywhere in the editor.

use egui::{Event, Id, Key, Modifiers};

use super::actions::Action;
use super::stage::Stage;
use super::view::Editor;
use super::viewer::Viewer;
use super::{clipboard, menus};
use crate::ui::kit::keys::drop_focus;

const NEXT_PANE: Key = Key::F6;
/// With Ctrl, it duplicates the tile at a script's cursor.
pub(super) const DUPLICATE: Key = Key::D;

#[cfg(target_arch = "wasm32")]
pub(crate) fn uses_key(key: Key, has_command: bool) -> bool {
    key == if has_command { DUPLICATE } else { NEXT_PANE } || Action::any_has_key(key, has_command)
}

/// Takes a shortcut before anything else sees its key, and ends any typing. The typing must be
/// stored before the action is run.
pub(crate) fn take(editor: &mut Editor<'_>) -> Option<Action> {
    let action = Action::take_pressed(editor);
    let is_leaving = (editor.context)
        .input(|input| input.viewport().close_requested() || !input.raw.dropped_files.is_empty());
    if action.is_some() || is_leaving {
        finish_typing(editor);
    }
    action
}

/// Leaves the field that has the keyboard, which stores what it holds.
fn finish_typing(editor: &mut Editor<'_>) {
    if editor.context.text_edit_focused() {
        dismiss_popover(editor);
        drop_focus(editor.context);
    }
}

fn dismiss_popover(editor: &mut Editor<'_>) {
    if let Some(popover) = &mut editor.view.popover {
        popover.dismiss();
    }
}

/// Takes the keys that no script and no field wanted.
pub(crate) fn take_unused_keys(editor: &mut Editor<'_>) {
    let context = editor.context;
    let pressed = |modifiers, key| context.input_mut(|input| input.consume_key(modifiers, key));
    let is_backward = pressed(Modifiers::SHIFT, NEXT_PANE);
    if is_backward || pressed(Modifiers::NONE, NEXT_PANE) {
        dismiss_popover(editor);
        focus_next_pane(editor, is_backward);
    }
    if context.text_edit_focused()
        || editor.view.popover.is_some()
        || editor.view.tile_drag.is_some()
    {
        return;
    }
    let (player, is_on_stage) =
        (editor.selected(), context.memory(|it| it.focused().is_none_or(|id| id == Stage::id())));
    for event in context.input(|input| input.events.clone()) {
        match event {
            Event::Paste(text) => clipboard::paste(editor, &text),
            Event::PasteImage(image) => clipboard::paste_as_player(editor, &image),
            Event::Copy if is_on_stage => clipboard::copy_player(editor, player),
            _ => {}
        }
    }
    // While the clock runs, the key belongs to the project.
    let may_delete = context.memory(|it| it.has_focus(Stage::id()))
        && !editor.session.clock().is_running()
        && player != editor.world().root();
    if may_delete && pressed(Modifiers::NONE, Key::Delete) {
        menus::delete_player(editor, egui::Rect::from_pos(context.content_rect().center()), player);
    }
}

/// Goes round the viewer, each script, the stage, the button that adds players, and the drawer.
fn focus_next_pane(editor: &Editor<'_>, is_backward: bool) {
    let panes: Vec<Id> = std::iter::once(Viewer::search_id())
        .chain(editor.view.focus_stops.iter().copied())
        .collect();
    editor.context.memory_mut(|memory| {
        let current = panes.iter().position(|id| memory.has_focus(*id));
        let next = current
            .map_or(0, |it| (it + if is_backward { panes.len() - 1 } else { 1 }) % panes.len());
        memory.request_focus(panes[next]);
    });
}
