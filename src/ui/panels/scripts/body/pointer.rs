//! Clicking, scrubbing and picking up a script's tiles.

use egui::{Pos2, Response, Ui, pos2};

use crate::edit::{Fragment, LinePath, TileSource, scripts};
use crate::model::{Expr, ScriptRef, Slot};
use crate::present::layout::{Click, Grab, Item, ItemKind, Layout};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::LIGHT;
use crate::ui::panels::popover::scrub;
use crate::ui::panels::scripts::cursor::Cursor;
use crate::ui::panels::tiles::{self, TileDrag, TileLocation};
use crate::ui::panels::view::{Editor, ScriptKey};

/// The width of the grip at the left of a line. Dragging the grip takes the lines below too.
const GRIP: f32 = 9.0;

pub(super) fn handle_pointer(
    ui: &Ui,
    editor: &mut Editor<'_>,
    script: ScriptRef,
    layout: &Layout,
    origin: Pos2,
    focus: &Response,
) {
    let (world, key) = (editor.world(), ScriptKey::of(editor.world(), script));
    let is_number =
        |item: &Item| matches!(&item.kind, ItemKind::Field(text) if !text.starts_with('“'));
    if focus.clicked() && ui.input(|input| input.pointer.any_released()) {
        let last = world.script(script).tiles.len().checked_sub(1);
        editor.view.cards.entry(key.clone()).or_default().cursor =
            last.map_or(Cursor::default(), |index| Cursor::Line(LinePath::top(index), 0));
        focus.request_focus();
    }
    for (item, response) in
        tiles::interact(ui, origin, layout, |item| item.grab.is_some() || is_number(item))
    {
        let rect = response.rect;
        let has_grip = item.row.as_ref().is_some_and(|row| row.arm == 0);
        let is_on_grip =
            |at: Option<Pos2>| has_grip && at.is_some_and(|at| at.x < rect.left() + GRIP);
        if has_grip && response.hovered() {
            let ink =
                LIGHT.ink.gamma_multiply(if is_on_grip(response.hover_pos()) { 1.0 } else { 0.4 });
            Icon::Grip.paint(ui.painter(), pos2(rect.left() + 5.0, rect.top() + 17.0), 13.0, ink);
            if is_on_grip(response.hover_pos()) {
                response.clone().on_hover_text(tr!("grip-help"));
            }
        }
        if response.clicked() {
            editor.view.cards.entry(key.clone()).or_default().cursor =
                Cursor::at(item).unwrap_or_default();
            focus.request_focus();
            if let Some(click) = &item.click {
                tiles::click(editor, &TileLocation::Script(key.clone()), click, rect, None);
            }
            continue;
        }
        let drag = match (&item.grab, &item.click) {
            (Some(Grab::Take(TileSource::Line(path))), _)
                if TileDrag::has_begun(&response)
                    && is_on_grip(ui.input(|input| input.pointer.press_origin())) =>
            {
                TileDrag::take(editor, script, &TileSource::Rest(path.clone()), rect)
            }
            (Some(Grab::Take(source)), _) if TileDrag::has_begun(&response) => {
                TileDrag::take(editor, script, source, rect)
            }
            (Some(Grab::Copy(name @ Expr::Name(local, _))), _)
                if TileDrag::has_begun(&response) =>
            {
                let mut scope = scripts::draft(world, script).scope(&Default::default());
                scope.declare(local, Slot::Any);
                Some(TileDrag::new(
                    editor,
                    scope,
                    script.player,
                    Fragment::Value(name.clone()),
                    rect,
                ))
            }
            (None, Some(Click::Slot(path))) if response.dragged() || response.drag_stopped() => {
                if let Some(Expr::Number(n)) = path.value(world.script(script)) {
                    scrub(editor, &response, *n, &TileLocation::Script(key.clone()).setter(path));
                }
                None
            }
            _ => None,
        };
        if let Some(drag) = drag {
            editor.pick_up(drag);
        }
    }
}
