//! Pausing, and taking back a tick or immediate lines that have not ended.
//!
//! Nothing of such a run has been shown, so taking it back is dropping its world.

use super::clock::Step;
use super::journal::ConsoleLine;
use super::request::Notification;
use super::running::Work;
use super::{Mode, Outlook, Session};
use crate::base::message;
use crate::model::{Cue, Input, StopTarget};

impl Session {
    /// Whether the person would want Pause rather than Run.
    pub(crate) fn can_pause(&self) -> bool {
        let is_playing = || {
            self.may_have_a_tone || matches!(self.outlook(), Outlook::Busy | Outlook::Awaiting(_))
        };
        self.is_mid_run() || self.test_run.is_some() || (self.clock.is_running() && is_playing())
    }

    pub(super) fn pause(&mut self) {
        self.clock.pause();
        (self.jobs.seek, self.test_run) = (None, None);
        self.stop_sounds();
    }

    pub(super) fn stop_sounds(&mut self) {
        self.cues.push(Cue::Stop(StopTarget::Everything));
    }

    /// Pauses, and asks for one tick. Inside a tick, it goes to the end of that one.
    pub(super) fn step(&mut self) {
        let was_running = self.clock.is_running();
        self.pause();
        if let Mode::Running(run) = &mut self.mode
            && let Work::Tick(tick) = &mut run.work
        {
            tick.steps_in = false;
            // The tick that the clock began is the one after that which the person sees.
            if was_running {
                return;
            }
        }
        match self.mode {
            Mode::InsideTick(..) => self.leave_tile(),
            Mode::Present | Mode::Running(_) | Mode::Rewound(_) => self.clock.owe_step(Step::Whole),
        }
    }

    /// Takes back any work in progress, makes a change, and begins that work again.
    pub(super) fn interrupt<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        self.jobs.seek = None;
        let (work, run_id) = (self.abandon(), self.run.id);
        let result = change(self);
        if let Some(work) = work.filter(|_| self.run.id == run_id) {
            self.begin(work, &mut || true);
        }
        result
    }

    /// Takes back any work in progress for good, and says so if the person may have missed it.
    pub(super) fn take_back(&mut self) {
        const NOTICEABLE_SECONDS: f64 = 0.5;
        // They were meant to follow that work.
        self.waiting.clear();
        let Mode::Running(run) = &self.mode else { return };
        let notice = match run.work {
            Work::Tick(_) => (run.seconds > NOTICEABLE_SECONDS)
                .then(|| message!("tick-taken-back", tick = self.world().tick + 1)),
            Work::Lines(_) => {
                self.run.journal.write(ConsoleLine::Problem(message!("lines-taken-back"), None));
                Some(message!("lines-taken-back"))
            }
        };
        self.notifications.extend(notice.map(Notification::Problem));
        self.abandon_keeping_input();
    }

    /// Takes back a tick in progress, to run it after whatever is done next.
    pub(super) fn postpone_tick(&mut self) {
        if matches!(&self.mode, Mode::Running(run) if matches!(run.work, Work::Tick(_))) {
            self.abandon_keeping_input();
            if self.test_run.is_none() {
                self.clock.owe_step(Step::Whole);
            }
        }
    }

    /// The person's keys and clicks wait for the next tick. A test gives its own again, and so
    /// does a fresh start its seed.
    fn abandon_keeping_input(&mut self) {
        if let Some(Work::Tick(tick)) = self.abandon()
            && self.test_run.is_none()
        {
            let by_person = tick.input.into_iter().filter(|it| !matches!(it, Input::Seed(_)));
            self.simulator.input.splice(..0, by_person);
        }
    }

    fn abandon(&mut self) -> Option<Work> {
        let run = self.take_run_in_progress()?;
        for step in run.drag_steps {
            self.carry_out_late(step);
        }
        Some(run.work)
    }
}
