//! Kedama: its world is a playfield with one unit for each cell, its patches are grids that fill
//! that, and each breed's particles are siblings of one that waits in the trash.

use serde_json::{Value as Json, json};

use super::{Dresser, shift_center};
use crate::base::{Color, Point, message};
use crate::etoys::draft::Entry;
use crate::etoys::survey::{MemberId, Morph, Role};
use crate::etoys::translate::{self, Speaker};
use crate::etoys::unpack::{Form, Object};
use crate::format;
use crate::model::{Grid, Kind, RotationStyle, Type};

/// What writing and reading one particle costs, in looks at an object.
const COST_OF_A_PARTICLE: usize = 100;

impl Dresser<'_, '_, '_> {
    /// It grows from its top left corner, as in Etoys.
    pub(super) fn particle_field(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let member = &self.cast[id];
        let cells = member.cells();
        let largest = (f64::from(crate::base::limits::SIDE) / cells.x.max(cells.y)).min(10.0);
        let scale = (member.size().x / cells.x).clamp(0.1, largest);
        shift_center(entry, Point::ZERO);
        entry.position(member.at(Point::ZERO)).number("scale_factor", scale).size(cells * scale);
        entry.color("color", member.morph.color());
        Kind::Playfield
    }

    pub(super) fn patch(&mut self, id: MemberId, entry: &mut Entry) -> Kind {
        let (member, morph) = (&self.cast[id], self.cast[id].morph);
        let Some(field) = self.cast.field_of(id).map(|it| &self.cast[it]) else {
            return self.placeholder(id, entry);
        };
        let cells = field.cells();
        let is_this = |it: Object<'_>| it.item() == morph.inner.item();
        let brightest = match morph.field("displayType").text() {
            Some("logScale") => morph
                .field("displayMax")
                .words()
                .and_then(<[_]>::first)
                .map_or(64.0, |&it| f64::from(it) / 16.0),
            Some("linear") => {
                255.0
                    / libm::exp2(
                        morph.field("shiftAmount").number().unwrap_or(0.0).clamp(-24.0, 24.0),
                    )
            }
            _ => {
                self.draft.report(message!("etoys-color-patch", name = &member.name));
                f64::from(0xff_ffff)
            }
        };
        shift_center(entry, super::MIDDLE);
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
        self.cast.graph.spend((cells.x * cells.y) as usize / 2);
        if let Some(grid) = Form::read(morph.field("form")).and_then(|it| cells_of(&it)) {
            self.draft.cells.set(&member.name, format::write_cells(&grid));
        }
        Kind::Grid
    }

    pub(super) fn add_particles(&mut self, field: MemberId) {
        let cast = self.cast;
        let breeds = cast.particles.keys().take_while(|_| cast.graph.spend(1));
        for &breed in breeds.filter(|&&it| cast.field_of(it) == Some(field)) {
            debug_assert_eq!(cast[breed].role, Role::Breed);
            self.add_model(breed, field);
            self.add_herd(breed, field);
        }
    }

    /// The particle that the others are copies of. Its scripts are for one particle at a time.
    fn add_model(&mut self, breed: MemberId, field: MemberId) {
        let (cast, name) = (self.cast, &self.cast.particles[&breed]);
        let (mut entry, mut variables) = (Entry::named(name, Kind::Rectangle), Entry::default());
        self.add_own_variables(breed, &mut variables);
        entry
            .set("in", cast[field].name.as_str())
            .size(Point::new(1.0, 1.0))
            .set("rotation_style", RotationStyle::DoNotRotate.word())
            .set("locked", true)
            .color("color", cast[breed].morph.color())
            .set("variables", variables)
            .append_script(translate::edge_script(cast, breed, field));
        for script in cast.troupe(breed).scripts.values().filter(|it| cast.usage.has(it.selector)) {
            let written = self.script_with_tiles(Speaker::Particle(breed), script);
            entry.append_script(written);
        }
        self.draft.players.push(entry);
        self.draft.trash.push(name.clone());
    }

    fn add_herd(&mut self, breed: MemberId, field: MemberId) {
        let (cast, model) = (self.cast, &self.cast.particles[&breed]);
        let Some(herd) = cast[breed].morph.player().map(|it| it.field("turtles")) else { return };
        let column = |name: &str| {
            let index = herd.field("info").entry(name).index().and_then(|it| it.checked_sub(1));
            herd.field("arrays").slot(index.unwrap_or(usize::MAX))
        };
        let [xs, ys, headings, colors, shown] =
            ["x", "y", "heading", "color", "visible"].map(column);
        let variables = cast.troupe(breed).variables.iter();
        let variables: Vec<_> = variables.map(|(field, it)| (it, column(field))).collect();
        let (count, height) = (xs.words().map_or(0, <[_]>::len), cast[field].cells().y);
        let cost =
            COST_OF_A_PARTICLE + variables.iter().map(|(it, _)| 8 + it.name.len()).sum::<usize>();
        for index in (0..count).take_while(|_| cast.graph.spend(cost)) {
            let number = |column| float(column, index).unwrap_or(0.0);
            let (mut entry, mut own) = (Entry::default(), Entry::default());
            for (variable, column) in &variables {
                if let Some(value) = cell(*column, index, variable.holds) {
                    own.set(&variable.name, value);
                }
            }
            entry
                .set("name", self.draft.names.take(model).as_str())
                .set("sibling_of", model.as_str())
                .position(Point::new(number(xs), height - number(ys)))
                .number("heading", 90.0 - number(headings).to_degrees())
                .color("color", color(colors, index).unwrap_or(Morph::color(cast[breed].morph)))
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
        Type::Color => color(column, index).map(|it| json!({ "color": it.to_string() })),
        _ => None,
    }
}

fn float(column: Object<'_>, index: usize) -> Option<f64> {
    Some(f64::from(f32::from_bits(*column.words()?.get(index)?))).filter(|it| it.is_finite())
}

fn flag(column: Object<'_>, index: usize) -> Option<bool> {
    column.bytes()?.get(index).map(|&it| it != 0)
}

fn color(column: Object<'_>, index: usize) -> Option<Color> {
    column.words()?.get(index).map(|&argb| Color::opaque(argb))
}
