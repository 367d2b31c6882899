//! Playfields, sketches and plain shapes.

use serde_json::{Value as Json, json};

use super::emitter::{Emitter, MIDDLE, shift_center};
use super::fills::fill_and_border;
use crate::base::{Bounds, Color, Point, bearing_degrees, limits, message};
use crate::etoys::analyze::{Morph, Node, NodeId, Role};
use crate::etoys::draft::{JsonObject, PictureOptions};
use crate::etoys::unpack::Form;
use crate::format;
use crate::model::{Kind, RotationStyle};

impl Emitter<'_, '_, '_> {
    pub(super) fn playfield(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let node = &self.tree[id];
        let (morph, size, longest) = (node.morph, node.size(), f64::from(limits::SIDE));
        fill_and_border(morph, entry);
        entry
            .size(Point::new(size.x.clamp(1.0, longest), size.y.clamp(1.0, longest)))
            .set("graphic", self.fill_as_picture(id).as_deref())
            .set("origin_at_center", morph.property("originAtCenter").is_true())
            .set("fence", morph.property("fenceEnabled").boolean().unwrap_or(true))
            .number("cursor", morph.field("cursor").number().unwrap_or(1.0));
        if let Some(ink) = Form::picture(morph.field("turtleTrailsForm"), self.draft.archive) {
            let bottom = (node.bounds.size().y.min(longest) as u32).saturating_sub(ink.height());
            let mut trails = format::picture_from_bitmap(ink).stored;
            trails["bottom"] = bottom.into();
            self.draft.trails.set(&node.name, trails);
        }
        let is_inner = node.role != Role::World;
        entry
            .set("clips_contents", is_inner && morph.property("clipSubmorphs").is_true())
            .set("parts_bin", is_inner && morph.field("isPartsBin").is_true());
        match node.role {
            Role::World => Kind::World,
            Role::Holder => Kind::Holder,
            Role::Book => {
                let open = self.tree.of_morph(Morph::new(morph.field("currentPage")));
                let index = node.contents.iter().position(|&page| Some(page) == open);
                entry.set("page_number", index.unwrap_or(0) + 1);
                Kind::Book
            }
            Role::Flap => {
                let paper = morph.color().over(Color::WHITE);
                entry
                    .color("color", paper)
                    .number("border_width", 2.0)
                    .set("rounded_corners", true);
                Kind::Playfield
            }
            _ => Kind::Playfield,
        }
    }

    pub(super) fn sketch(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let (node, usage) = (&self.tree[id], &self.tree.usage);
        let morph = node.morph;
        let form = morph.picture();
        let style = match morph.field("rotationStyle").text() {
            Some("leftRight") => RotationStyle::FlipLeftRight,
            Some("upDown") => RotationStyle::FlipUpDown,
            Some("none") => RotationStyle::DoNotRotate,
            _ => RotationStyle::Rotate,
        };
        // A sketch that stays upright is turned back inside its wrapper, which enlarges its bounds.
        let upright_size = || {
            let stretch = morph.field("scalePoint").point()?;
            let (width, height) = (form.field("width").number()?, form.field("height").number()?);
            Some(Point::new(width * stretch.x.abs(), height * stretch.y.abs()))
        };
        let size = upright_size().filter(|_| style != RotationStyle::Rotate);
        let size = size.unwrap_or(node.bounds.size());
        let center = usage.pictures_carry_centers().then(|| node.pivot());
        let options = PictureOptions { size: usage.swaps_pictures().then_some(size), center };
        let Some(picture) = self.draft.picture(form, &node.name, options) else {
            return self.missing_picture(id, entry);
        };
        if center.is_some() {
            shift_center(entry, MIDDLE);
        }
        if node.role == Role::Icon {
            self.draft.report(message!("etoys-only-picture", kind = morph.kind()));
        }
        entry.set("graphic", picture.as_str()).set("rotation_style", style.word());
        entry.size(size * node.frame.scale);
        Kind::Sketch
    }

    pub(super) fn rectangle(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        fill_and_border(self.tree[id].morph, entry);
        let picture = self.fill_as_picture(id);
        entry.set("graphic", picture.as_deref());
        if picture.is_some() { Kind::Sketch } else { Kind::Rectangle }
    }

    pub(super) fn ellipse(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        fill_and_border(self.tree[id].morph, entry);
        Kind::Ellipse
    }

    pub(super) fn polygon(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let node = &self.tree[id];
        let (line, center) = (line_of(node), node.reference_point());
        let corners = corners(line);
        fill_and_border(line, entry);
        if node.role == Role::Connector {
            let width = line.field("lineWidth").number().unwrap_or(1.0).clamp(1.0, 100.0);
            entry.number("border_width", width).color("border_color", line.color());
        }
        let tight = Bounds::enclosing(&corners).unwrap_or(node.bounds).size();
        shift_center(entry, MIDDLE);
        entry
            .position(node.frame.field_from_local.apply(center))
            .size(Point::new(tight.x.max(1.0), tight.y.max(1.0)) * node.frame.scale)
            .set("vertices", vertices(corners.iter().map(|&corner| corner - center)))
            .set("closed", line.field("closed").is_true())
            .set("curved", line.field("smoothCurve").is_true());
        Kind::Polygon
    }

    pub(super) fn add_arrowheads(&mut self, id: NodeId) {
        let node = &self.tree[id];
        let (line, corners) = (line_of(node), corners(line_of(node)));
        let (at_start, at_end) = arrowheads(line);
        let ends = [
            corners.first_chunk().filter(|_| at_start).map(|&[tip, from]| (from, tip)),
            corners.last_chunk().filter(|_| at_end).map(|&[from, tip]| (from, tip)),
        ];
        let width = line.field("lineWidth").number().or(line.field("borderWidth").number());
        let side = 6.0 + 3.0 * width.unwrap_or(1.0).clamp(1.0, 100.0);
        let color = line.field("borderColor").color().filter(|_| node.role == Role::Polygon);
        let to_field = node.frame.field_from_local;
        for (from, tip) in ends.into_iter().flatten() {
            let head = [(0.0, -2.0), (side / 2.0, side), (-side / 2.0, side)];
            let mut entry =
                self.extra_player(&format!("{} arrowhead", node.name), Kind::Polygon, id);
            entry
                .position(to_field.apply(tip))
                .number("heading", bearing_degrees(to_field.direction(tip - from)))
                .set("vertices", vertices(head.into_iter().map(|(x, y)| Point::new(x, y))))
                .color("color", color.unwrap_or(line.color()))
                .set("locked", true);
            self.draft.players.push(entry);
        }
    }

    /// Etoys' sector opens anticlockwise from its first radius, and ours clockwise from ahead.
    pub(super) fn sector(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let node = &self.tree[id];
        let Some(&[center, rim]) = corners(node.morph).first_chunk() else {
            return self.polygon(id, entry);
        };
        let (morph, to_field) = (node.morph, node.frame.field_from_local);
        let radius = to_field.direction(rim - center);
        let heading = morph.property("forwardDirection").number().unwrap_or(0.0) + node.frame.turn;
        let offset = (node.reference_point() - center) * (0.5 / (rim - center).length().max(1.0));
        let turned = Point::toward(bearing_degrees(radius) - node.frame.turn);
        let (ahead, left) =
            (offset.x * turned.x - offset.y * turned.y, -offset.x * turned.y - offset.y * turned.x);
        fill_and_border(morph, entry);
        shift_center(entry, MIDDLE + Point::new(left, -ahead));
        entry
            .position(to_field.apply(node.reference_point()))
            .size(Point::new(2.0, 2.0) * radius.length())
            .number("forward_direction", heading - bearing_degrees(radius))
            .set("flipped_left_right", true)
            .number(
                "sector_angle",
                morph.field("angle").number().unwrap_or(90.0).clamp(0.0, 360.0),
            );
        Kind::Sector
    }
}

