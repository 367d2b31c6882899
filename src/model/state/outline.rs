//! The outlines of the kinds that are neither boxes nor ellipses.

use super::{Player, Properties};
use crate::base::Point;

/// A path in a player's body space, which runs from its bottom left to its size.
pub(crate) struct Outline {
    pub path: Vec<Point>,
    pub is_closed: bool,
}

pub(super) fn polygon(player: &Player) -> Outline {
    let (properties, natural) = (&player.properties, player.properties.vertices.bounds());
    let stretch = Point::new(player.size.x / natural.size().x, player.size.y / natural.size().y);
    let placed = |&vertex: &Point| {
        let offset = vertex - natural.min;
        Point::new(offset.x * stretch.x, offset.y * stretch.y)
    };
    let corners: Vec<_> = properties.vertices.iter().map(placed).collect();
    let is_curved = properties.curved && corners.len() > 2;
    let path = if is_curved { curve_through(&corners, properties.closed) } else { corners };
    Outline { path, is_closed: properties.closed }
}

/// A Catmull-Rom spline.
fn curve_through(corners: &[Point], is_closed: bool) -> Vec<Point> {
    const STEPS: u32 = 12;
    let count = corners.len() as isize;
    let corner = |index: isize| {
        corners
            [if is_closed { index.rem_euclid(count) } else { index.clamp(0, count - 1) } as usize]
    };
    let span = |index: isize| {
        let [before, from, to, after] = [-1, 0, 1, 2].map(|offset| corner(index + offset));
        let (leaving, arriving) = ((to - before) * 0.5, (after - from) * 0.5);
        (0..STEPS).map(move |step| {
            let t = f64::from(step) / f64::from(STEPS);
            from + (to - from) * (t * t * (3.0 - 2.0 * t))
                + (leaving * (1.0 - t) - arriving * t) * (t * (1.0 - t))
        })
    };
    let end = (!is_closed).then(|| corner(count - 1));
    (0..count - isize::from(!is_closed)).flat_map(span).chain(end).collect()
}

/// The point at `heading` from a player's middle, `fraction` of the way to its inscribed ellipse.
fn spoke(player: &Player, heading: f64, fraction: f64) -> Point {
    let way = Point::toward(heading) * fraction;
    Point::new(player.size.x * (1.0 + way.x), player.size.y * (1.0 + way.y)) * 0.5
}

pub(super) fn star(player: &Player) -> Outline {
    let Properties { points, star_ratio, .. } = *player.properties;
    let corner = |index: u32| {
        let fraction = if index.is_multiple_of(2) { 1.0 } else { star_ratio };
        spoke(player, f64::from(index) * 180.0 / points, fraction)
    };
    Outline { path: (0..2 * points as u32).map(corner).collect(), is_closed: true }
}

/// A sector opens clockwise from straight ahead.
pub(super) fn sector(player: &Player) -> Outline {
    const DEGREES_PER_STEP: f64 = 4.0;
    let angle = player.properties.sector_angle;
    let steps = (angle / DEGREES_PER_STEP).ceil().max(1.0);
    let arc = (0..=steps as u32).map(|step| spoke(player, angle * f64::from(step) / steps, 1.0));
    let path = arc.chain((angle < 360.0).then(|| player.size * 0.5)).collect();
    Outline { path, is_closed: true }
}

/// A line up the middle of the box. Its arrowheads are as wide as the box, and it a quarter of that.
pub(super) fn connector(player: &Player) -> Outline {
    let (Point { x: width, y: length }, properties) = (player.size, &player.properties);
    let heads = u8::from(properties.start_arrow) + u8::from(properties.end_arrow);
    let head = width.min(length / f64::from(heads.max(1)));
    // From the tip: how far each corner is to the side, and along the line.
    let corners = |has_arrow| match has_arrow {
        true => vec![(0.0, 0.0), (width / 2.0, head), (width / 8.0, head)],
        false => vec![(width / 8.0, 0.0)],
    };
    let end = corners(properties.end_arrow).into_iter().rev().map(|(x, y)| (x, length - y));
    let side: Vec<_> = corners(properties.start_arrow).into_iter().chain(end).collect();
    let both = side.iter().copied().chain(side.iter().rev().map(|&(x, y)| (-x, y)));
    let mut path: Vec<_> = both.map(|(x, y)| Point::new(width / 2.0 + x, y)).collect();
    path.dedup();
    Outline { path, is_closed: true }
}
