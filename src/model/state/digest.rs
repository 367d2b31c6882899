//! A world as text, for tests that two worlds are the same.
//!
//! The digest reads the runtime structs and not the file, so it notices what a file forgets. Each
//! struct is destructured without `..`, or shown by its derived `Debug`, so a new field cannot be
//! left out.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::player::Links;
use super::{
    CallSource, Devices, Drag, FireOnce, Player, Queues, Rest, ScriptState, WaitingCall, World,
};
use crate::model::assets::{Audio, Picture, Sound};
use crate::model::ast::Expr;
use crate::model::definitions::{Definitions, Family, Script, Variable};
use crate::model::ids::{PlayerId, ScriptRef};
use crate::syntax::{self, Scope};

impl World {
    /// One line for each fact, with names in place of ids, and without anything deleted. `Debug`
    /// shows a float exactly, the sign of zero included.
    pub(crate) fn digest(&self) -> String {
        let Self {
            definitions,
            players,
            root: _, // First in `order`.
            order,
            by_name,
            members,
            trash: _,           // Only a list of where to look for what `Links` says.
            mouse_listeners: _, // Likewise, for what the statuses say.
            connectors: _,      // And for what the kinds say.
            referrers: _,       // A cache.
            change_log: _,      // Only for caches.
            data_bytes,
            tick,
            queues,
            random,
            devices,
            timer,
            copy_numbers,
        } = self;
        assert_eq!([players.len(), by_name.len()], [order.len(); 2]);
        // Which pictures are spare follows from what was unused when the file was opened.
        let Definitions { settings, pictures, spare_pictures: _, sounds, families } =
            &**definitions;
        let mut lines = vec![
            format!("{settings:?}"),
            format!("tick {tick}, {data_bytes} bytes, {timer:?}, {copy_numbers:?}"),
            format!("random {}", random.state()),
            self.digest_queues(queues),
            self.digest_devices(devices),
        ];
        let handout = settings.starter.as_ref().and_then(|starter| starter.handout.as_ref());
        lines.extend(
            handout.map(|handout| format!("handed out as {:x}", hash(&handout.start.digest()))),
        );
        for (name, picture) in pictures {
            lines.push(format!("picture {name}: {}", digest_picture(picture)));
        }
        for (name, sound) in sounds {
            let Sound { audio, stored } = &**sound;
            let heard = audio.as_ref().map(|audio| match audio {
                Audio::Clip(clip) => hash(clip),
                Audio::Compressed(it) => hash(&(&it.file, it.seconds.to_bits())),
            });
            lines.push(format!("sound {name}: {heard:x?} {stored}"));
        }
        for &id in order {
            let family = self[id].family.index();
            assert_eq!(by_name[&self[id].name], id);
            if members[family][0] == id {
                lines.push(format!("family {:?}", self.names_of(members[family].iter().copied())));
                self.digest_family(id, &families[family], &mut lines);
            }
            self.digest_player(id, &mut lines);
        }
        lines.join("\n")
    }

    fn names_of(&self, players: impl IntoIterator<Item = PlayerId>) -> Vec<&str> {
        players.into_iter().map(|id| self[id].name.as_str()).collect()
    }

    fn digest_queues(&self, queues: &Queues) -> String {
        // The raw queues include stale entries, so the world's filtered views are used instead.
        let Queues {
            ticker: _,
            fire_once: _,
            rests: _,
            stale_dues: _,
            waiting: _,
            latest_due: _,
            ticker_has_stale_entries: _,
            erased_players: _,
        } = queues;
        let name = |script| self.script_name(script).to_string();
        let tickers: Vec<_> = self.tickers().map(name).collect();
        let describe = |(due, run)| match run {
            FireOnce::Do(script) | FireOnce::Event(script) => (due, name(script)),
            FireOnce::Rest(id) => {
                (due, self.rest(id).map(|it| self.digest_rest(it)).unwrap_or_default())
            }
        };
        let waiting: Vec<_> = self.waiting_runs().map(describe).collect();
        format!("tickers {tickers:?}, waiting {waiting:?}")
    }

