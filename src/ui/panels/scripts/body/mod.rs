//! The tiles of a script card: painting, highlights, and pointer and keyboard input.

mod drop_target;
mod pointer;
mod waiting;

use egui::{
    Align, EventFilter, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::card::MARGIN;
use super::cursor::{Cursor, CursorPosition};
use super::keyboard;
use crate::model::ScriptRef;
use crate::present::aim::Preview;
use crate::present::layout::{Area, Item, LINE_GAP, Layout};
use crate::present::why::script_label;
use crate::present::{say, tr};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CHIP, COMMAND_RADIUS, TRY_IT, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis};
use crate::ui::panels::tiles::{self, Gap, rect_of};
use crate::ui::panels::time::{breakpoints, tile_stepper};
use crate::ui::panels::tour::TourTarget;
use crate::ui::panels::view::{Editor, ScriptKey};
use drop_target::{highlight_fitting_slots, update_drop_target};
use pointer::handle_pointer;

const PADDING: f32 = 13.0;

/// `card_top` is where the card starts, since a tile over its header goes to its first line.
pub(super) fn show(
    ui: &mut Ui,
    editor: &mut Editor<'_>,
    script: ScriptRef,
    layout: &Layout,
    card_top: f32,
    faulty_line: Option<usize>,
) {
    let key = ScriptKey::of(editor.world(), script);
    let origin = ui.cursor().min + vec2(MARGIN, PADDING);
    let size =
        vec2(ui.available_width().max(layout.width + 2.0 * MARGIN), layout.height + 2.0 * PADDING);
    let size = if size.x.is_finite() { size } else { vec2(layout.width + 2.0 * MARGIN, size.y) };
    let card = Rect::from_min_size(ui.cursor().min, size).with_min_y(card_top);
    let preview = editor.view.tile_drag.as_mut().and_then(|drag| {
        Some((update_drop_target(ui, drag, &key, layout, origin, card)?, drag.gap_size()))
    });
    let gap = match preview {
        Some((Preview::Gap { y, is_open: false, .. }, size)) => {
            Some(Gap { y, height: size.y + LINE_GAP })
        }
        _ => None,
    };
    let (_, rect) = ui.allocate_space(size + vec2(0.0, gap.map_or(0.0, |gap| gap.height)));
    let focus = ui.interact(rect, ui.scope_id().with("tiles"), Sense::click());
    editor.view.focus_stops.push(focus.id);
    editor.mark(TourTarget::ScriptEnd(script), rect.with_min_y(rect.bottom() - 30.0));

    tiles::paint(ui.painter(), origin, layout, gap);
    if editor.world().script(script).tiles.is_empty() && preview.is_none() {
        let room = Rect::from_min_size(origin, vec2(size.x - 2.0 * MARGIN, 34.0));
        let hint =
            ui.painter().layout(tr!("script-empty"), plain(CHIP), tokens(ui).muted, room.width());
        widgets::place(ui.painter(), room, egui::Align2::LEFT_CENTER, hint);
    }
    if focus.has_focus() {
        let filter = EventFilter {
            tab: false,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: editor.view.tile_drag.is_some(),
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(focus.id, filter));
        editor.view.last_script = Some(key.clone());
        editor.view.draws_own_focus = true;
    }
    match editor.view.tile_drag.as_ref().filter(|drag| drag.is_active()) {
        Some(drag) => {
            highlight_fitting_slots(ui, drag, layout, origin, gap);
            if let Some((preview, size)) = preview {
                tiles::paint_preview(ui.painter(), origin, preview, size);
            }
            focus.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Group,
                    true,
                    tr!("script-tiles", script = spoken_name(editor, script)),
                )
            });
        }
        None => {
            waiting::mark(ui, editor.world(), script, layout, origin);
            mark_debugging(ui, editor, script, layout, origin);
            mark_lines(ui, editor, &key, layout, origin, faulty_line);
            handle_pointer(ui, editor, script, layout, origin, &focus);
            handle_keyboard(ui, editor, script, layout, origin, &focus);
        }
    }
}

fn spoken_name(editor: &Editor<'_>, script: ScriptRef) -> String {
    script_label(&editor.world().script_name(script))
}

/// Highlights the tiles that are running while stepping by tile, and marks breakpoints.
fn mark_debugging(ui: &Ui, editor: &Editor<'_>, script: ScriptRef, layout: &Layout, origin: Pos2) {
    let running = tile_stepper::running_lines(editor, script);
    if running.is_empty() && editor.session.breakpoints().tiles.is_empty() {
        return;
    }
    for (item, row) in layout.items.iter().filter_map(|item| Some((item, item.row.as_ref()?))) {
        let rect = rect_of(item.area, origin);
        if let Some(is_innermost) =
            running.iter().filter(|(line, _)| *line == row.number).map(|it| it.1).max()
        {
            let glow = Stroke::new(if is_innermost { 4.0 } else { 2.0 }, TRY_IT.edge);
            ui.painter().rect_stroke(rect, COMMAND_RADIUS, glow, StrokeKind::Outside);
        }
        if breakpoints::has_breakpoint(editor, script, row.number) {
            let center = rect.left_top() + vec2(-3.0, 16.0);
            ui.painter().circle_filled(center, 9.0, tokens(ui).fault.text);
            Icon::Pause.paint(ui.painter(), center, 11.0, tokens(ui).fault.fill);
        }
    }
}

