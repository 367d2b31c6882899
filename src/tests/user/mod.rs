//! A simulated user: random actions on a `Session`, each checked against earlier snapshots.

mod editing;
mod files;
pub(crate) mod gestures;
mod media;
mod runs;
mod snapshot;
mod time;

use std::collections::BTreeMap;
use std::rc::Rc;

use snapshot::Snapshot;

use super::integrity;
use super::random_tiles::Generator;
use crate::base::{Message, Random};
use crate::format::write_project;
use crate::model::Document;
use crate::simulator::{RunId, Session};

/// Returns whether the action took effect.
type Action = fn(&mut User) -> bool;

/// The actions other than gestures, each with its weight. A gesture has weight 1.
const ACTIONS: &[(&str, usize, Action)] = &[
    ("drag", 2, |user| user.drag(false)),
    ("abort a drag", 1, |user| user.drag(true)),
    ("undo", 4, User::undo),
    ("redo", 2, User::redo),
    ("undo and redo a few", 3, User::undo_and_redo),
    ("reset", 1, User::reset),
    ("start from here", 1, User::start_from_here),
    ("give input", 3, User::give_input),
    ("type a line", 1, User::type_line),
    ("tick", 8, User::tick),
    ("stop half way through a tick", 1, User::stop_half_way),
    ("rewind", 3, User::rewind),
    ("look inside a tick", 1, User::step_into_tick),
    ("save and open", 1, User::save_and_open),
];
/// Situations that arise from a sequence of actions. Each is counted where it happens.
const SIDE_EFFECTS: &[&str] = &[
    "exact undo",
    "exact redo",
    "refusal",
    "edit in the past",
    "go on from the past",
    "tick in a drag",
    "open an Etoys file",
];
/// With more players than this, steps would be slow, so the user turns to another project.
const MAX_PLAYERS: usize = 32;

/// The parts of the product that a test may swap for faulty ones.
#[derive(Clone, Copy)]
struct Implementation {
    write: fn(&Document) -> String,
    undo: fn(&mut Session) -> Option<Message>,
}

impl Implementation {
    const REAL: Self = Self { write: write_project, undo: |session| session.undo().unwrap() };
}

/// How often each action took effect, and each side effect happened.
type Tally = BTreeMap<&'static str, u64>;

struct User {
    generator: Generator,
    implementation: Implementation,
    session: Session,
    /// The project as Save would write it now.
    now: Rc<Snapshot>,
    /// The state that each undo must restore, or `None` if the world has run since the gesture.
    expected_after_undo: Vec<Option<Rc<Snapshot>>>,
    expected_after_redo: Vec<Option<Rc<Snapshot>>>,
    /// The latest state at each tick of each run, which a rewind must show.
    snapshots_by_tick: BTreeMap<(RunId, u64), Rc<Snapshot>>,
    /// A line for each step.
    action_log: Vec<String>,
    tally: Tally,
}

impl User {
    fn new(seed: u64, implementation: Implementation) -> Self {
        let mut generator = Generator(Random::from_seed(seed));
        let is_imported = seed % 6 == 5;
        let first =
            if is_imported { media::etoys_project() } else { media::any_project(&mut generator) };
        let document = files::with_low_step_limit(first);
        let now = Snapshot::of(document.clone());
        Self {
            generator,
            implementation,
            snapshots_by_tick: BTreeMap::from([(
                (RunId::default(), document.present.tick),
                now.clone(),
            )]),
            session: Session::new(document),
            now,
            expected_after_undo: Vec::new(),
            expected_after_redo: Vec::new(),
            action_log: Vec::new(),
            tally: Tally::from([("open an Etoys file", u64::from(is_imported))]),
        }
    }

    fn step(&mut self) {
        if self.session.snapshot().present.all_players().len() > MAX_PLAYERS {
            self.action_log.push("leave the crowd".to_owned());
            self.save_and_open();
            let other = media::any_project(&mut self.generator);
            return self.open(other);
        }
        let name = self.choose();
        self.action_log.push(name.to_owned());
        let took_effect = match ACTIONS.iter().find(|row| row.0 == name) {
            Some((.., action)) => action(self),
            None => {
                let (_, make) = gestures::KINDS.iter().find(|row| row.0 == name).unwrap();
                let attempt = make(&mut self.generator, self.session.document());
                attempt.is_ok_and(|gesture| self.perform(gesture))
            }
        };
        self.count(name, took_effect);
    }

    /// An action that has not yet taken effect gets more weight, so that a short run misses few.
    fn choose(&mut self) -> &'static str {
        const UNTRIED_WEIGHT: usize = 4;
        let weights = ACTIONS.iter().map(|&(name, weight, _)| (name, weight));
        let weights = weights.chain(gestures::KINDS.iter().map(|&(name, _)| (name, 1)));
        let choices = weights.flat_map(|(name, weight)| {
            let is_new = self.tally.get(name).is_none_or(|&count| count == 0);
            std::iter::repeat_n(name, if is_new { weight.max(UNTRIED_WEIGHT) } else { weight })
        });
        let choices: Vec<_> = choices.collect();
        self.generator.pick(&choices)
    }

    fn count(&mut self, name: &'static str, has_happened: bool) {
        *self.tally.entry(name).or_default() += u64::from(has_happened);
    }

    /// Appends to this step's line in the log.
    fn note(&mut self, detail: impl std::fmt::Display) {
        if let Some(line) = self.action_log.last_mut() {
            *line += &format!("; {detail}");
        }
    }

    /// Checks the project and updates `now`. Returns the previous snapshot.
    fn check_state(&mut self) -> Rc<Snapshot> {
        let session = &self.session;
        if session.is_in_the_past() && session.tile_step().is_none() {
            integrity::check(session.world());
        }
        let now = Snapshot::of(session.snapshot());
        self.snapshots_by_tick.insert((session.run_id(), now.document.present.tick), now.clone());
        std::mem::replace(&mut self.now, now)
    }

    /// The world has run, so undo and redo need no longer be exact.
    fn forget_exact_states(&mut self) {
        self.expected_after_undo.fill(None);
        self.expected_after_redo.fill(None);
    }
}
