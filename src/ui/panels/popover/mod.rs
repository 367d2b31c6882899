//! Popovers: menus, fields and pickers anchored to a widget. Only one is open at a time.

mod color_picker;
mod menu;
mod new_variable;
mod note_picker;
mod style_bar;
mod styling;
mod text_entry;
mod tile_search;
mod value_picker;
mod words_entry;

pub(crate) use color_picker::{ColorCallback, choose_color, pick_own_color};
pub(crate) use menu::{Choice, choose, choose_with_help};
pub(crate) use new_variable::new_variable;
pub(crate) use note_picker::pick_note;
#[cfg(target_arch = "wasm32")]
pub(crate) use style_bar::is_style_key;
pub(crate) use text_entry::{TextEntry, ask_text};
pub(crate) use tile_search::find_tile;
pub(crate) use value_picker::{Setter, ValueRequest, pick_value, scrub};
pub(crate) use words_entry::{WordsEntry, type_in_place};

use egui::{Align2, Area, Context, Event, Frame, Id, Key, Modifiers, Order, Rect, Ui, vec2};

use super::view::Editor;
use crate::ui::kit::keys::{ignore_held_enter, presses};
use crate::ui::kit::typing;

pub(crate) struct Popover {
    anchor: Rect,
    placement: Placement,
    body: Body,
    /// The egui pass in which the popover was opened.
    opened: u64,
    focus_before: Option<Id>,
    is_dismissed: bool,
    /// Typing that arrived before the popover could receive it.
    typed_ahead: Vec<Event>,
}

#[derive(Clone, Copy, PartialEq)]
enum Placement {
    /// Below its anchor, or above it where there is no room.
    Beside,
    /// Its one-line field covers its anchor.
    Over,
    /// It has no frame, and stands in for its anchor, with which it shares this point. Escape
    /// dismisses it, since it may hold much typing.
    Instead(Align2),
}

impl Popover {
    /// Closes the popover as a click outside it would, so that its text is committed.
    pub(crate) fn dismiss(&mut self) {
        self.is_dismissed = true;
    }

    /// Buffers this frame's typing, after the first `skipped` events, until the popover is ready.
    pub(crate) fn buffer_typing(&mut self, context: &Context, skipped: usize) {
        let is_typing = |event: &mut Event| typing::is_typing(event);
        context.input_mut(|input| {
            self.typed_ahead.extend(input.events.extract_if(skipped.., is_typing))
        });
    }
}

type Body = Box<dyn FnMut(&mut Ui, &mut Editor<'_>, PopoverState) -> Flow>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PopoverState {
    Open,
    /// The user clicked outside the popover, and this is its last frame.
    Dismissed,
}

/// Whether a popover stays open after this frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    Stay,
    Close,
}

impl Editor<'_> {
    pub(crate) fn open_below(
        &mut self,
        anchor: Rect,
        body: impl FnMut(&mut Ui, &mut Editor<'_>, PopoverState) -> Flow + 'static,
    ) {
        self.open(anchor, Placement::Beside, Box::new(body));
    }

    fn open(&mut self, anchor: Rect, placement: Placement, body: Body) {
        let (opened, focus_before) =
            (self.context.cumulative_pass_nr(), self.context.memory(|memory| memory.focused()));
        self.context.request_repaint();
        self.view.popover = Some(Popover {
            anchor,
            placement,
            body,
            opened,
            focus_before,
            is_dismissed: false,
            typed_ahead: Vec::new(),
        });
    }
}

pub(crate) fn show(editor: &mut Editor<'_>) {
    let Some(mut popover) = editor.view.popover.take() else { return };
    let (context, id) = (editor.context, Id::unique(("popover", popover.opened)));
    let last_rect = context.memory(|memory| memory.area_rect(id));
    // The first frame is only a sizing pass, and on a slow machine a whole word can be typed in it.
    match last_rect {
        None => popover.buffer_typing(context, 0),
        Some(_) => {
            context.input_mut(|input| _ = input.events.splice(..0, popover.typed_ahead.drain(..)))
        }
    }
    ignore_held_enter(context);
    let pressed_at = context
        .input(|input| input.pointer.any_pressed().then(|| input.pointer.interact_pos()).flatten());
    let is_cancelled = context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    let stands_in = matches!(popover.placement, Placement::Instead(_));
    let pressed_at = pressed_at.filter(|&at| !style_bar::is_at(context, at));
    let is_dismissed = popover.is_dismissed
        || (is_cancelled && stands_in)
        || pressed_at.is_some_and(|at| last_rect.is_none_or(|rect| !rect.contains(at)));

    let (screen, height) =
        (context.content_rect().shrink(8.0), last_rect.map_or(0.0, |rect| rect.height()));
    let anchor = popover.anchor;
    let goes_above =
        anchor.bottom() + 4.0 + height > screen.bottom() && anchor.top() - height > screen.top();
    let (pivot, corner) = match popover.placement {
        Placement::Beside if goes_above => (Align2::LEFT_TOP, anchor.min - vec2(0.0, height + 4.0)),
        Placement::Beside => (Align2::LEFT_TOP, anchor.left_bottom() + vec2(0.0, 4.0)),
        Placement::Over => (Align2::LEFT_TOP, anchor.left_center() - vec2(12.0, 25.0)),
        Placement::Instead(pivot) => (pivot, pivot.pos_in_rect(&anchor)),
    };
    let area = Area::new(id)
        .order(Order::Foreground)
        .pivot(pivot)
        .fixed_pos(corner)
        .constrain_to(screen)
        .fade_in(false);
    let state = if is_dismissed { PopoverState::Dismissed } else { PopoverState::Open };
    let flow = area.default_size(screen.size()).show(context, |ui| {
        let frame = if stands_in { Frame::NONE } else { Frame::popup(ui.style()) };
        frame.show(ui, |ui| (popover.body)(ui, editor, state)).inner
    });

    let has_ended = is_cancelled || is_dismissed || flow.inner == Flow::Close;
    match &mut editor.view.popover {
        Some(next) => next.focus_before = popover.focus_before,
        slot @ None if !has_ended => *slot = Some(popover),
        None => {
            // The key that closed the popover must not press the button that gets the focus back.
            for key in [Key::Enter, Key::Space] {
                context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
            }
            if let Some(id) = popover.focus_before.filter(|_| !is_dismissed) {
                context.memory_mut(|memory| memory.request_focus(id));
            }
            context.request_repaint();
        }
    }
}

/// Moves a highlight through `count` rows with the arrow keys. Returns whether it moved.
fn move_highlight(ui: &Ui, highlighted: &mut usize, count: usize) -> bool {
    let (down, up) = (presses(ui, Key::ArrowDown), presses(ui, Key::ArrowUp));
    *highlighted = (*highlighted + down + up * count.saturating_sub(1)) % count.max(1);
    down + up > 0
}

fn is_confirmed(ui: &Ui) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// Keeps the focus on a widget, even when an arrow key or Escape is pressed.
fn hold_focus(ui: &Ui, id: Id) {
    let filter = egui::EventFilter {
        tab: false,
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: true,
    };
    if !ui.is_sizing_pass() {
        ui.memory_mut(|memory| {
            if !memory.has_focus(id) {
                memory.request_focus(id);
            }
            memory.set_focus_lock_filter(id, filter);
        });
    }
}
