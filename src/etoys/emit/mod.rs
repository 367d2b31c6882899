//! Writes each player's entry in the project file: its place, look, variables and scripts.
//!
//! A sibling inherits the keys that it omits, so keys are written even with their default values.

mod buttons;
mod emitter;
mod fills;
mod lines;
mod links;
mod particles;
mod placeholders;
mod scripts;
mod scrolling;
mod shapes;
mod sounds;
mod text_styles;
mod texts;
mod widgets;

use std::collections::BTreeMap;

use super::analyze::{MorphTree, NodeId, Role};
use super::draft::{Draft, JsonObject};
use crate::base::{Color, limits};
use crate::model::{Kind, TrailStyle};
use emitter::{Emitter, shift_center};

pub(super) fn project(tree: &MorphTree<'_>, draft: &mut Draft<'_>, title: &str) {
    let ticks_per_second = scripts::fastest_rate(tree);
    draft.project.number("ticks_per_second", ticks_per_second);
    sounds::add_all(tree, draft);
    let details = tree[MorphTree::WORLD].morph.property("ProjectDetails");
    draft.project.set("title", details.entry("projectname").text().unwrap_or(title));
    let mut emitter =
        Emitter { tree, draft, ticks_per_second, originals: BTreeMap::new(), loose_tiles: 0 };
    emitter.add(MorphTree::WORLD);
    emitter.report_loose_tiles();
}

impl Emitter<'_, '_, '_> {
    /// Adds a player and its contents, from back to front.
    fn add(&mut self, id: NodeId) {
        let (tree, node) = (self.tree, &self.tree[id]);
        if !tree.graph.spend(1) {
            return;
        }
        let mut entry = self.common_entry(id);
        let class = node.class.filter(|_| node.role.can_have_siblings());
        let original = class.map(|class| *self.originals.entry((class, node.role)).or_insert(id));
        let original = original.filter(|&first| first != id);
        if let Some(original) = original {
            entry.set("sibling_of", tree[original].name.as_str());
        }
        self.set_variables(id, &mut entry);
        self.set_scripts(id, original.is_none(), &mut entry);
        if original.is_none() {
            self.set_link(id, &mut entry);
        }
        self.set_appearance(id, &mut entry);
        self.draft.players.push(entry);
        self.draft.trash.extend(node.is_off_stage.then(|| node.name.clone()));

        let mut contents = node.contents.clone();
        if !tree.keeps_element_numbers(id) {
            contents.reverse();
        }
        contents.sort_by_key(|&child| matches!(tree[child].role, Role::Flap | Role::FlapTab));
        for inner in contents {
            self.add(inner);
        }
        match node.role {
            Role::Book => self.add_page_controls(id),
            Role::ScrollPane => self.add_scroll_buttons(id),
            Role::ScriptControls => self.add_stop_and_go(id),
            Role::ParticleField => self.add_particles(id),
            Role::Connector if node.straight_ends().is_some() => {}
            Role::Polygon | Role::Connector => self.add_arrowheads(id),
            _ => {}
        }
        self.add_path(id);
    }

    fn set_appearance(&mut self, id: NodeId, entry: &mut JsonObject) {
        let kind = match self.tree[id].role {
            Role::World | Role::Playfield | Role::Holder | Role::Book | Role::Flap => {
                self.playfield(id, entry)
            }
            Role::ScrollPane => self.scroll_pane(id, entry),
            Role::TrashCan => self.trash_can(id, entry),
            Role::CollapsedBar => self.collapsed_bar(id, entry),
            Role::Sketch | Role::Icon => self.sketch(id, entry),
            Role::Rectangle | Role::ScriptControls | Role::Breed => self.rectangle(id, entry),
            Role::Ellipse => self.ellipse(id, entry),
            Role::Polygon => self.polygon(id, entry),
            Role::Connector => self.connector(id, entry),
            Role::Sector => self.sector(id, entry),
            Role::Text => self.text(id, entry),
            Role::Label | Role::Caption | Role::KeyWatcher => self.label(id, entry),
            Role::LooseTiles => self.loose_tiles(id, entry),
            Role::Calendar | Role::Placeholder => self.unknown_morph(id, entry),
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

    /// An entry with the keys that every player has.
    fn common_entry(&self, id: NodeId) -> JsonObject {
        let node = &self.tree[id];
        let mut entry = JsonObject::named(&node.name, Kind::World);
        let Some(container) = node.container else { return entry };
        let (morph, frame) = (node.morph, node.frame);
        let upright = morph.property("forwardDirection").number().unwrap_or(0.0);
        // In Etoys a sticky thing can still be given a halo, which one with scripts needs.
        let is_fixed =
            node.class.is_none() && (morph.has_flag("sticky", true) || self.is_only_a_part(id));
        entry
            .set("in", self.tree[container].name.as_str())
            .position(node.field_point(node.pivot()))
            .number("heading", upright + frame.turn)
            .number("forward_direction", upright)
            .number("scale_factor", node.scale())
            .size(node.size())
            .set("visible", !node.starts_hidden)
            .set("locked", is_fixed || morph.has_flag("locked", true));
        shift_center(&mut entry, node.pivot());

        let pen = morph.actor_state();
        let style = pen.field("trailStyle").text().and_then(TrailStyle::from_word);
        let nib =
            |size: Option<f64>, default| size.unwrap_or(default).clamp(0.0, limits::SIDE.into());
        entry
            .set("pen_down", pen.field("penDown").is_true())
            .number("pen_size", nib(pen.field("penSize").number(), 1.0))
            .color("pen_color", pen.field("penColor").color().unwrap_or(Color::opaque(0x0000ff)))
            .set("trail_style", style.unwrap_or(TrailStyle::Lines).word())
            .number("dot_size", nib(morph.property("trailDotSize").number(), 6.0));
        entry
    }
}
