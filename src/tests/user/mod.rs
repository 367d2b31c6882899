//! A seeded user, who does in any order what the window lets a person do, and remembers enough to
//! tell whether the answer was right.

mod editing;
mod files;
pub(crate) mod gestures;
mod media;
mod sessions;
mod snapshot;
mod time;

use std::collections::BTreeMap;
use std::rc::Rc;

use snapshot::Snapshot;

use super::integrity;
use super::random_tiles::Maker;
use crate::base::{Message, Random};
use crate::format::write_project;
use crate::model::Document;
use crate::simulator::{RunId, Session};

/// Says whether it took effect.
type Action = fn(&mut User) -> bool;

/// Besides the gestures, each with how often it comes beside one of those.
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
    ("look inside a tick", 1, User::look_inside),
    ("save and open", 1, User::save_and_open),
];
/// What depends on the actions before it, and so is counted where it happens.
const OCCASIONS: &[&str] = &[
    "exact undo",
    "exact redo",
    "refusal",
    "edit in the past",
    "go on from the past",
    "tick in a drag",
    "open an Etoys file",
];
/// With more players than this, steps would be slow, so the user turns to another project.
const CROWD: usize = 32;

/// The parts of the product that a test may swap for faulty ones.
#[derive(Clone, Copy)]
struct Product {
    write: fn(&Document) -> String,
    undo: fn(&mut Session) -> Option<Message>,
}

impl Product {
    const REAL: Self = Self { write: write_project, undo: |it| it.undo().unwrap() };
}

/// How often each action took effect, and each occasion came.
type Tally = BTreeMap<&'static str, u64>;

struct User {
    maker: Maker,
    product: Product,
    session: Session,
    /// What there is to save.
    now: Rc<Snapshot>,
    /// For each entry of the history, what it must bring back; unless the world has gone on since.
    undoing: Vec<Option<Rc<Snapshot>>>,
    redoing: Vec<Option<Rc<Snapshot>>>,
    /// The last state that had each tick as its number.
    moments: BTreeMap<(RunId, u64), Rc<Snapshot>>,
    /// A line for each step.
    diary: Vec<String>,
    tally: Tally,
}

impl User {
    fn new(seed: u64, product: Product) -> Self {
        let mut maker = Maker(Random::from_seed(seed));
        let is_imported = seed % 6 == 5;
        let first =
            if is_imported { media::etoys_project() } else { media::any_project(&mut maker) };
        let document = files::with_short_runs(first);
        let now = Snapshot::of(document.clone());
        Self {
            maker,
            product,
            moments: BTreeMap::from([((RunId::default(), document.present.tick), now.clone())]),
            session: Session::new(document),
            now,
            undoing: Vec::new(),
            redoing: Vec::new(),
            diary: Vec::new(),
            tally: Tally::from([("open an Etoys file", u64::from(is_imported))]),
        }
    }

    fn step(&mut self) {
        if self.session.snapshot().present.all_players().len() > CROWD {
            self.diary.push("leave the crowd".to_owned());
            self.save_and_open();
            let other = media::any_project(&mut self.maker);
            return self.open(other);
        }
        let name = self.choose();
        self.diary.push(name.to_owned());
        let took_effect = match ACTIONS.iter().find(|it| it.0 == name) {
            Some((.., action)) => action(self),
            None => {
                let (_, make) = gestures::KINDS.iter().find(|it| it.0 == name).unwrap();
                let attempt = make(&mut self.maker, self.session.document());
                attempt.is_ok_and(|gesture| self.perform(gesture))
            }
        };
        self.count(name, took_effect);
    }

    /// What has yet to take effect comes more often, so that a short session misses little.
    fn choose(&mut self) -> &'static str {
        const CURIOSITY: usize = 4;
        let weights = ACTIONS.iter().map(|&(name, weight, _)| (name, weight));
        let weights = weights.chain(gestures::KINDS.iter().map(|&(name, _)| (name, 1)));
        let choices = weights.flat_map(|(name, weight)| {
            let is_new = self.tally.get(name).is_none_or(|&count| count == 0);
            std::iter::repeat_n(name, if is_new { weight.max(CURIOSITY) } else { weight })
        });
        let choices: Vec<_> = choices.collect();
        self.maker.pick(&choices)
    }

    fn count(&mut self, name: &'static str, has_happened: bool) {
        *self.tally.entry(name).or_default() += u64::from(has_happened);
    }

    /// Adds to the diary's line for this step.
    fn note(&mut self, detail: impl std::fmt::Display) {
        self.diary.last_mut().into_iter().for_each(|line| *line += &format!("; {detail}"));
    }

    /// Checks and remembers the project after anything that may have changed it. Gives how it was.
    fn check_state(&mut self) -> Rc<Snapshot> {
        let session = &self.session;
        if session.is_in_the_past() && session.tile_step().is_none() {
            integrity::check(session.world());
        }
        let now = Snapshot::of(session.snapshot());
        self.moments.insert((session.run_id(), now.document.present.tick), now.clone());
        std::mem::replace(&mut self.now, now)
    }

    /// The world has gone on, so undo and redo need no longer be exact.
    fn forget_exact_states(&mut self) {
        self.undoing.fill(None);
        self.redoing.fill(None);
    }
}
