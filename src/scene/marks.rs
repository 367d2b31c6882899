//! What one player's shape leaves on another: a stamp on a playfield, or wear on a sketch.

use std::sync::Arc;

use super::display::walk;
use super::layer::{Layer, blend};
use super::pixels::{Area, pixels_from_stage, sample_point};
use super::placement::stage_from_trails;
use super::{Footprint, Skin, pen, stage_from_body};
use crate::base::{Bounds, Mask, Point, Transform, limits};
use crate::model::{Budget, Outcome, PlayerId, Wear, World};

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
    let canvas = Area::of_playfield(world, playfield).meet(Area {
        left: 0,
        bottom: 0,
        right: side,
        top: side,
    });
    let (mut layers, mut walked) = (Vec::new(), 0);
    walk(world, id, &mut |drawn| {
        walked += 1;
        Layer::each(world, drawn, pixels_from_stage, Some(canvas), &mut |it| layers.push(it));
    });
    let area = layers.iter().map(|it| it.area).reduce(Area::join).unwrap_or_default().meet(canvas);
    budget.spend(walked + area.count() * layers.len() as u64 / limits::PIXELS_PER_STEP)?;
    Layer::pay(&layers, area, budget)?;
    let row = |row| (area.left..area.right).map(|column| blend(&layers, [column, row])).collect();
    let rows: Vec<Vec<_>> = (area.bottom..area.top).map(row).collect();
    pen::draw_on(world, playfield, |trails| {
        (area.bottom as u32..)
            .zip(&rows)
            .for_each(|(y, row)| trails.paint_row(area.left as u32, y, row));
    })
}

/// Takes from a sketch the texels that another player covers, or would if it were not hidden.
pub(crate) fn wear_away(
    world: &mut World,
    sketch: PlayerId,
    other: PlayerId,
    budget: &mut Budget,
) -> Outcome {
    let (Some(graphic), Some(picture)) =
        (world[sketch].properties.graphic.clone(), world.picture_of(sketch))
    else {
        return Ok(());
    };
    let skin = Skin {
        picture,
        wear: world.wear_of(sketch),
        size: world[sketch].size,
        is_flipped: [false; 2],
    };
    let lost = texels_under(world, sketch, skin, other, budget)?;
    if lost.is_empty() {
        return Ok(());
    }
    let [width, height] = picture.bitmap.solid().size();
    budget.work(picture.bitmap.solid().bytes() as usize / size_of::<u64>())?;
    let mut gone = skin.wear.map_or_else(|| Mask::empty(width, height), |wear| wear.gone.clone());
    lost.into_iter().for_each(|[column, row]| gone.set(column, row));
    set_wear(world, sketch, Some(Arc::new(Wear { graphic, gone })))
}

/// Fails, and changes nothing, where the wear would be too much data.
pub(crate) fn set_wear(world: &mut World, id: PlayerId, wear: Option<Arc<Wear>>) -> Outcome {
    world.exchange_data(world[id].wear_bytes(), wear.as_ref().map_or(0, |it| it.gone.bytes()))?;
    world[id].wear = wear;
    Ok(())
}

/// Those that a covered pixel shows, so that the two overlap no more; and those that lie in a
/// covered pixel, or a picture that is shown small would keep specks.
fn texels_under(
    world: &World,
    sketch: PlayerId,
    skin: Skin<'_>,
    other: PlayerId,
    budget: &mut Budget,
) -> Outcome<Vec<[u32; 2]>> {
    let pixels_from_body = pixels_from_stage(world) * stage_from_body(world, sketch);
    let (whole, natural) = (Bounds::of_size(skin.size), skin.picture.size());
    let Some(body_from_pixels) = pixels_from_body.inverse().filter(|_| !world[other].is_erased())
    else {
        return Ok(Vec::new());
    };
    let reach = Area::within(whole.mapped(pixels_from_body).expanded(1.0));
    let cutter = Footprint::as_if_shown(world, other, Some(reach));
    let area = cutter.area.meet(reach);
    if area.is_empty() {
        return Ok(Vec::new());
    }
    let pixels_from_texels =
        pixels_from_body * skin.texels_from_body().inverse().unwrap_or(Transform::IDENTITY);
    let near = Bounds {
        min: sample_point([area.left, area.bottom]),
        max: sample_point([area.right, area.top]),
    };
    let texels =
        pixels_from_texels.inverse().map(|back| Area::within(near.expanded(1.0).mapped(back)));
    let texels = texels.unwrap_or_default().meet(Area::within(Bounds::of_size(natural)));
    cutter.pay(area, budget)?;
    budget.spend(texels.count() * cutter.effort() / limits::PIXELS_PER_STEP)?;

    let covered = area.runs().flat_map(|run| cutter.covered(run).pixels());
    let points = covered.map(|pixel| body_from_pixels.apply(sample_point(pixel)));
    let shown = points.filter(|&point| whole.contains(point)).map(|point| skin.texel_at(point));
    let is_under = |&[column, row]: &[i64; 2]| {
        // Nudged the other way than a sample, so that a texel and the pixel that shows it pair up.
        let middle = pixels_from_texels.apply(Point::new(column as f64 + 0.5, row as f64 + 0.5));
        let pixel = Area::at(middle - Point::new(1e-7, 1e-7));
        cutter.covers([pixel.left, pixel.bottom])
    };
    let lying =
        texels.runs().flat_map(|run| run.pixels()).filter(is_under).map(|it| it.map(|n| n as u32));
    Ok(shown.chain(lying).filter(|&texel| skin.texel(texel).alpha > 0).collect())
}
