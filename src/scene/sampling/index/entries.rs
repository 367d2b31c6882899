//! What the index stores: rotation centres, and the pixels that players cover.

use std::sync::Arc;

use super::group::Indexed;
use crate::base::{Color, Point};
use crate::model::{Picture, PlayerId, World};
use crate::scene::display::own_parts;
use crate::scene::placement::stage_position;
use crate::scene::sampling::layer::Layer;
use crate::scene::sampling::pixels::{PixelRect, pixels_from_stage};

/// A rotation centre, in stage space.
impl Indexed for Point {
    #[inline]
    fn of(world: &World, id: PlayerId, _: Option<Self>) -> Option<Self> {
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
    /// The player's layers, if it has just a block of colour, an unscaled picture, or the one over
    /// the other, and they fill `area`. With neither, its layers must be worked out.
    color: Option<Color>,
    picture: Option<Arc<Picture>>,
}

impl BodyBox {
    /// The player's layer, if it has just one and that is known.
    #[inline]
    pub(super) fn only_layer(&self) -> Option<Layer<'_>> {
        match (self.color, &self.picture) {
            (None, Some(picture)) => Some(Layer::unscaled_picture(self.area, picture)),
            (Some(color), None) => Some(Layer::block(self.area, color)),
            _ => None,
        }
    }

    /// Adds the player's layers, and returns whether they are known.
    #[inline(always)]
    pub(super) fn add_layers<'a>(&'a self, layers: &mut Vec<Layer<'a>>) -> bool {
        if let Some(color) = self.color {
            layers.push(Layer::block(self.area, color));
        }
        if let Some(picture) = &self.picture {
            layers.push(Layer::unscaled_picture(self.area, picture));
        }
        self.color.is_some() || self.picture.is_some()
    }

    fn of_any_layers(world: &World, id: PlayerId) -> Option<Self> {
        let mut body = None::<Self>;
        for drawn in own_parts(world, id) {
            Layer::each(world, drawn, pixels_from_stage(world), None, &mut |layer| {
                let (area, picture) = (layer.area, layer.plain_picture().cloned());
                body = Some(match body.take() {
                    None => Self { area, color: layer.block_color(), picture },
                    Some(below @ Self { color: Some(_), picture: None, .. })
                        if below.area == area && picture.is_some() =>
                    {
                        Self { picture, ..below }
                    }
                    Some(below) => {
                        Self { area: below.area.union(area), color: None, picture: None }
                    }
                });
            });
        }
        body
    }
}

impl Indexed for BodyBox {
    #[inline]
    fn of(world: &World, id: PlayerId, earlier: Option<Self>) -> Option<Self> {
        if world[id].is_erased() {
            return None;
        }
        let Some((area, picture)) = Layer::as_unscaled_picture(world, id) else {
            return Self::of_any_layers(world, id);
        };
        // Counting a reference up and down again takes as long as all the rest.
        let kept = earlier.and_then(|body| body.picture).filter(|kept| Arc::ptr_eq(kept, picture));
        Some(Self { area, color: None, picture: kept.or_else(|| Some(Arc::clone(picture))) })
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
