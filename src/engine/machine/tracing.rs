//! Traces each tile. It keeps values as text, since holding a list would make that list shared.

use super::Machine;
use crate::base::Name;
use crate::engine::code::{Numbers, Operand, SlotSource, TraceOp, TraceTarget};
use crate::engine::probe::TileView;
use crate::engine::recorder::{PendingRequest, RunLocation};
use crate::engine::report::Event;
use crate::model::{Budget, Outcome, Own, PlayerId, Value};
use crate::tiles::{self, NumberRange};

/// The values before a change. A change may call scripts, so snapshots nest.
#[derive(Clone)]
pub(super) struct Snapshot {
    subject: Option<Watched>,
    /// `None` if neither the trace nor a probe needs the change.
    before: Option<Vec<ShownValue>>,
}

#[derive(Clone)]
enum Watched {
    Local { value: Operand, name: Name },
    Player { id: PlayerId, variable: Option<Name> },
}

#[derive(Clone)]
struct ShownValue {
    name: Name,
    text: String,
    /// The tile sets this value, so it is reported even if it is unchanged.
    is_target: bool,
}

impl Machine<'_> {
    #[cold]
    pub(super) fn trace(&mut self, numbers: &Numbers, trace: &TraceOp) {
        let location = self.location();
        let events = match trace {
            TraceOp::Line => return self.begin_line(),
            TraceOp::Before(subject) => {
                let snapshot = self.snapshot(numbers, subject);
                return self.snapshots.push(snapshot);
            }
            TraceOp::SlotValue(source, expr) => {
                if self.recorder.view_at(location).is_some()
                    && let Ok(value) = self.slot_text(numbers, source)
                    && let Some(view) = self.recorder.view_at(location)
                {
                    view.slots.push((expr.clone(), value));
                }
                return;
            }
            TraceOp::Acted => return self.probe_change(location, None),
            TraceOp::After => {
                let Some(snapshot) = self.snapshots.pop() else { return };
                self.probe_change(location, snapshot.subject.as_ref());
                self.changes(numbers, snapshot)
            }
            TraceOp::Tested(is) => vec![Event::Tested(*is)],
        };
        for event in events {
            self.recorder.tile_detail(self.world, location, || event);
        }
    }

    fn slot_text(&self, numbers: &Numbers, source: &SlotSource) -> Outcome<String> {
        let value = match source {
            SlotSource::Operand(operand) => self.value(numbers, operand).into_owned(),
            SlotSource::Boolean(is) => Value::Boolean(*is),
            SlotSource::Item(path) => {
                self.item(numbers, path, &mut Budget::unlimited())?.into_owned()
            }
            SlotSource::Range(state) => {
                NumberRange { first: numbers[*state], count: numbers[state.plus(1)] as usize }
                    .to_list()?
            }
        };
        Ok(self.world.quote(&value))
    }

    fn begin_line(&mut self) {
        const REQUESTS_SHOWN: usize = 20;
        let (world, location) = (&*self.world, self.location());
        let Some(line) = self.frame.code.traced.get(&location.line) else { return };
        let mut probe = self.recorder.probe.take();
        self.recorder.tile_detail(world, location, || Event::Tile(line.clone()));
        let requests = &self.recorder.requests;
        let named = |it: &PendingRequest| it.request.map(|&script| world.script_name(script));
        let view = || TileView {
            world: world.clone(),
            calls: self.frames().map(|frame| self.location_of(frame).place(world)).collect(),
            line: line.clone(),
            slots: Vec::new(),
            results: Vec::new(),
            requests: (requests.iter().take(REQUESTS_SHOWN).map(named).collect(), requests.len()),
        };
        if let Some(probe) = &mut probe {
            probe.at_line(world, location, view);
        }
        self.recorder.probe = probe;
    }

    fn probe_change(&mut self, location: RunLocation, subject: Option<&Watched>) {
        let (world, run) = (&*self.world, self.recorder.effects.run);
        let target = match subject {
            Some(Watched::Local { .. }) => return,
            Some(Watched::Player { id, variable }) => {
                variable.as_ref().map(|name| (&world[*id].name, name))
            }
            None => None,
        };
        if let Some(probe) = self.recorder.value_probe() {
            probe.after_tile(world, location, run, target);
        }
    }

    fn snapshot(&mut self, numbers: &Numbers, subject: &TraceTarget) -> Snapshot {
        let watched = match subject {
            TraceTarget::Local { value, name, .. } => {
                Some(Watched::Local { value: *value, name: name.clone() })
            }
            TraceTarget::Player { of, variable } => {
                self.player(*of).ok().map(|id| Watched::Player { id, variable: variable.clone() })
            }
        };
        let has_value = !matches!(subject, TraceTarget::Local { is_new: true, .. });
        let is_wanted = self.recorder.wants_details(self.location());
        let before =
            |subject| if has_value { self.shown_values(numbers, subject) } else { Vec::new() };
        Snapshot { before: watched.as_ref().filter(|_| is_wanted).map(before), subject: watched }
    }

    fn shown_values(&self, numbers: &Numbers, watched: &Watched) -> Vec<ShownValue> {
        let world = &*self.world;
        let target = |name: &Name, value: &Value| ShownValue {
            name: name.clone(),
            text: world.quote(value),
            is_target: true,
        };
        match watched {
            Watched::Local { value, name } => vec![target(name, &self.value(numbers, value))],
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
                    Some(ShownValue { name: tile.name.into(), text, is_target })
                });
                properties.collect()
            }
        }
    }

    fn changes(&self, numbers: &Numbers, Snapshot { subject, before }: Snapshot) -> Vec<Event> {
        let Some((watched, before)) = subject.zip(before) else { return Vec::new() };
        let player = match &watched {
            Watched::Local { .. } => None,
            Watched::Player { id, .. } => Some(&self.world[*id].name),
        };
        let change = |ShownValue { name, text, is_target }| {
            let from = before.iter().find(|old| old.name == name).map(|old| old.text.clone());
            (is_target || from.as_ref() != Some(&text)).then(|| Event::Changed {
                player: player.cloned(),
                name,
                from,
                to: text,
            })
        };
        self.shown_values(numbers, &watched).into_iter().filter_map(change).collect()
    }
}
