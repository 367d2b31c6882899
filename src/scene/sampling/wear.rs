//! The `wear away` tile: erases the part of a sketch that another player covers.

use std::sync::Arc;

use super::Footprint;
use super::pixels::{PixelRect, pixels_from_stage, sample_point};
use crate::base::{Bounds, Mask, Point, Transform, limits};
use crate::model::{Budget, Outcome, PlayerId, Wear, World};
use crate::scene::appearance::PicturePaint;
use crate::scene::placement::stage_from_body;

/// Erases the texels of a sketch that another player covers, or would cover if it were shown.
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
    let (wear, size) = (world.wear_of(sketch), world[sketch].size);
    let texture = PicturePaint { wear, size, ..PicturePaint::plain(picture) };
    let lost = texels_under(world, sketch, texture, other, budget)?;
    if lost.is_empty() {
        return Ok(());
    }
    let [width, height] = picture.bitmap.solid().size();
    budget.work(picture.bitmap.solid().bytes() as usize / size_of::<u64>())?;
    let mut gone =
        texture.wear.map_or_else(|| Mask::empty(width, height), |wear| wear.gone.clone());
    for [column, row] in lost {
        gone.set(column, row);
    }
    set_wear(world, sketch, Some(Arc::new(Wear { graphic, gone })))
}

/// Fails, and changes nothing, where the wear would be too much data.
pub(crate) fn set_wear(world: &mut World, id: PlayerId, wear: Option<Arc<Wear>>) -> Outcome {
    world
        .exchange_data(world[id].wear_bytes(), wear.as_ref().map_or(0, |wear| wear.gone.bytes()))?;
    world[id].wear = wear;
    Ok(())
}

/// The texels to erase. These are the texels that a covered pixel shows, so that the two players no
/// longer overlap, and those that lie in a covered pixel, so that a shrunken picture keeps no
/// specks.
fn texels_under(
    world: &World,
    sketch: PlayerId,
    texture: PicturePaint<'_>,
    other: PlayerId,
    budget: &mut Budget,
) -> Outcome<Vec<[u32; 2]>> {
    let pixels_from_body = pixels_from_stage(world) * stage_from_body(world, sketch);
    let (whole, natural) = (Bounds::of_size(texture.size), texture.picture.size());
    let Some(body_from_pixels) = pixels_from_body.inverse().filter(|_| !world[other].is_erased())
    else {
        return Ok(Vec::new());
    };
    let reach = PixelRect::within(whole.mapped(pixels_from_body).expanded(1.0));
    let eraser = Footprint::as_if_shown(world, other, Some(reach));
    let area = eraser.area.intersection(reach);
    if area.is_empty() {
        return Ok(Vec::new());
    }
    let pixels_from_texels =
        pixels_from_body * texture.texels_from_body().inverse().unwrap_or(Transform::IDENTITY);
    let near = Bounds {
        min: sample_point([area.left, area.bottom]),
        max: sample_point([area.right, area.top]),
    };
    let texels =
        pixels_from_texels.inverse().map(|back| PixelRect::within(near.expanded(1.0).mapped(back)));
    let texels =
        texels.unwrap_or_default().intersection(PixelRect::within(Bounds::of_size(natural)));
    eraser.charge(area, budget)?;
    budget.spend(texels.count() * eraser.cost() / limits::PIXELS_PER_STEP)?;

    let covered = area.runs().flat_map(|run| eraser.covered(run).pixels());
    let points = covered.map(|pixel| body_from_pixels.apply(sample_point(pixel)));
    let shown = points.filter(|&point| whole.contains(point)).map(|point| texture.texel_at(point));
    let is_under = |&[column, row]: &[i64; 2]| {
        // Nudged the other way than a sample, so that a texel and the pixel that shows it pair up.
        let middle = pixels_from_texels.apply(Point::new(column as f64 + 0.5, row as f64 + 0.5));
        let pixel = PixelRect::at(middle - Point::new(1e-7, 1e-7));
        eraser.covers([pixel.left, pixel.bottom])
    };
    let lying = texels
        .runs()
        .flat_map(|run| run.pixels())
        .filter(is_under)
        .map(|texel| texel.map(|n| n as u32));
    Ok(shown.chain(lying).filter(|&texel| texture.texel(texel).alpha > 0).collect())
}
