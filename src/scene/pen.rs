//! Pen trails. They have hard edges, so that a trail's pixels are exactly the pen's colour.

use super::placement::field_bounds;
use crate::base::{Bounds, ChunkedBitmap, Color, Point, bearing_degrees, limits};
use crate::model::{Outcome, PlayerId, TrailStyle, World};

/// The strokes that one move of a pen draws on a playfield.
pub(crate) struct PenMove {
    player: PlayerId,
    playfield: PlayerId,
    /// The playfield's size in pixels.
    canvas: Point,
    color: Color,
    strokes: Vec<Stroke>,
    /// The player's `line_end` after the move.
    line_end: Option<Point>,
}

/// A line with round ends, in the pixels of a playfield.
struct Stroke {
    from: Point,
    to: Point,
    radius: f64,
    /// An earlier stroke has painted the round start, which painting again would darken.
    is_joined: bool,
}

impl PenMove {
    /// The strokes for a player's move between two points of its playfield.
    pub(crate) fn of_move(world: &World, id: PlayerId, from: Point, to: Point) -> Self {
        let (properties, playfield) = (&world[id].properties, world.playfield_of(id));
        let field = field_bounds(world, playfield);
        let side = f64::from(limits::SIDE);
        let canvas = Point::new(field.size().x.min(side), field.size().y.min(side));
        let is_see_through = properties.pen_color.alpha < 255;
        let has_line = matches!(properties.trail_style, TrailStyle::Lines | TrailStyle::Arrows);
        let is_joined = is_see_through && world[id].line_end == Some(from);
        let line_end = (is_see_through && has_line).then_some(to);
        // Shift slightly off the grid, so that a line along a pixel boundary is as wide as its pen.
        let origin = field.min - Point::new(1e-6, 1e-6);
        let (from, to) = (from - origin, to - origin);

        let radius = properties.pen_size.max(1.0) / 2.0;
        let barb = |degrees: f64, is_joined| {
            let back = Point::toward(bearing_degrees(from - to) + degrees);
            Stroke { from: to, to: to + back * (6.0 + 4.0 * radius), radius, is_joined }
        };
        let line = Stroke { from, to, radius, is_joined };
        let strokes = match properties.trail_style {
            TrailStyle::Lines => vec![line],
            TrailStyle::Dots => {
                let radius = properties.dot_size.max(1.5) / 2.0;
                vec![Stroke { from: to, to, radius, is_joined: false }]
            }
            TrailStyle::Arrows => {
                vec![line, barb(25.0, is_see_through), barb(-25.0, is_see_through)]
            }
            TrailStyle::Arrowheads => vec![barb(25.0, false), barb(-25.0, is_see_through)],
        };
        let strokes = strokes.into_iter().filter_map(|stroke| stroke.clipped(canvas)).collect();
        Self { player: id, playfield, canvas, color: properties.pen_color, strokes, line_end }
    }

    /// Roughly how many pixels the strokes touch, plus one step's work for each row.
    pub(crate) fn work(&self) -> usize {
        let area = |stroke: &Stroke| {
            ((stroke.to - stroke.from).length() + 2.0 * stroke.radius) * 2.0 * stroke.radius
        };
        let rows = |stroke: &Stroke| {
            ((stroke.to.y - stroke.from.y).abs() + 2.0 * stroke.radius).min(self.canvas.y)
        };
        let work = |stroke| {
            area(stroke).min(self.canvas.x * self.canvas.y)
                + rows(stroke) * limits::WORK_PER_STEP as f64
        };
        self.strokes.iter().map(work).sum::<f64>() as usize
    }

    pub(crate) fn draw(&self, world: &mut World) -> Outcome {
        draw_on(world, self.playfield, |trails| {
            for stroke in &self.strokes {
                stroke.paint(trails, self.canvas, self.color);
            }
        })?;
        world[self.player].line_end = self.line_end;
        Ok(())
    }
}

/// Fails, and draws nothing, where the trails would be too much data.
pub(super) fn draw_on(
    world: &mut World,
    playfield: PlayerId,
    draw: impl FnOnce(&mut ChunkedBitmap),
) -> Outcome {
    let largest_layer = u64::from(limits::SIDE).pow(2) * size_of::<Color>() as u64;
    let may_overflow = world.data_bytes() + largest_layer > limits::DATA_BYTES;
    let trails = &mut world[playfield].trails;
    let (before, kept) = (trails.bytes(), may_overflow.then(|| trails.clone()));
    draw(trails);
    let after = trails.bytes();
    world
        .exchange_data(before, after)
        .inspect_err(|_| world[playfield].trails = kept.unwrap_or_default())
}

impl Stroke {
    /// The part that is near enough to the canvas to show.
    fn clipped(self, canvas: Point) -> Option<Self> {
        let margin = Point::new(self.radius + 1.0, self.radius + 1.0);
        let near = Bounds { min: margin * -1.0, max: canvas + margin };
        let step = self.to - self.from;
        let (x_from, x_to) = solve(self.from.x, step.x, near.min.x, near.max.x)?;
        let (y_from, y_to) = solve(self.from.y, step.y, near.min.y, near.max.y)?;
        let (enter, leave) = (x_from.max(y_from).max(0.0), x_to.min(y_to).min(1.0));
        let (from, to) = (self.from + step * enter, self.from + step * leave);
        (enter <= leave && from.is_finite() && to.is_finite()).then_some(Self { from, to, ..self })
    }

