//! Looking at an object. Whatever it lacks is nil, so a chain of fields never fails.

use super::graph::{Body, Class, Graph, Item, Record};
use crate::base::{Bounds, Color, Point};

#[derive(Clone, Copy)]
pub(crate) struct Object<'g> {
    pub graph: &'g Graph,
    pub(super) item: Item,
}

impl<'g> Object<'g> {
    pub(crate) fn item(self) -> Item {
        self.item
    }

    /// `None` for nil.
    pub(crate) fn present(self) -> Option<Self> {
        Some(self).filter(|it| it.item != Item::Nil)
    }

    fn record(self) -> Option<&'g Record> {
        let Item::Record(index) = self.item else { return None };
        self.graph.records.get(index as usize).filter(|_| self.graph.spend(1))
    }

    fn layout(self) -> Option<&'g Class> {
        self.graph.classes.get(self.record()?.class.0 as usize)
    }

    pub(crate) fn class(self) -> &'g str {
        self.layout().map_or("", |it| &it.name)
    }

    /// The class of a scripted player, which its siblings share.
    pub(crate) fn own_class(self) -> Option<Self> {
        self.graph.object(self.layout()?.definition).present()
    }

    /// A class has its superclass's fields, so this also tells what it is a kind of.
    pub(crate) fn has(self, field: &str) -> bool {
        self.layout().is_some_and(|it| it.fields.contains_key(field))
    }

    pub(crate) fn field(self, name: &str) -> Self {
        let index = self.layout().and_then(|it| it.fields.get(name));
        index.map_or(self.graph.object(Item::Nil), |&index| self.slot(index))
    }

    pub(super) fn items(self) -> &'g [Item] {
        if let Some(Record { body: Body::Slots(items), .. }) = self.record() { items } else { &[] }
    }

    pub(crate) fn slot(self, index: usize) -> Self {
        self.graph.object(self.items().get(index).copied().unwrap_or(Item::Nil))
    }

    pub(crate) fn slots(self) -> impl Iterator<Item = Self> + use<'g> {
        let items = self.items().iter().take_while(move |_| self.graph.spend(1));
        items.map(move |&item| self.graph.object(item))
    }

    /// Of an Array or an OrderedCollection.
    pub(crate) fn elements(self) -> Vec<Self> {
        match (self.field("firstIndex").index(), self.field("lastIndex").index()) {
            (Some(first), Some(last)) => {
                self.field("array").slots().take(last).skip(first.saturating_sub(1)).collect()
            }
            _ => self.slots().collect(),
        }
    }

    /// Of a dictionary, those whose keys are texts.
    pub(crate) fn entries(self) -> impl Iterator<Item = (&'g str, Self)> + use<'g> {
        self.field("array").slots().filter_map(|pair| Some((pair.slot(0).text()?, pair.slot(1))))
    }

    pub(crate) fn entry(self, key: &str) -> Self {
        let found = self.entries().find(|(it, _)| *it == key);
        found.map_or(self.graph.object(Item::Nil), |(_, value)| value)
    }

    /// A string or a symbol. It is paid for as if it were copied. Most short ones are only compared.
    pub(crate) fn text(self) -> Option<&'g str> {
        const SHORT: usize = 64;
        let Body::Text(text) = &self.record()?.body else { return None };
        self.graph
            .spend(if text.len() <= SHORT { text.len() / 4 } else { text.len() })
            .then_some(text)
    }

    pub(crate) fn words(self) -> Option<&'g [u32]> {
        if let Body::Words(words) = &self.record()?.body { Some(words) } else { None }
    }

    pub(crate) fn bytes(self) -> Option<&'g [u8]> {
        if let Body::Bytes(bytes) = &self.record()?.body { Some(bytes) } else { None }
    }

    pub(crate) fn boolean(self) -> Option<bool> {
        if let Item::Boolean(it) = self.item { Some(it) } else { None }
    }

    pub(crate) fn is_true(self) -> bool {
        self.item == Item::Boolean(true)
    }

    pub(crate) fn integer(self) -> Option<i32> {
        if let Item::Integer(it) = self.item { Some(it) } else { None }
    }

    /// A whole number from 0.
    pub(crate) fn index(self) -> Option<usize> {
        self.integer()?.try_into().ok()
    }

    /// Any finite number.
    pub(crate) fn number(self) -> Option<f64> {
        let number = match self.class() {
            "Fraction" | "ScaledDecimal" => self.slot(0).simple()? / self.slot(1).simple()?,
            _ => self.simple()?,
        };
        number.is_finite().then_some(number)
    }

    fn simple(self) -> Option<f64> {
        const LONGEST: usize = 128;
        let magnitude = |bytes: &[u8]| {
            let digits = bytes.iter().take(LONGEST + 1).rev();
            digits.fold(0.0, |sum, &digit| sum * 256.0 + f64::from(digit))
        };
        self.integer().map(f64::from).or_else(|| match (&self.record()?.body, self.class()) {
            (Body::Float(it), _) => Some(*it),
            (Body::Bytes(it), "LargePositiveInteger") => Some(magnitude(it)),
            (Body::Bytes(it), "LargeNegativeInteger") => Some(-magnitude(it)),
            _ => None,
        })
    }

    pub(crate) fn point(self) -> Option<Point> {
        const FARTHEST: f64 = 1e6;
        let along = |axis| Some(self.slot(axis).number()?.clamp(-FARTHEST, FARTHEST));
        (self.class() == "Point").then(|| Some(Point::new(along(0)?, along(1)?)))?
    }

    /// As Etoys has it, with y down: `min` is the top left.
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
        let alpha = self.field("alpha").number().map_or(255, |it| it as u8);
        Some(Color::from_bytes([channel(20), channel(10), channel(0), alpha]))
    }

    /// The arguments of the message that would make something that is not in the file.
    pub(crate) fn proxy_arguments(self) -> Self {
        self.field("constructorArgs")
    }
}
