//! A new seed for each fresh start.
//!
//! The seed is input of the first tick. So it is replayed and recorded like a key, and the start
//! state, which commands and tests run from, keeps the file's seed.

use super::Session;
use crate::model::{Document, Input};

/// What the next tick of a run does about chance.
#[derive(Clone, Copy)]
pub(super) enum NextSeed {
    /// Chance goes on.
    Unchanged,
    Fresh,
    /// The run was rewound to just before the tick that had this seed.
    Again(u64),
}

impl NextSeed {
    pub(super) fn of(Document { present, start, .. }: &Document) -> Self {
        if present.tick == start.tick { Self::Fresh } else { Self::Unchanged }
    }
}

#[derive(Default)]
pub(super) struct Seeds {
    draw: Option<Box<dyn FnMut() -> u64>>,
    /// That of the latest fresh start, in any run.
    latest: Option<u64>,
}

impl Session {
    /// Without this, a fresh start has the chance of the start state.
    pub(crate) fn draw_seeds_from(&mut self, draw: impl FnMut() -> u64 + 'static) {
        self.seeds.draw = Some(Box::new(draw));
    }

    /// The seed that would repeat the latest start.
    pub(crate) fn latest_seed(&self) -> u64 {
        self.seeds.latest.unwrap_or(self.world().definitions().settings.seed)
    }

    /// Puts a seed at the front of the waiting input, if one is due.
    pub(super) fn queue_seed(&mut self) {
        let kept = self.world().definitions().settings.kept_seed;
        let seed = match self.run.next_seed {
            NextSeed::Unchanged => None,
            NextSeed::Fresh => kept.or_else(|| self.seeds.draw.as_mut().map(|draw| draw())),
            NextSeed::Again(seed) => Some(seed),
        };
        self.seeds.latest = seed.or(self.seeds.latest);
        self.simulator.input.splice(..0, seed.map(Input::Seed));
    }
}
