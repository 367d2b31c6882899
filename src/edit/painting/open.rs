//! Opening a painting: what its canvas holds at first, and where it lies on the stage.

use std::sync::Arc;

use super::canvas::Canvas;
use super::target::{PaintTarget, paintable};
use super::{Painting, PreviousCostume};
use crate::base::{Point, Transform, limits};
use crate::edit::gestures::facing::Facing;
use crate::model::{Kind, Picture, PlayerId, World};
use crate::scene;

impl Painting {
    /// A blank canvas over the stage, with a texel for each of its pixels.
    pub(crate) fn of_new_sketch(world: &World) -> Self {
        let stage = scene::field_bounds(world, world.root());
        let canvas = Canvas::blank(whole_side(stage.size().x), whole_side(stage.size().y));
        Self::new(PaintTarget::NewSketch, canvas, Transform::shift(stage.min))
    }

    /// Opens a sketch's picture or a playfield's background.
    pub(crate) fn of(world: &World, id: PlayerId) -> Option<Self> {
        paintable(world, id).map(|id| Self::of_own_picture(world, id))
    }

    /// Like [`Self::of`], except that a book opens its own background and not its page's.
    pub(crate) fn of_own_picture(world: &World, id: PlayerId) -> Self {
        let mut painting = Self::of_shown_picture(world, id);
        let costumes = world[id].properties.costumes();
        let worn = world[id].properties.worn_costume().filter(|_| costumes.len() > 1);
        let previous = worn.map(|index| &costumes[(index + costumes.len() - 1) % costumes.len()]);
        painting.lay_over(previous.and_then(|name| world.definitions().pictures.get(name)));
        painting
    }

    /// A blank canvas for one more costume or backdrop, at the scale of the player's picture.
    pub(crate) fn of_new_costume(world: &World, id: PlayerId) -> Option<Self> {
        if !world[id].kind.has_picture() {
            return None;
        }
        let Self { target, canvas, stage_from_canvas, .. } = Self::of_shown_picture(world, id);
        let target = match target {
            PaintTarget::Sketch { player, center, .. } => {
                PaintTarget::NewCostume { player, center }
            }
            _ => PaintTarget::NewBackdrop { player: world[id].name.clone() },
        };
        let mut painting =
            Self::new(target, Canvas::blank(canvas.width, canvas.height), stage_from_canvas);
        let last = world[id].properties.costumes().last();
        painting.lay_over(last.and_then(|name| world.definitions().pictures.get(name)));
        Some(painting)
    }

    fn of_shown_picture(world: &World, id: PlayerId) -> Self {
        match world[id].kind {
            Kind::Sketch => Self::of_sketch(world, id),
            _ => Self::of_background(world, id),
        }
    }

    /// Places the previous costume where the player would show it.
    fn lay_over(&mut self, previous: Option<&Arc<Picture>>) {
        let Some(picture) = previous else { return };
        let (size, whole) = (picture.size(), self.size());
        let canvas_from_ink = match self.target {
            PaintTarget::Sketch { center, .. } | PaintTarget::NewCostume { center, .. } => {
                let own = picture.center.unwrap_or(size * 0.5);
                Transform::shift(center - Point::new(own.x, size.y - own.y))
            }
            _ => Transform::new(Point::ZERO, Point::new(whole.x / size.x, whole.y / size.y)),
        };
        let mut canvas = Canvas::blank(picture.bitmap.width(), picture.bitmap.height());
        canvas.draw_bitmap(&picture.bitmap, [0, 0], [1, 1]);
        self.previous_costume = Some(PreviousCostume { ink: canvas.ink, canvas_from_ink });
    }

