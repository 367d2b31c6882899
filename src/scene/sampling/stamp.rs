//! The `stamp` tile: paints a player onto a playfield's pen trails.

use super::layer::{Layer, blend};
use super::pixels::PixelRect;
use crate::base::limits;
use crate::model::{Budget, Outcome, PlayerId, World};
use crate::scene::clipping::Clip;
use crate::scene::display::walk;
use crate::scene::pen;
use crate::scene::placement::stage_from_trails;

/// Paints a player and its contents on a playfield's trails, even if the player is hidden.
pub(crate) fn stamp(
    world: &mut World,
    id: PlayerId,
    playfield: PlayerId,
    budget: &mut Budget,
) -> Outcome {
    let Some(pixels_from_stage) = stage_from_trails(world, playfield).inverse() else {
        return Ok(());
    };
    let side = i64::from(limits::SIDE);
    let canvas = PixelRect::of_playfield(world, playfield).intersection(PixelRect {
        left: 0,
        bottom: 0,
        right: side,
        top: side,
    });
    let (mut layers, mut walked) = (Vec::new(), 0);
    walk(world, id, &mut |drawn| {
        walked += 1;
        let first = layers.len();
        Layer::each(world, drawn, pixels_from_stage, Some(canvas), &mut |layer| layers.push(layer));
        // A stamp shows the whole player, less what it cuts off of its own contents.
        let inner =
            world.ancestors(drawn.owner()).take_while(|&it| Some(it) != world[id].container());
        let clips = inner.filter_map(|container| Clip::of(world, container));
        Layer::clip_all(&mut layers[first..], clips, pixels_from_stage);
    });
    let area = layers
        .iter()
        .map(|layer| layer.area)
        .filter(|area| !area.is_empty())
        .reduce(PixelRect::union)
        .unwrap_or_default()
        .intersection(canvas);
    budget.spend(walked + area.count() * layers.len() as u64 / limits::PIXELS_PER_STEP)?;
    Layer::charge(&layers, area, budget)?;
    let row = |row| (area.left..area.right).map(|column| blend(&layers, [column, row])).collect();
    let rows: Vec<Vec<_>> = (area.bottom..area.top).map(row).collect();
    pen::draw_on(world, playfield, |trails| {
        for (y, row) in (area.bottom as u32..).zip(&rows) {
            trails.paint_row(area.left as u32, y, row);
        }
    })
}
