//! Colours, borders, gradients and patterns.

use super::emitter::Emitter;
use crate::base::{Bounds, Color, Name, Point, limits};
use crate::etoys::analyze::{Morph, NodeId};
use crate::etoys::draft::{JsonObject, render_bitmap};
use crate::etoys::unpack::{Form, Object};

/// An Etoys gradient, in the coordinates of its morph's bounds.
struct Gradient {
    origin: Point,
    direction: Point,
    is_radial: bool,
    /// Never empty.
    stops: Vec<(f64, Color)>,
}

impl Gradient {
    fn of(morph: Morph<'_>) -> Option<Self> {
        const MAX_STOPS: usize = 16;
        let fill = fill_style(morph);
        let stop = |pair: Object<'_>| pair.slot(0).number().zip(pair.slot(1).color());
        let stops = fill.field("colorRamp").elements().into_iter().filter_map(stop).take(MAX_STOPS);
        let gradient = Self {
            origin: fill.field("origin").point()?,
            direction: fill
                .field("direction")
                .point()
                .filter(|direction| *direction != Point::ZERO)?,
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

    /// Whether our two-colour vertical gradient looks the same.
    fn is_plain(&self) -> bool {
        self.stops.len() <= 2 && !self.is_radial && self.direction.x == 0.0
    }
}

fn fill_style(morph: Morph<'_>) -> Object<'_> {
    morph.property("fillStyle").non_nil().unwrap_or(morph.field("color"))
}

/// Writes the closest fill that we have, and the border.
pub(super) fn fill_and_border(morph: Morph<'_>, entry: &mut JsonObject) {
    let (bounds, gradient) = (morph.bounds(), Gradient::of(morph));
    let Bounds { min, max } = bounds;
    let [first, second] = match &gradient {
        Some(g) if g.is_radial => [g.origin, g.origin + g.direction].map(|at| g.color_at(at)),
        Some(g) if g.direction.y.abs() >= g.direction.x.abs() => {
            [min.y, max.y].map(|y| g.color_at(Point::new(bounds.center().x, y)))
        }
        Some(g) => [min, max].map(|at| g.color_at(at)),
        None => [morph.color(), Color::WHITE],
    };
    entry
        .color("color", first)
        .color("second_color", second)
        .set("gradient_fill", gradient.is_some())
        .set("radial_fill", gradient.is_some_and(|gradient| gradient.is_radial));
    border(morph, entry);
}

pub(super) fn border(morph: Morph<'_>, entry: &mut JsonObject) {
    let style = morph.property("borderStyle");
    let width = morph.field("borderWidth").number().or(style.field("width").number());
    // A raised or inset border takes its colour from the fill.
    let shaded = morph.color().toward(Color { alpha: morph.color().alpha, ..Color::BLACK }, 0.25);
    let color = morph.field("borderColor").color().or(style.field("color").color());
    let color = color.filter(|&color| color != morph.color() || style.class() != "ComplexBorder");
    entry
        .number("border_width", width.unwrap_or(0.0).clamp(0.0, limits::SIDE.into()))
        .color("border_color", color.unwrap_or(shaded))
        .set("rounded_corners", morph.property("cornerStyle").text() == Some("rounded"));
}

impl Emitter<'_, '_, '_> {
    /// Renders a fill that ours cannot match, such as a slanting gradient or a pattern, to a
    /// picture.
    pub(super) fn fill_as_picture(&mut self, id: NodeId) -> Option<Name> {
        let (node, graph) = (&self.tree[id], self.tree.graph);
        let (corner, size) = (node.bounds.min, node.bounds.size());
        let offset = |fraction: Point| Point::new(size.x * fraction.x, size.y * fraction.y);
        let fill = fill_style(node.morph);
        let bitmap = match Gradient::of(node.morph) {
            Some(g) if g.is_plain() => return None,
            Some(g) => render_bitmap(graph, size, |fraction| g.color_at(corner + offset(fraction))),
            None => {
                let form = fill.field("form").non_nil().or(fill.field("patternForm").non_nil())?;
                let pattern = Form::picture(form, self.draft.archive)?;
                render_bitmap(graph, size, |fraction| {
                    let Point { x, y } = offset(fraction);
                    pattern.get(x as u32 % pattern.width(), y as u32 % pattern.height())
                })
            }
        };
        Some(self.draft.add_picture(bitmap?, &node.name, None))
    }
}
