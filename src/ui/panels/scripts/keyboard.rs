//! Editing a script's tiles with the keyboard.

use egui::{Event, ImeEvent, Key, Modifiers, Pos2, Rect, Ui};

use super::cursor::{Cursor, CursorPosition, rows};
use super::settings::for_script;
use crate::edit::{Target, TileSource, scripts};
use crate::model::{Expr, ScriptRef};
use crate::present::layout::{Click, Layout};
use crate::present::palette::{help_of_line, help_of_value};
use crate::present::{say, tr};
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::capitalized;
use crate::ui::panels::clipboard;
use crate::ui::panels::popover::{Choice, choose_with_help, find_tile};
use crate::ui::panels::shortcuts;
use crate::ui::panels::tiles::{self, DragMode, TileDrag, TileLocation};
use crate::ui::panels::time::breakpoints;
use crate::ui::panels::view::{Editor, ScriptKey};

/// What can be done with the tile at the cursor, by key or from its menu.
#[derive(Clone, Copy)]
enum Action {
    Copy,
    Cut,
    Duplicate,
    Delete,
}

/// Consumes the key events for this script. Returns whether to scroll to the cursor.
pub(super) fn handle(
    ui: &Ui,
    editor: &mut Editor<'_>,
    script: ScriptRef,
    layout: &Layout,
    origin: Pos2,
) -> bool {
    let key = ScriptKey::of(editor.world(), script);
    let here = editor.view.cards.entry(key.clone()).or_default().cursor.find(layout);
    let (rect, draft) =
        (tiles::rect_of(here.area(), origin), || scripts::draft(editor.world(), script));
    // The cursor moves to an inserted tile a frame later, perhaps out of sight.
    let seen = ui.scope_id().with("cursor seen");
    let has_jumped = ui.data(|data| data.get_temp(seen)).as_ref() != Some(&here.cursor);
    ui.data_mut(|data| data.insert_temp(seen, here.cursor.clone()));
    let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    let arrows =
        [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight, Key::Home, Key::End];
    if let Some(arrow) = arrows.into_iter().find(|&arrow| pressed(Modifiers::NONE, arrow)) {
        editor.view.cards.entry(key).or_default().cursor = moved(layout, &here.cursor, arrow);
        return true;
    }
    // The keys that follow a letter, Space and Backspace too, are for the field that it opens.
    if let Some((index, typed)) = ui.input_mut(|input| take_first_letters(&mut input.events)) {
        enter(editor, script, &here, rect, Some(typed));
        if let Some(popover) = &mut editor.view.popover {
            popover.buffer_typing(ui, index);
        }
        return false;
    }
    let events = ui.input_mut(|input| {
        let is_ours = |event: &mut Event| match event {
            Event::Paste(text) => !clipboard::is_project(text),
            _ => matches!(event, Event::Copy | Event::Cut | Event::Text(_)),
        };
        input.events.extract_if(.., is_ours).collect::<Vec<_>>()
    });
    if let Some(Event::Paste(text)) = events.first() {
        let draft = draft();
        let fragment = clipboard::pasted_tiles(
            editor,
            script.player,
            here.cursor.source().map_or_else(
                || draft.scope(&here.cursor.gap().unwrap_or_default()),
                |it| it.scope(&draft),
            ),
            text,
        );
        clipboard::insert_written(
            editor,
            script,
            &here.cursor.target_for(&draft, &fragment).unwrap_or(Target::Beside),
            &fragment,
        );
    } else if let Some(action) = action(&events, pressed) {
        perform(editor, script, &here.cursor, action);
    } else if pressed(Modifiers::NONE, Key::Space) {
        pick_up(editor, script, &here, rect);
    } else if pressed(Modifiers::NONE, Key::Enter) {
        enter(editor, script, &here, rect, None);
    }
    has_jumped && !ui.clip_rect().contains(rect.left_top())
}

/// Removes the first event that types more than white space, and returns its index and text.
fn take_first_letters(events: &mut Vec<Event>) -> Option<(usize, String)> {
    let (index, text) = events.iter().enumerate().find_map(|(index, event)| match event {
        Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) if !text.trim().is_empty() => {
            Some((index, text.clone()))
        }
        _ => None,
    })?;
    events.remove(index);
    Some((index, text))
}

fn action(events: &[Event], pressed: impl Fn(Modifiers, Key) -> bool) -> Option<Action> {
    Some(match events.first() {
        Some(Event::Copy) => Action::Copy,
        Some(Event::Cut) => Action::Cut,
        _ if pressed(Modifiers::COMMAND, shortcuts::DUPLICATE) => Action::Duplicate,
        _ if pressed(Modifiers::NONE, Key::Delete) || pressed(Modifiers::NONE, Key::Backspace) => {
            Action::Delete
        }
        _ => return None,
    })
}

