//! Writes each player's entry: where it is, how it looks, and what it knows.
//!
//! A sibling's entry starts from another's, so a key is written even where it has its usual value.

mod buttons;
mod fills;
mod particles;
mod scripts;
mod shapes;
mod sounds;
mod texts;
mod widgets;

use std::collections::BTreeMap;

pub(super) use fills::paint;

use super::draft::{Draft, Entry};
use super::survey::{Cast, Member, MemberId, Role};
use super::unpack::Item;
use crate::base::{Color, Name, Point, limits};
use crate::model::{Kind, TrailStyle};

pub(super) fn project(cast: &Cast<'_>, draft: &mut Draft<'_>, title: &str) {
    let clock = scripts::fastest_rate(cast);
    draft.project.number("ticks_per_second", clock);
    sounds::add_all(cast, draft);
    let details = cast[Cast::WORLD].morph.property("ProjectDetails");
    draft.project.set("title", details.entry("projectname").text().unwrap_or(title));
    let mut dresser = Dresser { cast, draft, clock, originals: BTreeMap::new(), loose_tiles: 0 };
    dresser.add(Cast::WORLD);
    dresser.report_loose_tiles();
}

struct Dresser<'a, 'd, 'g> {
    cast: &'a Cast<'g>,
    draft: &'a mut Draft<'d>,
    /// Ticks a second.
    clock: f64,
    /// The first player of each class, which its siblings start from.
    originals: BTreeMap<(Item, Role), MemberId>,
    loose_tiles: usize,
}

impl Dresser<'_, '_, '_> {
    /// Adds a player and what is inside it, from back to front.
    fn add(&mut self, id: MemberId) {
        let (cast, member) = (self.cast, &self.cast[id]);
        if !cast.graph.spend(1) {
            return;
        }
        let mut entry = self.placed(id);
        let family = member.class.filter(|_| member.role.can_have_siblings());
        let original =
            family.map(|class| *self.originals.entry((class, member.role)).or_insert(id));
        let original = original.filter(|&it| it != id);
        if let Some(original) = original {
            entry.set("sibling_of", cast[original].name.as_str());
        }
        self.give_variables(id, &mut entry);
        self.give_scripts(id, original.is_none(), &mut entry);
        self.dress(id, &mut entry);
        self.draft.players.push(entry);
        self.draft.trash.extend(member.is_off_stage.then(|| member.name.clone()));

        let mut contents = member.contents.clone();
        if !cast.keeps_element_numbers(id) {
            contents.reverse();
        }
        contents.sort_by_key(|&it| matches!(cast[it].role, Role::Flap | Role::FlapTab));
        contents.into_iter().for_each(|inner| self.add(inner));
        match member.role {
            Role::Book => self.add_page_controls(id),
            Role::ScriptControls => self.add_stop_and_go(id),
            Role::ParticleField => self.add_particles(id),
            Role::Polygon | Role::Connector => self.add_arrowheads(id),
            _ => {}
        }
    }

    fn dress(&mut self, id: MemberId, entry: &mut Entry) {
        let kind = match self.cast[id].role {
            Role::World | Role::Playfield | Role::Holder | Role::Book | Role::Flap => {
                self.playfield(id, entry)
            }
            Role::Sketch | Role::Icon => self.sketch(id, entry),
            Role::Rectangle | Role::ScriptControls | Role::Breed => self.rectangle(id, entry),
            Role::Ellipse => self.ellipse(id, entry),
            Role::Polygon | Role::Connector => self.polygon(id, entry),
            Role::Sector => self.sector(id, entry),
            Role::Text => self.text(id, entry),
            Role::Label | Role::KeyWatcher => self.label(id, entry),
            Role::LooseTiles => self.loose_tiles(id, entry),
            Role::Calendar | Role::Placeholder => self.placeholder(id, entry),
            Role::Button => self.button(id, entry),
            Role::FlapTab => self.flap_tab(id, entry),
            Role::Slider => self.slider(id, entry),
            Role::Joystick => self.joystick(id, entry),
            Role::Watcher => self.watcher(id, entry),
            Role::ParticleField => self.particle_field(id, entry),
            Role::Patch => self.patch(id, entry),
        };
        entry.set("kind", kind.word());
    }

    /// An entry with what every player has.
    fn placed(&self, id: MemberId) -> Entry {
        let member = &self.cast[id];
        let mut entry = Entry::named(&member.name, Kind::World);
        let Some(container) = member.container else { return entry };
        let (morph, frame) = (member.morph, member.frame);
        let upright = morph.property("forwardDirection").number().unwrap_or(0.0);
        // In Etoys a sticky thing can still be given a halo, which one with scripts needs.
        let is_fixed = morph.is_either("sticky", true) && member.class.is_none();
        entry
            .set("in", self.cast[container].name.as_str())
            .position(member.at(member.pivot()))
            .number("heading", upright + frame.turn)
            .number("forward_direction", upright)
            .number("scale_factor", member.scale())
            .size(member.size())
            .set("visible", !morph.is_either("visible", false) && member.role != Role::Flap)
            .set("locked", is_fixed || morph.is_either("locked", true));
        shift_center(&mut entry, member.pivot());

        let pen = morph.actor_state();
        let style = pen.field("trailStyle").text().and_then(TrailStyle::from_word);
        let nib = |size: Option<f64>, usual| size.unwrap_or(usual).clamp(0.0, limits::SIDE.into());
        entry
            .set("pen_down", pen.field("penDown").is_true())
            .number("pen_size", nib(pen.field("penSize").number(), 1.0))
            .color("pen_color", pen.field("penColor").color().unwrap_or(Color::opaque(0x0000ff)))
            .set("trail_style", style.unwrap_or(TrailStyle::Lines).word())
            .number("dot_size", nib(morph.property("trailDotSize").number(), 6.0));
        entry
    }

    /// An entry for a player of ours, which Etoys has no player for.
    fn companion(&mut self, name: &str, kind: Kind, container: MemberId) -> Entry {
        let mut entry = Entry::named(&self.draft.names.take(name), kind);
        entry.set("in", self.cast[container].name.as_str());
        entry
    }

    fn name(&self, id: MemberId) -> &Name {
        &self.cast[id].name
    }
}

const MIDDLE: Point = Point::new(0.5, 0.5);

/// `pivot` is in shares of the size, from the top left.
fn shift_center(entry: &mut Entry, pivot: Point) {
    let shift = (pivot - MIDDLE) * 100.0;
    entry.number("center_shift_x", shift.x).number("center_shift_y", -shift.y);
}

impl Member<'_> {
    /// The rotation centre, in shares of its size from the top left.
    fn pivot(&self) -> Point {
        let given = self.morph.property("rotationCenter").point();
        given.filter(|it| it.x.abs().max(it.y.abs()) < 1e3).unwrap_or(MIDDLE)
    }

    /// Where such a point is in the coordinates of its bounds.
    fn local(&self, share: Point) -> Point {
        let size = self.bounds.size();
        self.bounds.min + Point::new(size.x * share.x, size.y * share.y)
    }

    /// Where such a point is in its playfield.
    fn at(&self, share: Point) -> Point {
        self.frame.field_from_local.apply(self.local(share))
    }

    fn size(&self) -> Point {
        self.bounds.size() * self.frame.scale
    }

    /// Within the range that we allow.
    fn scale(&self) -> f64 {
        self.frame.scale.clamp(0.1, 10.0)
    }
}
