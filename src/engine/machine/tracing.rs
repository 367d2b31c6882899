//! Tells the story of each tile. It keeps texts and never values, which would make lists shared.

use super::Machine;
use super::frames::Frame;
use crate::base::Name;
use crate::engine::code::{Subject, Trace};
use crate::engine::probe::TileView;
use crate::engine::recorder::Source;
use crate::engine::report::Event;
use crate::model::{Own, PlayerId, Request};
use crate::tiles;

/// How things were before a change. A change may call scripts, so these nest.
pub(super) struct Observed {
    subject: Option<Watched>,
    /// `None` where nobody wants to know what changes.
    before: Option<Vec<Reading>>,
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
        let source = self.source(frame);
        let events = match trace {
            Trace::Line => return self.begin_line(frame),
            Trace::Before(subject) => {
                let observed = self.observe(frame, subject);
                return self.observed.push(observed);
            }
            Trace::Gave(operand, expr) => {
                if self.recorder.view_at(source).is_some() {
                    let value = self.take(frame, *operand);
                    let value = self.world.quote(&value);
                    if let Some(view) = self.recorder.view_at(source) {
                        view.slots.push((expr.clone(), value));
                    }
                }
                return;
            }
            Trace::Acted => return self.probe_change(source, None),
            Trace::After => {
                let Some(observed) = self.observed.pop() else { return };
                self.probe_change(source, observed.subject.as_ref());
                self.changes(observed)
            }
            Trace::Tested(condition) => {
                self.boolean(frame, *condition).into_iter().map(Event::Tested).collect()
            }
        };
        for event in events {
            self.recorder.tell_detail(self.world, source, || event);
        }
    }

    fn begin_line(&mut self, frame: &Frame<'_>) {
        const REQUESTS_SHOWN: usize = 20;
        let (world, source) = (&*self.world, self.source(frame));
        let text = || {
            frame
                .code
                .text
                .get(source.line as usize - 1)
                .map_or("", |it| it.trim_start())
                .to_owned()
        };
        let mut probe = self.recorder.probe.take();
        self.recorder.tell_detail(world, source, || Event::Tile(text()));
        let requests = &self.recorder.requests;
        let named = |(request, _): &(Request, _)| request.map(|&script| world.script_name(script));
        let view = || TileView {
            world: world.clone(),
            calls: self
                .callers
                .iter()
                .chain([frame])
                .map(|it| self.source(it).place(world))
                .collect(),
            text: text(),
            slots: Vec::new(),
            results: Vec::new(),
            requests: (requests.iter().take(REQUESTS_SHOWN).map(named).collect(), requests.len()),
        };
        probe.iter_mut().for_each(|probe| probe.at_line(world, source, view));
        self.recorder.probe = probe;
    }

    fn probe_change(&mut self, source: Source, subject: Option<&Watched>) {
        let (world, run) = (&*self.world, self.recorder.run);
        let target = match subject {
            Some(Watched::Local { .. }) => return,
            Some(Watched::Player { id, variable }) => {
                variable.as_ref().map(|name| (&world[*id].name, name))
            }
            None => None,
        };
        if let Some(probe) = self.recorder.value_probe() {
            probe.after_tile(world, source, run, target);
        }
    }

    fn observe(&mut self, frame: &Frame<'_>, subject: &Subject) -> Observed {
        let watched = match subject {
            Subject::Local { register, name, .. } => {
                Some(Watched::Local { index: frame.at(*register), name: name.clone() })
            }
            Subject::Player { of, variable } => self
                .player(frame, *of)
                .ok()
                .map(|id| Watched::Player { id, variable: variable.clone() }),
        };
        let has_value = !matches!(subject, Subject::Local { is_new: true, .. });
        let is_minded = self.recorder.minds_tile(self.source(frame));
        let before = |it| if has_value { self.readings(it) } else { Vec::new() };
        Observed { before: watched.as_ref().filter(|_| is_minded).map(before), subject: watched }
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
                    && let Some(Own::Variable(variable)) =
                        world.definitions().own(world[*id].family, name)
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
        let Some((watched, before)) = subject.zip(before) else { return Vec::new() };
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
