//! Kedama's tiles. There a line about a breed runs for all its particles before the next line
//! does, and a Test about one runs whole for each particle in turn. Its y counts down from the top.

use serde_json::{Value as Json, json};

use super::commands::is_about_a_script;
use super::{Receiver, Writer, reference};
use crate::base::Name;
use crate::etoys::survey::{Action, Cast, EDGE_MODES, MemberId, Role, Send, Statement, Value};
use crate::model::Assignment;

fn count_script_name(cast: &Cast<'_>, breed: MemberId) -> Name {
    cast.troupe(breed).free_name("setTurtleCount")
}

fn edge_script_name(cast: &Cast<'_>, breed: MemberId) -> Name {
    cast.troupe(breed).free_name("keepInside")
}

/// A breed's script that adds particles at random places, or takes the last ones away.
pub(crate) fn count_script(cast: &Cast<'_>, breed: MemberId) -> Json {
    let field = &cast[cast.field_of(breed).unwrap_or(Cast::WORLD)];
    let (model, cells) =
        (cast.particles.get(&breed).map(reference).unwrap_or_default(), field.cells());
    let tiles = [
        format!("let all = {model}.$siblings"),
        "repeat count - $size(all):".into(),
        format!("  let particle = {model}.$copy()"),
        format!("  {}.$include(particle)", reference(&field.name)),
        format!("  particle.$x = $random_between(0, {})", cells.x),
        format!("  particle.$y = $random_between(0, {})", cells.y),
        "  particle.$heading = $random_between(0, 360)".into(),
        "for particle in $slice(all, $max($truncate(count), 0) + 1, $size(all)):".into(),
        "  particle.$erase()".into(),
    ];
    let parameters = json!([{ "name": "count", "type": "number" }]);
    json!({ "name": *count_script_name(cast, breed), "parameters": parameters, "tiles": tiles })
}

/// A particle's script that wraps, bounces or sticks at each edge.
pub(crate) fn edge_script(cast: &Cast<'_>, breed: MemberId, field: MemberId) -> Json {
    // A cell has its left and bottom edges, and not the other two.
    const HAIR: f64 = 0.001;
    let ([left, right, top, bottom], cells) = (EDGE_MODES, cast[field].cells());
    let (field, across, upright) = (reference(&cast[field].name), "-", "180 - ");
    let edges = [
        (left, "x", cells.x, false, across),
        (right, "x", cells.x, true, across),
        (bottom, "y", cells.y, false, upright),
        (top, "y", cells.y, true, upright),
    ];
    let tiles = edges.map(|(mode, axis, side, is_far, mirror)| {
        let (at, last) = (format!("me.${axis}"), side - HAIR);
        let (beyond, mirrored, edge) = match is_far {
            true => (format!(">= {side}"), format!("{} - {at}", side + last), last),
            false => ("< 0".to_owned(), format!("-{at}"), 0.0),
        };
        [
            format!("if {at} {beyond}:"),
            format!("  if {field}.{mode} == \"wrap\":"),
            format!("    {at} = {at} % {side}"),
            format!("  elif {field}.{mode} == \"stick\":"),
            format!("    {at} = {edge}"),
            "  else:".to_owned(),
            format!("    {at} = {mirrored}"),
            format!("    me.$heading = {mirror}me.$heading"),
        ]
    });
    json!({ "name": *edge_script_name(cast, breed), "tiles": tiles.as_flattened() })
}

