//! What the index stores: rotation centres, and the pixels that players cover.

use std::sync::Arc;

use super::group::Indexed;
use crate::base::Point;
use crate::model::{Picture, PlayerId, World};
use crate::scene::display::own_parts;
use crate::scene::placement::stage_position;
use crate::scene::sampling::layer::Layer;
use crate::scene::sampling::pixels::{PixelRect, pixels_from_stage};

/// A rotation centre, in stage space.
impl Indexed for Point {
    #[inline]
    fn of(world: &World, id: PlayerId) -> Option<Self> {
        (!world[id].is_erased()).then(|| stage_position(world, id))
    }

    #[inline]
    fn extent(&self) -> (Point, f64) {
        (*self, 0.0)
    }

    /// A cell has about two players, if they are spread over the stage.
    fn cell_side(world: &World, entries: &[Option<Self>]) -> f64 {
        let stage = world[world.root()].size;
        (2.0 * stage.x * stage.y / entries.len().max(1) as f64).sqrt().max(8.0)
    }
}

/// The bounding box of a player and its trails, whether or not it is shown.
pub(super) struct BodyBox {
    pub area: PixelRect,
    /// The player's picture, if it draws nothing else and has one texel for each pixel.
    pub unscaled_picture: Option<Arc<Picture>>,
}

impl Indexed for BodyBox {
    fn of(world: &World, id: PlayerId) -> Option<Self> {
        if world[id].is_erased() {
            return None;
        }
        if let Some((area, picture)) = Layer::as_unscaled_picture(world, id) {
            return Some(Self { area, unscaled_picture: Some(Arc::clone(picture)) });
        }
        let mut area = None::<PixelRect>;
        for drawn in own_parts(world, id) {
            Layer::each(world, drawn, pixels_from_stage(world), None, &mut |layer| {
                area = Some(area.map_or(layer.area, |area| area.union(layer.area)));
            });
        }
        Some(Self { area: area?, unscaled_picture: None })
    }

    #[inline]
    fn extent(&self) -> (Point, f64) {
        let bounds = self.area.bounds();
        (bounds.center(), bounds.size().x.max(bounds.size().y))
    }

    /// All but the largest few fit in a cell.
    fn cell_side(_: &World, entries: &[Option<Self>]) -> f64 {
        let sample = entries.iter().step_by(1 + entries.len() / 64).flatten();
        let mut widths: Vec<_> = sample.map(|body| body.extent().1).collect();
        widths.sort_by(f64::total_cmp);
        widths.get(widths.len() * 7 / 8).map_or(8.0, |width| width.max(8.0))
    }
}
