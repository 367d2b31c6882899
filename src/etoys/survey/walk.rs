//! Goes through the tree of morphs, and finds each one's role and place.

use super::{Cast, Frame, Member, MemberId, Morph, Role, Troupe, usable_name};
use crate::base::{Bounds, Point, limits};
use crate::etoys::unpack::Object;

/// What finding, naming and writing one player costs, in looks at an object.
const COST_OF_A_PLAYER: usize = 200;
/// Leaves room for the arrowheads and particles that go inside.
const DEEPEST: usize = limits::CONTAINER_DEPTH - 2;

/// Where a morph is found.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub container: Option<MemberId>,
    pub frame: Frame,
    pub depth: usize,
}

impl<'g> Cast<'g> {
    /// Adds a morph with all that is inside it, unless it has been met before.
    pub(super) fn enter(&mut self, morph: Morph<'g>, role: Role, spot: Spot) -> Option<MemberId> {
        let id = self.enrol(morph, role, spot)?;
        self.enter_contents(id, spot.depth);
        Some(id)
    }

    fn enrol(&mut self, morph: Morph<'g>, role: Role, spot: Spot) -> Option<MemberId> {
        let known = self.wearer(morph);
        let is_around =
            |it| spot.container.is_some_and(|here| self.outward(here).any(|id| id == it));
        if spot.depth > DEEPEST || known.is_some_and(|it| it != Self::WORLD && is_around(it)) {
            self.graph.give_up();
        }
        if known.is_some() || !self.graph.spend(COST_OF_A_PLAYER) {
            return None;
        }
        let id = MemberId(self.members.len());
        self.by_morph.insert(morph.inner.item(), id);
        let player = morph.player();
        let class = player.and_then(Object::own_class);
        if let Some(player) = player {
            self.by_player.entry(player.item()).or_insert(id);
        }
        if let Some(class) = class.filter(|it| !self.troupes.contains_key(&it.item())) {
            let troupe = Troupe::read(class);
            self.wanted.extend(self.usage.add(class.item(), &troupe));
            self.troupes.insert(class.item(), troupe);
        }
        self.members.push(Member {
            morph,
            role,
            name: usable_name(morph.name().unwrap_or(morph.kind())),
            container: spot.container,
            contents: Vec::new(),
            frame: spot.frame.of(morph),
            bounds: morph.bounds(),
            class: class.map(Object::item),
            settings: role.settings(morph),
            is_off_stage: false,
        });
        spot.container.into_iter().for_each(|holder| self.members[holder.0].contents.push(id));
        self.want_those_held_by(id);
        Some(id)
    }

    /// The players in its variables, and the one that it watches or tells.
    fn want_those_held_by(&mut self, id: MemberId) {
        let morph = self[id].morph;
        let variables = self.troupe(id).variables.keys();
        let mut held: Vec<_> = variables.filter_map(|it| Some(morph.player()?.field(it))).collect();
        held.retain(|it| Role::of(Morph::new(it.field("costume"))).is_some());
        if matches!(self[id].role, Role::Button | Role::Watcher) {
            held.extend(morph.descendants().map(|it| it.field("target")));
        }
        self.wanted.extend(held.into_iter().filter(|it| it.has("costume")));
    }

    fn enter_contents(&mut self, id: MemberId, depth: usize) {
        let Member { morph, role, bounds, frame, .. } = self[id];
        let frame = match role.is_playfield() {
            true => Frame::inside(bounds, morph.property("originAtCenter").is_true()),
            false => frame,
        };
        let inside = Spot { container: Some(id), frame, depth: depth + 1 };
        if role == Role::Book {
            return self.enter_pages(morph, inside);
        }
        for child in morph.children().filter(|&it| role.keeps_child(it)) {
            match Role::of(child) {
                Some(Role::FlapTab) => self.enter_flap(child, bounds, inside),
                _ if self.wearer(child) == Some(Self::WORLD) => self.graph.give_up(),
                Some(role) => _ = self.enter(child, role, inside),
                None => {}
            }
        }
    }

    /// A page that is not showing lies wherever the book was when it last showed.
    fn enter_pages(&mut self, book: Morph<'g>, inside: Spot) {
        let corner = Morph::new(book.field("currentPage")).bounds().min;
        for page in book.field("pages").elements().into_iter().map(Morph::new) {
            let frame = inside.frame.shifted(corner - page.bounds().min);
            self.enter(page, Role::of(page).unwrap_or(Role::Placeholder), Spot { frame, ..inside });
        }
    }

    /// A closed flap has no thickness, so it is laid out afresh, beside its tab.
    fn enter_flap(&mut self, tab: Morph<'g>, stage: Bounds, spot: Spot) {
        const MARGIN: f64 = 12.0;
        self.enter(tab, Role::FlapTab, spot);
        let flap = Morph::new(tab.field("referent"));
        let shown = flap.children().filter(|&it| Role::of(it).is_some());
        let corners: Vec<_> =
            shown.flat_map(|it| Morph { inner: it.outer, ..it }.bounds().corners()).collect();
        let bounds = Bounds::enclosing(&corners).unwrap_or(flap.bounds()).expanded(MARGIN);
        let (room, size) = (stage.expanded(-Member::TAB_THICKNESS), bounds.size());
        let middle = stage.center() - size * 0.5;
        let corner = match tab.field("edgeToAdhereTo").text() {
            Some("right") => Point::new(room.max.x - size.x, middle.y),
            Some("top") => Point::new(middle.x, room.min.y),
            Some("bottom") => Point::new(middle.x, room.max.y - size.y),
            _ => Point::new(room.min.x, middle.y),
        };
        let corner = Point::new(corner.x.max(stage.min.x), corner.y.max(stage.min.y));
        let frame = spot.frame.shifted(corner - bounds.min);
        if flap.has("submorphs")
            && let Some(id) = self.enrol(flap, Role::Flap, Spot { frame, ..spot })
        {
            self.members[id.0].bounds = bounds;
            self.enter_contents(id, spot.depth);
        }
    }
}
