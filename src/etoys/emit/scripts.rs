//! A player's variables, and the status and rate of each of its scripts.

use serde_json::{Value as Json, json};

use super::emitter::Emitter;
use crate::base::{Color, limits, message, number};
use crate::etoys::analyze::{MorphTree, NodeId, Role, Schedule, Script, Value};
use crate::etoys::draft::{JsonObject, PictureOptions};
use crate::etoys::translate::{self, Owner};
use crate::etoys::unpack::Object;
use crate::model::{Status, Type};

/// The highest rate among the scripts that tick, that Go would start, or that a tile starts.
pub(super) fn fastest_rate(tree: &MorphTree<'_>) -> f64 {
    let rates = tree.ids().flat_map(|id| {
        tree.family(id).scripts.values().take_while(|_| tree.graph.spend(1)).filter_map(
            move |script| {
                let schedule = script.schedule_on(tree[id].morph);
                let has_clock = matches!(schedule.status(), Some(Status::Ticking | Status::Paused));
                (has_clock || tree.usage.started.contains(script.selector)).then_some(schedule.rate)
            },
        )
    });
    rates.reduce(f64::max).unwrap_or(Schedule::DEFAULT_RATE)
}

impl<'g> Emitter<'_, '_, 'g> {
    pub(super) fn set_variables(&mut self, id: NodeId, entry: &mut JsonObject) {
        let (tree, node) = (self.tree, &self.tree[id]);
        let family = tree.family(id);
        let mut variables = JsonObject::default();
        for (name, value) in
            node.settings.iter().filter(|(name, _)| !family.scripts.contains_key(name))
        {
            variables.set(name, value.clone());
        }
        // A breed's variables belong to its particles.
        if node.role != Role::Breed {
            self.add_own_variables(id, &mut variables);
        }
        entry.set("variables", variables);
    }

    pub(super) fn add_own_variables(&mut self, id: NodeId, variables: &mut JsonObject) {
        let (tree, node) = (self.tree, &self.tree[id]);
        let Some(player) = node.morph.player() else { return };
        let all = tree.family(id).variables.iter();
        for (field, variable) in all.take_while(|(field, _)| tree.graph.spend(8 + field.len())) {
            let held = player.field(field);
            let value = self.value(id, held, variable.holds).unwrap_or_else(|| {
                if held.non_nil().is_some() {
                    let (player, name) = (&node.name, &variable.name);
                    self.draft.report(message!("etoys-variable", player = player, name = name));
                }
                default_value(variable.holds)
            });
            variables.set(&variable.name, value);
        }
    }

    fn value(&mut self, owner: NodeId, held: Object<'_>, holds: Type) -> Option<Json> {
        let tree = self.tree;
        Some(match (holds, Value::of(held)) {
            (Type::Number, Value::Number(n)) => n.into(),
            (Type::Boolean, Value::Boolean(flag)) => flag.into(),
            (Type::Text, Value::Text(text)) => translate::text(text).into(),
            (Type::Text, Value::Number(n)) => number::shown(n).into(),
            (Type::Color, Value::Color(color)) => json!({ "color": color.to_string() }),
            (Type::List, Value::Point(point)) => json!([point.x, point.y]),
            // Etoys' own "dot" stands for nobody.
            (Type::Player, Value::Player(player)) => {
                json!({ "player": tree.of_player(player).map(|id| tree[id].name.as_str()) })
            }
            (Type::Picture, Value::Picture(form)) => {
                json!({ "picture": *self.draft.picture(form, &tree[owner].name, PictureOptions::default())? })
            }
            (Type::Script, Value::Text(selector)) => match tree.family(owner).scripts.get(selector)
            {
                Some(script) => json!({ "script": *script.name, "of": *tree[owner].name }),
                None => (selector == "emptyScript").then(|| default_value(holds))?,
            },
            _ => return None,
        })
    }

    /// Siblings share their tiles, so only the first one `has_tiles`.
    pub(super) fn set_scripts(&mut self, id: NodeId, has_tiles: bool, entry: &mut JsonObject) {
        let tree = self.tree;
        let all = tree.family(id).scripts.values();
        for script in all.take_while(|script| tree.graph.spend(20 + script.selector.len())) {
            let mut written = match has_tiles {
                true => self.script_with_tiles(Owner::Player(id), script),
                false => JsonObject::default(),
            };
            let schedule = script.schedule_on(tree[id].morph);
            // A custom event needs no warning: the tile that triggers it becomes direct calls.
            if schedule.status().is_none() && !tree.usage.triggered.contains(schedule.trigger) {
                let (player, name, event) = (&tree[id].name, &script.name, schedule.trigger);
                let warning = message!("etoys-event", player = player, name = name, event = event);
                self.draft.report(warning);
            }
            let whole = |rate: f64| (rate.round() as u32).clamp(1, limits::RATE);
            let has_clock = matches!(
                schedule.status(),
                Some(Status::Normal | Status::Ticking | Status::Paused)
            ) && script.parameter.is_none();
            written
                .set("name", script.name.as_str())
                .set("status", schedule.status().unwrap_or(Status::Normal).word())
                .set(
                    "every",
                    if has_clock { whole(self.ticks_per_second / schedule.rate) } else { 1 },
                )
                .set("fires_per_tick", whole(schedule.fires_per_tick));
            entry.append_script(written);
        }
        if tree[id].role == Role::Breed {
            entry.append_script(translate::count_script(tree, id));
        }
    }

    pub(super) fn script_with_tiles(&mut self, owner: Owner, script: &Script<'g>) -> JsonObject {
        let mut entry = JsonObject::default();
        entry.set("name", script.name.as_str());
        entry.set("tiles", translate::script(self.tree, self.draft, owner, script));
        if let Some(holds) = script.parameter {
            entry.set("parameters", json!([{ "name": holds.word(), "type": holds.word() }]));
        }
        if script.name.as_str() != script.selector {
            let (player, name) = (self.name(owner.node()).clone(), &script.name);
            let line =
                message!("etoys-renamed", player = &player, old = script.selector, name = name);
            self.draft.report(line);
        }
        entry
    }
}

fn default_value(holds: Type) -> Json {
    match holds {
        Type::Number => json!(0),
        Type::Boolean => json!(false),
        Type::Text => json!(""),
        Type::Color => json!({ "color": Color::BLACK.to_string() }),
        Type::List => json!([0, 0]),
        Type::Player | Type::Script | Type::Picture => json!({ holds.word(): null }),
    }
}
