//! The window's parts for time: the timeline, the inside of a tick, plots, "why?" and tests.

pub(crate) mod inside;
pub(crate) mod plots;
pub(crate) mod stops;
pub(crate) mod test_picker;
pub(crate) mod timeline;
pub(crate) mod why;

use egui::{Rect, Stroke, StrokeKind, Ui};

use super::tiles::Over;
use super::tokens::{BUTTON_RADIUS, tokens};
use super::view::Editor;
use crate::edit::Fragment;
use crate::model::{Expr, PlayerId, World};
use crate::present::layout::sentence;
use crate::syntax::Scope;

/// One of a player's value tiles, as the World would have to say it.
pub(crate) fn as_the_world_reads(world: &World, owner: PlayerId, value: &Expr) -> Expr {
    match Fragment::Value(value.clone()).handed_over(world, owner, world.root()) {
        Fragment::Value(value) => value,
        Fragment::Lines(_) => Expr::Empty,
    }
}

/// The words of a value tile of the World's.
pub(crate) fn words_of(world: &World, value: &Expr) -> String {
    sentence(Scope::of_player(world, world.root()), world.root(), &Fragment::Value(value.clone()))
}

/// Makes `rect` a place to drop a value tile.
fn take_drops(ui: &Ui, editor: &mut Editor<'_>, rect: Rect, over: Over) {
    let hand = editor
        .view
        .hand
        .as_mut()
        .filter(|hand| matches!(hand.fragment, Fragment::Value(_)) && hand.is_over(ui, rect));
    let Some(hand) = hand else { return };
    hand.over = over;
    ui.painter().rect_stroke(
        rect,
        BUTTON_RADIUS,
        Stroke::new(3.0, tokens(ui).accent),
        StrokeKind::Inside,
    );
}
