//! Translates Kedama's tiles. In Kedama a line about a breed runs for all its particles before the
//! next line does, a Test runs whole for each particle in turn, and y counts down from the top.

use serde_json::{Value as Json, json};

use super::spelling::reference;
use super::tables::is_about_a_script;
use super::writer::{Receiver, Writer};
use crate::base::Name;
use crate::etoys::analyze::{
    Action, EDGE_MODES, MessageSend, MorphTree, NodeId, Role, Statement, Value,
};
use crate::model::Assignment;

fn count_script_name(tree: &MorphTree<'_>, breed: NodeId) -> Name {
    tree.family(breed).free_name("setTurtleCount")
}

fn edge_script_name(tree: &MorphTree<'_>, breed: NodeId) -> Name {
    tree.family(breed).free_name("keepInside")
}

/// A breed's script that adds particles at random places, or takes the last ones away.
pub(crate) fn count_script(tree: &MorphTree<'_>, breed: NodeId) -> Json {
    let field = &tree[tree.field_of(breed).unwrap_or(MorphTree::WORLD)];
    let (model, cells) =
        (tree.particles.get(&breed).map(reference).unwrap_or_default(), field.cells());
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
    json!({ "name": *count_script_name(tree, breed), "parameters": parameters, "tiles": tiles })
}