    /// Shows the picture upright about its rotation centre, on a canvas that extends to the edges
    /// of the stage.
    fn of_sketch(world: &World, id: PlayerId) -> Self {
        let (player, picture) = (&world[id], world.picture_of(id));
        let size = world.definitions().natural_size(player.properties.graphic.as_ref());
        let center = picture.and_then(|picture| picture.center).unwrap_or(size * 0.5);
        let center = Point::new(center.x, size.y - center.y);
        let shift = player.properties.center_shift * 0.01;
        let pivot = center + Point::new(shift.x * size.x, shift.y * size.y);

        let placed = scene::stage_from_unit(world, id);
        let texel_side = |axis: Point, texels: f64| (axis.length() / texels).clamp(1e-3, 1e4);
        let texel =
            Point::new(texel_side(placed.x_axis, size.x), texel_side(placed.y_axis, size.y));
        let corner =
            scene::stage_position(world, id) - Point::new(pivot.x * texel.x, pivot.y * texel.y);

        let stage = scene::field_bounds(world, world.root());
        let (low, high) = (stage.min - corner, stage.max - corner);
        let (left, width) = with_margins(size.x as u32, low.x / texel.x, high.x / texel.x);
        let (bottom, height) = with_margins(size.y as u32, low.y / texel.y, high.y / texel.y);
        let mut canvas = Canvas::blank(width, height);
        if let Some(picture) = picture {
            canvas.draw_bitmap(&picture.bitmap, [left, bottom], [1, 1]);
        }

        let margin = Point::new(left.into(), bottom.into());
        let target = PaintTarget::Sketch {
            player: player.name.clone(),
            graphic: player.properties.graphic.clone(),
            center: center + margin,
        };
        let origin = Transform::new(corner, texel).apply(margin * -1.0);
        let facing = Facing::of(player);
        Self {
            facing,
            original_facing: facing,
            ..Self::new(target, canvas, Transform::new(origin, texel))
        }
    }

    /// A coarse picture is made finer, until there is a texel for each pixel of the playfield.
    fn of_background(world: &World, id: PlayerId) -> Self {
        let field = scene::field_bounds(world, id).size();
        let (width, height) = (whole_side(field.x), whole_side(field.y));
        let canvas = world.picture_of(id).map_or(Canvas::blank(width, height), |picture| {
            let (columns, rows) = (picture.bitmap.width(), picture.bitmap.height());
            let finer =
                |texels: u32, pixels: u32| pixels.div_ceil(texels).min(limits::SIDE / texels);
            let block = [finer(columns, width), finer(rows, height)];
            let mut canvas = Canvas::blank(columns * block[0], rows * block[1]);
            canvas.draw_bitmap(&picture.bitmap, [0, 0], block);
            canvas
        });
        let size = canvas.whole().size();
        let axis =
            |is_flipped, side: f64| if is_flipped { (1.0, -1.0 / side) } else { (0.0, 1.0 / side) };
        let properties = &world[id].properties;
        let (x, y) =
            (axis(properties.flipped_left_right, size.x), axis(properties.flipped_up_down, size.y));
        let unit_from_canvas = Transform::new(Point::new(x.0, y.0), Point::new(x.1, y.1));
        let (player, graphic) = (world[id].name.clone(), world[id].properties.graphic.clone());
        let stage_from_canvas = scene::stage_from_unit(world, id) * unit_from_canvas;
        Self::new(PaintTarget::Background { player, graphic }, canvas, stage_from_canvas)
    }
}

fn whole_side(pixels: f64) -> u32 {
    (pixels.ceil() as u32).clamp(1, limits::SIDE)
}

/// Lengthens a side of `texels` texels to reach from `low` to `high`, as far as the limit allows.
/// Returns the margin before it, and the new length.
fn with_margins(texels: u32, low: f64, high: f64) -> (u32, u32) {
    let room = limits::SIDE.saturating_sub(texels);
    let after = (high.ceil() as u32).saturating_sub(texels);
    let before = ((-low).ceil() as u32).min((room / 2).max(room.saturating_sub(after)));
    (before, before + texels + after.min(room - before))
}
