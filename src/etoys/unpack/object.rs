//! Typed access to one object. A missing field reads as nil, so a chain of fields never fails.

use super::graph::{Body, Class, Graph, HeapObject, ObjectId};
use crate::base::{Bounds, Color, Point};

#[derive(Clone, Copy)]
pub(crate) struct Object<'g> {
    pub graph: &'g Graph,
    pub(super) id: ObjectId,
}

/// A compiled Smalltalk method.
#[derive(Clone, Copy)]
pub(crate) struct Method<'g> {
    pub graph: &'g Graph,
    pub bytecodes: &'g [u8],
    literals: &'g [ObjectId],
}

impl<'g> Method<'g> {
    pub(crate) fn literal(self, index: usize) -> Option<Object<'g>> {
        self.literals.get(index).map(|&id| self.graph.object(id))
    }
}

impl Graph {
    pub(crate) fn object(&self, id: ObjectId) -> Object<'_> {
        Object { graph: self, id }
    }
}

impl<'g> Object<'g> {
    pub(crate) fn id(self) -> ObjectId {
        self.id
    }

    /// `None` for nil.
    pub(crate) fn non_nil(self) -> Option<Self> {
        Some(self).filter(|object| object.id != ObjectId::Nil)
    }

    fn heap_object(self) -> Option<&'g HeapObject> {
        self.graph.heap_object(self.id)
    }

    fn class_layout(self) -> Option<&'g Class> {
        self.graph.classes.get(self.heap_object()?.class.0 as usize)
    }

    pub(crate) fn class(self) -> &'g str {
        self.class_layout().map_or("", |class| &class.name)
    }

    /// The class of a scripted player, which its siblings share.
    pub(crate) fn own_class(self) -> Option<Self> {
        self.graph.object(self.class_layout()?.definition).non_nil()
    }

    /// Fields are inherited, so this also serves as an "is a kind of" test.
    pub(crate) fn has(self, field: &str) -> bool {
        self.class_layout().is_some_and(|class| class.fields.contains_key(field))
    }

    pub(crate) fn field(self, name: &str) -> Self {
        let index = self.class_layout().and_then(|class| class.fields.get(name));
        index.map_or(self.graph.object(ObjectId::Nil), |&index| self.slot(index))
    }

    pub(crate) fn field_name(self, index: usize) -> Option<&'g str> {
        let mut fields = self.class_layout()?.fields.iter().take_while(|_| self.graph.spend(1));
        fields.find(|&(_, &slot)| slot == index).map(|(name, _)| name.as_str())
    }

    pub(super) fn slot_ids(self) -> &'g [ObjectId] {
        if let Some(HeapObject { body: Body::Slots(slot_ids), .. }) = self.heap_object() {
            slot_ids
        } else {
            &[]
        }
    }

    pub(crate) fn slot(self, index: usize) -> Self {
        self.graph.object(self.slot_ids().get(index).copied().unwrap_or(ObjectId::Nil))
    }

    pub(crate) fn slots(self) -> impl Iterator<Item = Self> + use<'g> {
        let slot_ids = self.slot_ids().iter().take_while(move |_| self.graph.spend(1));
        slot_ids.map(move |&id| self.graph.object(id))
    }

    /// The elements of an Array or an OrderedCollection.
    pub(crate) fn elements(self) -> Vec<Self> {
        match (self.field("firstIndex").index(), self.field("lastIndex").index()) {
            (Some(first), Some(last)) => {
                self.field("array").slots().take(last).skip(first.saturating_sub(1)).collect()
            }
            _ => self.slots().collect(),
        }
    }

    /// The entries of a dictionary whose keys are strings.
    pub(crate) fn entries(self) -> impl Iterator<Item = (&'g str, Self)> + use<'g> {
        self.field("array").slots().filter_map(|pair| Some((pair.slot(0).text()?, pair.slot(1))))
    }

    pub(crate) fn entry(self, key: &str) -> Self {
        let found = self.entries().find(|(name, _)| *name == key);
        found.map_or(self.graph.object(ObjectId::Nil), |(_, value)| value)
    }

    /// Looks in a method dictionary, whose keys follow its two fields.
    pub(crate) fn method(self, selector: &str) -> Option<Method<'g>> {
        let index = self.slots().skip(2).position(|key| key.text() == Some(selector))?;
        let Body::Method(code) = &self.slot(1).slot(index).heap_object()?.body else { return None };
        Some(Method { graph: self.graph, bytecodes: &code.bytecodes, literals: &code.literals })
    }

    /// The text of a string or a symbol.
    pub(crate) fn text(self) -> Option<&'g str> {
        self.graph.text(self.id)
    }

    pub(crate) fn words(self) -> Option<&'g [u32]> {
        if let Body::Words(words) = &self.heap_object()?.body { Some(words) } else { None }
    }

    pub(crate) fn bytes(self) -> Option<&'g [u8]> {
        if let Body::Bytes(bytes) = &self.heap_object()?.body { Some(bytes) } else { None }
    }

    pub(crate) fn boolean(self) -> Option<bool> {
        if let ObjectId::Boolean(flag) = self.id { Some(flag) } else { None }
    }

    pub(crate) fn is_true(self) -> bool {
        self.id == ObjectId::Boolean(true)
    }

    pub(crate) fn integer(self) -> Option<i32> {
        if let ObjectId::Integer(n) = self.id { Some(n) } else { None }
    }

    /// A non-negative integer.
    pub(crate) fn index(self) -> Option<usize> {
        self.integer()?.try_into().ok()
    }

    /// Any finite number.
    pub(crate) fn number(self) -> Option<f64> {
        let exact = if self.class() == "ScaledDecimal" { self.slot(0) } else { self };
        let (value, exponent) = match exact.class() {
            "Fraction" => {
                let (top, bottom) = (exact.slot(0).scaled()?, exact.slot(1).scaled()?);
                (top.0 / bottom.0, top.1 - bottom.1)
            }
            _ => exact.scaled()?,
        };
        Some(libm::scalbn(value, exponent)).filter(|number| number.is_finite())
    }

    /// A number as a float and a power of two. The parts of a Fraction grow to thousands of digits
    /// in a long simulation, far beyond any float, while their ratio stays small.
    fn scaled(self) -> Option<(f64, i32)> {
        let leading = |bytes: &[u8], sign: f64| {
            let (dropped, kept) = bytes.split_at(bytes.len().saturating_sub(size_of::<u128>()));
            let value = kept.iter().rev().fold(0, |sum, &byte| sum << 8 | u128::from(byte));
            Some((sign * value as f64, i32::try_from(8 * dropped.len()).ok()?))
        };
        if let Some(small) = self.integer() {
            return Some((small.into(), 0));
        }
        match (&self.heap_object()?.body, self.class()) {
            (Body::Float(n), _) => Some((*n, 0)),
            (Body::Bytes(bytes), "LargePositiveInteger") => leading(bytes, 1.0),
            (Body::Bytes(bytes), "LargeNegativeInteger") => leading(bytes, -1.0),
            _ => None,
        }
    }

    pub(crate) fn point(self) -> Option<Point> {
        const FARTHEST: f64 = 1e6;
        let along = |axis| Some(self.slot(axis).number()?.clamp(-FARTHEST, FARTHEST));
        (self.class() == "Point").then(|| Some(Point::new(along(0)?, along(1)?)))?
    }

    /// In Etoys' coordinates, with y down: `min` is the top left.
    pub(crate) fn rectangle(self) -> Option<Bounds> {
        Bounds::enclosing(&[self.slot(0).point()?, self.slot(1).point()?])
    }

    pub(crate) fn color(self) -> Option<Color> {
        let rgb = self.field("rgb").integer()?;
        let channel = |shift: u32| {
            let ten_bits = rgb >> shift & 1023;
            // Sensing goes by the top five bits, so rounding must not change those.
            let coarse = ten_bits >> 5 << 3;
            ((ten_bits * 255 + 511) / 1023).clamp(coarse, coarse | 7) as u8
        };
        let alpha = self.field("alpha").number().map_or(255, |alpha| alpha as u8);
        Some(Color::from_bytes([channel(20), channel(10), channel(0), alpha]))
    }

    /// The constructor arguments of a proxy, which stands for an object that is not in the file.
    pub(crate) fn proxy_arguments(self) -> Self {
        self.field("constructorArgs")
    }
}
