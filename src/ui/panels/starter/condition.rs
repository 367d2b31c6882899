//! The tiles of a goal's condition. They are edited as the first line of a script of the World.

use egui::{Align2, Stroke, StrokeKind, Ui, vec2};

use super::{change_test, goal_at};
use crate::edit::script_draft::Draft;
use crate::edit::{Fragment, GestureId, LinePath, Target, TileSource, ValuePath, scripts};
use crate::format::TestSetting;
use crate::model::{Block, Expr, Line, World};
use crate::present::aim::{self, Aim, Preview};
use crate::present::layout::{Area, Layout, lay_out_condition};
use crate::present::tr;
use crate::syntax::{self, Scope};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BUTTON_RADIUS, CHIP, LIGHT, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis};
use crate::ui::panels::tiles::{self, DropTarget, TileLocation, measure, rect_of};
use crate::ui::panels::view::Editor;

fn whole() -> ValuePath {
    LinePath::top(0).slot(0)
}

/// A script whose only slot holds the condition of the test with that index.
pub(crate) fn draft(world: &World, index: usize) -> Option<Draft<'_>> {
    let (_, goal) = goal_at(world, index)?;
    let scope = Scope::of_player(world, world.root());
    let condition = syntax::read_value_or_keep(&scope, &goal.condition);
    let (_, mut draft) = scripts::fresh(world, world[world.root()].family, "");
    draft.script.tiles = vec![Line::While { condition, body: Block::new() }];
    Some(draft)
}

pub(super) fn as_setting(world: &World, condition: &Expr) -> TestSetting {
    TestSetting::Condition(syntax::write_value(&Scope::of_player(world, world.root()), condition))
}

pub(crate) fn store(
    editor: &mut Editor<'_>,
    index: usize,
    draft: Draft<'_>,
    id: Option<GestureId>,
) {
    let world = draft.world;
    match draft.finish() {
        Ok(script) => {
            let condition = whole().value(&script).unwrap_or(&Expr::Empty);
            change_test(editor, index, as_setting(world, condition), id);
        }
        Err(cause) => editor.refuse(&cause),
    }
}

/// Puts a tile into a slot, or else into the first empty one, or else in place of the whole
/// condition. Returns whether it fitted.
pub(crate) fn put(
    editor: &mut Editor<'_>,
    index: usize,
    slot: Option<&ValuePath>,
    tile: &Fragment,
) -> bool {
    let Some(before) = draft(editor.world(), index) else { return false };
    let hole = || first_hole(whole().value(&before.script)?, whole());
    let slot = slot.cloned().or_else(hole).unwrap_or_else(whole);
    let mut after = before.clone();
    let mut outcome = after.put(&Target::Slot(slot.clone()), tile);
    if outcome.is_err() && slot == whole() {
        // A number becomes a comparison only in an empty slot.
        after = before;
        after.take(&TileSource::Value(whole()), None);
        outcome = after.put(&Target::Slot(slot), tile);
    }
    match &outcome {
        Ok(_) => store(editor, index, after, None),
        Err(cause) => editor.refuse(cause),
    }
    outcome.is_ok()
}

fn first_hole(expr: &Expr, path: ValuePath) -> Option<ValuePath> {
    if *expr == Expr::Empty {
        return Some(path);
    }
    expr.parts().into_iter().enumerate().find_map(|(at, part)| first_hole(part, path.part(at)))
}

/// `chosen` is the slot that was clicked last, which the next tile goes into.
pub(super) fn show(
    ui: &mut Ui,
    editor: &mut Editor<'_>,
    index: usize,
    chosen: &mut Option<ValuePath>,
) {
    const MARGIN: f32 = 12.0;
    const BUTTON: f32 = 30.0;
    let (world, tokens) = (editor.world(), tokens(ui));
    let Some(mut draft) = draft(world, index) else { return };
    let Some(condition) = whole().value(&draft.script).cloned() else { return };
    chosen.take_if(|path| path.value(&draft.script).is_none());
    let width = ui.available_width() - 3.0 * MARGIN - BUTTON;
    let layout = lay_out_condition(world, world.root(), &condition, width, &measure(ui));
    let well = widgets::next_row(ui, layout.height.max(44.0) + 2.0 * MARGIN);
    let edge = Stroke::new(1.0, tokens.field_edge);
    ui.painter().rect(well, BUTTON_RADIUS, tokens.rail, edge, StrokeKind::Inside);
    let origin = well.left_center() + vec2(MARGIN, -layout.height / 2.0);
    tiles::paint(ui.painter(), origin, &layout, None);

    let inside = well.shrink(MARGIN);
    if condition == Expr::Empty {
        let room = inside.with_min_x(origin.x + layout.width + MARGIN);
        let help = ui.painter().layout(tr!("goal-empty"), plain(CHIP), tokens.muted, room.width());
        widgets::place(ui.painter(), room, Align2::LEFT_CENTER, help);
    } else {
        let label = if chosen.is_some() { tr!("goal-take-out") } else { tr!("goal-clear") };
        let rect = Align2::RIGHT_CENTER.align_size_within_rect(vec2(BUTTON, BUTTON), inside);
        if Button::icon_only(Icon::Delete, &label)
            .emphasis(Emphasis::Outline)
            .at(ui, rect)
            .clicked()
        {
            draft.take(&TileSource::Value(chosen.take().unwrap_or_else(whole)), None);
            store(editor, index, draft, None);
        }
    }
    if editor.view.tile_drag.is_some() {
        return accept_drop(ui, editor, index, &layout, origin, well);
    }
    let mut items = layout.items.iter();
    if let Some(item) =
        items.find(|it| it.slot.as_ref().is_some_and(|it| Some(&it.0) == chosen.as_ref()))
    {
        let (rect, ring) = (rect_of(item.area, origin), Stroke::new(2.0, LIGHT.accent));
        ui.painter().rect_stroke(rect, rect.height().min(34.0) / 2.0, ring, StrokeKind::Outside);
    }
    for (item, response) in tiles::interact(ui, origin, &layout, |item| item.slot.is_some()) {
        if response.clicked() {
            let location = TileLocation::Goal(index);
            if let Some(click) = &item.click {
                tiles::click(editor, &location, click, response.rect, None);
            }
            *chosen = item.slot.as_ref().map(|(path, _)| path.clone());
        }
    }
}

fn accept_drop(
    ui: &Ui,
    editor: &mut Editor<'_>,
    index: usize,
    layout: &Layout,
    origin: egui::Pos2,
    well: egui::Rect,
) {
    let drag = editor.view.tile_drag.as_mut().filter(|drag| drag.is_over(ui, well));
    let Some((drag, at)) = drag.zip(tiles::pointer(ui)) else { return };
    let (at, all) =
        (at - origin, Area { x: 0.0, y: 0.0, width: layout.width, height: layout.height });
    let (slot, preview) = match aim::aim(layout, all, [at.x, at.y], drag.held, None) {
        Ok(Aim { target: Target::Slot(slot), preview }) => (slot, preview),
        _ => (whole(), Preview::Outline(all)),
    };
    tiles::paint_preview(ui.painter(), origin, preview, drag.gap_size());
    drag.drop_target = DropTarget::Goal(index, slot);
}