/// A particle's script that wraps, bounces or sticks at each edge.
pub(crate) fn edge_script(tree: &MorphTree<'_>, breed: NodeId, field: NodeId) -> Json {
    // A cell includes its left and bottom edges, and excludes the other two.
    const EPSILON: f64 = 0.001;
    let ([left, right, top, bottom], cells) = (EDGE_MODES, tree[field].cells());
    let (field, across, upright) = (reference(&tree[field].name), "-", "180 - ");
    let edges = [
        (left, "x", cells.x, false, across),
        (right, "x", cells.x, true, across),
        (bottom, "y", cells.y, false, upright),
        (top, "y", cells.y, true, upright),
    ];
    let tiles = edges.map(|(mode, axis, side, is_far, mirror)| {
        let (at, last) = (format!("me.${axis}"), side - EPSILON);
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
    json!({ "name": *edge_script_name(tree, breed), "tiles": tiles.as_flattened() })
}

impl<'g> Writer<'_, '_, 'g> {
    /// The first breed whose particles a statement acts on one by one, unless a loop over it is
    /// open.
    pub(super) fn breed_to_loop_over(&self, statement: &Statement<'g>) -> Option<NodeId> {
        if self.tree.particles.is_empty() {
            return None;
        }
        let is_a_test = matches!(statement.action, Action::Test { .. });
        let mut found = None;
        let mut visit = |send: &MessageSend<'g>| {
            self.tree.graph.spend(1);
            let Some(breed) = self.unlooped_breed(&send.receiver) else { return };
            let is_a_call = self.tree.family(breed).scripts.contains_key(&*send.selector);
            let is_about_all = matches!(&*send.selector, "turtleCount" | "getTurtleCount")
                || is_about_a_script(&send.selector)
                || (is_a_call && !is_a_test);
            found = found.or((!is_about_all).then_some(breed));
        };
        match &statement.action {
            Action::Repeat { .. } | Action::While { .. } => {}
            Action::Test { condition, .. } if !self.particles.is_empty() => {
                condition.each_send(&mut visit)
            }
            _ => statement.each_send(&mut visit),
        }
        found
    }

    pub(super) fn for_each_particle<T>(
        &mut self,
        breed: NodeId,
        body: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let name = match self.particles.len() {
            0 => "particle".to_owned(),
            outer => format!("particle{}", outer + 1),
        };
        let head = format!("for {name} in {}:", self.all_particles(breed));
        self.particles.push((breed, name));
        let result = self.nested(head, body);
        self.particles.pop();
        result
    }

    /// The breed that a value refers to, unless a loop over it is open.
    fn unlooped_breed(&self, value: &Value<'g>) -> Option<NodeId> {
        let breed = self.node_of(value).filter(|&id| self.tree[id].role == Role::Breed)?;
        self.particles.iter().all(|(open, _)| *open != breed).then_some(breed)
    }

    fn all_particles(&self, breed: NodeId) -> String {
        format!("{}.$siblings", self.tree.particles.get(&breed).map(reference).unwrap_or_default())
    }

    /// The breed and its Kedama world, if the receiver is a breed.
    fn breed(&self, target: &Receiver) -> Option<(NodeId, NodeId)> {
        let breed = target.node.filter(|&id| self.tree[id].role == Role::Breed)?;
        Some((breed, self.tree.field_of(breed)?))
    }

    /// The outer `None` means that the getter is not one of Kedama's.
    pub(super) fn particle_getter(
        &mut self,
        target: &Receiver,
        selector: &str,
        arguments: &[Value<'g>],
    ) -> Option<Option<String>> {
        let ((breed, field), who) = (self.breed(target)?, &target.text);
        if selector == "getTurtleCount" {
            return Some(Some(format!("$size({})", self.all_particles(breed))));
        } else if self.particles.iter().all(|(open, _)| *open != breed) {
            return Some(None);
        }
        let other = arguments.first().and_then(|argument| self.particle_argument(argument));
        let scale = format!("{}.$scale_factor", reference(&self.tree[field].name));
        Some(match selector {
            "getY" => Some(format!("({} - {who}.$y)", self.tree[field].cells().y)),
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

    /// As an argument, a breed with no open loop stands for its first particle.
    fn particle_argument(&mut self, value: &Value<'g>) -> Option<String> {
        match self.unlooped_breed(value) {
            Some(breed) => Some(format!("{}[1]", self.all_particles(breed))),
            None => self.value(value),
        }
    }

    /// The outer `None` means that the assignment is not one of Kedama's.
    pub(super) fn particle_assignment(
        &mut self,
        target: &Receiver,
        how: Assignment,
        send: &MessageSend<'g>,
    ) -> Option<Option<()>> {
        let (breed, field) = self.breed(target)?;
        matches!(&*send.selector, "turtleCount" | "patchValueIn:" | "x" | "y")
            .then(|| self.set_for_particles(target, breed, field, how, send))
    }

    fn set_for_particles(
        &mut self,
        target: &Receiver,
        breed: NodeId,
        field: NodeId,
        how: Assignment,
        send: &MessageSend<'g>,
    ) -> Option<()> {
        let who = &target.text;
        match (&*send.selector, &send.arguments[..]) {
            ("turtleCount", [count]) => {
                let count = self.assigned_value(target, "getTurtleCount", how, count)?;
                let script = count_script_name(self.tree, breed);
                let breed = reference(&self.tree[breed].name);
                self.write(format!("{breed}.{}({count})", script.quoted()));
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
                let down = self.assigned_value(target, "getY", how, value)?;
                self.write(format!("{who}.$y = {} - {down}", self.tree[field].cells().y));
            }
            (_, [value]) => self.set(target, &send.selector, how, value)?,
            _ => return None,
        }
        self.keep_inside(target, breed);
        Some(())
    }

    fn keep_inside(&mut self, particle: &Receiver, breed: NodeId) {
        self.write(format!("{}.{}()", particle.text, edge_script_name(self.tree, breed).quoted()));
    }

    /// The outer `None` means that the command is not one of Kedama's.
    pub(super) fn particle_command(
        &mut self,
        target: &Receiver,
        send: &MessageSend<'g>,
    ) -> Option<Option<()>> {
        let who = &target.text;
        let may_be_a_patch = self.role(target).is_none_or(|role| role == Role::Patch);
        match (&*send.selector, &send.arguments[..]) {
            ("forward:", [distance]) if let Some((breed, _)) = self.breed(target) => {
                let Some(distance) = self.value(distance) else { return Some(None) };
                self.write(format!("{who}.$forward({distance})"));
                self.keep_inside(target, breed);
            }
            ("clear", []) if may_be_a_patch => self.write(format!("{who}.$fill(0)")),
            // Each cell becomes the mean of nine.
            ("diffusePatchVariable", []) if may_be_a_patch => self
                .nested(format!("repeat {who}.diffusionRate:"), |this| {
                    this.write(format!("{who}.$diffuse(8 / 9)"))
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
