//! Kedama, Etoys' particle system. Its world becomes a playfield with one unit for each cell, and
//! its patches grids that fill that. A breed's particles become siblings of a prototype in the
//! trash.

use serde_json::{Value as Json, json};

use super::emitter::{Emitter, MIDDLE, shift_center};
use crate::base::{Color, Point, limits, message};
use crate::etoys::analyze::{Morph, NodeId, Role};
use crate::etoys::draft::JsonObject;
use crate::etoys::translate::{self, Owner};
use crate::etoys::unpack::{Form, Object};
use crate::format;
use crate::model::{Grid, Kind, RotationStyle, Type};

/// The budget charged for writing and reading one particle.
const COST_OF_A_PARTICLE: usize = 100;

impl Emitter<'_, '_, '_> {
    /// The field scales about its top left corner, as in Etoys.
    pub(super) fn particle_field(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let node = &self.tree[id];
        let cells = node.cells();
        let largest = (f64::from(limits::SIDE) / cells.x.max(cells.y)).min(10.0);
        let scale = (node.size().x / cells.x).clamp(0.1, largest);
        shift_center(entry, Point::ZERO);
        entry
            .position(node.field_point(Point::ZERO))
            .number("scale_factor", scale)
            .size(cells * scale);
        entry.color("color", node.morph.color());
        Kind::Playfield
    }

    pub(super) fn patch(&mut self, id: NodeId, entry: &mut JsonObject) -> Kind {
        let (node, morph) = (&self.tree[id], self.tree[id].morph);
        let Some(field) = self.tree.field_of(id).map(|field| &self.tree[field]) else {
            return self.unknown_morph(id, entry);
        };
        let cells = field.cells();
        let is_this = |patch: Object<'_>| patch.id() == morph.inner.id();
        let brightest = match morph.field("displayType").text() {
            Some("logScale") => morph
                .field("displayMax")
                .words()
                .and_then(<[_]>::first)
                .map_or(64.0, |&max| f64::from(max) / 16.0),
            Some("linear") => {
                let shift = morph.field("shiftAmount").number().unwrap_or(0.0);
                255.0 / libm::exp2(shift.clamp(-24.0, 24.0))
            }
            _ => {
                self.draft.report(message!("etoys-color-patch", name = &node.name));
                f64::from(0xff_ffff)
            }
        };
        shift_center(entry, MIDDLE);
        entry
            .position(cells * 0.5)
            .number("heading", 0.0)
            .number("scale_factor", 1.0)
            .size(cells)
            .number("columns", cells.x)
            .number("rows", cells.y)
            .set("visible", field.morph.field("patchesToDisplay").slots().any(is_this))
            .set("locked", true)
            .number("max_value", brightest)
            .color("color", morph.color())
            .color("second_color", Color { alpha: 0, ..morph.color() });
        self.tree.graph.spend((cells.x * cells.y) as usize / 2);
        if let Some(grid) = Form::read(morph.field("form")).and_then(|form| cells_of(&form)) {
            self.draft.cells.set(&node.name, format::write_cells(&grid));
        }
        Kind::Grid
    }

    pub(super) fn add_particles(&mut self, field: NodeId) {
        let tree = self.tree;
        let breeds = tree.particles.keys().take_while(|_| tree.graph.spend(1));
        for &breed in breeds.filter(|&&breed| tree.field_of(breed) == Some(field)) {
            debug_assert_eq!(tree[breed].role, Role::Breed);
            self.add_prototype(breed, field);
            self.add_breed_particles(breed, field);
        }
    }

    /// Adds the particle that the others are copies of. Its scripts act on one particle at a time.
    fn add_prototype(&mut self, breed: NodeId, field: NodeId) {
        let (tree, name) = (self.tree, &self.tree.particles[&breed]);
        let (mut entry, mut variables) =
            (JsonObject::named(name, Kind::Rectangle), JsonObject::default());
        self.add_own_variables(breed, &mut variables);
        entry
            .set("in", tree[field].name.as_str())
            .size(Point::new(1.0, 1.0))
            .set("rotation_style", RotationStyle::DoNotRotate.word())
            .set("locked", true)
            .color("color", tree[breed].morph.color())
            .set("variables", variables)
            .append_script(translate::edge_script(tree, breed, field));
        for script in
            tree.family(breed).scripts.values().filter(|script| tree.usage.has(script.selector))
        {
            let written = self.script_with_tiles(Owner::Particle(breed), script);
            entry.append_script(written);
        }
        self.draft.players.push(entry);
        self.draft.trash.push(name.clone());
    }

    fn add_breed_particles(&mut self, breed: NodeId, field: NodeId) {
        let (tree, prototype) = (self.tree, &self.tree.particles[&breed]);
        let Some(storage) = tree[breed].morph.player().map(|player| player.field("turtles")) else {
            return;
        };
        let column = |name: &str| {
            let index =
                storage.field("info").entry(name).index().and_then(|number| number.checked_sub(1));
            storage.field("arrays").slot(index.unwrap_or(usize::MAX))
        };
        let [xs, ys, headings, colors, shown] =
            ["x", "y", "heading", "color", "visible"].map(column);
        let variables = tree.family(breed).variables.iter();
        let variables: Vec<_> =
            variables.map(|(field, variable)| (variable, column(field))).collect();
        let (count, height) = (xs.words().map_or(0, <[_]>::len), tree[field].cells().y);
        let cost = COST_OF_A_PARTICLE
            + variables.iter().map(|(variable, _)| 8 + variable.name.len()).sum::<usize>();
        for index in (0..count).take_while(|_| tree.graph.spend(cost)) {
            let number = |column| float(column, index).unwrap_or(0.0);
            let (mut entry, mut own) = (JsonObject::default(), JsonObject::default());
            for (variable, column) in &variables {
                if let Some(value) = cell(*column, index, variable.holds) {
                    own.set(&variable.name, value);
                }
            }
            entry
                .set("name", self.draft.names.take(prototype).as_str())
                .set("sibling_of", prototype.as_str())
                .position(Point::new(number(xs), height - number(ys)))
                .number("heading", 90.0 - number(headings).to_degrees())
                .color("color", color(colors, index).unwrap_or(Morph::color(tree[breed].morph)))
                .set("visible", flag(shown, index).unwrap_or(true))
                .set("variables", own);
            self.draft.players.push(entry);
        }
    }
}

fn cells_of(form: &Form) -> Option<Grid> {
    let row = |row| (0..form.width).map(move |column| f64::from(form.pixel(column, row)));
    Grid::of_values(form.width as usize, (0..form.height).rev().flat_map(row).collect())
}

fn cell(column: Object<'_>, index: usize, holds: Type) -> Option<Json> {
    match holds {
        Type::Number => float(column, index).map(Json::from),
        Type::Boolean => flag(column, index).map(Json::from),
        Type::Color => color(column, index).map(|color| json!({ "color": color.to_string() })),
        _ => None,
    }
}

fn float(column: Object<'_>, index: usize) -> Option<f64> {
    Some(f64::from(f32::from_bits(*column.words()?.get(index)?))).filter(|n| n.is_finite())
}

fn flag(column: Object<'_>, index: usize) -> Option<bool> {
    column.bytes()?.get(index).map(|&byte| byte != 0)
}

fn color(column: Object<'_>, index: usize) -> Option<Color> {
    column.words()?.get(index).map(|&argb| Color::opaque(argb))
}
