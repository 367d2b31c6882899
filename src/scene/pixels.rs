//! Coats and trails placed on a grid of pixels, which are read up to 64 at a time.

use super::{Coat, Drawn, Paint, Region, Skin, each_coat, field_bounds};
use crate::base::{Bounds, ChunkedBitmap, Color, Point, Transform, limits};
use crate::model::{Budget, Outcome, PlayerId, World};

/// A sample is taken this far right of and above its pixel's centre. An edge that passes through
/// the centre then falls the same way however it was rounded, and a shape 3 wide covers 3 pixels.
const NUDGE: f64 = 0.5 + 1e-7;

/// A column and a row, from the bottom left of a playfield.
pub(super) type Pixel = [i64; 2];

pub(super) fn sample_point([column, row]: Pixel) -> Point {
    Point::new(column as f64 + NUDGE, row as f64 + NUDGE)
}

/// From stage space to the pixels of the stage.
pub(super) fn pixels_from_stage(world: &World) -> Transform {
    Transform::shift(field_bounds(world, world.root()).min * -1.0)
}

/// A rectangle of pixels, without its right and top ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Area {
    pub left: i64,
    pub bottom: i64,
    pub right: i64,
    pub top: i64,
}

/// Some of 64 pixels in a row. The lowest bit is the one at `start`.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub start: Pixel,
    pub bits: u64,
}

impl Area {
    /// Beyond this, floats cannot tell one pixel from the next.
    const FARTHEST: f64 = 1e15;

    /// The pixels whose samples are within a box.
    pub(super) fn within(Bounds { min, max }: Bounds) -> Self {
        let first_from = |edge: f64| {
            let shifted = (edge - NUDGE).clamp(-Self::FARTHEST, Self::FARTHEST);
            // `ceil` is a call on plain x86-64.
            shifted as i64 + i64::from((shifted as i64 as f64) < shifted)
        };
        let [left, bottom, right, top] = [min.x, min.y, max.x, max.y].map(first_from);
        Self { left, bottom, right, top }
    }

    pub(super) fn of_playfield(world: &World, playfield: PlayerId) -> Self {
        Self::within(Bounds::of_size(field_bounds(world, playfield).size()))
    }

    /// The one pixel that a point is in.
    pub(super) fn at(point: Point) -> Self {
        let corner = Point::new(point.x.floor(), point.y.floor());
        Self::within(Bounds { min: corner, max: corner + Point::new(1.0, 1.0) })
    }

    pub(super) fn is_empty(self) -> bool {
        self.left >= self.right || self.bottom >= self.top
    }

    pub(super) fn meet(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.min(other.right),
            top: self.top.min(other.top),
        }
    }

    pub(super) fn join(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            bottom: self.bottom.min(other.bottom),
            right: self.right.max(other.right),
            top: self.top.max(other.top),
        }
    }

    pub(super) fn count(self) -> u64 {
        let side = |from: i64, to: i64| (to - from).max(0) as u64;
        side(self.left, self.right).saturating_mul(side(self.bottom, self.top))
    }

    /// All its pixels.
    pub(super) fn runs(self) -> impl Iterator<Item = Run> {
        let rows = if self.is_empty() { 0..0 } else { self.bottom..self.top };
        rows.flat_map(move |row| {
            let run = move |column| self.clip(Run { start: [column, row], bits: u64::MAX });
            (self.left..self.right).step_by(64).map(run)
        })
    }

    /// Those of a run's pixels that are in it.
    #[inline]
    pub(super) fn clip(self, run: Run) -> Run {
        let [column, row] = run.start;
        let before = |end: i64| ((1u128 << (end - column).clamp(0, 64)) - 1) as u64;
        let is_in_row = (self.bottom..self.top).contains(&row);
        run.only(if is_in_row { before(self.right) & !before(self.left) } else { 0 })
    }
}

impl Run {
    #[inline]
    pub(super) fn only(self, bits: u64) -> Self {
        Self { bits: self.bits & bits, ..self }
    }

    #[inline]
    pub(super) fn pixels(self) -> impl Iterator<Item = Pixel> {
        let rest = std::iter::successors(Some(self.bits), |&it| Some(it & it.wrapping_sub(1)));
        let [column, row] = self.start;
        rest.take_while(|&it| it != 0).map(move |it| [column + i64::from(it.trailing_zeros()), row])
    }

    #[inline]
    pub(super) fn filter(self, keeps: impl Fn(Pixel) -> bool) -> Self {
        self.only(
            self.pixels().filter(|&it| keeps(it)).map(|it| 1 << (it[0] - self.start[0])).sum(),
        )
    }
}

/// One coat of a player, or a playfield's trails.
pub(super) struct Layer<'w> {
    pub area: Area,
    local_from_pixels: Transform,
    source: Source<'w>,
}

