//! Debugging over time: the timeline, stepping by tile, breakpoints, plots, "why?" and tests.

pub(crate) mod breakpoints;
pub(crate) mod plot_settings;
pub(crate) mod plots;
pub(crate) mod test_picker;
pub(crate) mod tile_stepper;
pub(crate) mod timeline;
pub(crate) mod watched;
pub(crate) mod why;

use egui::{Rect, Stroke, StrokeKind, Ui};

use super::tiles::DropTarget;
use super::view::Editor;
use crate::edit::Fragment;
use crate::model::{Expr, PlayerId, World};
use crate::present::layout::sentence;
use crate::syntax::Scope;
use crate::ui::kit::tokens::{BUTTON_RADIUS, tokens};

/// Rewrites a value tile of `owner` so that it means the same in the World's scope.
pub(crate) fn in_world_scope(world: &World, owner: PlayerId, value: &Expr) -> Expr {
    match Fragment::Value(value.clone()).handed_over(world, owner, world.root()) {
        Fragment::Value(value) => value,
        Fragment::Lines(_) => Expr::Empty,
    }
}

/// The label of a value tile in the World's scope.
pub(crate) fn value_label(world: &World, value: &Expr) -> String {
    sentence(Scope::of_player(world, world.root()), world.root(), &Fragment::Value(value.clone()))
}

/// Makes `rect` a place to drop a value tile.
fn accept_value_drops(ui: &Ui, editor: &mut Editor<'_>, rect: Rect, drop_target: DropTarget) {
    let drag = editor
        .view
        .tile_drag
        .as_mut()
        .filter(|drag| matches!(drag.fragment, Fragment::Value(_)) && drag.is_over(ui, rect));
    let Some(drag) = drag else { return };
    drag.drop_target = drop_target;
    ui.painter().rect_stroke(
        rect,
        BUTTON_RADIUS,
        Stroke::new(3.0, tokens(ui).accent),
        StrokeKind::Inside,
    );
}
