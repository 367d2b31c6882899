//! A drag of tiles, by pointer or keyboard. No script changes until the tiles are dropped.

use std::sync::Arc;

use egui::{
    Align2, CursorIcon, Id, Key, LayerId, Modifiers, Order, Pos2, Rect, Stroke, StrokeKind, Vec2,
    vec2,
};

use super::{dropping, measure, paint};
use crate::base::{Message, Name, Point};
use crate::edit::{Fragment, Target, TileSource, ValuePath, scripts};
use crate::model::{FamilyId, PlayerId, Script, ScriptRef};
use crate::present::aim::{Aim, DraggedTiles, Preview};
use crate::present::layout::{COMMAND_HEIGHT, ItemKind, Layout, MENU_ARROW, lay_out_fragment};
use crate::present::say;
use crate::syntax::Scope;
use crate::ui::command::Command;
use crate::ui::kit::tokens::{CHIP, COMMAND_RADIUS, semibold, tokens};
use crate::ui::kit::widgets::{self, capitalized};
use crate::ui::panels::view::{Editor, ScriptKey};

pub(crate) struct TileDrag {
    pub fragment: Fragment,
    /// The player that `me` means in `fragment`.
    pub owner: Name,
    pub held: DraggedTiles,
    pub origin: Option<DragSource>,
    /// Cleared on every frame, and set by the pane that the tiles are over.
    pub drop_target: DropTarget,
    pub previous_drop_target: DropTarget,
    pub mode: DragMode,
    layout: Layout,
    /// Where the tiles' top left corner was when the drag began.
    home: Pos2,
    /// The player whose chip the tiles are over, and since when.
    held_over: Option<(Name, f64)>,
}

/// The script that the tiles come from.
pub(crate) struct DragSource {
    pub script: ScriptKey,
    pub family: FamilyId,
    /// The script as it is in the project.
    pub whole: Arc<Script>,
    /// The script without the dragged tiles, as shown during the drag.
    pub remainder: Arc<Script>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DragMode {
    /// `grab` is the offset from the tiles' top left corner to the pointer.
    Pointer { grab: Vec2 },
    /// `target_index` counts the valid targets, and `corner` is where the tiles are painted.
    Keyboard { target_index: Option<usize>, corner: Pos2 },
    /// The drop was refused or cancelled at time `since`, and the tiles are flying back.
    Returning { from: Pos2, since: f64 },
}

#[derive(Clone, Default)]
pub(crate) enum DropTarget {
    #[default]
    Nothing,
    Script(ScriptKey, Result<Aim, Message>),
    /// The empty space among a player's scripts.
    NewScript(Name),
    Bin,
    Stage(Point),
    /// A plot in the Plots tab, or with `None` the space for a new one.
    Plot(Option<Name>),
    Breakpoints,
    /// A slot in the condition of the starter's test with this index.
    Goal(usize, ValuePath),
}

/// The default layout width of a script's card.
const LAYOUT_WIDTH: f32 = 368.0;

impl TileDrag {
    /// Starts dragging new tiles, as from a viewer. `home` is where they are shown.
    pub(crate) fn new(
        editor: &Editor<'_>,
        scope: Scope<'_>,
        owner: PlayerId,
        fragment: Fragment,
        home: Rect,
    ) -> Self {
        let value = fragment.as_value(&scope);
        let held = DraggedTiles {
            is_lines: fragment.as_lines(&scope).is_some(),
            gives: value.map(|value| scope.gives(value)),
            prefers_lines: matches!(fragment, Fragment::Lines(_)),
            names_script: fragment.called_script(&scope).is_some(),
            can_wrap: fragment.can_wrap(),
            is_settable: value.is_some_and(|it| it.is_place() && scope.unsettable(it).is_none()),
        };
        let measure = measure(editor.context);
        let lay_out = |width| lay_out_fragment(scope.clone(), owner, &fragment, width, &measure);
        // The grab point is right only if the rows wrap as they did before the drag.
        let difference = |layout: &Layout| {
            let first = layout.items.iter().find(|item| item.kind != ItemKind::Group);
            first.map_or(0.0, |it| (vec2(it.area.width, it.area.height) - home.size()).length())
        };
        // A tile from the viewer grows by the arrow of its player's menu.
        let layout = [LAYOUT_WIDTH, home.width(), home.width() + 24.0]
            .into_iter()
            .map(lay_out)
            .find(|layout| difference(layout) < MENU_ARROW + 1.0)
            .unwrap_or_else(|| lay_out(home.width().max(240.0)));
        let pressed_at = editor.context.input(|input| input.pointer.press_origin());
        let grab =
            (pressed_at.unwrap_or(home.min) - home.min).min(vec2(layout.width, layout.height));
        let (drop_target, previous_drop_target, mode) =
            (DropTarget::Nothing, DropTarget::Nothing, DragMode::Pointer { grab });
        Self {
            fragment,
            owner: editor.world()[owner].name.clone(),
            held,
            origin: None,
            drop_target,
            previous_drop_target,
            mode,
            layout,
            home: home.min,
            held_over: None,
        }
    }