impl Node<'_> {
    /// A polygon's rotation centre, in the coordinates of its vertices.
    fn reference_point(&self) -> Point {
        let default = self.local(self.pivot());
        self.morph.property("referencePosition").point().unwrap_or(default)
    }
}

/// Whether a line has an arrowhead at its first vertex, and at its last.
pub(super) fn arrowheads(line: Morph<'_>) -> (bool, bool) {
    let has_head = |end: usize| {
        line.field("arrowForms").slot(end).field("width").number().is_some_and(|width| width > 4.0)
    };
    match line.field("arrows").text() {
        _ if line.field("closed").is_true() => (false, false),
        Some(ends) => (matches!(ends, "back" | "both"), matches!(ends, "forward" | "both")),
        None => (has_head(0), has_head(1)),
    }
}

pub(super) fn line_of<'g>(node: &Node<'g>) -> Morph<'g> {
    if node.role == Role::Connector { Morph::new(node.morph.field("line")) } else { node.morph }
}

/// A polygon's vertices, thinned evenly if there are more than we allow.
pub(super) fn corners(polygon: Morph<'_>) -> Vec<Point> {
    let all = polygon.field("vertices").elements();
    let stride = all.len().div_ceil(limits::VERTICES).max(1);
    all.into_iter().step_by(stride).filter_map(|vertex| vertex.point()).collect()
}

/// Converts offsets with y down to our `vertices` key.
pub(super) fn vertices(offsets: impl Iterator<Item = Point>) -> Json {
    let within = |n: f64| n.clamp(-1e6, 1e6) + 0.0;
    offsets.map(|offset| json!([within(offset.x), within(-offset.y)])).collect()
}