    fn paint(&self, trails: &mut ChunkedBitmap, canvas: Point, color: Color) {
        let pixels_between = |low: f64, high: f64, limit: f64| {
            (low - 0.5).ceil() as u32..((high - 0.5).floor() + 1.0).min(limit.ceil()) as u32
        };
        let (low, high) = (self.from.y.min(self.to.y), self.from.y.max(self.to.y));
        for row in pixels_between(low - self.radius, high + self.radius, canvas.y) {
            let y = f64::from(row) + 0.5;
            let columns = |(left, right)| pixels_between(left, right, canvas.x);
            let Some(all) = self.span(y).map(columns) else { continue };
            match self.is_joined.then(|| self.end_span(self.from, y)).flatten().map(columns) {
                Some(joint) if !joint.is_empty() => {
                    trails.paint(all.start..joint.start, row, color);
                    trails.paint(joint.end..all.end, row, color);
                    // The trails may have been cleared since, or the pen made wider.
                    trails.paint_where_clear(joint, row, color);
                }
                _ => trails.paint(all, row, color),
            }
        }
    }

    /// Where a horizontal line crosses the disc around one end.
    fn end_span(&self, end: Point, y: f64) -> Option<(f64, f64)> {
        let squared = self.radius * self.radius - (y - end.y) * (y - end.y);
        (squared >= 0.0).then(|| (end.x - squared.sqrt(), end.x + squared.sqrt()))
    }

    /// Where a horizontal line crosses the stroke, which is convex.
    fn span(&self, y: f64) -> Option<(f64, f64)> {
        let shaft = || {
            let length = Some((self.to - self.from).length()).filter(|&length| length > 0.0)?;
            let (along, rise) = ((self.to - self.from) * (1.0 / length), y - self.from.y);
            let lengthwise = solve(rise * along.y, along.x, 0.0, length)?;
            let crosswise = solve(-rise * along.x, along.y, -self.radius, self.radius)?;
            let (left, right) = (lengthwise.0.max(crosswise.0), lengthwise.1.min(crosswise.1));
            (left <= right).then_some((self.from.x + left, self.from.x + right))
        };
        let parts = [self.end_span(self.from, y), self.end_span(self.to, y), shaft()];
        parts.into_iter().flatten().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }
}

/// The range of `t` for which `start + slope * t` is between `low` and `high`.
fn solve(start: f64, slope: f64, low: f64, high: f64) -> Option<(f64, f64)> {
    if slope == 0.0 {
        return (low..=high).contains(&start).then_some((f64::NEG_INFINITY, f64::INFINITY));
    }
    let (a, b) = ((low - start) / slope, (high - start) / slope);
    Some((a.min(b), a.max(b)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn a_see_through_line_has_the_same_pixels_in_any_number_of_steps() {
        let (canvas, color) = (Point::new(70.0, 70.0), Color::from_bytes([0, 0, 255, 64]));
        let mut random = Random::from_seed(7);
        for _ in 0..30 {
            let mut point = || Point::new(random.fraction(), random.fraction()) * 110.0;
            let (start, end) = (point() - Point::new(20.0, 20.0), point() - Point::new(20.0, 20.0));
            let radius = 0.5 + random.fraction() * 8.0;
            let drawn_in = |steps: u32| {
                let mut trails = ChunkedBitmap::default();
                for row in 0..35 {
                    trails.paint(0..70, row, Color::opaque(0xff0000));
                }
                let at = |step| start + (end - start) * (f64::from(step) / f64::from(steps));
                for step in 0..steps {
                    let (from, to, is_joined) = (at(step), at(step + 1), step > 0);
                    if let Some(stroke) = (Stroke { from, to, radius, is_joined }).clipped(canvas) {
                        stroke.paint(&mut trails, canvas, color);
                    }
                }
                trails
            };
            assert!([2, 7, 150].map(drawn_in).iter().all(|trails| *trails == drawn_in(1)));
        }
    }

    #[test]
    fn a_stroke_paints_the_pixels_whose_centres_are_within_its_radius() {
        let mut random = Random::from_seed(5);
        let canvas = Point::new(70.0, 70.0);
        for _ in 0..100 {
            let mut point = || Point::new(random.fraction(), random.fraction()) * 110.0;
            let (from, to) = (point() - Point::new(20.0, 20.0), point() - Point::new(20.0, 20.0));
            let radius = 0.5 + random.fraction() * 8.0;
            let mut trails = ChunkedBitmap::default();
            if let Some(stroke) = (Stroke { from, to, radius, is_joined: false }).clipped(canvas) {
                stroke.paint(&mut trails, canvas, Color::BLACK);
            }
            for (x, y) in (0..80).flat_map(|x| (0..80).map(move |y| (x, y))) {
                let offset = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5) - from;
                let step = to - from;
                let along =
                    (offset.x * step.x + offset.y * step.y) / (step.length() * step.length());
                let is_near = (offset - step * along.clamp(0.0, 1.0)).length() <= radius;
                assert_eq!(trails.get(x, y) == Color::BLACK, is_near && x < 70 && y < 70);
            }
        }
    }
}