fn moved(layout: &Layout, cursor: &Cursor, arrow: Key) -> Cursor {
    let rows = rows(layout);
    let place = rows
        .iter()
        .enumerate()
        .find_map(|(row, cursors)| Some((row, cursors.iter().position(|it| it == cursor)?)));
    let (row, along) = place.unwrap_or_default();
    let (row, along) = match arrow {
        Key::ArrowUp => (row.saturating_sub(1), 0),
        Key::ArrowDown => (row + 1, 0),
        Key::ArrowLeft => (row, along.saturating_sub(1)),
        Key::ArrowRight => (row, along + 1),
        Key::Home => (0, 0),
        _ => (rows.len(), 0),
    };
    let cursors = &rows[row.min(rows.len() - 1)];
    cursors[along.min(cursors.len() - 1)].clone()
}

fn perform(editor: &mut Editor<'_>, script: ScriptRef, cursor: &Cursor, action: Action) {
    let (Some(source), draft) = (cursor.source(), scripts::draft(editor.world(), script)) else {
        return;
    };
    if matches!(action, Action::Copy | Action::Cut) {
        clipboard::copy_tiles(editor, script, &source);
    }
    match action {
        Action::Copy => {}
        Action::Cut | Action::Delete => tiles::remove(editor, script, &source),
        Action::Duplicate => {
            let below = cursor.gap().filter(|_| !matches!(source, TileSource::Value(_)));
            let target = below.map_or(Target::Beside, Target::Gap);
            if let Some(fragment) = draft.peek(&source) {
                tiles::insert(editor, script, &target, &fragment);
            }
        }
    }
}

fn pick_up(editor: &mut Editor<'_>, script: ScriptRef, here: &CursorPosition<'_>, rect: Rect) {
    let source = here.cursor.source().filter(|_| here.item.is_some_and(|item| item.grab.is_some()));
    if let Some(mut drag) = source.and_then(|source| TileDrag::take(editor, script, &source, rect))
    {
        drag.mode = DragMode::Keyboard { target_index: None, corner: rect.min };
        editor.pick_up(drag);
    }
}

/// Enter, or a typed character: edits what is at the cursor, or finds a tile to put there.
fn enter(
    editor: &mut Editor<'_>,
    script: ScriptRef,
    here: &CursorPosition<'_>,
    rect: Rect,
    typed: Option<String>,
) {
    let key = ScriptKey::of(editor.world(), script);
    let click = here.item.and_then(|item| item.click.as_ref());
    let types_in_place = |path: &crate::edit::ValuePath, typed: &str| match path
        .value(editor.world().script(script))
    {
        Some(Expr::Number(_)) => !typed.starts_with(char::is_alphabetic),
        other => matches!(other, Some(Expr::Text(_))),
    };
    let edits = match (&typed, click) {
        (None, Some(_)) => true,
        (Some(typed), Some(Click::Slot(path))) => types_in_place(path, typed),
        _ => false,
    };
    if let Some(click) = click.filter(|_| edits) {
        tiles::click(editor, &TileLocation::Script(key), click, rect, typed);
        return;
    }
    let target = match &here.cursor {
        Cursor::Value(path) => Some(Target::Slot(path.clone())),
        other => other.gap().map(Target::Gap),
    };
    // A Test can be taller than the window.
    let anchor = rect.with_max_y(rect.bottom().min(rect.top() + 40.0));
    if let Some(target) = target {
        find_tile(editor, anchor, key, target, typed.as_deref());
    }
}

/// Opens a menu of the `Action`s, for the pointer.
pub(super) fn tile_menu(
    editor: &mut Editor<'_>,
    anchor: Rect,
    script: ScriptRef,
    here: &CursorPosition<'_>,
) {
    let choice = |label, icon, action| {
        let cursor = here.cursor.clone();
        for_script(editor, script, label, move |editor, script| {
            perform(editor, script, &cursor, action)
        })
        .icon(icon)
    };
    let mut choices = vec![
        choice(tr!("duplicate"), Icon::Duplicate, Action::Duplicate),
        choice(tr!("copy"), Icon::Copy, Action::Copy),
        Choice::new(tr!("paste"), |editor| clipboard::request_paste(editor)).icon(Icon::Paste),
        choice(tr!("delete"), Icon::Delete, Action::Delete).after_separator(),
    ];
    let line = here.item.and_then(|item| item.row.as_ref()).map(|row| row.number);
    choices.extend(line.map(|line| breakpoints::choice(editor, script, line).after_separator()));
    let problem = here.item.and_then(|item| item.problem.as_ref()).map(|it| capitalized(&say(it)));
    let help = problem.or_else(|| help_of(editor, script, &here.cursor)).unwrap_or_default();
    choose_with_help(editor, anchor, help, choices);
}

/// The help of the tile at the cursor.
fn help_of(editor: &Editor<'_>, script: ScriptRef, cursor: &Cursor) -> Option<String> {
    let draft = scripts::draft(editor.world(), script);
    let (scope, kind) = (cursor.source()?.scope(&draft), editor.world()[script.player].kind);
    match cursor {
        Cursor::Line(path, _) => Some(help_of_line(&scope, kind, path.line(&draft.script)?)),
        Cursor::Value(path) => Some(help_of_value(&scope, kind, path.value(&draft.script)?)),
        Cursor::Start(_) | Cursor::Part(_) => None,
    }
}
