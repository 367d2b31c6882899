//! The keys that work everywhere in the editor.

mod keys;

pub(crate) use keys::{drop_focus, ignore_held_enter, is_entered, presses};

use egui::{Event, Id, Key, Modifiers};

use super::command::{Command, Destination};
use super::file_purpose::Purpose;
use super::popover::Popover;
use super::stage::{Stage, presenting};
use super::view::Editor;
use super::viewer::Viewer;
use super::{clipboard, menus, transport};
use crate::simulator::{Request, SeekTo};

/// Takes its keys before anything else sees them, and ends any typing. That is to be stored
/// before the commands are done.
pub(crate) fn take(editor: &mut Editor<'_>) -> Vec<Command> {
    let context = editor.context;
    let pressed = |modifiers, key| context.input_mut(|input| input.consume_key(modifiers, key));
    let (control, both) = (Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
    if pressed(control, Key::F) && !editor.view.studio.is_open() {
        context.memory_mut(|memory| memory.request_focus(Viewer::search_id()));
    }
    let is_typing = context.text_edit_focused();
    if context.input(|it| it.viewport().close_requested() || !it.raw.dropped_files.is_empty()) {
        finish_typing(editor);
    }
    let command = match () {
        () if pressed(both, Key::S) => Command::SaveAs { then: None },
        () if pressed(control, Key::S) => Command::Save { then: None },
        () if pressed(control, Key::O) => Command::ChooseFile(Purpose::Open),
        () if pressed(control, Key::N) => Command::Leave(Destination::Blank),
        () if pressed(Modifiers::NONE, Key::F1) => Command::ShowHelp,
        () if pressed(Modifiers::SHIFT, Key::F5) => Command::Session(Request::Reset),
        () if pressed(Modifiers::NONE, Key::F5) => transport::run_or_pause(editor),
        () if pressed(Modifiers::SHIFT, Key::F10) => Request::Seek(SeekTo::PreviousTick).into(),
        () if pressed(Modifiers::SHIFT, Key::F11) => Request::Seek(SeekTo::PreviousTile).into(),
        () if pressed(Modifiers::NONE, Key::F11) => Request::Seek(SeekTo::NextTile).into(),
        () if pressed(Modifiers::NONE, Key::F10) => Command::Session(Request::Step),
        () if editor.view.hand.is_none() && pressed(Modifiers::NONE, presenting::KEY) => {
            Command::Present(true)
        }
        () if is_typing || editor.view.hand.is_some() => return Vec::new(),
        () if pressed(both, Key::Z) || pressed(control, Key::Y) => Command::Redo,
        () if pressed(control, Key::Z) => Command::Undo,
        () => return Vec::new(),
    };
    finish_typing(editor);
    vec![command]
}

/// Leaves the field that has the keyboard, which stores what it holds.
fn finish_typing(editor: &mut Editor<'_>) {
    if editor.context.text_edit_focused() {
        editor.view.popover.iter_mut().for_each(Popover::dismiss);
        drop_focus(editor.context);
    }
}

/// Takes the keys that no script and no field wanted.
pub(crate) fn take_what_is_left(editor: &mut Editor<'_>) {
    let context = editor.context;
    let pressed = |modifiers, key| context.input_mut(|input| input.consume_key(modifiers, key));
    let is_backward = pressed(Modifiers::SHIFT, Key::F6);
    if is_backward || pressed(Modifiers::NONE, Key::F6) {
        editor.view.popover.iter_mut().for_each(Popover::dismiss);
        focus_next_pane(editor, is_backward);
    }
    if context.text_edit_focused() || editor.view.popover.is_some() || editor.view.hand.is_some() {
        return;
    }
    let (player, is_on_stage) =
        (editor.selected(), context.memory(|it| it.focused().is_none_or(|id| id == Stage::id())));
    for event in context.input(|input| input.events.clone()) {
        match event {
            Event::Paste(text) => clipboard::paste(editor, &text),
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