    /// Starts dragging tiles out of a script.
    pub(crate) fn take(
        editor: &Editor<'_>,
        script: ScriptRef,
        source: &TileSource,
        home: Rect,
    ) -> Option<Self> {
        let world = editor.world();
        let mut draft = scripts::draft(world, script);
        let scope = source.scope(&draft);
        let fragment =
            draft.take(source, dropping::covered_literal(editor.view, &draft, source))?;
        let whole = world.family_of(script.player).scripts[script.script.index()].clone();
        let origin = DragSource {
            script: ScriptKey::of(world, script),
            family: draft.family,
            whole,
            remainder: draft.script.into(),
        };
        Some(Self {
            origin: Some(origin),
            ..Self::new(editor, scope, script.player, fragment, home)
        })
    }

    pub(crate) fn is_active(&self) -> bool {
        !matches!(self.mode, DragMode::Returning { .. })
    }

    /// Whether the pointer is dragging the tiles over `rect` of `ui`.
    pub(crate) fn is_over(&self, ui: &egui::Ui, rect: Rect) -> bool {
        matches!(self.mode, DragMode::Pointer { .. })
            && pointer(ui).is_some_and(|at| rect.intersect(ui.clip_rect()).contains(at))
    }

    /// The size of the gap that a script opens for the tiles.
    pub(crate) fn gap_size(&self) -> Vec2 {
        vec2(
            self.layout.width.min(240.0),
            self.layout.height.clamp(COMMAND_HEIGHT, 2.0 * COMMAND_HEIGHT),
        )
    }

    pub(crate) fn target_in(&self, script: &ScriptKey) -> Option<&Target> {
        if let DropTarget::Script(key, Ok(aim)) = &self.previous_drop_target
            && key == script
        {
            Some(&aim.target)
        } else {
            None
        }
    }

    /// Whether `script` opened a gap for the tiles on the last frame.
    pub(crate) fn has_opened_gap_in(&self, script: &ScriptKey) -> bool {
        matches!(&self.previous_drop_target, DropTarget::Script(key, Ok(aim))
            if key == script && matches!(aim.preview, Preview::Gap { is_open: false, .. }))
    }

    /// Whether a press has become a drag. `Response::dragged` is also true of a click that slips
    /// off.
    pub(crate) fn has_begun(response: &egui::Response) -> bool {
        response.dragged() && response.ctx.input(|input| input.pointer.is_decidedly_dragging())
    }

