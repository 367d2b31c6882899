//! Playfields, sketches and plain shapes.

use serde_json::{Value as Json, json};

use super::fills::{border, fill};
use super::{Dresser, MIDDLE, shift_center};
use crate::base::{Color, Point, bearing_degrees, limits, message};
use crate::etoys::draft::{Entry, Showing};
use crate::etoys::survey::{Member, MemberId, Morph, Role};
use crate::etoys::unpack::Form;
use crate::format;
use crate::model::{Kind, RotationStyle};

impl Dresser<'_, '_, '_> {
    pub(super) fn playfield(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let member = &self.cast[id];
        let (morph, size, longest) = (member.morph, member.size(), f64::from(limits::SIDE));
        fill(morph, entry);
        border(morph, entry);
        entry
            .size(Point::new(size.x.clamp(1.0, longest), size.y.clamp(1.0, longest)))
            .set("graphic", self.fill_as_picture(id).as_deref())
            .set("origin_at_center", morph.property("originAtCenter").is_true())
            .set("fence", morph.property("fenceEnabled").boolean().unwrap_or(true))
            .number("cursor", morph.field("cursor").number().unwrap_or(1.0));
        if let Some(ink) = Form::picture(morph.field("turtleTrailsForm"), self.draft.archive) {
            let bottom = (member.bounds.size().y.min(longest) as u32).saturating_sub(ink.height());
            let mut trails = format::picture_from_bitmap(ink).stored;
            trails["bottom"] = bottom.into();
            self.draft.trails.set(&member.name, trails);
        }
        if morph.field("isPartsBin").is_true() {
            self.draft.report(message!("etoys-parts-bin", name = &member.name));
        }
        let sticks_out = |&inner: &MemberId| {
            let (outer, room) = (self.cast[inner].morph.outer, member.bounds.expanded(20.0));
            let corners = Morph { outer, inner: outer }.bounds().corners();
            corners.iter().any(|&it| !room.contains(it))
        };
        if member.role == Role::Playfield && member.contents.iter().any(sticks_out) {
            self.draft.report(message!("etoys-sticking-out"));
        }
        match member.role {
            Role::World => Kind::World,
            Role::Holder => Kind::Holder,
            Role::Book => {
                let open = self.cast.wearer(Morph::new(morph.field("currentPage")));
                let index = member.contents.iter().position(|&page| Some(page) == open);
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

    pub(super) fn sketch(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let (member, usage) = (&self.cast[id], &self.cast.usage);
        let morph = member.morph;
        let form = morph.field("originalForm").present().unwrap_or(morph.field("image"));
        let style = match morph.field("rotationStyle").text() {
            Some("leftRight") => RotationStyle::FlipLeftRight,
            Some("upDown") => RotationStyle::FlipUpDown,
            Some("none") => RotationStyle::DoNotRotate,
            _ => RotationStyle::Rotate,
        };
        // A sketch that stays upright is turned back inside its wrapper, which its bounds take in.
        let upright_size = || {
            let stretch = morph.field("scalePoint").point()?;
            let (width, height) = (form.field("width").number()?, form.field("height").number()?);
            Some(Point::new(width * stretch.x.abs(), height * stretch.y.abs()))
        };
        let size = upright_size().filter(|_| style != RotationStyle::Rotate);
        let size = size.unwrap_or(member.bounds.size());
        let center = usage.pictures_carry_centers().then(|| member.pivot());
        let showing = Showing { size: usage.swaps_pictures().then_some(size), center };
        let Some(picture) = self.draft.picture(form, &member.name, showing) else {
            return self.missing_picture(id, entry);
        };
        if center.is_some() {
            shift_center(entry, MIDDLE);
        }
        if member.role == Role::Icon {
            self.draft.report(message!("etoys-only-picture", kind = morph.kind()));
        }
        entry.set("graphic", picture.as_str()).set("rotation_style", style.word());
        entry.size(size * member.frame.scale);
        Kind::Sketch
    }

    pub(super) fn rectangle(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        fill(self.cast[id].morph, entry);
        border(self.cast[id].morph, entry);
        let picture = self.fill_as_picture(id);
        entry.set("graphic", picture.as_deref());
        if picture.is_some() { Kind::Sketch } else { Kind::Rectangle }
    }

    pub(super) fn ellipse(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        fill(self.cast[id].morph, entry);
        border(self.cast[id].morph, entry);
        Kind::Ellipse
    }

    pub(super) fn polygon(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let member = &self.cast[id];
        let (line, center) = (line_of(member), member.reference_point());
        let corners = corners(line);
        fill(line, entry);
        border(line, entry);
        if member.role == Role::Connector {
            let width = line.field("lineWidth").number().unwrap_or(1.0).clamp(1.0, 100.0);
            entry.number("border_width", width).color("border_color", line.color());
            self.draft.report(message!("etoys-connectors"));
        }
        let tight = crate::base::Bounds::enclosing(&corners).unwrap_or(member.bounds).size();
        shift_center(entry, MIDDLE);
        entry
            .position(member.frame.field_from_local.apply(center))
            .size(Point::new(tight.x.max(1.0), tight.y.max(1.0)) * member.frame.scale)
            .set("vertices", vertices(corners.iter().map(|&it| it - center)))
            .set("closed", line.field("closed").is_true())
            .set("curved", line.field("smoothCurve").is_true());
        Kind::Polygon
    }

    pub(super) fn add_arrowheads(&mut self, id: MemberId) {
        let member = &self.cast[id];
        let (line, corners) = (line_of(member), corners(line_of(member)));
        let has_head = |end: usize| {
            line.field("arrowForms").slot(end).field("width").number().is_some_and(|it| it > 4.0)
        };
        let (at_start, at_end) = match line.field("arrows").text() {
            _ if line.field("closed").is_true() => (false, false),
            Some(it) => (matches!(it, "back" | "both"), matches!(it, "forward" | "both")),
            None => (has_head(0), has_head(1)),
        };
        let ends = [
            corners.first_chunk().filter(|_| at_start).map(|&[tip, from]| (from, tip)),
            corners.last_chunk().filter(|_| at_end).map(|&[from, tip]| (from, tip)),
        ];
        let width = line.field("lineWidth").number().or(line.field("borderWidth").number());
        let side = 6.0 + 3.0 * width.unwrap_or(1.0).clamp(1.0, 100.0);
        let color = line.field("borderColor").color().filter(|_| member.role == Role::Polygon);
        let to_field = member.frame.field_from_local;
        for (from, tip) in ends.into_iter().flatten() {
            let head = [(0.0, -2.0), (side / 2.0, side), (-side / 2.0, side)];
            let mut entry =
                self.companion(&format!("{} arrowhead", member.name), Kind::Polygon, id);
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
    pub(super) fn sector(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let member = &self.cast[id];
        let Some(&[center, rim]) = corners(member.morph).first_chunk() else {
            return self.polygon(id, entry);
        };
        let (morph, to_field) = (member.morph, member.frame.field_from_local);
        let radius = to_field.direction(rim - center);
        let heading =
            morph.property("forwardDirection").number().unwrap_or(0.0) + member.frame.turn;
        let offset = (member.reference_point() - center) * (0.5 / (rim - center).length().max(1.0));
        let turned = Point::toward(bearing_degrees(radius) - member.frame.turn);
        let (ahead, left) =
            (offset.x * turned.x - offset.y * turned.y, -offset.x * turned.y - offset.y * turned.x);
        fill(morph, entry);
        border(morph, entry);
        shift_center(entry, MIDDLE + Point::new(left, -ahead));
        entry
            .position(to_field.apply(member.reference_point()))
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

impl Member<'_> {
    /// A polygon's rotation centre, where its vertices are.
    fn reference_point(&self) -> Point {
        let usual = self.local(self.pivot());
        self.morph.property("referencePosition").point().unwrap_or(usual)
    }
}

fn line_of<'g>(member: &Member<'g>) -> Morph<'g> {
    if member.role == Role::Connector {
        Morph::new(member.morph.field("line"))
    } else {
        member.morph
    }
}

/// Of too many, only every so many.
fn corners(polygon: Morph<'_>) -> Vec<Point> {
    let all = polygon.field("vertices").elements();
    let stride = all.len().div_ceil(limits::VERTICES).max(1);
    all.into_iter().step_by(stride).filter_map(|it| it.point()).collect()
}

/// From offsets with y down.
fn vertices(offsets: impl Iterator<Item = Point>) -> Json {
    let within = |it: f64| it.clamp(-1e6, 1e6) + 0.0;
    offsets.map(|it| json!([within(it.x), within(-it.y)])).collect()
}
