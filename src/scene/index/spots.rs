//! The two things that are looked up by place: rotation centres, and the pixels that players cover.

use std::sync::Arc;

use super::crowd::Spot;
use crate::base::Point;
use crate::model::{Picture, PlayerId, World};
use crate::scene::display::own_parts;
use crate::scene::layer::Layer;
use crate::scene::pixels::{Area, pixels_from_stage};
use crate::scene::stage_position;

/// A rotation centre, in stage space.
impl Spot for Point {
    #[inline]
    fn of(world: &World, id: PlayerId) -> Option<Self> {
        (!world[id].is_erased()).then(|| stage_position(world, id))
    }

    #[inline]
    fn square(&self) -> (Point, f64) {
        (*self, 0.0)
    }

    /// A cell has about two players, if they are spread over the stage.
    fn cell_side(world: &World, spots: &[Option<Self>]) -> f64 {
        let stage = world[world.root()].size;
        (2.0 * stage.x * stage.y / spots.len().max(1) as f64).sqrt().max(8.0)
    }
}

/// The pixels around a player and its trails, whether or not it is shown.
pub(super) struct Body {
    pub area: Area,
    /// Its picture, if it is nothing but that, texel for pixel.
    pub sprite: Option<Arc<Picture>>,
}

impl Spot for Body {
    fn of(world: &World, id: PlayerId) -> Option<Self> {
        if world[id].is_erased() {
            return None;
        }
        if let Some((area, picture)) = Layer::as_sprite(world, id) {
            return Some(Self { area, sprite: Some(Arc::clone(picture)) });
        }
        let mut area = None::<Area>;
        for drawn in own_parts(world, id) {
            Layer::each(world, drawn, pixels_from_stage(world), None, &mut |layer| {
                area = Some(area.map_or(layer.area, |it| it.join(layer.area)));
            });
        }
        Some(Self { area: area?, sprite: None })
    }

    #[inline]
    fn square(&self) -> (Point, f64) {
        let bounds = self.area.bounds();
        (bounds.center(), bounds.size().x.max(bounds.size().y))
    }

    /// All but the largest few fit in a cell.
    fn cell_side(_: &World, spots: &[Option<Self>]) -> f64 {
        let sample = spots.iter().step_by(1 + spots.len() / 64).flatten();
        let mut widths: Vec<_> = sample.map(|it| it.square().1).collect();
        widths.sort_by(f64::total_cmp);
        widths.get(widths.len() * 7 / 8).map_or(8.0, |width| width.max(8.0))
    }
}
