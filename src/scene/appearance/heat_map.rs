//! A grid on the stage: the colour of each cell, and which cell a player is on.

use std::sync::Arc;

use crate::base::{Color, Point, bearing_degrees};
use crate::model::{Cell, Grid, Player, PlayerId, World};
use crate::scene::placement::{stage_from_body, stage_from_field, stage_position};

/// A grid's cells, stretched over a box at the origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HeatMap<'w> {
    pub grid: &'w Arc<Grid>,
    pub size: Point,
    /// The two ends of the colour scale, and the cell values at those ends.
    pub colors: [Color; 2],
    pub ends: [f64; 2],
}

impl<'w> HeatMap<'w> {
    /// `None` for a player that is not a grid.
    #[inline]
    pub(crate) fn of(player: &'w Player) -> Option<Self> {
        let properties = &player.properties;
        Some(Self {
            grid: properties.grid.as_ref()?,
            size: player.size,
            colors: [properties.second_color, properties.color],
            ends: [properties.min_value, properties.max_value],
        })
    }

    pub(crate) fn color_of(&self, cell: Cell) -> Color {
        // Halve first, since `high - low` may overflow.
        let [low, high, value] = [self.ends[0], self.ends[1], self.grid.get(cell)].map(|n| n / 2.0);
        let fraction =
            if low == high { f64::from(value > low) } else { (value - low) / (high - low) };
        self.colors[0].toward(self.colors[1], fraction)
    }

    /// The cell nearest to a point of the box.
    pub(super) fn cell_at(&self, point: Point) -> Cell {
        let [columns, rows] = self.grid.size();
        let index =
            |at: f64, side: f64, count: usize| ((at * count as f64 / side) as usize).min(count - 1);
        [index(point.x, self.size.x, columns), index(point.y, self.size.y, rows)]
    }

    /// The grid resampled to that size, bottom row first.
    pub(crate) fn texels(&self, [width, height]: [usize; 2]) -> impl Iterator<Item = Color> {
        let [columns, rows] = self.grid.size();
        (0..height).flat_map(move |y| {
            (0..width).map(move |x| self.color_of([x * columns / width, y * rows / height]))
        })
    }
}

/// The cell of a grid that a player's rotation centre is on, whether or not either is hidden.
pub(crate) fn cell_under(world: &World, grid: PlayerId, player: PlayerId) -> Option<Cell> {
    let map = HeatMap::of(&world[grid])?;
    let point = stage_from_body(world, grid).inverse()?.apply(stage_position(world, player));
    let is_inside = (0.0..map.size.x).contains(&point.x) && (0.0..map.size.y).contains(&point.y);
    is_inside.then(|| map.cell_at(point))
}

/// The heading toward the highest cell beside a player's own. Ties go to the least turning. `None`
/// off the grid, or if all the neighbours are equal.
pub(crate) fn uphill(world: &World, grid: PlayerId, player: PlayerId) -> Option<f64> {
    let (map, cell) = (HeatMap::of(&world[grid])?, cell_under(world, grid, player)?);
    let around = || map.grid.neighbours(cell);
    let highest = around().map(|(_, value)| value).reduce(f64::max)?;
    if around().count() > 1 && around().all(|(_, value)| value == highest) {
        return None;
    }
    let field_from_body = stage_from_field(world, world.playfield_of(player)).inverse()?
        * stage_from_body(world, grid);
    let [columns, rows] = map.grid.size().map(|count| count as f64);
    let way_of = |[right, up]: [isize; 2]| {
        let step = Point::new(map.size.x / columns * right as f64, map.size.y / rows * up as f64);
        field_from_body.direction(step)
    };
    let ahead = Point::toward(world[player].heading);
    let turning = |way: &Point| -(way.x * ahead.x + way.y * ahead.y) / way.length();
    let ways = around().filter(|&(_, value)| value == highest).map(|(step, _)| way_of(step));
    let finite = ways.filter(|way| turning(way).is_finite());
    finite.min_by(|a, b| turning(a).total_cmp(&turning(b))).map(bearing_degrees)
}
