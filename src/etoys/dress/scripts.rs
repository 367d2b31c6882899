//! A player's variables, and how each of its scripts runs.

use serde_json::{Value as Json, json};

use super::Dresser;
use crate::base::{Color, limits, message};
use crate::etoys::draft::{Entry, Showing};
use crate::etoys::survey::{Cast, MemberId, Role, Running, Script, Value};
use crate::etoys::translate::{self, Speaker};
use crate::etoys::unpack::Object;
use crate::model::{Status, Type};

/// Of the scripts that tick, that Go would start, or that a tile starts.
pub(super) fn fastest_rate(cast: &Cast<'_>) -> f64 {
    let rates = cast.ids().flat_map(|id| {
        cast.troupe(id).scripts.values().take_while(|_| cast.graph.spend(1)).filter_map(
            move |script| {
                let running = script.running_on(cast[id].morph);
                let has_clock = matches!(running.status(), Some(Status::Ticking | Status::Paused));
                (has_clock || cast.usage.started.contains(script.selector)).then_some(running.rate)
            },
        )
    });
    rates.reduce(f64::max).unwrap_or(Running::USUAL_RATE)
}

impl<'g> Dresser<'_, '_, 'g> {
    pub(super) fn give_variables(&mut self, id: MemberId, entry: &mut Entry) {
        let (cast, member) = (self.cast, &self.cast[id]);
        let troupe = cast.troupe(id);
        let mut variables = Entry::default();
        for (name, value) in
            member.settings.iter().filter(|(it, _)| !troupe.scripts.contains_key(it))
        {
            variables.set(name, value.clone());
        }
        // A breed's variables belong to its particles.
        if member.role != Role::Breed {
            self.add_own_variables(id, &mut variables);
        }
        entry.set("variables", variables);
    }

    pub(super) fn add_own_variables(&mut self, id: MemberId, variables: &mut Entry) {
        let (cast, member) = (self.cast, &self.cast[id]);
        let Some(player) = member.morph.player() else { return };
        let all = cast.troupe(id).variables.iter();
        for (field, variable) in all.take_while(|(field, _)| cast.graph.spend(8 + field.len())) {
            let held = player.field(field);
            let value = self.value(id, held, variable.holds).unwrap_or_else(|| {
                if held.present().is_some() {
                    let (player, name) = (&member.name, &variable.name);
                    self.draft.report(message!("etoys-variable", player = player, name = name));
                }
                blank(variable.holds)
            });
            variables.set(&variable.name, value);
        }
    }

    fn value(&mut self, owner: MemberId, held: Object<'_>, holds: Type) -> Option<Json> {
        let cast = self.cast;
        Some(match (holds, Value::of(held)) {
            (Type::Number, Value::Number(it)) => it.into(),
            (Type::Boolean, Value::Boolean(it)) => it.into(),
            (Type::Text, Value::Text(it)) => translate::text(it).into(),
            (Type::Text, Value::Number(it)) => crate::base::number::shown(it).into(),
            (Type::Color, Value::Color(it)) => json!({ "color": it.to_string() }),
            (Type::List, Value::Point(it)) => json!([it.x, it.y]),
            // Etoys' own "dot" stands for nobody.
            (Type::Player, Value::Player(it)) => {
                json!({ "player": cast.of_player(it).map(|id| cast[id].name.as_str()) })
            }
            (Type::Picture, Value::Picture(form)) => {
                json!({ "picture": *self.draft.picture(form, &cast[owner].name, Showing::default())? })
            }
            (Type::Script, Value::Text(selector)) => match cast.troupe(owner).scripts.get(selector)
            {
                Some(script) => json!({ "script": *script.name, "of": *cast[owner].name }),
                None => (selector == "emptyScript").then(|| blank(holds))?,
            },
            _ => return None,
        })
    }

    /// Only the first of some siblings has the tiles.
    pub(super) fn give_scripts(&mut self, id: MemberId, has_tiles: bool, entry: &mut Entry) {
        let cast = self.cast;
        let all = cast.troupe(id).scripts.values();
        for script in all.take_while(|it| cast.graph.spend(20 + it.selector.len())) {
            let mut written = match has_tiles {
                true => self.script_with_tiles(Speaker::Player(id), script),
                false => Entry::default(),
            };
            let running = script.running_on(cast[id].morph);
            // The tiles that trigger an event call the scripts that wait for it.
            if running.status().is_none() && !cast.usage.triggered.contains(running.trigger) {
                let (player, name, event) = (&cast[id].name, &script.name, running.trigger);
                self.draft.report(message!(
                    "etoys-event",
                    player = player,
                    name = name,
                    event = event
                ));
            }
            let whole = |it: f64| (it.round() as u32).clamp(1, limits::RATE);
            let has_clock =
                matches!(running.status(), Some(Status::Normal | Status::Ticking | Status::Paused))
                    && script.parameter.is_none();
            written
                .set("name", script.name.as_str())
                .set("status", running.status().unwrap_or(Status::Normal).word())
                .set("every", if has_clock { whole(self.clock / running.rate) } else { 1 })
                .set("fires_per_tick", whole(running.fires_per_tick));
            entry.append_script(written);
        }
        if cast[id].role == Role::Breed {
            entry.append_script(translate::count_script(cast, id));
        }
    }

    pub(super) fn script_with_tiles(&mut self, speaker: Speaker, script: &Script<'g>) -> Entry {
        let mut entry = Entry::default();
        entry.set("name", script.name.as_str());
        entry.set("tiles", translate::script(self.cast, self.draft, speaker, script));
        if let Some(holds) = script.parameter {
            entry.set("parameters", json!([{ "name": holds.word(), "type": holds.word() }]));
        }
        if script.name.as_str() != script.selector {
            let (player, name) = (self.name(speaker.owner()).clone(), &script.name);
            let line =
                message!("etoys-renamed", player = &player, old = script.selector, name = name);
            self.draft.report(line);
        }
        entry
    }
}

fn blank(holds: Type) -> Json {
    match holds {
        Type::Number => json!(0),
        Type::Boolean => json!(false),
        Type::Text => json!(""),
        Type::Color => json!({ "color": Color::BLACK.to_string() }),
        Type::List => json!([0, 0]),
        Type::Player | Type::Script | Type::Picture => json!({ holds.word(): null }),
    }
}