enum Source<'w> {
    Coat(Coat<'w>),
    Trails(&'w ChunkedBitmap),
    /// An upright box of one colour, which fills its area.
    Block(Color),
    /// An upright picture with a texel for each pixel, whose rows are read from its mask.
    Texels(Skin<'w>),
}

impl<'w> Layer<'w> {
    /// Adds the layers of one thing, back to front, if they reach into `wanted`.
    pub(super) fn collect(
        world: &'w World,
        drawn: Drawn,
        pixels_from_stage: Transform,
        wanted: Option<Area>,
        layers: &mut Vec<Self>,
    ) {
        let mut add = |pixels_from_local: Transform, bounds: Option<Bounds>, source: Source<'w>| {
            let Some(area) = bounds.map(|it| Area::within(it.mapped(pixels_from_local))) else {
                return;
            };
            if !wanted.map_or(area, |wanted| wanted.meet(area)).is_empty()
                && let Some(local_from_pixels) = pixels_from_local.inverse()
            {
                let source = source.simplified(pixels_from_local, area);
                layers.push(Self { area, local_from_pixels, source });
            }
        };
        match drawn {
            Drawn::Body { player, stage_from_body } => each_coat(world, player, &mut |coat| {
                add(pixels_from_stage * stage_from_body, coat.region.bounds(), Source::Coat(coat));
            }),
            Drawn::Trails { playfield, stage_from_pixels } => {
                let bounds = Bounds::of_size(field_bounds(world, playfield).size());
                let source = Source::Trails(&world[playfield].trails);
                add(pixels_from_stage * stage_from_pixels, Some(bounds), source);
            }
        }
    }

    pub(super) fn effort(&self) -> u64 {
        if let Source::Coat(coat) = &self.source { coat.region.effort() } else { 1 }
    }

    /// Pays for looking at the pixels of some layers that are within an area.
    pub(super) fn pay(layers: &[Self], area: Area, budget: &mut Budget) -> Outcome {
        let work = |layer: &Self| layer.area.meet(area).count().saturating_mul(layer.effort());
        budget.spend(layers.iter().map(work).fold(0, u64::saturating_add) / limits::PIXELS_PER_STEP)
    }

    /// Those of a run's pixels that it covers.
    #[inline]
    pub(super) fn covered(&self, run: Run) -> Run {
        let run = self.area.clip(run);
        match &self.source {
            _ if run.bits == 0 => run,
            Source::Block(_) => run,
            Source::Texels(Skin { picture, wear, .. }) => {
                let (column, row) =
                    (run.start[0] - self.area.left, (self.area.top - 1 - run.start[1]) as u32);
                let gone = wear.map_or(0, |wear| wear.gone.run(column, row));
                run.only(picture.bitmap.solid().run(column, row) & !gone)
            }
            _ => run.filter(|pixel| self.sample(pixel).is_some()),
        }
    }

    /// The one colour of all that it covers, if it has only one.
    #[inline]
    pub(super) fn plain_color(&self) -> Option<Color> {
        match self.source {
            Source::Block(color) | Source::Coat(Coat { paint: Paint::Solid(color), .. }) => {
                Some(color)
            }
            _ => None,
        }
    }

    /// Its colour at a pixel, if it covers that.
    #[inline]
    pub(super) fn sample(&self, pixel @ [column, row]: Pixel) -> Option<Color> {
        let Area { left, bottom, right, top } = self.area;
        let point = || self.local_from_pixels.apply(sample_point(pixel));
        match &self.source {
            _ if !(left..right).contains(&column) || !(bottom..top).contains(&row) => None,
            Source::Block(color) => Some(*color),
            Source::Texels(skin) => skin.sample([(column - left) as u32, (top - 1 - row) as u32]),
            Source::Coat(coat) => coat.sample(point()),
            Source::Trails(trails) => {
                let Point { x, y } = point();
                Some(trails.get(x as u32, y as u32))
                    .filter(|it| x >= 0.0 && y >= 0.0 && it.alpha > 0)
            }
        }
    }
}

impl Source<'_> {
    fn simplified(self, pixels_from_local: Transform, area: Area) -> Self {
        let Transform { x_axis, y_axis, origin } = pixels_from_local;
        let Self::Coat(Coat { region: Region::Whole(shape), paint }) = &self else { return self };
        let has_natural_size = |skin: &Skin<'_>| {
            let spanned =
                Point::new((area.right - area.left) as f64, (area.top - area.bottom) as f64);
            skin.size == skin.picture.size()
                && skin.size == spanned
                && skin.is_flipped == [false; 2]
        };
        match paint {
            _ if !shape.has_corners() || x_axis.y != 0.0 || y_axis.x != 0.0 => self,
            Paint::Solid(color) => Self::Block(*color),
            Paint::Picture(skin)
                if pixels_from_local == Transform::shift(origin) && has_natural_size(skin) =>
            {
                Self::Texels(*skin)
            }
            _ => self,
        }
    }
}

/// What some layers show together at a pixel.
pub(super) fn blend(layers: &[Layer<'_>], pixel: Pixel) -> Color {
    let is_opaque = |layer: &Layer<'_>| layer.sample(pixel).is_some_and(|it| it.alpha == 255);
    let seen = &layers[layers.iter().rposition(is_opaque).unwrap_or(0)..];
    seen.iter()
        .filter_map(|layer| layer.sample(pixel))
        .fold(Color::CLEAR, |below, it| it.over(below))
}
