//! Finds out who is in a project: each morph that becomes a player, its name, and its scripts.

mod morph;
mod names;
mod phrase;
mod role;
mod troupe;
mod usage;
mod walk;

use std::collections::BTreeMap;
use std::ops::Index;

use serde_json::Value as Json;

pub(super) use morph::{Frame, Morph};
pub(super) use names::{Names, usable_name};
pub(super) use phrase::{Action, Send, Statement, Value};
pub(super) use role::{EDGE_MODES, Role, key_name};
pub(super) use troupe::{Body, Running, Script, Troupe};

use super::unpack::{Graph, Item, Object};
use crate::base::{Bounds, Name, Point};
use usage::Usage;
use walk::Spot;

pub(super) struct Cast<'g> {
    pub graph: &'g Graph,
    /// The World is first.
    members: Vec<Member<'g>>,
    by_morph: BTreeMap<Item, MemberId>,
    by_player: BTreeMap<Item, MemberId>,
    /// By class. That of nil has nothing.
    troupes: BTreeMap<Item, Troupe<'g>>,
    pub usage: Usage<'g>,
    /// For each breed, the particle that the others are copies of.
    pub particles: BTreeMap<MemberId, Name>,
    /// Players that something refers to, and that may not have been met yet.
    wanted: Vec<Object<'g>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MemberId(usize);

/// A morph that becomes a player.
pub(super) struct Member<'g> {
    pub morph: Morph<'g>,
    pub role: Role,
    pub name: Name,
    /// `None` for the World.
    pub container: Option<MemberId>,
    /// In Etoys' order, which is from the front.
    pub contents: Vec<MemberId>,
    pub frame: Frame,
    pub bounds: Bounds,
    pub class: Option<Item>,
    pub settings: Vec<(&'static str, Json)>,
    /// It is in no tree of morphs, and only referred to.
    pub is_off_stage: bool,
}

impl<'g> Cast<'g> {
    pub(super) const WORLD: MemberId = MemberId(0);

    /// Also gives the names that are taken. `None` if even the World is too much to read.
    pub(super) fn of(world: Object<'g>) -> Option<(Self, Names)> {
        let mut cast = Self {
            graph: world.graph,
            members: Vec::new(),
            by_morph: BTreeMap::new(),
            by_player: BTreeMap::new(),
            troupes: BTreeMap::from([(Item::Nil, Troupe::default())]),
            usage: Usage::default(),
            particles: BTreeMap::new(),
            wanted: Vec::new(),
        };
        let world = Morph { outer: world, inner: world };
        let frame = Frame::inside(world.bounds(), world.property("originAtCenter").is_true());
        cast.enter(world, Role::World, Spot { container: None, frame, depth: 0 })?;
        cast.fetch_the_wanted(Spot { container: Some(Self::WORLD), frame, depth: 1 });
        cast.house_patches();
        let names = cast.give_names();
        Some((cast, names))
    }

    fn fetch_the_wanted(&mut self, spot: Spot) {
        while let Some(player) = self.wanted.pop() {
            let costume = Morph::new(player.field("costume"));
            if self.by_player.contains_key(&player.item()) || !costume.has("submorphs") {
                continue;
            }
            let role = Role::of(costume).filter(|&it| it != Role::FlapTab).unwrap_or(Role::Ellipse);
            if let Some(id) = self.enter(costume, role, spot) {
                self.members[id.0].is_off_stage = true;
            }
            self.by_player.extend(self.wearer(costume).map(|id| (player.item(), id)));
        }
    }

    /// A patch lies anywhere in Etoys, but a grid must lie under the particles that read it.
    fn house_patches(&mut self) {
        for id in self.ids() {
            match (self[id].role, self.field_of(id), self[id].container) {
                (Role::Patch, Some(field), Some(old)) => {
                    self.graph.spend(self[old].contents.len());
                    self.members[old.0].contents.retain(|&it| it != id);
                    self.members[field.0].contents.push(id);
                    let patch = &mut self.members[id.0];
                    (patch.container, patch.is_off_stage) = (Some(field), false);
                }
                (Role::Patch | Role::Breed, None, _) => self.members[id.0].role = Role::Placeholder,
                _ => {}
            }
        }
    }

