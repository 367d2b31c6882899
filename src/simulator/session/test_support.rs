//! Shorthands with which tests drive a session.

use super::{Notification, Request, RunId, SeekTo, Session};
use crate::base::{Message, Name};
use crate::engine::Report;
use crate::model::{Block, Input, PortableValue, World};
use crate::syntax::{self, Scope};

impl Session {
    /// Does all that is owed while the clock stands still.
    pub(crate) fn settle(&mut self) {
        while self.update(0.0, &mut || false) == Some(0.0) {}
    }

    /// Makes a request that must not be refused, and waits for all that follows from it.
    #[track_caller]
    pub(crate) fn ask(&mut self, request: Request) {
        self.request(request).unwrap();
        self.settle();
    }

    pub(crate) fn steps(&mut self, count: u64) {
        for _ in 0..count {
            self.ask(Request::Step);
        }
    }

    /// Runs a tick in which something happens, and returns its report.
    pub(crate) fn tick(&mut self) -> Report {
        self.steps(1);
        let report = &self.journal().trace.back().unwrap().report;
        assert_eq!(report.tick, self.world().tick);
        report.clone()
    }

    pub(crate) fn go_to(&mut self, tick: u64) {
        self.ask(Request::Seek(SeekTo::Tick(tick)));
    }

    /// Adds to the next tick's input, whatever the clock is doing.
    pub(crate) fn send(&mut self, input: Input) {
        self.simulator.send(input);
    }

    pub(crate) fn watch(&mut self, text: &str) -> Result<PortableValue, Message> {
        self.simulator.watch(text)
    }

    /// Script text, read as the World.
    pub(crate) fn read_lines(&self, text: &str) -> Block {
        syntax::read_block(&mut Scope::of_player(self.world(), self.world().root()), text)
    }

    /// Runs script text to its end as the World, with no tick after it. It must not fault.
    #[track_caller]
    pub(crate) fn run_line(&mut self, text: &str) {
        let player = self.world()[self.world().root()].name.clone();
        assert_eq!(self.run_as(player, self.read_lines(text)), Ok(()), "{text}");
    }

    /// Runs lines to their end, with no tick after them. Returns any refusal or fault.
    pub(crate) fn run_as(&mut self, player: Name, lines: Block) -> Result<(), Message> {
        self.clock.pause();
        self.request(Request::RunLines { player, lines })?;
        self.settle();
        match self.notifications.pop_if(|last| matches!(last, Notification::Problem(_))) {
            Some(Notification::Problem(cause)) => Err(cause),
            _ => Ok(()),
        }
    }

    pub(crate) fn run_id(&self) -> RunId {
        self.run.id
    }

    /// For changes that no person could make, and that the timeline is not told of.
    pub(in crate::simulator) fn world_mut(&mut self) -> &mut World {
        &mut self.simulator.document.present
    }

    pub(in crate::simulator) fn timeline_mut(&mut self) -> &mut super::Timeline {
        &mut self.run.timeline
    }
}