    pub(crate) fn begin_frame(&mut self) {
        self.previous_drop_target = std::mem::take(&mut self.drop_target);
    }
}

/// Where the pointer is, or was when a finger lifted.
pub(crate) fn pointer(context: &egui::Context) -> Option<Pos2> {
    context.input(|input| input.pointer.interact_pos())
}

/// Selects `player` once dragged tiles have rested on `rect`, so that its scripts can take them.
pub(crate) fn select_when_held_over(
    ui: &egui::Ui,
    editor: &mut Editor<'_>,
    rect: Rect,
    player: PlayerId,
) {
    const SECONDS: f64 = 0.4;
    let (name, is_selected) = (&editor.world()[player].name, player == editor.selected());
    let Some(drag) = editor.view.tile_drag.as_mut().filter(|_| !is_selected) else { return };
    if !drag.is_over(ui, rect) {
        drag.held_over.take_if(|(over, _)| over == name);
        return;
    }
    drag.held_over.take_if(|(over, _)| over != name);
    let (_, since) = drag.held_over.get_or_insert_with(|| (name.clone(), ui.time()));
    let edge = Stroke::new(2.0, tokens(ui).accent);
    ui.painter().rect_stroke(rect, COMMAND_RADIUS, edge, StrokeKind::Inside);
    ui.request_repaint();
    if ui.time() - *since >= SECONDS {
        drag.held_over = None;
        editor.send(Command::Select(name.clone()));
    }
}

/// Paints the dragged tiles above everything, and drops them when they are released.
pub(crate) fn show_tile_drag(editor: &mut Editor<'_>) {
    const FLIGHT_SECONDS: f64 = 0.18;
    let Some(mut drag) = editor.view.tile_drag.take() else { return };
    let (context, world) = (editor.context, editor.world());
    let is_unchanged = |it: &DragSource| {
        it.script.find(world).is_some_and(|script| std::ptr::eq(world.script(script), &*it.whole))
    };
    if !drag.origin.as_ref().is_none_or(is_unchanged) {
        return context.request_repaint();
    }
    let pressed = |key| context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let (corner, is_released) = match drag.mode {
        DragMode::Pointer { grab } => {
            context.set_cursor_icon(CursorIcon::Grabbing);
            // Otherwise Ctrl+Z after the drop would undo the search that found the tile.
            if context.text_edit_focused() {
                context.memory_mut(|memory| memory.stop_text_input());
            }
            (
                pointer(context).map_or(drag.home, |at| at - grab),
                !context.input(|input| input.pointer.any_down()),
            )
        }
        // The script has not chosen a first target yet.
        DragMode::Keyboard { target_index: None, corner } => (corner, false),
        DragMode::Keyboard { corner, .. } => {
            let is_abandoned = context.input(|input| input.pointer.any_pressed());
            (
                corner,
                is_abandoned
                    || matches!(drag.drop_target, DropTarget::Nothing)
                    || pressed(Key::Space)
                    || pressed(Key::Enter),
            )
        }
        DragMode::Returning { from, since } => {
            let progress = ((context.time() - since) / FLIGHT_SECONDS) as f32;
            context.request_repaint();
            if progress >= 1.0 {
                return;
            }
            (from.lerp(drag.home, egui::emath::easing::cubic_out(progress)), false)
        }
    };
    let is_cancelled = drag.is_active() && pressed(Key::Escape);
    if is_released || is_cancelled {
        context.request_repaint();
        if !is_cancelled && dropping::drop_tiles(editor, &drag) {
            return;
        }
        drag.mode = DragMode::Returning { from: corner, since: context.time() };
        // The source script takes clicks again, so it must be shown whole.
        drag.origin = None;
    }
    paint_drag(context, &drag, corner);
    editor.view.tile_drag = Some(drag);
}

fn paint_drag(context: &egui::Context, drag: &TileDrag, corner: Pos2) {
    let (tokens, mut painter) =
        (tokens(context), context.layer_painter(LayerId::new(Order::Tooltip, Id::unique("hand"))));
    let is_outermost =
        |it: &&crate::present::layout::Item| it.area.x == 0.0 && it.kind != ItemKind::Group;
    for item in drag
        .layout
        .items
        .iter()
        .take_while(|item| item.area.y < context.content_rect().height())
        .filter(is_outermost)
    {
        painter.add(
            tokens.lifted_shadow().as_shape(paint::rect_of(item.area, corner), COMMAND_RADIUS),
        );
    }
    // The tiles that would be replaced must show through.
    let covers_a_slot = matches!(
        &drag.drop_target,
        DropTarget::Script(_, Ok(Aim { target: Target::Slot(_) | Target::Around { .. }, .. }))
    );
    painter.set_opacity(if covers_a_slot { 0.8 } else { 1.0 });
    paint::paint(&painter, corner, &drag.layout, None);
    painter.set_opacity(1.0);
    if let DropTarget::Script(_, Err(cause)) = &drag.drop_target {
        let galley =
            painter.layout(capitalized(&say(cause)), semibold(CHIP), tokens.fault.text, 280.0);
        let rect = Align2::LEFT_BOTTOM
            .anchor_size(corner - vec2(0.0, 6.0), galley.size() + vec2(16.0, 10.0));
        painter.rect_filled(rect, COMMAND_RADIUS, tokens.fault.fill);
        widgets::place(&painter, rect, Align2::CENTER_CENTER, galley);
    }
}