    fn digest_rest(&self, rest: &Rest) -> String {
        let describe = |WaitingCall { player, source, line, names, progress }: &WaitingCall| {
            let source = match source {
                CallSource::Script(_, script) => vec![script.name.to_string()],
                CallSource::Lines(lines) => {
                    syntax::write_block(&mut Scope::of_player(self, *player), lines)
                }
            };
            let names = Vec::from_iter(names.iter().map(|(name, it)| (name, self.export(it))));
            let progress = Vec::from_iter(progress.iter().map(|(at, it)| (at, self.export(it))));
            format!("{:?}", (&self[*player].name, source, line, names, progress))
        };
        let Rest { calls, wait } = rest;
        format!("{wait:?} in {}", String::from_iter(calls.iter().map(describe)))
    }

    fn digest_devices(&self, devices: &Devices) -> String {
        let Devices {
            keys_down,
            last_key,
            answer,
            pointer,
            button_is_down,
            hovered,
            drag,
            working,
        } = devices;
        let hovered = [*hovered, *working].map(|player| self.names_of(player));
        let drag = drag.map(|Drag { player, offset }| (&self[player].name, offset));
        format!("{:?}", (keys_down, last_key, answer, pointer, button_is_down, hovered, drag))
    }

    fn digest_family(&self, first: PlayerId, family: &Family, lines: &mut Vec<String>) {
        let Family { variables, scripts, watching } = family;
        let texts = |scope: &Scope<'_>, values: &[Expr]| -> Vec<_> {
            values.iter().map(|value| syntax::write_value(scope, value)).collect()
        };
        lines
            .push(format!("  watches {:?}", texts(&Scope::of_player(self, self.root()), watching)));
        for Variable { name, holds, is_deleted } in variables {
            lines.extend((!is_deleted).then(|| format!("  variable {name}: {holds:?}")));
        }
        for script in scripts {
            let Script { name, parameters, returns, tiles, loose, extras, is_deleted } = &**script;
            if !is_deleted {
                let mut scope = Scope::of_script(self, self[first].family, script);
                let loose = texts(&scope, loose);
                lines.push(format!("  script {:?}", (name, parameters, returns, loose, extras)));
                lines.extend(
                    syntax::write_block(&mut scope, tiles).iter().map(|line| format!("    {line}")),
                );
            }
        }
    }

    fn digest_player(&self, id: PlayerId, lines: &mut Vec<String>) {
        let Player {
            name,
            family,
            kind,
            position,
            heading,
            size,
            scale,
            pen_down,
            line_end,
            properties,
            variables,
            scripts,
            trails,
            wear,
            links,
        } = &self[id];
        let Links {
            container,
            is_erased,
            left_the_queues,
            // `World::contents` and the order of the lines cover these.
            contents: _,
            container_slot: _,
            order_slot: _,
            family_slot: _,
        } = links;
        let [container, contents] = [self.names_of(*container), self.names_of(self.contents(id))];
        lines.extend([
            format!("player {name}: {:?}", (kind, position, heading, size, scale, pen_down)),
            format!("  line end {line_end:?}, {properties:?}"),
            format!(
                "  in {container:?}, holds {contents:?}, trails and wear {:x}",
                hash(&(trails, wear))
            ),
            format!("  erased {is_erased}, left the queues {left_the_queues}"),
        ]);
        for (id, variable) in self.definitions[*family].live_variables() {
            lines.push(format!("  {} = {:?}", variable.name, self.export(&variables[id.index()])));
        }
        for ScriptRef { script, .. } in self.scripts_of(id) {
            let ScriptState {
                status,
                every,
                fires_per_tick,
                rest,
                is_queued,
                waiting: _,
                stale_entries: _,
            } = scripts[script.index()];
            lines.push(format!("  {:?}", (status, every, fires_per_tick, rest, is_queued)));
        }
    }
}

/// Cached, since hashing a picture is slow. The cache holds the `Arc`, so the picture cannot
/// change.
fn digest_picture(picture: &Arc<Picture>) -> String {
    thread_local!(static READ: RefCell<Vec<(Arc<Picture>, String)>> = RefCell::default());
    READ.with_borrow_mut(|read| {
        if let Some((_, digest)) = read.iter().find(|(cached, _)| Arc::ptr_eq(cached, picture)) {
            return digest.clone();
        }
        let Picture { bitmap, center, stored } = &**picture;
        let digest = format!("{:x} {center:?}", hash(&(bitmap, stored)));
        read.truncate(63);
        read.insert(0, (picture.clone(), digest.clone()));
        digest
    })
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
