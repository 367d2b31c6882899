//! Finds one tile of a tick, by playing that tick again a little at a time.

use std::task::Poll;

use super::Simulator;
use super::replay::Replay;
use crate::engine::{Engine, Probe, Report, TileView};

/// One tile of a tick that has been run.
pub(crate) struct Inside {
    /// How many tiles ran before it, and how many ran in all.
    pub index: u64,
    pub count: u64,
    pub view: Box<TileView>,
}

/// Whatever moves in time or changes the project drops it.
pub(super) struct Peek {
    tick: u64,
    index: u64,
    /// The moment to show if the tick ran no tile.
    otherwise: u64,
    /// `None` if the tick is not kept.
    replay: Option<Replay<'static>>,
}

impl Simulator {
    /// Of a tile of a tick, counted from 0, or of its last tile. [`Self::peek`] finds it.
    pub(super) fn begin_peek(&mut self, tick: u64, index: u64, otherwise: u64) {
        self.catch_up();
        let replay = self.segment_before(tick).map(|it| Replay::of_copy(it, None));
        self.peek = Some(Peek { tick, index, otherwise, replay });
    }

    pub(crate) fn is_peeking(&self) -> bool {
        self.peek.is_some()
    }

    /// Goes on until `should_wait` says so, and shows what it finds. If that is a moment and not a
    /// tile, it gives what [`Self::seek`] gives.
    pub(super) fn peek(&mut self, should_wait: &mut dyn FnMut() -> bool) -> Poll<Option<Report>> {
        while let Some(peek) = &mut self.peek {
            if !peek.play(should_wait) {
                break;
            }
            let (tick, otherwise) = (peek.tick, peek.otherwise);
            let probe = match peek.replay.take().and_then(|it| it.engine.probe) {
                Some(Probe::Tile(probe)) if probe.count > 0 => probe,
                _ => return Poll::Ready(self.seek(otherwise)),
            };
            let Some(view) = probe.view else {
                self.begin_peek(tick, probe.count - 1, otherwise);
                continue;
            };
            let mut world = view.world.clone();
            world.tidy();
            self.return_to_the_present();
            self.show(
                tick - 1,
                world,
                Some(Inside { index: probe.index, count: probe.count, view }),
            );
            return Poll::Ready(None);
        }
        Poll::Pending
    }
}

impl Peek {
    /// Says whether it has got to the end of the tick.
    fn play(&mut self, should_wait: &mut dyn FnMut() -> bool) -> bool {
        let set_probe = |engine: &mut Engine| engine.probe = Some(Probe::tile(self.index));
        self.replay.as_mut().is_none_or(|it| it.advance_through(self.tick, set_probe, should_wait))
    }
}