impl<'g> Writer<'_, '_, 'g> {
    /// The first breed that a statement is about, particle by particle, and that is not being gone
    /// through already.
    pub(super) fn breed_to_go_through(&self, statement: &Statement<'g>) -> Option<MemberId> {
        if self.cast.particles.is_empty() {
            return None;
        }
        let is_a_test = matches!(statement.action, Action::Test { .. });
        let mut found = None;
        let mut visit = |send: &Send<'g>| {
            self.cast.graph.spend(1);
            let Some(breed) = self.other_breed(&send.receiver) else { return };
            let is_a_call = self.cast.troupe(breed).scripts.contains_key(send.selector);
            let is_about_all = matches!(send.selector, "turtleCount" | "getTurtleCount")
                || is_about_a_script(send.selector)
                || (is_a_call && !is_a_test);
            found = found.or((!is_about_all).then_some(breed));
        };
        match &statement.action {
            Action::Repeat { .. } => {}
            Action::Test { condition, .. } if !self.particles.is_empty() => {
                condition.each_send(&mut visit)
            }
            _ => statement.each_send(&mut visit),
        }
        found
    }

    pub(super) fn for_each_particle<T>(
        &mut self,
        breed: MemberId,
        body: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let name = match self.particles.len() {
            0 => "particle".to_owned(),
            outer => format!("particle{}", outer + 1),
        };
        let head = format!("for {name} in {}:", self.herd(breed));
        self.particles.push((breed, name));
        let result = self.nested(head, body);
        self.particles.pop();
        result
    }

    /// The breed that a value is, unless it is being gone through already.
    fn other_breed(&self, value: &Value<'g>) -> Option<MemberId> {
        let breed = self.known(value).filter(|&id| self.cast[id].role == Role::Breed)?;
        self.particles.iter().all(|(it, _)| *it != breed).then_some(breed)
    }

    fn herd(&self, breed: MemberId) -> String {
        format!("{}.$siblings", self.cast.particles.get(&breed).map(reference).unwrap_or_default())
    }

    /// The breed and its Kedama world, if that is what a receiver is.
    fn breed(&self, of: &Receiver) -> Option<(MemberId, MemberId)> {
        let breed = of.member.filter(|&it| self.cast[it].role == Role::Breed)?;
        Some((breed, self.cast.field_of(breed)?))
    }

    /// `None` if the question is not one of Kedama's.
    pub(super) fn ask_particles(
        &mut self,
        of: &Receiver,
        selector: &str,
        arguments: &[Value<'g>],
    ) -> Option<Option<String>> {
        let ((breed, field), who) = (self.breed(of)?, &of.text);
        if selector == "getTurtleCount" {
            return Some(Some(format!("$size({})", self.herd(breed))));
        } else if self.particles.iter().all(|(it, _)| *it != breed) {
            return Some(None);
        }
        let other = arguments.first().and_then(|it| self.one_of(it));
        let scale = format!("{}.$scale_factor", reference(&self.cast[field].name));
        Some(match selector {
            "getY" => Some(format!("({} - {who}.$y)", self.cast[field].cells().y)),
            "getHeading" => Some(format!("({who}.$heading % 360)")),
            "getReplicated" => Some(format!("{who}.$copy()")),
            // Kedama's cells hold whole numbers.
            "getPatchValueIn:" => other.map(|patch| format!("$floor({patch}.$value_at({who}))")),
            "getUphillIn:" => other.map(|patch| format!("{patch}.$uphill({who})")),
            "getAngleTo:" => other.map(|other| format!("{who}.$bearing_to({other})")),
            "getDistanceTo:" => {
                other.map(|other| format!("({who}.$distance_to({other}) / {scale})"))
            }
            _ => return None,
        })
    }

    /// As an argument, a breed that is not being gone through stands for its first particle.
    fn one_of(&mut self, value: &Value<'g>) -> Option<String> {
        match self.other_breed(value) {
            Some(breed) => Some(format!("{}[1]", self.herd(breed))),
            None => self.value(value),
        }
    }

    /// `None` if the assignment is not one of Kedama's.
    pub(super) fn assign_for_particles(
        &mut self,
        of: &Receiver,
        how: Assignment,
        send: &Send<'g>,
    ) -> Option<Option<()>> {
        let (breed, field) = self.breed(of)?;
        matches!(send.selector, "turtleCount" | "patchValueIn:" | "x" | "y")
            .then(|| self.set_for_particles(of, breed, field, how, send))
    }

    fn set_for_particles(
        &mut self,
        of: &Receiver,
        breed: MemberId,
        field: MemberId,
        how: Assignment,
        send: &Send<'g>,
    ) -> Option<()> {
        let who = &of.text;
        match (send.selector, &send.arguments[..]) {
            ("turtleCount", [count]) => {
                let (count, script) = (
                    self.result(of, "getTurtleCount", how, count)?,
                    count_script_name(self.cast, breed),
                );
                self.write(format!(
                    "{}.{}({count})",
                    reference(&self.cast[breed].name),
                    script.quoted()
                ));
                return Some(());
            }
            ("patchValueIn:", [patch, value]) => {
                let (patch, mut value) = (self.value(patch)?, self.value(value)?);
                if let Some(operator) = how.operator() {
                    value =
                        format!("$max({patch}.$value_at({who}) {} {value}, 0)", operator.word());
                }
                self.write(format!("{patch}.$set_at({who}, {value})"));
                return Some(());
            }
            ("y", [value]) => {
                let down = self.result(of, "getY", how, value)?;
                self.write(format!("{who}.$y = {} - {down}", self.cast[field].cells().y));
            }
            (_, [value]) => self.set(of, send.selector, how, value)?,
            _ => return None,
        }
        self.keep_inside(of, breed);
        Some(())
    }

    fn keep_inside(&mut self, particle: &Receiver, breed: MemberId) {
        self.write(format!("{}.{}()", particle.text, edge_script_name(self.cast, breed).quoted()));
    }

    /// `None` if the command is not one of Kedama's.
    pub(super) fn tell_particles(&mut self, of: &Receiver, send: &Send<'g>) -> Option<Option<()>> {
        let who = &of.text;
        let may_be_a_patch = self.role(of).is_none_or(|it| it == Role::Patch);
        match (send.selector, &send.arguments[..]) {
            ("forward:", [distance]) if let Some((breed, _)) = self.breed(of) => {
                let Some(distance) = self.value(distance) else { return Some(None) };
                self.write(format!("{who}.$forward({distance})"));
                self.keep_inside(of, breed);
            }
            ("clear", []) if may_be_a_patch => self.write(format!("{who}.$fill(0)")),
            // Each cell becomes the mean of nine.
            ("diffusePatchVariable", []) if may_be_a_patch => self
                .nested(format!("repeat {who}.diffusionRate:"), |it| {
                    it.write(format!("{who}.$diffuse(8 / 9)"))
                }),
            ("decayPatchVariable", []) if may_be_a_patch => {
                self.write(format!("{who}.$decay({who}.evaporationRate / 1024)"))
            }
            ("addToPatchDisplayList:", [patch]) => {
                return Some(self.value(patch).map(|patch| self.write(format!("{patch}.$show()"))));
            }
            _ => return None,
        }
        Some(Some(()))
    }
}