    /// Those that scripts know choose first, and among them those that are in sight.
    fn give_names(&mut self) -> Names {
        let mut names = Names::default();
        let mut ids: Vec<_> = self.ids().collect();
        ids.sort_by_cached_key(|&id| {
            let is_named = self[id].player().is_some_and(|it| self.usage.named.contains(&it));
            let is_known = is_named || self[id].class.is_some();
            (!is_known, self[id].morph.name().is_none(), self.obscurity(id))
        });
        if self[Self::WORLD].morph.name().is_none_or(|it| it == "world")
            && self[Self::WORLD].class.is_none()
            && self[Self::WORLD].player().is_none_or(|it| !self.usage.named.contains(&it))
        {
            self.members[0].name = "World".into();
        }
        ids.retain(|&id| !names.claim(&self[id].name));
        for id in ids {
            self.members[id.0].name = names.take(&self[id].name);
        }
        for id in self.ids().filter(|&id| self.members[id.0].role == Role::Breed) {
            self.particles.insert(id, names.take(&format!("{}_particle", self.members[id.0].name)));
        }
        names
    }

    /// 0 in sight, 1 on another page or in a flap, 2 off the stage.
    fn obscurity(&self, id: MemberId) -> u8 {
        let level = |id: MemberId| {
            let book = self[id].container.map(|it| &self[it]).filter(|it| it.role == Role::Book);
            let open_page = book.map(|it| it.morph.field("currentPage").item());
            let is_closed = open_page.is_some_and(|it| it != self[id].morph.outer.item());
            if self[id].is_off_stage {
                2
            } else {
                u8::from(is_closed || self[id].role == Role::Flap)
            }
        };
        self.outward(id).map(level).max().unwrap_or(0)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = MemberId> + use<> {
        (0..self.members.len()).map(MemberId)
    }

    /// A member, and then the containers around it.
    pub(super) fn outward(&self, id: MemberId) -> impl Iterator<Item = MemberId> {
        std::iter::successors(Some(id), |&it| self[it].container).take(self.members.len())
    }

    pub(super) fn troupe(&self, id: MemberId) -> &Troupe<'g> {
        &self.troupes[&self[id].class.unwrap_or(Item::Nil)]
    }

    pub(super) fn troupes(&self) -> impl Iterator<Item = &Troupe<'g>> {
        self.troupes.values().take_while(|_| self.graph.spend(1))
    }

    pub(super) fn of_player(&self, player: Object<'_>) -> Option<MemberId> {
        self.by_player.get(&player.item()).copied()
    }

    pub(super) fn wearer(&self, morph: Morph<'_>) -> Option<MemberId> {
        self.by_morph.get(&morph.inner.item()).copied()
    }

    /// The Kedama world of a patch or a breed.
    pub(super) fn field_of(&self, id: MemberId) -> Option<MemberId> {
        let field = self.wearer(Morph::new(self[id].morph.field("kedamaWorld")));
        field.filter(|&it| self[it].role == Role::ParticleField)
    }

    /// Etoys counts elements from the front, and we count from the back. Where scripts go by their
    /// numbers we keep those, and elsewhere we keep what is in front.
    pub(super) fn keeps_element_numbers(&self, id: MemberId) -> bool {
        let member = &self[id];
        matches!(member.role, Role::Holder | Role::Book)
            || [member.player(), member.class]
                .iter()
                .flatten()
                .any(|it| self.usage.ordered.contains(it))
    }

    /// The script that we give a button for what it does.
    pub(super) fn press_script(&self, button: MemberId) -> Name {
        self.troupe(button).free_name("press")
    }
}

impl Member<'_> {
    pub(super) const TAB_THICKNESS: f64 = 34.0;

    fn player(&self) -> Option<Item> {
        self.morph.player().map(Object::item)
    }

    /// The columns and rows of a Kedama world.
    pub(super) fn cells(&self) -> Point {
        let size = self.morph.field("dimensions").point().unwrap_or(Point::new(100.0, 100.0));
        let side = |it: f64| it.round().clamp(1.0, 1024.0);
        Point::new(side(size.x), side(size.y))
    }
}

impl<'g> Index<MemberId> for Cast<'g> {
    type Output = Member<'g>;

    fn index(&self, id: MemberId) -> &Member<'g> {
        &self.members[id.0]
    }
}
