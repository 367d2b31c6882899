//! The state and the geometry that every kind of player's entry needs.

use std::collections::BTreeMap;

use crate::base::{Name, Point};
use crate::etoys::analyze::{MorphTree, Node, NodeId, Role};
use crate::etoys::draft::{Draft, JsonObject};
use crate::etoys::unpack::ObjectId;
use crate::model::Kind;

pub(super) struct Emitter<'a, 'd, 'g> {
    pub tree: &'a MorphTree<'g>,
    pub draft: &'a mut Draft<'d>,
    pub ticks_per_second: f64,
    /// The first player of each class, which its siblings inherit from.
    pub originals: BTreeMap<(ObjectId, Role), NodeId>,
    pub loose_tiles: usize,
}

impl Emitter<'_, '_, '_> {
    /// An entry for an extra player, which has no morph in Etoys.
    pub(super) fn extra_player(&mut self, name: &str, kind: Kind, container: NodeId) -> JsonObject {
        let mut entry = JsonObject::named(&self.draft.names.take(name), kind);
        entry.set("in", self.tree[container].name.as_str());
        entry
    }

    pub(super) fn name(&self, id: NodeId) -> &Name {
        &self.tree[id].name
    }
}

pub(super) const MIDDLE: Point = Point::new(0.5, 0.5);

/// `pivot` is in fractions of the size, from the top left.
pub(super) fn shift_center(entry: &mut JsonObject, pivot: Point) {
    let shift = (pivot - MIDDLE) * 100.0;
    entry.number("center_shift_x", shift.x).number("center_shift_y", -shift.y);
}

impl Node<'_> {
    /// The rotation centre, in fractions of the size from the top left.
    pub(super) fn pivot(&self) -> Point {
        let given = self.morph.property("rotationCenter").point();
        given.filter(|center| center.x.abs().max(center.y.abs()) < 1e3).unwrap_or(MIDDLE)
    }

    /// Maps fractions of the size to the coordinates of the morph's bounds.
    pub(super) fn local(&self, fraction: Point) -> Point {
        let size = self.bounds.size();
        self.bounds.min + Point::new(size.x * fraction.x, size.y * fraction.y)
    }

    /// Maps fractions of the size to the coordinates of the playfield.
    pub(super) fn field_point(&self, fraction: Point) -> Point {
        self.frame.field_from_local.apply(self.local(fraction))
    }

    pub(super) fn size(&self) -> Point {
        self.bounds.size() * self.frame.scale
    }

    /// The scale factor, clamped to the range that we allow.
    pub(super) fn scale(&self) -> f64 {
        self.frame.scale.clamp(0.1, 10.0)
    }

    pub(super) fn unscaled_size(&self) -> Point {
        self.size() * (1.0 / self.scale())
    }
}
