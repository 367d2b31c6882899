//! Tells the story of each tile. It keeps texts and never values, which would make lists shared.

use super::Machine;
use super::frames::Frame;
use crate::base::Name;
use crate::engine::code::{Subject, Trace};
use crate::engine::report::Event;
use crate::model::{Own, PlayerId};
use crate::tiles;

/// How things were before a change. A change may call scripts, so these nest.
pub(super) struct Observed {
    subject: Option<Watched>,
    before: Vec<Reading>,
}

enum Watched {
    Local { index: usize, name: Name },
    Player { id: PlayerId, variable: Option<Name> },
}

struct Reading {
    name: Name,
    text: String,
    /// It is what the tile sets, so it is reported even if it looks the same.
    is_target: bool,
}

impl Machine<'_, '_> {
    #[cold]
    pub(super) fn trace(&mut self, frame: &Frame<'_>, trace: &Trace) {
        let events = match trace {
            Trace::Before(subject) => {
                let observed = self.observe(frame, subject);
                return self.observed.push(observed);
            }
            Trace::After => self.observed.pop().map(|it| self.changes(it)).unwrap_or_default(),
            Trace::Tested(condition) => {
                self.boolean(frame, *condition).into_iter().map(Event::Tested).collect()
            }
            Trace::Line => {
                let text = frame.code.text.get(frame.origin().line as usize - 1);
                let event = || Event::Tile(text.map_or("", |text| text.trim_start()).to_owned());
                return self.recorder.tell(self.world, self.source(frame), event);
            }
        };
        for event in events {
            self.recorder.tell(self.world, self.source(frame), || event);
        }
    }

    fn observe(&self, frame: &Frame<'_>, subject: &Subject) -> Observed {
        let watched = match subject {
            _ if !self.recorder.has_room() => None,
            Subject::Local { register, name, .. } => {
                Some(Watched::Local { index: frame.at(*register), name: name.clone() })
            }
            Subject::Player { of, variable } => self
                .player(frame, *of)
                .ok()
                .map(|id| Watched::Player { id, variable: variable.clone() }),
        };
        let has_value = !matches!(subject, Subject::Local { is_new: true, .. });
        let before = watched.as_ref().filter(|_| has_value).map(|it| self.readings(it));
        Observed { subject: watched, before: before.unwrap_or_default() }
    }

    fn readings(&self, watched: &Watched) -> Vec<Reading> {
        let world = &*self.world;
        let target = |name: &Name, value| Reading {
            name: name.clone(),
            text: world.quote(value),
            is_target: true,
        };
        match watched {
            Watched::Local { index, name } => vec![target(name, &self.registers[*index])],
            Watched::Player { id, variable } => {
                if let Some(name) = variable
                    && let Some(Own::Variable(variable)) = world.family_of(*id).own(name)
                {
                    return vec![target(name, &world[*id].variables[variable.index()])];
                }
                let properties = tiles::all().filter_map(|(_, tile)| {
                    let is_target = variable.as_deref() == Some(tile.name);
                    let value = match tile.property()? {
                        property if is_target => property.value(world, *id).ok()?,
                        property => property.stored_value(world, *id)?,
                    };
                    let text = world.quote(&value);
                    Some(Reading { name: tile.name.into(), text, is_target })
                });
                properties.collect()
            }
        }
    }

    fn changes(&self, Observed { subject, before }: Observed) -> Vec<Event> {
        let Some(watched) = subject else { return Vec::new() };
        let player = match &watched {
            Watched::Local { .. } => None,
            Watched::Player { id, .. } => Some(&self.world[*id].name),
        };
        let change = |Reading { name, text, is_target }| {
            let from = before.iter().find(|old| old.name == name).map(|old| old.text.clone());
            (is_target || from.as_ref() != Some(&text)).then(|| Event::Changed {
                player: player.cloned(),
                name,
                from,
                to: text,
            })
        };
        self.readings(&watched).into_iter().filter_map(change).collect()
    }
}
