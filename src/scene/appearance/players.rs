//! How each kind of player looks, as fills in its body space. Text is added by `present`.

use super::heat_map::HeatMap;
use super::{Fill, Gradient, Paint, PicturePaint, Region, RoundedRect, controls};
use crate::base::{Bounds, Point};
use crate::model::{Kind, Player, PlayerId, Properties, World};

/// Visits a player's fills, from back to front.
pub(crate) fn each_fill<'w>(world: &'w World, id: PlayerId, visit: &mut impl FnMut(Fill<'w>)) {
    let (player, properties) = (&world[id], &*world[id].properties);
    let whole = Bounds::of_size(player.size);
    let shape = match player.kind {
        Kind::Ellipse => RoundedRect::ellipse(whole),
        _ => RoundedRect::new(whole, corner_radius(player)),
    };
    let texture = |is_flipped| {
        let (picture, wear) = (world.picture_of(id)?, world.wear_of(id));
        Some(Paint::Picture(PicturePaint { picture, wear, size: player.size, is_flipped }))
    };
    match player.kind {
        Kind::Sketch if let Some(texture) = texture([false; 2]) => {
            return visit(Fill {
                region: Region::Interior(RoundedRect::new(whole, 0.0)),
                paint: texture,
            });
        }
        Kind::Polygon => return outlined(player, polygon(player), properties.closed, visit),
        Kind::Star => return outlined(player, star(player), true, visit),
        Kind::Sector => return outlined(player, sector(player), true, visit),
        Kind::Grid if let Some(map) = HeatMap::of(player) => {
            visit(Fill { region: Region::Interior(shape), paint: Paint::Heat(map) })
        }
        Kind::Slider => {
            for fill in controls::slider_fills(player, shape) {
                visit(fill);
            }
        }
        Kind::Joystick => {
            for fill in controls::joystick_fills(world, id, shape) {
                visit(fill);
            }
        }
        _ => visit(Fill { region: Region::Interior(shape), paint: interior_paint(player) }),
    }
    if player.kind.is_playfield()
        && let Some(background) =
            texture([properties.flipped_left_right, properties.flipped_up_down])
    {
        visit(Fill { region: Region::Interior(shape), paint: background });
    }
    if properties.border_width > 0.0 {
        let rim = Region::Border { of: shape, width: properties.border_width * player.scale };
        visit(Fill::solid(rim, properties.border_color));
    }
}

/// The radius of a box's corners, scale included.
fn corner_radius(player: &Player) -> f64 {
    if player.properties.rounded_corners { 12.0 * player.scale } else { 0.0 }
}

fn interior_paint(player: &Player) -> Paint<'static> {
    let Properties { color, background_color, second_color, gradient_fill, radial_fill, .. } =
        *player.properties;
    let from = if player.kind.is_lettered() { background_color } else { color };
    match gradient_fill || radial_fill {
        true => Paint::Gradient(Gradient {
            from,
            to: second_color,
            is_radial: radial_fill,
            size: player.size,
        }),
        false => Paint::Solid(from),
    }
}

/// A closed outline is filled, and its border lies along it. An open one is only a line.
fn outlined<'w>(
    player: &Player,
    mut path: Vec<Point>,
    is_closed: bool,
    visit: &mut impl FnMut(Fill<'w>),
) {
    const THINNEST_LINE: f64 = 2.0;
    let properties = &player.properties;
    if is_closed {
        visit(Fill { region: Region::Polygon(path.clone()), paint: interior_paint(player) });
        path.extend(path.first().copied());
    }
    let (width, color) = match properties.border_width {
        0.0 if is_closed => return,
        0.0 => (THINNEST_LINE, properties.color),
        width => (width, properties.border_color),
    };
    visit(Fill::solid(Region::Line { path, width: width * player.scale }, color));
}

fn polygon(player: &Player) -> Vec<Point> {
    let (properties, natural) = (&player.properties, player.properties.vertices.bounds());
    let stretch = Point::new(player.size.x / natural.size().x, player.size.y / natural.size().y);
    let placed = |&vertex: &Point| {
        let offset = vertex - natural.min;
        Point::new(offset.x * stretch.x, offset.y * stretch.y)
    };
    let corners: Vec<_> = properties.vertices.iter().map(placed).collect();
    if properties.curved && corners.len() > 2 {
        curve_through(&corners, properties.closed)
    } else {
        corners
    }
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

fn star(player: &Player) -> Vec<Point> {
    let Properties { points, star_ratio, .. } = *player.properties;
    let corner = |index: u32| {
        let fraction = if index.is_multiple_of(2) { 1.0 } else { star_ratio };
        spoke(player, f64::from(index) * 180.0 / points, fraction)
    };
    (0..2 * points as u32).map(corner).collect()
}

/// A sector opens clockwise from straight ahead.
fn sector(player: &Player) -> Vec<Point> {
    const DEGREES_PER_STEP: f64 = 4.0;
    let angle = player.properties.sector_angle;
    let steps = (angle / DEGREES_PER_STEP).ceil().max(1.0);
    let arc = (0..=steps as u32).map(|step| spoke(player, angle * f64::from(step) / steps, 1.0));
    arc.chain((angle < 360.0).then(|| player.size * 0.5)).collect()
}
