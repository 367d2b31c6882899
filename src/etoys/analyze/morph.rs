//! Morphs, which are Etoys' graphical objects, and the conversion of their coordinates to ours.

use crate::base::{Bounds, Color, Point, Transform};
use crate::etoys::unpack::Object;

/// A turned or scaled morph (`inner`) sits in a wrapper (`outer`), which then has its name and its
/// player. With no wrapper, the two are the same.
#[derive(Clone, Copy)]
pub(crate) struct Morph<'g> {
    pub outer: Object<'g>,
    pub inner: Object<'g>,
}

/// Maps the coordinates of a morph's bounds to those of our playfield.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub field_from_local: Transform,
    /// Degrees clockwise.
    pub turn: f64,
    pub scale: f64,
}

impl<'g> Morph<'g> {
    pub(crate) fn new(outer: Object<'g>) -> Self {
        let child = outer.field("submorphs").slot(0).non_nil().filter(|_| outer.has("transform"));
        Self { outer, inner: child.unwrap_or(outer) }
    }

    pub(crate) fn field(self, name: &str) -> Object<'g> {
        self.inner.field(name)
    }

    pub(crate) fn has(self, field: &str) -> bool {
        self.inner.has(field)
    }

    pub(crate) fn property(self, name: &str) -> Object<'g> {
        property(self.inner, name)
    }

    /// A property that moves to the wrapper, if there is one.
    fn outer_property(self, name: &str) -> Object<'g> {
        property(self.outer, name).non_nil().unwrap_or_else(|| self.property(name))
    }

    pub(crate) fn name(self) -> Option<&'g str> {
        self.outer_property("externalName").text()
    }

    pub(crate) fn player(self) -> Option<Object<'g>> {
        self.outer_property("player").non_nil()
    }

    /// The object that holds the morph's pen, and the status of each of its scripts.
    pub(crate) fn actor_state(self) -> Object<'g> {
        self.outer_property("actorState")
    }

    pub(crate) fn has_flag(self, name: &str, value: bool) -> bool {
        [self.outer, self.inner].iter().any(|morph| property(*morph, name).boolean() == Some(value))
    }

    /// The class name without "Morph", for messages and default names.
    pub(crate) fn kind(self) -> &'g str {
        let class = self.inner.class();
        class.strip_suffix("Morph").filter(|stem| !stem.is_empty()).unwrap_or(class)
    }

    pub(crate) fn bounds(self) -> Bounds {
        self.field("bounds").rectangle().unwrap_or(Bounds::of_size(Point::new(40.0, 40.0)))
    }

    pub(crate) fn color(self) -> Color {
        self.property("fillStyle").color().or(self.field("color").color()).unwrap_or_default()
    }

    /// What lies behind its words. A morph that is itself a string has their colour as its own.
    pub(crate) fn background(self) -> Color {
        if self.own_words().is_some() { Color::CLEAR } else { self.color() }
    }

    /// Whether it is a sketch or an image.
    pub(crate) fn is_picture(self) -> bool {
        self.has("originalForm") || self.has("image")
    }

    /// The form that it shows, or nil.
    pub(crate) fn picture(self) -> Object<'g> {
        let own = ["originalForm", "image"].iter().find_map(|field| self.field(field).non_nil());
        own.unwrap_or(self.field("form"))
    }

    /// Frontmost first.
    pub(crate) fn children(self) -> impl Iterator<Item = Self> + use<'g> {
        self.field("submorphs").slots().filter(|child| child.has("submorphs")).map(Self::new)
    }

    /// The morph itself and its visible descendants, in reading order.
    pub(crate) fn descendants(self) -> impl Iterator<Item = Self> + use<'g> {
        const MAX_COUNT: usize = 2_000;
        let mut pending = vec![self];
        let next = move || {
            let next = pending.pop()?;
            let before = pending.len();
            pending.extend(next.children().filter(|child| !child.has_flag("visible", false)));
            pending[before..].reverse();
            Some(next)
        };
        std::iter::from_fn(next).take(MAX_COUNT)
    }

    /// The text that the morph and its descendants show.
    pub(crate) fn wording(self) -> String {
        let words_of = |morph: Self| match morph.field("assignmentSuffix").text() {
            Some(":") => morph.children().filter_map(Self::own_words).chain(["←"]).collect(),
            _ if morph.outer.field("owner").field("assignmentSuffix").text() == Some(":") => {
                Vec::new()
            }
            _ => Vec::from_iter(morph.own_words()),
        };
        let labels = self.descendants().flat_map(words_of);
        labels
            .flat_map(str::split_whitespace)
            .filter(|word| *word != "_")
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn own_words(self) -> Option<&'g str> {
        self.field("contents").text().or(self.field("text").field("string").text())
    }
}

fn property<'g>(morph: Object<'g>, name: &str) -> Object<'g> {
    let extension = morph.field("extension");
    extension
        .field(name)
        .non_nil()
        .unwrap_or_else(|| extension.field("otherProperties").entry(name))
}

impl Frame {
    /// The frame for the contents of a playfield with these bounds.
    pub(crate) fn inside(bounds: Bounds, origin_is_at_center: bool) -> Self {
        let origin = match origin_is_at_center {
            true => Point::new(bounds.center().x.floor(), bounds.center().y.floor()),
            false => Point::new(bounds.min.x, bounds.max.y),
        };
        let flipped = Transform::new(Point::new(-origin.x, origin.y), Point::new(1.0, -1.0));
        Self { field_from_local: flipped, turn: 0.0, scale: 1.0 }
    }

    /// The frame of a morph that lies in this one, with its wrapper's transform applied.
    pub(super) fn of(self, morph: Morph<'_>) -> Self {
        let transform = morph.outer.field("transform");
        let degrees = transform.field("angle").number().unwrap_or(0.0).to_degrees() % 360.0;
        let scale = transform.field("scale").number().unwrap_or(1.0).clamp(1e-3, 1e3);
        let offset = transform.field("offset").point().unwrap_or_default();
        let self_and_ancestors =
            Transform::turned(offset * -1.0, degrees, Point::new(scale, scale));
        Self {
            field_from_local: self.field_from_local * self_and_ancestors,
            turn: self.turn - degrees,
            scale: self.scale * scale,
        }
    }

    pub(super) fn shifted(self, by: Point) -> Self {
        Self { field_from_local: self.field_from_local * Transform::shift(by), ..self }
    }
}
