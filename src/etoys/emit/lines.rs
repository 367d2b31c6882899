//! Connectors, and the paths that were recorded for `followPath`.

use super::emitter::{Emitter, MIDDLE, shift_center};
use super::shapes::{arrowheads, corners, line_of, vertices};
use crate::base::{Point, bearing_degrees, limits, message};
use crate::etoys::analyze::{Frame, Morph, Node, NodeId, Role};
use crate::etoys::draft::JsonObject;
use crate::etoys::translate::{FOLLOW_SCRIPT, reference};
use crate::model::{Kind, Status};

impl Emitter<'_, '_, '_> {
    /// One with bends becomes a polygon.
    pub(super) fn connector(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let (tree, node) = (self.tree, &self.tree[id]);
        let [first, last] = [0, 1].map(|end| {
            let input =
                *node.morph.field("constraints").slot(end).field("inputs").elements().first()?;
            let player = &tree[tree.of_morph(Morph::new(input))?];
            (!matches!(player.role, Role::World | Role::Connector)).then_some(player.name.as_str())
        });
        let Some([start, end]) = node.straight_ends() else {
            if first.or(last).is_some() {
                self.draft.report(message!("etoys-bent-connector", name = &node.name));
            }
            return self.polygon(id, entry);
        };
        let line = line_of(node);
        let thickness = line.field("lineWidth").number().unwrap_or(1.0).clamp(1.0, 100.0);
        let (start_arrow, end_arrow) = arrowheads(line);
        shift_center(entry, MIDDLE);
        entry
            .position(start)
            .number("heading", bearing_degrees(end - start))
            .number("forward_direction", 0.0)
            .size(Point::new((4.0 * thickness + 2.0) * node.frame.scale, (end - start).length()))
            .color("color", line.color())
            .set("start_arrow", start_arrow)
            .set("end_arrow", end_arrow)
            .set("start_player", first)
            .set("end_player", last);
        Kind::Connector
    }

    /// A hidden line beside the player, with a script that moves the player along it. Etoys recorded
    /// where the morph's middle was, from the top left of its owner.
    pub(super) fn add_path(&mut self, id: NodeId) {
        const POINTS_PER_SECOND: f64 = 50.0;
        let (tree, node) = (self.tree, &self.tree[id]);
        let (Some(name), Some(owner)) = (tree.paths.get(&id), node.container) else { return };
        let (owner, points) = (&tree[owner], node.morph.property("pathPoints").elements());
        let frame = Frame::inside(owner.bounds, owner.morph.property("originAtCenter").is_true());
        let to_pivot = node.field_point(node.pivot()) - node.field_point(MIDDLE);
        // Thinned from the end, so that the player arrives exactly.
        let kept =
            points.iter().rev().step_by(points.len().div_ceil(limits::VERTICES).max(1)).rev();
        let seconds = points.len() as f64 / POINTS_PER_SECOND;
        let follow = format!("{}.$glide_along(me, {seconds})", reference(&node.name));
        let mut entry = JsonObject::named(name, Kind::Polygon);
        entry
            .set("in", owner.name.as_str())
            .position(frame.field_from_local.apply(owner.bounds.min) + to_pivot)
            .set("vertices", vertices(kept.filter_map(|point| point.point())))
            .set("closed", false)
            .set("visible", false)
            .script(FOLLOW_SCRIPT, Status::Normal, vec![follow]);
        self.draft.players.push(entry);
    }
}

impl Node<'_> {
    /// A connector's ends in its playfield, unless it has bends.
    pub(super) fn straight_ends(&self) -> Option<[Point; 2]> {
        let ends: [Point; 2] = corners(line_of(self)).try_into().ok()?;
        Some(ends.map(|end| self.frame.field_from_local.apply(end)))
    }
}
