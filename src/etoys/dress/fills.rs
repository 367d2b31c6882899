//! Colours, borders, gradients and patterns.

use super::Dresser;
use crate::base::{Bitmap, Bounds, Color, Name, Point, limits};
use crate::etoys::draft::Entry;
use crate::etoys::survey::{MemberId, Morph};
use crate::etoys::unpack::{Form, Graph, Object};

/// A picture of about that size. `color_at` is given shares of it, from the top left.
pub(crate) fn paint(
    graph: &Graph,
    size: Point,
    color_at: impl Fn(Point) -> Color,
) -> Option<Bitmap> {
    let [width, height] = [size.x, size.y].map(|it| (it.round() as u32).clamp(1, limits::SIDE));
    let share = |at: u32, count: u32| (f64::from(at) + 0.5) / f64::from(count);
    graph.spend((width * height) as usize / 2).then(|| {
        Bitmap::from_fn(width, height, |x, y| {
            color_at(Point::new(share(x, width), share(y, height)))
        })
    })
}

/// In the coordinates of its morph's bounds.
struct Gradient {
    origin: Point,
    direction: Point,
    is_radial: bool,
    /// Never empty.
    stops: Vec<(f64, Color)>,
}

impl Gradient {
    fn of(morph: Morph<'_>) -> Option<Self> {
        const MOST_STOPS: usize = 16;
        let fill = fill_style(morph);
        let stop = |it: Object<'_>| it.slot(0).number().zip(it.slot(1).color());
        let stops =
            fill.field("colorRamp").elements().into_iter().filter_map(stop).take(MOST_STOPS);
        let gradient = Self {
            origin: fill.field("origin").point()?,
            direction: fill.field("direction").point().filter(|it| *it != Point::ZERO)?,
            is_radial: fill.field("radial").is_true(),
            stops: stops.collect(),
        };
        (!gradient.stops.is_empty()).then_some(gradient)
    }

    fn color_at(&self, point: Point) -> Color {
        let (offset, way) = (point - self.origin, self.direction);
        let along = match self.is_radial {
            true => offset.length() / way.length(),
            false => (offset.x * way.x + offset.y * way.y) / (way.x * way.x + way.y * way.y),
        };
        let next = self.stops.iter().position(|(at, _)| *at > along).unwrap_or(self.stops.len());
        let (from, to) = (self.stops[next.saturating_sub(1)], self.stops.get(next));
        to.filter(|to| to.0 > from.0)
            .map_or(from.1, |to| from.1.toward(to.1, (along - from.0) / (to.0 - from.0)))
    }

    /// Whether one of ours, from top to bottom, looks the same.
    fn is_plain(&self) -> bool {
        self.stops.len() <= 2 && !self.is_radial && self.direction.x == 0.0
    }
}

fn fill_style(morph: Morph<'_>) -> Object<'_> {
    morph.property("fillStyle").present().unwrap_or(morph.field("color"))
}

/// The nearest that our own fills come.
pub(super) fn fill(morph: Morph<'_>, entry: &mut Entry) {
    let (bounds, gradient) = (morph.bounds(), Gradient::of(morph));
    let Bounds { min, max } = bounds;
    let [first, second] = match &gradient {
        Some(it) if it.is_radial => [it.origin, it.origin + it.direction].map(|at| it.color_at(at)),
        Some(it) if it.direction.y.abs() >= it.direction.x.abs() => {
            [min.y, max.y].map(|y| it.color_at(Point::new(bounds.center().x, y)))
        }
        Some(it) => [min, max].map(|at| it.color_at(at)),
        None => [morph.color(), Color::WHITE],
    };
    entry
        .color("color", first)
        .color("second_color", second)
        .set("gradient_fill", gradient.is_some())
        .set("radial_fill", gradient.is_some_and(|it| it.is_radial));
}

pub(super) fn border(morph: Morph<'_>, entry: &mut Entry) {
    let style = morph.property("borderStyle");
    let width = morph.field("borderWidth").number().or(style.field("width").number());
    // A raised or inset border takes its colour from the fill.
    let shaded = morph.color().toward(Color { alpha: morph.color().alpha, ..Color::BLACK }, 0.25);
    let color = morph.field("borderColor").color().or(style.field("color").color());
    let color = color.filter(|&it| it != morph.color() || style.class() != "ComplexBorder");
    entry
        .number("border_width", width.unwrap_or(0.0).clamp(0.0, limits::SIDE.into()))
        .color("border_color", color.unwrap_or(shaded))
        .set("rounded_corners", morph.property("cornerStyle").text() == Some("rounded"));
}

impl Dresser<'_, '_, '_> {
    /// A picture of a fill that ours cannot match: a slanting gradient, or a pattern.
    pub(super) fn fill_as_picture(&mut self, id: MemberId) -> Option<Name> {
        let (member, graph) = (&self.cast[id], self.cast.graph);
        let (corner, size) = (member.bounds.min, member.bounds.size());
        let offset = |share: Point| Point::new(size.x * share.x, size.y * share.y);
        let fill = fill_style(member.morph);
        let bitmap = match Gradient::of(member.morph) {
            Some(it) if it.is_plain() => return None,
            Some(it) => paint(graph, size, |share| it.color_at(corner + offset(share))),
            None => {
                let form = fill.field("form").present().or(fill.field("patternForm").present())?;
                let pattern = Form::picture(form, self.draft.archive)?;
                paint(graph, size, |share| {
                    let Point { x, y } = offset(share);
                    pattern.get(x as u32 % pattern.width(), y as u32 % pattern.height())
                })
            }
        };
        Some(self.draft.add_picture(bitmap?, &member.name, None))
    }
}
