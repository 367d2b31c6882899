//! Lays tiles out, as a pure function of the tiles, a width and the size of text.
//!
//! The result is a flat list in painting order, so that painting, aiming, the keyboard and screen
//! readers all work from the same rectangles.

pub(crate) mod aim;
mod area;
mod builder;
mod item;
mod lines;
mod node;
pub(crate) mod painting;
mod values;

pub(crate) use area::Area;
pub(crate) use item::{
    COMMAND_HEIGHT, Click, Grab, Item, ItemKind, LINE_GAP, Layout, MENU_ARROW, Weight,
};
pub(crate) use lines::assignment_key;
pub(crate) use values::operator_key;

use crate::edit::{Fragment, LinePath, SlotOwner, TileSource, ValuePath};
use crate::model::{Expr, PlayerId, Script, Slot, World};
use crate::syntax::Scope;
use builder::{Builder, Measure};

/// Lays out a script as the player `me` sees it, with its loose tiles below.
pub(crate) fn lay_out_script(
    world: &World,
    me: PlayerId,
    script: &Script,
    width: f32,
    measure: Measure<'_>,
) -> Layout {
    let mut builder = Builder::new(Scope::of_script(world, world[me].family, script), me, measure);
    builder.returns = script.returns;
    let mut all = builder.block(&script.tiles, &LinePath::top(0), width);
    all.item.area.height = all.item.area.height.max(COMMAND_HEIGHT);
    for (index, loose) in script.loose.iter().enumerate() {
        let path = ValuePath { host: SlotOwner::Loose(index), parts: Vec::new() };
        let mut tile = builder.value(loose, path.clone(), Slot::Any, width);
        (tile.item.slot, tile.item.grab) = (None, Some(Grab::Take(TileSource::Value(path))));
        all.add_below(tile, 0.0, if index == 0 { 2.0 * LINE_GAP } else { LINE_GAP });
    }
    all.flatten()
}

/// Lays out tiles that are in no script. `scope` is that of `me`, with any locals that they use.
pub(crate) fn lay_out_fragment(
    scope: Scope<'_>,
    me: PlayerId,
    fragment: &Fragment,
    width: f32,
    measure: Measure<'_>,
) -> Layout {
    Builder::new(scope, me, measure).fragment(fragment, width)
}

/// Lays out a condition alone, with the paths that it has on a script's first line.
pub(crate) fn lay_out_condition(
    world: &World,
    me: PlayerId,
    condition: &Expr,
    width: f32,
    measure: Measure<'_>,
) -> Layout {
    let mut builder = Builder::new(Scope::of_player(world, me), me, measure);
    builder.value(condition, LinePath::top(0).slot(0), Slot::BOOLEAN, width).flatten()
}

/// Like [`lay_out_fragment`], but an empty Test or loop takes only one line, as in a list of tiles.
pub(crate) fn lay_out_folded(
    scope: Scope<'_>,
    me: PlayerId,
    fragment: &Fragment,
    width: f32,
    measure: Measure<'_>,
) -> Layout {
    let mut builder = Builder::new(scope, me, measure);
    builder.is_listing = true;
    builder.fragment(fragment, width)
}

/// Tiles as one would read them aloud.
pub(crate) fn sentence(scope: Scope<'_>, me: PlayerId, fragment: &Fragment) -> String {
    lay_out_fragment(scope, me, fragment, f32::INFINITY, &|_, _| 0.0).sentence().to_owned()
}

impl Builder<'_> {
    fn fragment(mut self, fragment: &Fragment, width: f32) -> Layout {
        let alone = ValuePath { host: SlotOwner::Loose(0), parts: Vec::new() };
        let mut layout = match fragment {
            Fragment::Lines(lines) => self.block(lines, &LinePath::top(0), width),
            Fragment::Value(value) => self.value(value, alone, Slot::Any, width),
        }
        .flatten();
        // Whether a tile can work depends on where it is put.
        for item in &mut layout.items {
            item.problem = None;
        }
        layout
    }
}