/// Outlines the line that faulted, and briefly a line that was revealed.
fn mark_lines(
    ui: &Ui,
    editor: &mut Editor<'_>,
    key: &ScriptKey,
    layout: &Layout,
    origin: Pos2,
    faulty_line: Option<usize>,
) {
    const HIGHLIGHT_SECONDS: f64 = 2.0;
    let card = editor.view.cards.entry(key.clone()).or_default();
    card.highlight.take_if(|(_, since)| ui.time() - *since > HIGHLIGHT_SECONDS);
    let line = |number| {
        layout.items.iter().find(|item| item.row.as_ref().is_some_and(|row| row.number == number))
    };
    let outline = |item: &Item, color| {
        ui.painter().rect_stroke(
            rect_of(item.area, origin),
            COMMAND_RADIUS,
            Stroke::new(3.0, color),
            StrokeKind::Outside,
        )
    };
    if let Some(item) = faulty_line.and_then(line) {
        outline(item, tokens(ui).fault.text);
    }
    if let Some((item, since)) =
        card.highlight.and_then(|(number, since)| Some((line(number)?, since)))
    {
        outline(item, TRY_IT.edge);
        ui.request_repaint_after_secs(HIGHLIGHT_SECONDS as f32);
        if since == ui.time() {
            card.cursor = Cursor::at(item).unwrap_or_default();
            ui.scroll_to_rect(
                rect_of(Area { height: 34.0, ..item.area }, origin),
                Some(Align::Center),
            );
        }
    }
}

fn handle_keyboard(
    ui: &Ui,
    editor: &mut Editor<'_>,
    script: ScriptRef,
    layout: &Layout,
    origin: Pos2,
    focus: &Response,
) {
    let (key, name) = (ScriptKey::of(editor.world(), script), spoken_name(editor, script));
    let is_active = focus.has_focus() && editor.view.popover.is_none();
    if std::mem::take(&mut editor.view.cards.entry(key.clone()).or_default().wants_focus)
        && editor.view.uses_keyboard
    {
        focus.request_focus();
    }
    let has_moved = is_active && keyboard::handle(ui, editor, script, layout, origin);
    let is_current = editor.view.last_script.as_ref() == Some(&key);
    let here = is_current.then(|| editor.view.cards.entry(key).or_default().cursor.find(layout));
    let label = match here.as_ref().filter(|_| focus.has_focus()) {
        Some(here) => tr!("script-cursor", script = name, place = spoken_place(here)),
        None => tr!("script-tiles", script = name),
    };
    focus.widget_info(|| WidgetInfo::labeled(Role::Group, true, &label));
    let Some(here) = here else { return };
    let rect = rect_of(here.area(), origin);
    if has_moved || (focus.gained_focus() && editor.view.uses_keyboard) {
        ui.scroll_to_rect(rect.with_max_y(rect.bottom().min(rect.top() + 40.0)).expand(20.0), None);
    }
    if focus.has_focus() {
        ui.painter().rect_stroke(
            rect,
            COMMAND_RADIUS + 1.0,
            Stroke::new(2.0, tokens(ui).accent),
            StrokeKind::Outside,
        );
    }
    let Some(beside) = menu_place(&here, layout, origin) else { return };
    let center = pos2((beside.x + 16.0).min(focus.rect.right() - 16.0), beside.y);
    let button = Rect::from_center_size(center, Vec2::splat(24.0));
    // Pressing the button takes the focus from the script, so it also shows while hovered.
    if !editor.view.uses_keyboard && (focus.has_focus() || ui.rect_contains_pointer(button)) {
        let name = tr!("tile-menu");
        if Button::icon_only(Icon::More, &name)
            .emphasis(Emphasis::Outline)
            .round()
            .at(ui, button)
            .clicked()
        {
            focus.request_focus();
            keyboard::tile_menu(editor, button, script, &here);
        }
    }
}

/// The point to the right of which the tile at the cursor has its menu button. That of a value goes
/// beyond its line, so as to cover no other tile. A slot with no tile in it has none.
fn menu_place(here: &CursorPosition<'_>, layout: &Layout, origin: Pos2) -> Option<Pos2> {
    let rect = rect_of(here.area(), origin);
    match here.cursor {
        Cursor::Line(..) => Some(rect.right_top() + vec2(0.0, 17.0)),
        Cursor::Value(_) if here.item?.grab.is_some() => {
            let y = rect.center().y;
            let rects = layout.items.iter().map(|item| rect_of(item.area, origin));
            let edges = rects.filter(|it| it.y_range().contains(y)).map(|it| it.right());
            Some(pos2(edges.fold(rect.right(), f32::max), y))
        }
        _ => None,
    }
}

fn spoken_place(here: &CursorPosition<'_>) -> String {
    match (&here.cursor, here.item) {
        (_, None) => tr!("cursor-at-top"),
        (Cursor::Start(_), Some(well)) => tr!("cursor-in-block", block = well.sentence.as_str()),
        (_, Some(Item { sentence, problem: Some(problem), .. })) => {
            format!("{sentence}. {}", say(problem))
        }
        (_, Some(item)) => item.sentence.clone(),
    }
}
